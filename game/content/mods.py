"""List the mods in a folder, for a menu."""

import os
from dataclasses import dataclass
from pathlib import Path

from game.content.catalogue import Catalogue
from game.content.folders import DEFINITION_FOLDERS, MAP_FOLDERS, SINGLE_FILES, SUFFIXES
from game.content.library import load
from game.content.problems import ContentError, printable


@dataclass(frozen=True, slots=True, kw_only=True)
class ModEntry:
    """One folder among the user's mods."""

    name: str
    path: Path
    levels: tuple[str, ...]
    """Its levels, and those of its boards that no other board leads to. Each can be given to `load`."""
    problems: tuple[str, ...]
    """Why it must be skipped, with paths from the mod's own folder on. Empty for a sound mod."""


def list_mods(folder: Path) -> list[ModEntry]:
    """The mods in a folder, in the order in which they load. A mod may build on the sound ones before it."""
    try:
        paths = sorted(path for path in folder.iterdir() if path.is_dir() and not path.name.startswith("."))
    except OSError:
        return []
    entries: list[ModEntry] = []
    for path in paths:
        levels: tuple[str, ...] = ()
        problems: tuple[str, ...] = ()
        try:
            boards = load([*(entry.path for entry in entries if not entry.problems), path]).content.boards
        except ContentError as error:
            problems = tuple(str(each).removeprefix(str(folder)).lstrip("/\\") for each in error.problems)
        else:
            catalogue = Catalogue([path])
            inner = {name for board in boards.values() for name in (board.next, board.vault)}
            levels = tuple(
                name
                for kind in ("levels", "boards")
                for name, source in catalogue.winners(kind).items()
                if source.mod is not None and name not in inner
            )
        entries.append(ModEntry(name=printable(path.name), path=path, levels=levels, problems=problems))
    return entries


def mod_of(path: Path) -> Path | None:
    """The mod that a path stands for: the folder itself, or the one whose layout a file is part of.

    None for a map that is to be read by itself.
    """
    if os.path.isdir(path) or not (path.suffix or os.path.exists(path)):  # noqa: PTH110, PTH112
        return path
    if not os.path.isfile(path):  # noqa: PTH113 - unlike Path's, these never raise
        return None
    parents = path.parents if len(path.parts) > 2 else path.absolute().parents
    if path.name in SINGLE_FILES:
        return path.parent
    if parents[0].match(MAP_FOLDERS["rooms"]):
        return parents[2]
    folder = parents[0].name
    if folder == "levels":
        in_mod = any((parents[1] / other).is_dir() for other in DEFINITION_FOLDERS)
        return parents[1] if in_mod and path.suffix.lower() in SUFFIXES[folder] else None
    return parents[1] if folder in SUFFIXES else None
