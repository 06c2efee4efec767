"""Tell apart levels that have the same name, in mods that have the same name."""

import hashlib
import json
from collections import defaultdict
from pathlib import Path

from game.content import limits
from game.content.catalogue import Catalogue
from game.content.files import Source
from game.content.folders import DIFFICULTIES, PLAY_FOLDERS, RULES
from game.content.maps import Maps
from game.content.problems import ContentError
from game.content.targets import enclosing_mod

DIGEST_LENGTH = 8


def level_digests(catalogue: Catalogue, levels: Maps) -> dict[str, str]:
    """For each level and board that is not built in, a digest of its mod's definitions and maps.

    Only the mod's own files count, so the digest survives a move, a new picture and a new release.
    """
    files: dict[Path | None, list[tuple[str, Source]]] = defaultdict(list)
    for folder in (*PLAY_FOLDERS, "levels", "rooms"):
        for name, sources in catalogue.layers[folder].items():
            for source in sources:
                files[source.mod].append((f"{folder}/{name}", source))
    for name in (RULES, DIFFICULTIES):
        for source in catalogue.singles[name]:
            files[source.mod].append((name, source))
    by_mod = {mod: _digest(found) for mod, found in files.items() if mod}
    digests = {name: by_mod[each.mod] for name, each in catalogue.winners("boards").items() if each.mod}
    for key, source in levels.sources.items():
        if not levels.is_built_in(key):
            mod = source.mod or enclosing_mod(source.path.resolve())
            digests[key] = by_mod[mod] if mod and mod in by_mod else _digest([("", source)])
    return digests


def _digest(files: list[tuple[str, Source]]) -> str:
    contents = {name: _contents(source) for name, source in files}
    return hashlib.sha256(json.dumps(contents, sort_keys=True, default=str).encode()).hexdigest()[
        :DIGEST_LENGTH
    ]


def _contents(source: Source) -> object:
    try:
        return (
            source.read_toml()
            if source.path.suffix.lower() == ".toml"
            else source.read_text(limits.MAP_BYTES)
        )
    except ContentError:  # A broken file that a later mod replaces is no error.
        return None
