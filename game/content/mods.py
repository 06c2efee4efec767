"""List the mods in a folder, for a menu."""

from dataclasses import dataclass
from pathlib import Path

from game.content.catalogue import Catalogue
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
