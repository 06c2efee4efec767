"""Find the files of the built-in content and of mods, and settle what each name stands for."""

import os
import unicodedata
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from components.units import COLOURS
from game.content import limits, overlooked
from game.content.files import ASSETS, LEVELS, Source
from game.content.folders import NOUNS, SINGLE_FILES, SUFFIXES, fold, without_spare_sounds
from game.content.problems import Problem, quote, suggest

BUILT_IN_MAPS = {"levels": LEVELS, "rooms": LEVELS / "rooms"}


class Catalogue:
    """Every content file by folder and name. Of the files that share a name, the last one counts."""

    def __init__(self, mods: Iterable[Path] = ()) -> None:
        self.problems: list[Problem] = []
        self.layers: dict[str, dict[str, list[Source]]] = {folder: {} for folder in SUFFIXES}
        self.singles = {name: [Source(ASSETS / name)] for name in SINGLE_FILES}
        self.affects_maps = False
        """Whether a mod changes anything that the built-in maps and boards rest on."""
        self._spellings: dict[str, dict[str, str]] = {folder: {} for folder in SUFFIXES}
        self.strays: dict[str, list[Path]] = {folder: [] for folder in SUFFIXES}
        """The mods' files that are not of their folder's type."""
        for folder in SUFFIXES:
            self._add_folder(folder, BUILT_IN_MAPS.get(folder, ASSETS / folder), None)
        for mod in mods:
            self._add_mod(mod)
        self._check_places()

    def winners(self, folder: str) -> dict[str, Source]:
        """The file that counts for each name."""
        return {name: sources[-1] for name, sources in self.layers[folder].items()}

    def spelling(self, folder: str, name: str) -> str | None:
        """The name as the game knows it, or None if nothing has it."""
        if folder == "places":
            return self.spelling("boards", name) or self.spelling("levels", name)
        spellings, folded = self._spellings[folder], fold(name)
        if folded in spellings:
            return spellings[folded]
        if folder == "sprites" and all(f"{folded}_{colour}" in spellings for colour in COLOURS):
            return spellings[f"{folded}_{COLOURS[0]}"].rpartition("_")[0]
        return None

    def explain_unknown(self, folder: str, name: str) -> str:
        """Why a name stands for nothing, and what might have been meant."""
        folders = ("boards", "levels") if folder == "places" else (folder,)
        cause = f"no {' or '.join(NOUNS[each] for each in folders)} is named {quote(name)}"
        for each in folders:
            suffixes = " and ".join(SUFFIXES[each])
            for stray in self.strays[each]:
                if fold(stray.name.partition(".")[0]) == fold(name):
                    return f"{cause}; there is {stray}, but only {suffixes} files are read"
        return cause + suggest(name, (known for each in folders for known in self.layers[each]))

    def _check_places(self) -> None:
        """Stairs and `--level` name levels and boards alike, so the two cannot share a name."""
        for name, source in self.winners("levels").items():
            if board := self.spelling("boards", name):
                culprit = source if source.mod else self.layers["boards"][board][-1]
                cause = f"{quote(name)} is the name of both a level and a board; rename this file"
                self.problems.append(Problem(str(culprit), "", cause))

    def _add_mod(self, mod: Path) -> None:
        if not os.path.isdir(mod):  # noqa: PTH112 - unlike Path.is_dir, it never raises
            is_file = os.path.isfile(mod)  # noqa: PTH113
            cause = "is a file, and a mod is a folder" if is_file else "no such mod folder"
            self.problems.append(
                Problem(str(mod), "", cause + ("; unzip it" if mod.suffix == ".zip" else ""))
            )
            return
        root = mod.resolve()
        entries = {fold(entry.name): entry for entry in self._list(mod)}
        if entries and entries.keys().isdisjoint(overlooked.READ_AT_THE_TOP):
            self.problems.append(Problem(str(mod), "", self._explain_empty(mod, entries.values())))
            self.problems += overlooked.misspelled(entries)
            return
        self.problems += [*overlooked.misspelled(entries), *overlooked.at_the_top(entries, self._list)]
        for name in SINGLE_FILES:
            if name in entries:
                self.singles[name].append(Source(entries[name], root))
        entries.pop("rooms", None)
        for path in self._list(entries["levels"]) if "levels" in entries else ():
            if fold(path.name) == "rooms":
                entries["rooms"] = path
        for folder in SUFFIXES:
            if folder in entries:
                self._add_folder(folder, entries[folder], root)

    def _explain_empty(self, mod: Path, entries: Iterable[Path]) -> str:
        """The mod is often one folder up, or one down after unzipping."""
        cause = "holds no content; a mod keeps its files in folders such as archetypes/ and levels/"
        if fold(mod.name) in SUFFIXES:
            return f"{cause}; did you mean {mod.parent}?"
        for entry in entries:
            if any(os.path.exists(entry / name) for name in overlooked.READ_AT_THE_TOP):  # noqa: PTH110
                return f"{cause}; did you mean {entry}?"
        return cause

    def _add_folder(self, folder: str, place: Path, mod: Path | None) -> None:
        seen: dict[str, Path] = {}
        others = []
        for path in without_spare_sounds(self._list(place)):
            if path.suffix.lower() not in SUFFIXES[folder]:
                if mod is not None:
                    others.append(path)
                continue
            folded = fold(path.stem)
            if not (folded and path.stem.isprintable()):
                self.problems.append(Problem(str(path), "", "has a name that cannot be shown; rename it"))
            elif folded in seen:
                self.problems.append(Problem(str(path), "", f"has the name of {seen[folded].name}; keep one"))
            else:
                seen[folded] = path
                spelled = unicodedata.normalize("NFC", path.stem.strip())
                name = self._spellings[folder].setdefault(folded, spelled)
                sources = self.layers[folder].setdefault(name, [])
                replaces_built_in = bool(sources) and sources[0].mod is None
                if mod and (folder == "rooms" or (folder == "archetypes" and replaces_built_in)):
                    self.affects_maps = True
                sources.append(Source(path, mod))
        self.strays[folder] += others
        replaces = self._spellings[folder].keys() - seen.keys()
        for path in others:
            self.problems += list(overlooked.in_a_folder(folder, path, replaces, self._list))

    def _list(self, folder: Path) -> list[Path]:
        """A folder's entries in a fixed order, but for the hidden ones that editors and macOS leave."""
        try:
            with os.scandir(folder) as entries:
                names = [entry.name for entry in islice(entries, limits.FOLDER_FILES + 1)]
        except FileNotFoundError:
            return []
        except OSError as error:
            self.problems.append(Problem(str(folder), "", f"cannot be read: {error.strerror}"))
            return []
        if len(names) > limits.FOLDER_FILES:
            cause = f"holds more than the limit of {limits.FOLDER_FILES} files"
            self.problems.append(Problem(str(folder), "", cause))
            return []
        return [folder / name for name in sorted(names, key=lambda n: (fold(n), n)) if name[0] != "."]
