"""Index the files of the built-in content and of mods by name."""

import os
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from components.units import REQUIRED_COLOURS
from game.content.files import ASSETS, LEVELS, Source
from game.content.folders import BUNDLE_FOLDERS, FOLDER_GROUPS, NOUNS, SINGLE_FILES, SUFFIXES, fold, is_hidden
from game.content.mod_tree import ModTree
from game.content.overlooked import explain_doubled_suffix, has_doubled_suffix, overlooked
from game.content.problems import Problem, quote, suggest
from game.content.shapes import kinds_of
from systems.bodies.elites import JOINER, split_elite

BUILT_IN_MAPS = {"levels": LEVELS, "rooms": LEVELS / "rooms"}


class Catalogue:
    """Every content file by folder and name. Of the files that share a name, the last one counts."""

    def __init__(self, mods: Iterable[Path] = ()) -> None:
        self.problems: list[Problem] = []
        self.layers: dict[str, dict[str, list[Source]]] = {folder: {} for folder in SUFFIXES}
        self.singles = {name: [Source(ASSETS / name)] for name in SINGLE_FILES}
        self.affects_maps = False
        """Whether a mod changes anything that the built-in maps and boards depend on."""
        self.strays: dict[str, list[Path]] = {folder: [] for folder in SUFFIXES}
        """The mods' files that are not of their folder's type."""
        self.names_by_mod: dict[Path, dict[str, list[str]]] = {}
        """What each mod defines in each folder."""
        self.mods_by_root: dict[Path, Path] = {}
        """Each mod as it was given, by the `mod` of its sources."""
        self._spellings: dict[str, dict[str, str]] = {folder: {} for folder in SUFFIXES}
        self.kinds_of = cache(kinds_of)
        """Cached for one load only, since a plugin may add kinds before the next."""
        self._trees = [ModTree(mod) for mod in mods]
        for folder in SUFFIXES:
            place = BUILT_IN_MAPS.get(folder, ASSETS / folder)
            for source in _built_in_files(place, tuple(os.listdir(place)), SUFFIXES[folder]):  # noqa: PTH208
                self._add(folder, source)
        for tree in self._trees:
            self._add_mod(tree)
        self._check_places()

    def winners(self, folder: str) -> dict[str, Source]:
        """Return the file that is used for each name, which is the last one loaded."""
        return {name: sources[-1] for name, sources in self.layers[folder].items()}

    def paths(self, folder: str) -> dict[str, Path]:
        """The path of the file that is used for each name."""
        return {name: source.path for name, source in self.winners(folder).items()}

    def spelling(self, folder: str, name: str) -> str | None:
        """The name as the game knows it, or None if nothing has it."""
        if folder in FOLDER_GROUPS:
            return next(filter(None, (self.spelling(each, name) for each in FOLDER_GROUPS[folder])), None)
        if folder == "enemies":
            return self.spelling("archetypes", name) or self._elite_spelling(name)
        spellings, folded = self._spellings[folder], fold(name)
        if folded in spellings:
            return spellings[folded]
        if folder == "sprites" and all(f"{folded}_{colour}" in spellings for colour in REQUIRED_COLOURS):
            return spellings[f"{folded}_{REQUIRED_COLOURS[0]}"].rpartition("_")[0]
        return None

    def _elite_spelling(self, name: str) -> str | None:
        archetype, elite = map(self.spelling, BUNDLE_FOLDERS, split_elite(name))
        return archetype and elite and f"{archetype}{JOINER}{elite}"

    def explain_unknown(self, folder: str, name: str) -> str:
        """Why nothing has a name, and what might have been meant."""
        if folder == "enemies":
            archetype, elite = (each.strip() for each in split_elite(name))
            if self._elite_spelling(swapped := f"{elite}{JOINER}{archetype}"):
                return f"{quote(name)} must have the archetype first, as in {swapped}"
            if self._elite_spelling(archetype):
                return f"{quote(name)} names two elites, and an enemy can be only one"
            if self.spelling("archetypes", archetype):
                return self.explain_unknown("elites", elite)
            return self.explain_unknown("archetypes", archetype)
        folders = FOLDER_GROUPS.get(folder, (folder,))
        nouns = [NOUNS[each] for each in folders if each != "crossings"] or [NOUNS[folder]]
        cause = f"no {' or '.join(nouns)} is named {quote(name)}"
        for each in folders:
            suffixes = ", ".join(SUFFIXES[each])
            for stray in self.strays[each]:
                if fold(stray.name.partition(".")[0]) == fold(name):
                    return f"{cause}; there is {stray}, but only {suffixes} files are read"
            for stray in (path for tree in self._trees for path in tree.elsewhere):
                if fold(stray.stem) == fold(name) and stray.suffix.lower() in SUFFIXES[each]:
                    return f"{cause}; there is {stray}, but it must be in {each}/"
        known = [known for each in folders for known in self.layers[each]]
        return cause + suggest(name, known + sprites_by_colour(known) if folder == "sprites" else known)

    def with_zip_paths(self, problem: Problem) -> Problem:
        """The problem with each zip's own path in place of the temporary folder that it was unpacked to."""
        file, cause = problem.file, problem.cause
        for tree in self._trees:
            if tree.unpacked:
                file, cause = (text.replace(str(tree.unpacked), str(tree.path)) for text in (file, cause))
        return replace(problem, file=file, cause=cause)

    def _check_places(self) -> None:
        """Stairs and `--level` name levels and boards alike, so the two cannot share a name."""
        for name, source in self.winners("levels").items():
            if board := self.spelling("boards", name):
                culprit = source if source.mod else self.layers["boards"][board][-1]
                cause = f"{quote(name)} is the name of both a level and a board; rename this file"
                self.problems.append(Problem(str(culprit), "", cause))

    def _add_mod(self, tree: ModTree) -> None:
        self.problems += tree.problems
        root = Path(os.path.realpath(tree.root))
        self.mods_by_root[root] = tree.path
        for name, path in tree.singles.items():
            self.singles[name].append(Source(path, root))
        own = {folder: self._choose_files(folder, paths) for folder, paths in tree.folders.items()}
        self.names_by_mod[tree.path] = {
            folder: [self._add(folder, Source(path, root)) for path in files.values()]
            for folder, files in own.items()
        }
        self.problems += overlooked(tree, own, self._spellings)

    def _choose_files(self, folder: str, paths: list[Path]) -> dict[str, Path]:
        """The one file of a mod that defines each folded name."""
        suffixes = SUFFIXES[folder]
        chosen: dict[str, Path] = {}
        for path in paths:
            name, suffix, cause = fold(path.stem), path.suffix.lower(), ""
            if suffix not in suffixes:
                self.strays[folder].append(path)
            elif not (name and path.stem.isprintable()):
                cause = "has a name that cannot be shown; rename it"
            elif has_doubled_suffix(folder, path):
                cause = explain_doubled_suffix(path)
            elif (twin := chosen.setdefault(name, path)) is path:
                continue
            elif folder in ("sounds", "music") and twin.suffix.lower() != suffix:
                # People keep the original of a sound beside the file that they converted it to.
                chosen[name] = min(twin, path, key=lambda each: suffixes.index(each.suffix.lower()))
            else:
                cause = f"has the name of {twin.name if twin.parent == path.parent else twin}; keep one"
            if cause:
                self.problems.append(Problem(str(path), "", cause))
        return chosen

    def _add(self, folder: str, source: Source) -> str:
        stem = source.path.stem
        name = self._spellings[folder].setdefault(fold(stem), unicodedata.normalize("NFC", stem.strip()))
        sources = self.layers[folder].setdefault(name, [])
        replaces_built_in = bool(sources) and sources[0].mod is None
        if source.mod and (folder == "rooms" or (folder in BUNDLE_FOLDERS and replaces_built_in)):
            self.affects_maps = True
        sources.append(source)
        return name


def sprites_by_colour(sprites: Iterable[str]) -> list[str]:
    """The names, such as `knight`, that stand for a picture in each seat's colour, such as `knight_red`."""
    suffix = f"_{REQUIRED_COLOURS[0]}"
    return [name[: -len(suffix)] for name in sprites if name.lower().endswith(suffix)]


@lru_cache(maxsize=64)
def _built_in_files(place: Path, listing: tuple[str, ...], suffixes: tuple[str, ...]) -> list[Source]:
    names = [name for name in listing if name.lower().endswith(suffixes) and not is_hidden(name)]
    return [Source(place / name) for name in sorted(names, key=fold)]
