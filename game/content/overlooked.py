"""Find a mod's files that are plainly meant as content, but that would not be read."""

import os
from collections.abc import Callable, Container, Iterator
from pathlib import Path

from game.content.files import ASSETS
from game.content.folders import DEFINITION_FOLDERS, SINGLE_FILES, SUFFIXES, fold
from game.content.problems import Problem, closest, quote

Lister = Callable[[Path], list[Path]]

READ_AT_THE_TOP = sorted({*SINGLE_FILES, *SUFFIXES} - {"rooms"})
NEAR_MISS = 0.85
"""How like one of our folders' names another must be to count as a slip."""
SET_ASIDE = "_"
TOOL_SETTINGS = ("taplo.toml", "pyproject.toml")
LOOK_ALIKES = {
    ".toml": ("", ".txt", ".tml", ".json", ".yaml", ".yml"),
    ".png": (".jpg", ".jpeg", ".gif", ".bmp", ".webp"),
    ".wav": (".m4a", ".aac", ".wma", ".aif", ".aiff", ".opus", ".mid"),
    ".tmx": (".json", ".xml"),
}


def misspelled(entries: dict[str, Path]) -> Iterator[Problem]:
    """Those of a mod's own entries, given by folded name, whose names are nearly ours."""
    for name, path in entries.items():
        if name == "rooms":
            yield Problem(str(path), "", "room templates belong in levels/rooms")
        elif likely := _meant(name, entries):
            yield Problem(str(path), "", f"is not read; did you mean {quote(likely)}?")


def at_the_top(entries: dict[str, Path], listing: Lister) -> Iterator[Problem]:
    """The TOML files at the top of a mod, and in folders that are not ours."""
    for name, path in entries.items():
        is_known = name in (*SINGLE_FILES, *SUFFIXES, *TOOL_SETTINGS) or (ASSETS / path.name).exists()
        if not (is_known or _meant(name, entries)):
            yield from _misplaced(path, listing, "a folder such as archetypes/ at the top of the mod")


def in_a_folder(folder: str, path: Path, replaces: Container[str], listing: Lister) -> Iterator[Problem]:
    """The problems of an entry that is not of its folder's type.

    `replaces` holds the folded names that are defined earlier, and not again in this folder.
    """
    suffixes, name = SUFFIXES[folder], Path(fold(path.name))
    if os.path.isdir(path):  # noqa: PTH112 - it never raises
        if folder in DEFINITION_FOLDERS:
            yield from _misplaced(path, listing, f"{folder}/ itself")
    elif name.suffix == ".txt" and Path(name.stem).suffix in suffixes:
        yield Problem(str(path), "", 'is not read; take ".txt" off its name')
    elif name.stem in replaces and name.suffix in LOOK_ALIKES[suffixes[0]]:
        yield Problem(str(path), "", f"is not read; save it as {' or '.join(suffixes)}")


def _meant(name: str, entries: Container[str]) -> str | None:
    likely = closest(name.replace(".toml.txt", ".toml"), READ_AT_THE_TOP, NEAR_MISS)
    return None if name.startswith(SET_ASIDE) or not likely or likely in entries else likely


def _misplaced(path: Path, listing: Lister, home: str, depth: int = 2) -> Iterator[Problem]:
    if path.name.startswith(SET_ASIDE):
        return
    if os.path.isdir(path):  # noqa: PTH112
        for inner in listing(path) if depth else ():
            yield from _misplaced(inner, listing, home, depth - 1)
    elif path.suffix.lower() == ".toml":
        cause = f"is not read here; move it to {home}, or into a folder whose name begins with {SET_ASIDE}"
        yield Problem(str(path), "", cause)
