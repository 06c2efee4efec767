"""Walk a mod's folder or zip, and sort its files by the kind of content that they hold."""

import os
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from game.content import limits
from game.content.archives import unpack
from game.content.folders import (
    DRAFT_PREFIX,
    OTHER_ARCHIVES,
    SINGLE_FILES,
    SUFFIXES,
    TOP_NAMES,
    UNMODDABLE_FOLDERS,
    explain_unmoddable,
    fold,
    is_hidden,
    is_zip,
)
from game.content.problems import ContentError, Problem, closest, quote

STRAY_DEPTH = 3
"""How far to look for misplaced content inside a folder that the game does not read."""
NEAR_MISS = 0.85
"""How similar a folder's name must be to a content folder's to count as a typing mistake."""


class Entry(NamedTuple):
    """A file or a folder."""

    path: Path
    is_folder: bool


class ModTree:
    """The files of one mod. Nothing here opens them."""

    def __init__(self, mod: Path) -> None:
        self.path = mod
        """As the user gave it."""
        self.root = mod
        """The folder that holds `archetypes/` and the rest."""
        self.unpacked: Path | None = None
        """Where a zip's files are."""
        self.problems: list[Problem] = []
        self.singles: dict[str, Path] = {}
        """`rules.toml` and the like, by name."""
        self.folders: dict[str, list[Path]] = {folder: [] for folder in SUFFIXES}
        """Every file under each content folder, of whatever type."""
        self.elsewhere: list[Path] = []
        """The files outside the content folders."""
        self._visited: set[tuple[str, str]] = set()
        if self._open():
            self._sort_top()

    def _open(self) -> bool:
        if os.path.isdir(self.path):  # noqa: PTH112 - unlike Path.is_dir, it never raises
            return True
        if not os.path.isfile(self.path):  # noqa: PTH113
            self._report(self.path, "no such mod folder or zip")
        elif not is_zip(self.path):
            cure = "; unpack it" if self.path.suffix.lower() in OTHER_ARCHIVES else ""
            self._report(self.path, f"is a file, and a mod is a folder or a zip{cure}")
        else:
            try:
                self.unpacked = unpack(self.path)
            except ContentError as error:
                self.problems += error.problems
            else:
                self.root = self._root_in_zip(self.unpacked)
        return not self.problems

    def _root_in_zip(self, folder: Path) -> Path:
        """Find the mod inside a zip. People zip its files, or its folder, or a folder that holds that one."""
        inner = [entry.path for entry in self._list(folder) if entry.is_folder]
        if self._holds_content(folder):
            return folder
        mods = [each for each in inner if self._holds_content(each)]
        if len(mods) > 1:
            names = ", ".join(each.name for each in mods)
            self._report(self.path, f"holds several mods ({names}); unzip it, or zip each by itself")
        return self._root_in_zip(found[0]) if len(found := mods or inner) == 1 else folder

    def _holds_content(self, folder: Path) -> bool:
        return any(fold(entry.path.name) in TOP_NAMES for entry in self._list(folder))

    def _sort_top(self) -> None:
        entries = self._list(self.root)
        names = {fold(entry.path.name) for entry in entries}
        is_empty = bool(entries or self.unpacked) and names.isdisjoint(TOP_NAMES)
        if is_empty:
            self._report(self.root, self._explain_empty(entries))
        for path, is_folder in entries:
            name = fold(path.name)
            if name == "rooms":
                self._report(path, "room templates belong in levels/rooms")
            elif name in self.singles:
                self._report(path, f"has the name of {self.singles[name].name}; keep one")
            elif name in SINGLE_FILES:
                self.singles[name] = path
            elif name in SUFFIXES:
                self._add_folder(name, path)
            elif name.startswith(DRAFT_PREFIX):
                continue
            elif (meant := _meant(name)) and meant not in names:
                self._report(path, f"is not read; did you mean {quote(meant)}?")
            elif not is_empty:
                self.elsewhere += self._strays(path, STRAY_DEPTH) if is_folder else [path]

    def _explain_empty(self, entries: list[Entry]) -> str:
        """Explain why a folder holds no content.

        The mod is often one folder up, or one down after unzipping.
        """
        for path, _ in entries:
            if fold(path.name) in UNMODDABLE_FOLDERS:
                return f"holds no content; {explain_unmoddable(path.name)}"
        cause = "holds no content; a mod keeps its files in folders such as archetypes/ and levels/"
        if fold(self.path.name) in SUFFIXES:
            return f"{cause}; did you mean {self.path.parent}?"
        for path, _ in entries:
            if any(os.path.exists(path / name) for name in TOP_NAMES):  # noqa: PTH110
                return f"{cause}; did you mean {path}?"
        return cause

    def _add_folder(self, folder: str, place: Path, depth: int = 0) -> None:
        """Add the files of a content folder.

        Subfolders are only for sorting, and do not change a file's name.
        """
        # A symbolic link can lead back to a folder above it.
        if (visit := (folder, os.path.realpath(place))) in self._visited:
            return
        self._visited.add(visit)
        if depth > limits.FOLDER_DEPTH:
            self._report(place, f"is nested deeper than the limit of {limits.FOLDER_DEPTH} folders")
            return
        files = self.folders[folder]
        for path, is_folder in self._list(place):
            if len(files) > limits.FOLDER_FILES:
                return
            if not is_folder:
                files.append(path)
                if len(files) > limits.FOLDER_FILES:
                    cause = f"takes {folder}/ past the limit of {limits.FOLDER_FILES} files"
                    self._report(place, cause)
            elif (folder, depth, fold(path.name)) == ("levels", 0, "rooms"):
                self._add_folder("rooms", path)
            elif not path.name.startswith(DRAFT_PREFIX):
                self._add_folder(folder, path, depth + 1)

    def _strays(self, folder: Path, depth: int) -> Iterator[Path]:
        for path, is_folder in self._list(folder):
            if path.name.startswith(DRAFT_PREFIX):
                continue
            if not is_folder:
                yield path
            elif depth > 1:
                yield from self._strays(path, depth - 1)

    def _list(self, folder: Path) -> list[Entry]:
        """A folder's entries in the same order on every system, without the hidden ones."""
        try:
            with os.scandir(folder) as found:
                names = [entry.name for entry in islice(found, limits.FOLDER_FILES + 1)]
        except FileNotFoundError:
            return []
        except OSError as error:
            self._report(folder, f"cannot be read: {error.strerror}")
            return []
        if len(names) > limits.FOLDER_FILES:
            self._report(folder, f"holds more than the limit of {limits.FOLDER_FILES} files")
            return []
        paths = [folder / name for name in sorted(names, key=lambda n: (fold(n), n)) if not is_hidden(name)]
        return [Entry(path, os.path.isdir(path)) for path in paths]  # noqa: PTH112

    def _report(self, path: Path, cause: str) -> None:
        self.problems.append(Problem(str(path), "", cause))


def _meant(name: str) -> str | None:
    """The content folder or file that a name is probably a misspelling of."""
    stem, doubled, _ = name.partition(".toml.")
    return closest(
        f"{stem}.toml" if doubled and name.endswith((".txt", ".toml")) else name, TOP_NAMES, NEAR_MISS
    )
