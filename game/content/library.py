"""Load the built-in content and mods and check them together."""

import hashlib
import json
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path

from components.units import COLOURS
from game.content import limits
from game.content.catalogue import Catalogue
from game.content.definitions import DecodedFiles
from game.content.files import Source
from game.content.folders import is_zip
from game.content.level_digests import level_digests
from game.content.maps import Maps
from game.content.mod_usage import DefinitionKey, mods_by_definition, reachable
from game.content.problems import ContentError, Problem, printable
from game.content.targets import enclosing_mod
from game.content.translation import read_language
from game.content.words import Language
from systems.content import Content


@dataclass(frozen=True, slots=True, kw_only=True)
class Library:
    """All that a run needs: the rules' content, and the files that the screen and speakers read."""

    content: Content
    sprites: Mapping[str, Path]
    """Each PNG. A sheet's TOML lies beside it. A status's icon is also here as `status_NAME`."""
    sounds: Mapping[str, Path]
    music: Mapping[str, Path]
    biomes: Mapping[str, Path]
    fingerprint: str
    """Changes with anything that can change a run. Pictures, sounds, comments and paths do not count."""
    mods: tuple[Path, ...]
    """Each folder or zip, as it was given."""
    names_by_mod: Mapping[Path, Mapping[str, Sequence[str]]]
    """What each mod defines in each folder."""
    mods_by_definition: Mapping[DefinitionKey, tuple[Path, ...]]
    """The mods whose files make up each definition and map."""
    level_digests: Mapping[str, str]
    """For each level and board that is not built in, a digest that only its own mod's files change."""
    language: Language
    level_source: str | None = None
    """The level that was asked for, as `load` would take it from any folder: its name or absolute path."""

    def mods_used(self, level: str, difficulty: str, chosen: Iterable[DefinitionKey] = ()) -> set[Path]:
        """The mods that can change how a run plays. Pictures, sounds and words do not count."""
        keys = reachable(self.content, level, difficulty, chosen) if self.mods else ()
        return {mod for key in keys for mod in self.mods_by_definition.get(key, ())}

    def is_built_in(self, level: str) -> bool:
        """Whether a level or a board is the game's own, and no mod has replaced it."""
        return level not in self.level_digests

    def record_name(self, level: str) -> str:
        """What a level's records are filed under: a built-in level's name, or else `MOD/NAME#DIGEST`."""
        digest = self.level_digests.get(level)
        return f"{self._full_name(level)}#{digest}" if digest else level

    def _full_name(self, level: str) -> str:
        """A built-in level's name, or `MOD/NAME` for any other. A loose map's folder stands for its mod."""
        if level in self.content.levels and self.content.levels[level].name != level:
            path = Path(os.path.abspath(level))  # noqa: PTH100 - it removes `..` without following links
            beside = path.parent.parent if path.parent.name.lower() == "levels" else path.parent
            folder = enclosing_mod(path) or beside
            return f"{printable(folder.name)}/{printable(path.stem)}"
        kind = "boards" if level in self.content.boards else "levels"
        for mod in reversed(self.mods):
            if level in self.names_by_mod[mod].get(kind, ()):
                folder = Path(os.path.abspath(mod))  # noqa: PTH100
                return f"{printable(folder.stem if is_zip(folder) else folder.name)}/{level}"
        return level

    def levels_of(self, mod: Path) -> tuple[str, ...]:
        """A mod's levels, and those of its boards that no other board leads to."""
        inner = self.content.inner_boards
        names = self.names_by_mod.get(mod, {})
        return tuple(
            name for kind in ("levels", "boards") for name in names.get(kind, ()) if name not in inner
        )


def load(mods: Iterable[Path | str] = (), level: Path | str | None = None) -> Library:
    """Load the built-in content and then the mods. A later mod overrides an earlier one.

    `level` is a name or a path, and is afterwards a key of `content.levels` or `content.boards`. Raises
    ContentError with every problem found.
    """
    if level is None:
        return _load(mods, (), thorough=False)
    mods = tuple(mods)
    try:
        library = _load(mods, (level,), thorough=False)
    except ContentError as error:
        if not mods and os.path.isfile(level) and (mod := enclosing_mod(Path(level).resolve())):  # noqa: PTH113
            hint = Problem(str(level), "", f"lies in a mod, which is loaded only with --mod {mod}")
            raise ContentError([*error.problems, hint]) from error
        raise
    loaded = library.content.levels.get(str(level))
    by_path = loaded is not None and loaded.name != str(level)
    return replace(library, level_source=str(Path(level).absolute() if by_path else level))


def check(mods: Iterable[Path | str] = (), levels: Iterable[Path | str] = ()) -> Library:
    """Like `load`, but it also reads the built-in maps, pictures and sounds, which `load` trusts."""
    return _load(mods, levels, thorough=True)


def _load(given_mods: Iterable[Path | str], wanted: Iterable[Path | str], *, thorough: bool) -> Library:
    mods = tuple(Path(mod) for mod in given_mods)
    catalogue = Catalogue(mods)
    try:
        return _build(mods, catalogue, wanted, thorough=thorough)
    except ContentError as error:
        raise ContentError(map(catalogue.with_zip_paths, error.problems)) from None


