"""The pictures and sounds of mods, which a replay carries so that it outlives them."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import assets
from game.content import Library
from game.content.folders import SOUND_SUFFIXES
from game.replay.archive import MEGABYTE
from game.replay.tables import as_json

MAX_CARRIED_BYTES = 24 * MEGABYTE
"""What does not fit is drawn as a stand-in, or is silent."""
CARRIED = {"sprites": (".png", ".toml"), "biomes": (".toml",), "sounds": SOUND_SUFFIXES}

_BUILT_IN = Path(assets.__file__).parent.resolve()


class ModFiles:
    """Reads the files when the run starts, and later picks those that it showed."""

    def __init__(self, library: Library) -> None:
        self._files: dict[str, dict[str, bytes]] = {}
        """By the name that content knows them by, and then by their path within a mod."""
        self._needed: set[str] = set()
        self._room = MAX_CARRIED_BYTES
        if library.mods:
            self._read("biomes", library.biomes)
            self._read("sprites", library.sprites)
            self._read("sounds", library.sounds)

    def notice(self, part: bytes) -> None:
        """Look for names in a part's JSON. A sprite may be named less its colour, or less `status_`."""
        if waiting := self._files.keys() - self._needed:
            text = part.partition(b"\n")[0]
            for name in waiting:
                forms = name, name.rpartition("_")[0] or name, name.partition("_")[2] or name
                if any(as_json(form).encode() in text for form in forms):
                    self._needed.add(name)

    def needed(self) -> dict[str, bytes]:
        """By their paths within a mod."""
        biomes = [
            d for name in self._needed for path, d in self._files[name].items() if path.startswith("biomes/")
        ]
        names = self._needed | {
            name for name in self._files if any(name.encode() in biome for biome in biomes)
        }
        return {path: data for name in sorted(names) for path, data in self._files[name].items()}

    def _read(self, folder: str, paths: Mapping[str, Path]) -> None:
        for name, path in paths.items():
            if path.stem == name and path.resolve().is_relative_to(_BUILT_IN):
                continue
            with suppress(OSError):
                found = {path.suffix.lower(): path}
                if folder == "sprites":
                    found[".toml"] = path.with_suffix(".toml")
                found = {suffix: file for suffix, file in found.items() if file.is_file()}
                size = sum(file.stat().st_size for file in found.values())
                if size <= self._room:
                    self._room -= size
                    files = {f"{folder}/{name}{suffix}": file.read_bytes() for suffix, file in found.items()}
                    self._files.setdefault(name, {}).update(files)
                    if (_BUILT_IN / folder / f"{name}{CARRIED[folder][0]}").exists():
                        self._needed.add(name)  # The window may use it though no Scene names it.
