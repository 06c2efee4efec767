"""List the mods in the player's mods folder, and find those that must be skipped."""

import os
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from game.content.folders import OTHER_ARCHIVES, fold, is_hidden, is_zip
from game.content.library import Library, load
from game.content.problems import ContentError, Problem, printable


@dataclass(frozen=True, slots=True, kw_only=True)
class ModEntry:
    """One folder or zip among the player's mods. One that is switched off is not read."""

    name: str
    path: Path
    levels: tuple[str, ...]
    """Its levels, and those of its boards that no other board leads to. Each can be given to `load`."""
    problems: tuple[str, ...]
    """Why it must be skipped, with paths that begin at the mod's name. Empty if it works."""


def load_mods_folder(folder: Path, off: Collection[str] = ()) -> tuple[list[ModEntry], Library]:
    """List a folder's mods in loading order, and load those that work and are not named in `off`."""
    paths = mod_paths(folder)
    library, broken = load_skipping_broken([path for path in paths if path.name not in off])
    entries = [
        ModEntry(
            name=printable(path.name),
            path=path,
            levels=library.levels_of(path),
            problems=tuple(str(each).removeprefix(f"{folder}{os.sep}") for each in broken.get(path, ())),
        )
        for path in paths
    ]
    return entries, library


def mod_paths(folder: Path) -> list[Path]:
    """Whatever in a folder is meant as a mod, in the order of loading."""
    try:
        return sorted(filter(_is_meant_as_a_mod, folder.iterdir()), key=lambda path: (fold(path.name), path))
    except OSError:
        return []


def _is_meant_as_a_mod(path: Path) -> bool:
    """Archives other than zips are listed so that their owner is told to unpack them."""
    is_archive = is_zip(path) or path.suffix.lower() in OTHER_ARCHIVES
    return not is_hidden(path.name) and (is_archive or os.path.isdir(path))  # noqa: PTH112 - it never raises


def load_skipping_broken(mods: Sequence[Path]) -> tuple[Library, dict[Path, tuple[Problem, ...]]]:
    """Load the mods that work. This takes one load, and about one more for each broken mod."""
    library, suspects = _load_without_suspects(mods)
    working: list[Path] = []
    broken = {}
    check_each = False
    for mod in mods:
        if check_each or mod in suspects:
            try:
                library = load([*working, mod])
            except ContentError as error:
                broken[mod] = error.problems
                continue
            # It loads with the mods before it, so a later mod must be the cause. Try each of those in turn.
            check_each = True
        working.append(mod)
    return library, broken


def _load_without_suspects(mods: Sequence[Path]) -> tuple[Library, set[Path]]:
    """Leave out the mods whose files have problems, until the rest load."""
    suspects: set[Path] = set()
    while rest := [mod for mod in mods if mod not in suspects]:
        try:
            return load(rest), suspects
        except ContentError as error:
            places = {
                place for each in error.problems for place in (Path(each.file), *Path(each.file).parents)
            }
            suspects.update(places.intersection(rest) or rest)
    return load(), suspects