def _build(
    mods: tuple[Path, ...], catalogue: Catalogue, wanted: Iterable[Path | str], *, thorough: bool
) -> Library:
    # The title's first frame does not wait for the checks.
    from game.content.checks.boards import check_boards
    from game.content.checks.definitions import check_definitions
    from game.content.checks.media import check_media
    from game.content.checks.play import check_play

    definitions = DecodedFiles(catalogue)
    problems = catalogue.problems + definitions.problems
    if definitions.rules is None:
        raise ContentError(problems)
    levels, rooms = (Maps(catalogue, folder, thorough=thorough) for folder in ("levels", "rooms"))
    content = levels.content = rooms.content = Content(
        rules=definitions.rules,
        difficulties=definitions.difficulties,
        levels=levels,
        rooms=rooms,
        **definitions.named,
    )
    problems += check_definitions(definitions, content, thorough=thorough)
    asked = [key for key in map(str, wanted) if _add_level(key, levels, catalogue, problems)]
    problems += check_media(catalogue, built_in=thorough)
    keys = [(maps, key) for maps in (levels, rooms) for key in maps]
    problems += _read_maps((maps, key) for maps, key in keys if not maps.is_built_in(key))
    everything = thorough or catalogue.affects_maps
    # The built-in maps would only repeat a mod's errors, so they are read once it has none.
    if not (problems and mods):
        found = _read_maps(
            (maps, key) for maps, key in keys if maps.is_built_in(key) and (everything or key in asked)
        )
        problems += [
            replace(each, cause=f"{each.cause} (as the mods leave it)") if mods else each for each in found
        ]
    if not problems:
        problems += check_boards(definitions, content, thorough=thorough)
    if not problems:
        problems += check_play(definitions, levels, asked, modded=bool(mods), thorough=thorough)
    language = read_language(definitions, content, problems)
    if problems:
        raise ContentError(problems)
    return Library(
        content=content,
        sprites=sprite_paths(content, catalogue),
        sounds=catalogue.paths("sounds"),
        music=catalogue.paths("music"),
        biomes=catalogue.paths("biomes"),
        fingerprint=_fingerprint(definitions, levels, rooms),
        mods=mods,
        names_by_mod=catalogue.names_by_mod,
        mods_by_definition=mods_by_definition(catalogue, definitions) if mods else {},
        level_digests=level_digests(catalogue, levels),
        language=language,
    )


def sprite_paths(content: Content, catalogue: Catalogue) -> dict[str, Path]:
    """Every sprite, and each status's icon as `status_NAME` unless a mod has its own picture of that name."""
    sprites, icons = catalogue.winners("sprites"), {}
    for name, status in content.statuses.items():
        own = sprites.get(f"status_{name}")
        if status.icon and not (own and own.mod):
            named = sprites.get(status.icon) or sprites[f"{status.icon}_{COLOURS[0]}"]
            icons[f"status_{name}"] = named.path
    return catalogue.paths("sprites") | icons


def _read_maps(wanted: Iterable[tuple[Maps, str]]) -> list[Problem]:
    problems: list[Problem] = []
    for maps, key in wanted:
        try:
            maps[key]
        except ContentError as error:
            problems += error.problems
    return problems


def _add_level(key: str, levels: Maps, catalogue: Catalogue, problems: list[Problem]) -> bool:
    """Make a name or a path a key of the levels. Returns False if there is no such level."""
    if key in levels or key in catalogue.layers["boards"]:
        return True
    path = Path(key)
    is_path = len(path.parts) > 1 or (path.suffix and not catalogue.spelling("places", path.stem))
    if not (is_path or os.path.isfile(key)):  # noqa: PTH113 - it never raises
        problems.append(Problem("", "", _explain_unknown_level(key, catalogue)))
        return False
    levels.sources[key] = Source(path)
    return True


def _explain_unknown_level(name: str, catalogue: Catalogue) -> str:
    if mode := catalogue.spelling("modes", name):
        return f"{mode} is a mode, not a level; use --mode {mode}"
    cause = catalogue.explain_unknown("places", name)
    return cause if catalogue.names_by_mod else f"{cause} (a mod's levels need --mod DIR)"


def _fingerprint(definitions: DecodedFiles, levels: Maps, rooms: Maps) -> str:
    digest = hashlib.sha256()
    for place, draft in definitions.drafts.items():
        if place[0] != "stories":
            digest.update(json.dumps([place, draft.table]).encode())
    for maps in (levels, rooms):
        for key, source in maps.sources.items():
            if maps.is_built_in(key):
                digest.update(key.encode() + source.read_text(limits.MAP_BYTES).encode())
            else:
                level = maps[key]
                parts = [getattr(level, each.name) for each in fields(level) if each.name != "tiles"]
                digest.update(repr([level.tiles.shape, parts]).encode() + level.tiles.tobytes())
    return digest.hexdigest()[:16]
