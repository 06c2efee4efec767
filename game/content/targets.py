"""Sort the paths given to `check` into mods and maps."""

import os
from collections.abc import Iterable
from pathlib import Path

from game.content import limits
from game.content.files import ASSETS, LEVELS, find_ignoring_case
from game.content.folders import (
    DEFINITION_FOLDERS,
    OTHER_ARCHIVES,
    SINGLE_FILES,
    SUFFIXES,
    TOP_NAMES,
    fold,
    is_hidden,
    is_zip,
)
from game.content.problems import refusal


def sort_targets(paths: Iterable[Path]) -> tuple[list[Path], list[Path]]:
    """Split paths into mods to load and standalone maps. A path inside a mod selects the whole mod."""
    mods, maps = [], []
    for given in paths:
        try:
            path = find_ignoring_case(given)
            path.stat()
            real = path.resolve()
            if real.is_relative_to(ASSETS) or real.is_relative_to(LEVELS):
                continue  # The built-in content is always checked.
            if is_zip(path) and path.is_file():
                mods.append(path)
            elif mod := enclosing_mod(real):
                mods.append(mod if path.is_absolute() else Path(os.path.relpath(mod)))
            elif path.is_dir():
                files = (each for each in path.iterdir() if not is_hidden(each.name))
                loose = sorted(each for each in files if each.suffix.lower() in SUFFIXES["levels"])
                maps += loose
                mods += [path] if _is_mod(path) or not loose else []
            elif path.suffix.lower() in OTHER_ARCHIVES:
                mods.append(path)
            elif path.suffix.lower() not in (*SUFFIXES["levels"], ".json", ".xml") and _is_mod(path.parent):
                mods.append(path.parent)
            elif path.suffix.lower() == ".toml":
                raise refusal(path, "is not in a mod; put it in a folder such as my_mod/archetypes/")
            else:
                maps.append(path)
        except OSError as error:
            raise refusal(given, f"cannot be read: {error.strerror}") from error
    return mods, maps


def _names_in(folder: Path) -> set[str]:
    try:
        return {fold(each.name) for each in folder.iterdir()}
    except OSError:
        return set()


def _is_mod(folder: Path) -> bool:
    return not _names_in(folder).isdisjoint([*TOP_NAMES, "rooms"])


def enclosing_mod(path: Path) -> Path | None:
    """The mod whose layout an absolute path is part of, if any."""
    if fold(path.name) in SINGLE_FILES:
        return path.parent
    start = path if path.is_dir() else path.parent
    for folder in [start, *start.parents][: limits.FOLDER_DEPTH + 1]:
        name = fold(folder.name)
        if name == "rooms" and fold(folder.parent.name) == "levels":
            return folder.parent.parent
        if name == "levels":
            is_read = path == start or path.suffix.lower() in SUFFIXES["levels"]
            has_more = not _names_in(folder.parent).isdisjoint(DEFINITION_FOLDERS)
            return folder.parent if is_read and has_more else None
        if _is_mod(folder):
            return None
        # Someone's own folder may be called Music, so from a subfolder the file must be of the right type.
        if name in SUFFIXES and (folder == start or path.suffix.lower() in SUFFIXES[name]):
            return folder.parent
    return None
