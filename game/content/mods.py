"""List the mods in a folder, for a menu."""

import os
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from game.content.catalogue import Catalogue
from game.content.folders import fold
from game.content.library import load
from game.content.problems import ContentError, printable
from systems.support.content import Content


@dataclass(frozen=True, slots=True, kw_only=True)
class ModEntry:
    """One folder among the user's mods."""

    name: str
    path: Path
    levels: tuple[str, ...]
    """Its levels, and those of its boards that no other board leads to. Each can be given to `load`."""
    problems: tuple[str, ...]
    """Why it must be skipped, with paths from the mod's own folder on. Empty for a sound mod."""


def list_mods(folder: Path, off: Collection[str] = ()) -> list[ModEntry]:
    """The mods in a folder, in the order in which they load.

    Each is checked on top of those before it that are sound and whose folders are not named in `off`.
    """
    try:
        paths = sorted(filter(_is_meant_as_a_mod, folder.iterdir()), key=lambda path: (fold(path.name), path))
    except OSError:
        return []
    entries: list[ModEntry] = []
    for path in paths:
        beneath = [entry.path for entry in entries if not entry.problems and entry.path.name not in off]
        levels: tuple[str, ...] = ()
        problems: tuple[str, ...] = ()
        try:
            levels = levels_of(path, load([*beneath, path]).content)
        except ContentError as error:
            problems = tuple(str(each).removeprefix(f"{folder}{os.sep}") for each in error.problems)
        entries.append(ModEntry(name=printable(path.name), path=path, levels=levels, problems=problems))
    return entries


def _is_meant_as_a_mod(path: Path) -> bool:
    """A zip is listed so that its owner is told to unzip it."""
    return not path.name.startswith(".") and (path.is_dir() or path.suffix == ".zip")


def levels_of(mod: Path, content: Content) -> tuple[str, ...]:
    """A loaded mod's levels, and those of its boards that no other board leads to."""
    catalogue = Catalogue([mod])
    inner = {fold(name) for board in content.boards.values() for name in (board.next, board.vault)}
    own = {
        fold(name)
        for kind in ("levels", "boards")
        for name, source in catalogue.winners(kind).items()
        if source.mod is not None
    }
    return tuple(name for name in (*content.levels, *content.boards) if fold(name) in own - inner)
