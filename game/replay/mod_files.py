"""Chooses which of its mods' sprites, biomes and sounds a replay carries, so that it plays without them."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

from components.units import COLOURS
from game.content import Library
from game.content.files import ASSETS
from game.content.folders import SUFFIXES, fold
from game.content.limits import MEGABYTE
from game.content.media import read_biome, sheet_path
from game.errors import BadInputError

MAX_CARRIED_BYTES = 24 * MEGABYTE
"""A sprite that does not fit is drawn as a stand-in, and a sound is left out."""
CARRIED_SUFFIXES = {"biomes": (".toml",), "sprites": (".png", ".toml"), "sounds": SUFFIXES["sounds"]}
"""By folder, in order of priority."""

_JSON_STRING = re.compile(rb'("(?:[^"\\]|\\.)*")(:?)')
_VARIANT = re.compile(rf"^(?:status|use)_|_(?:{'|'.join(COLOURS)}|phase_\d+)$")
"""What the renderer and the mixer add to a name in a Scene, to find a particular sprite or sound."""


class ModAsset(NamedTuple):
    """A sprite, biome or sound from a mod."""

    folder: str
    name: str
    files: dict[str, Path]
    """By their paths within a mod. A sprite sheet has two."""
    size: int
    replaces_built_in: bool

    def is_named_in(self, names: set[str]) -> bool:
        return fold(self.name) in names or _VARIANT.sub("", fold(self.name), count=1) in names


class ModFiles:
    """Collects the names that a run's Scenes use, and picks the files for them when the replay is saved."""

    def __init__(self, library: Library) -> None:
        self._assets = sorted(_mod_assets(library), key=_priority) if library.mods else []
        self._names: set[str] = set()
        self._sprites_of_biome: dict[str, set[str]] = {}
        self._contents: dict[Path, bytes] = {}
        # As much as might be carried is read now, in case the mod is edited or deleted during the run.
        room = MAX_CARRIED_BYTES
        for asset in self._assets:
            with suppress(OSError, BadInputError):
                if asset.folder == "biomes":
                    self._sprites_of_biome[asset.name] = _names_in_biome(library.biomes[asset.name])
                if asset.size <= room:
                    room -= asset.size
                    self._contents |= {path: path.read_bytes() for path in asset.files.values()}

    def note_names_in(self, part: bytes) -> None:
        """Note every string value in a part's JSON, since any of them may name a sprite or a sound."""
        if self._assets:
            strings = set(_JSON_STRING.findall(part.partition(b"\n")[0]))
            self._names |= {fold(json.loads(text)) for text, is_key in strings if not is_key}

    def chosen(self) -> dict[str, bytes]:
        """The files to carry, by their paths within a mod.

        Those that the run named come first. Then come replacements for built-in files, which the HUD and the
        effects may use though no Scene names them.
        """
        used = [asset for asset in self._assets if asset.is_named_in(self._names)]
        replacements = [asset for asset in self._assets if asset.replaces_built_in]
        files: dict[str, bytes] = {}
        room = MAX_CARRIED_BYTES
        for asset in used + replacements:
            group = [each for each in self._with_its_sprites(asset) if files.keys().isdisjoint(each.files)]
            if sum(each.size for each in group) <= room:
                with suppress(OSError):
                    read = {name: self._read(path) for each in group for name, path in each.files.items()}
                    if (size := sum(map(len, read.values()))) <= room:  # A file may have grown since.
                        files |= read
                        room -= size
        return files

    def _with_its_sprites(self, asset: ModAsset) -> list[ModAsset]:
        """A biome cannot be loaded without the sprites that it names, so they all go or none does."""
        if asset.folder != "biomes":
            return [asset]
        names = self._sprites_of_biome.get(asset.name, set())
        return [
            asset,
            *(each for each in self._assets if each.folder == "sprites" and each.is_named_in(names)),
        ]

    def _read(self, path: Path) -> bytes:
        return self._contents.get(path) or path.read_bytes()


def _priority(asset: ModAsset) -> tuple[int, int, str]:
    """Small files go first, so that one huge file cannot crowd out many."""
    return list(CARRIED_SUFFIXES).index(asset.folder), asset.size, asset.name


def _mod_assets(library: Library) -> Iterator[ModAsset]:
    for folder, paths in ("biomes", library.biomes), ("sprites", library.sprites), ("sounds", library.sounds):
        for name, path in paths.items():
            if path.stem == name and path.is_relative_to(ASSETS):
                continue
            files = {f"{folder}/{name}{path.suffix.lower()}": path}
            with suppress(OSError):
                if folder == "sprites" and (sheet := sheet_path(path)):
                    files[f"{folder}/{name}.toml"] = sheet
                size = sum(file.stat().st_size for file in files.values())
                built_in = any((ASSETS / folder / f"{name}{suffix}").exists() for suffix in SUFFIXES[folder])
                yield ModAsset(folder, name, files, size, built_in)


def _names_in_biome(path: Path) -> set[str]:
    biome = read_biome(path)
    values = [*asdict(biome).values(), *biome.more_centrepieces, *biome.pillars]
    values += [scatter.sprite for scatter in biome.scatter]
    return {fold(value) for value in values if isinstance(value, str)}
