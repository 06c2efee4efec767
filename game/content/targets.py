"""Work out what the paths given to `check` stand for."""

import os
from collections.abc import Iterable
from pathlib import Path

from game.content.files import ASSETS, LEVELS
from game.content.folders import DEFINITION_FOLDERS, SINGLE_FILES, SUFFIXES, fold
from game.content.problems import refusal


def sort_targets(paths: Iterable[Path]) -> tuple[list[Path], list[Path]]:
    """The mods to load, and the maps to read by themselves. A part of a mod stands for the whole mod."""
    mods, maps = [], []
    for path in paths:
        try:
            path.stat()
            real = path.resolve()
            if real.is_relative_to(ASSETS) or real.is_relative_to(LEVELS):
                continue  # The built-in content is always checked.
            if mod := enclosing_mod(real):
                mods.append(mod if path.is_absolute() else Path(os.path.relpath(mod)))
            elif path.is_dir():
                loose = sorted(each for each in path.iterdir() if each.suffix.lower() in SUFFIXES["levels"])
                maps += loose
                mods += [path] if _is_mod(path) or not loose else []
            elif path.suffix.lower() not in (*SUFFIXES["levels"], ".json", ".xml") and _is_mod(path.parent):
                mods.append(path.parent)
            elif path.suffix.lower() == ".toml":
                raise refusal(path, "is not in a mod; put it in a folder such as my_mod/archetypes/")
            else:
                maps.append(path)
        except OSError as error:
            raise refusal(path, f"cannot be read: {error.strerror}") from error
    return mods, maps


def _is_mod(folder: Path) -> bool:
    return any(fold(each.name) in (*SUFFIXES, *SINGLE_FILES) for each in folder.iterdir())


def enclosing_mod(path: Path) -> Path | None:
    """The mod whose layout an absolute path is part of, if any."""
    if path.name in SINGLE_FILES:
        return path.parent
    folder = path if path.is_dir() else path.parent
    if folder.match("levels/rooms"):
        return folder.parent.parent
    if folder.name == "levels":
        is_read = path == folder or path.suffix.lower() in SUFFIXES["levels"]
        has_more = any((folder.parent / other).is_dir() for other in DEFINITION_FOLDERS)
        return folder.parent if is_read and has_more else None
    return folder.parent if folder.name in SUFFIXES and not _is_mod(folder) else None
