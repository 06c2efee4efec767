"""Find a mod's files that are plainly meant as content, but that the game would not read."""

import os
import re
from collections.abc import Container, Iterator, Mapping
from pathlib import Path

from game.content import limits
from game.content.files import ASSETS, Source
from game.content.folders import (
    DEFINITION_FOLDERS,
    DRAFT_PREFIX,
    SINGLE_FILES,
    SUFFIXES,
    UNMODDABLE_FOLDERS,
    explain_unmoddable,
    fold,
)
from game.content.mod_tree import ModTree
from game.content.problems import ContentError, Problem, closest

OTHER_FORMATS = {
    ".toml": ("", ".txt", ".tml", ".json", ".yaml", ".yml", ".ini", ".cfg", ".xml", ".rtf"),
    ".png": (".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tga", ".tif", ".tiff", ".svg", ".avif", ".heic"),
    ".wav": (
        *(".m4a", ".mp4", ".aac", ".opus", ".oga", ".wma", ".webm"),
        *(".aif", ".aiff", ".caf", ".mid", ".midi", ".wave"),
    ),
    ".tmx": (".json", ".xml"),
    ".ttf": (".woff", ".woff2"),
}
"""What people save in place of each format that is read."""
DATA_FORMATS = (".tml", ".json", ".yaml", ".yml")
"""In a folder of TOML files these can only be content, whatever they are called."""
MEDIA_FOLDERS = ("sprites", "sounds", "music")
TOOL_SETTINGS = ("taplo.toml", "pyproject.toml")
PREVIEWS = re.compile(r"(icon|logo)\.\w+|(docs?|screenshots?)/.*")
"""Names of a mod's preview pictures, which are not meant to replace a sprite of the same name."""
MAP_SIGNATURE = re.compile(r'"type"\s*:\s*"map"|<map\s')
OR_SET_ASIDE = f"or into a folder whose name begins with {DRAFT_PREFIX}"


def formats_of(folder: str) -> tuple[str, ...]:
    """The suffixes that are read in a folder, and those that are mistaken for them."""
    return SUFFIXES[folder] + OTHER_FORMATS[SUFFIXES[folder][0]]


def has_doubled_suffix(folder: str, path: Path) -> bool:
    """Whether a name is like `crawler.png.png`. Windows hides suffixes, so people add a second."""
    inner = Path(path.stem).suffix.lower()
    return bool(inner) and inner in formats_of(folder)


def explain_doubled_suffix(path: Path) -> str:
    """The cause of the problem, with the name that was meant."""
    meant = Path(path.stem).stem + path.suffix.lower()
    return f"has two suffixes, one of which may be hidden; rename it {meant}"


def overlooked(
    tree: ModTree, own: Mapping[str, Container[str]], known: Mapping[str, Container[str]]
) -> Iterator[Problem]:
    """Yield a problem for each file that looks like content but would not be read.

    `own` holds the folded names that this mod defines in each folder, and `known` those of all content.
    """
    finder = _Finder(tree, own, known)
    for folder, paths in tree.folders.items():
        for path in paths:
            if path.suffix.lower() in SUFFIXES[folder]:
                cause = finder.wrong_sound_folder(folder, path)
            else:
                cause = finder.wrong_format(folder, path) or finder.wrong_place(folder, path)
            if cause:
                yield Problem(str(path), "", cause)
    # A mod that began as a copy of the whole of `assets/` holds the palette and shaders by accident.
    is_copy_of_assets = bool(tree.elsewhere) and (tree.root / "__init__.py").exists()
    for path in tree.elsewhere:
        if os.path.isfile(ASSETS / path.relative_to(tree.root)):  # noqa: PTH113 - it never raises
            cause = "" if is_copy_of_assets else "is not read; this built-in file cannot be modded"
        elif _is_in_unmoddable_folder(tree, path):
            cause = f"is not read; {explain_unmoddable(path.relative_to(tree.root).parts[0])}"
        else:
            cause = finder.wrong_place(None, path)
        if cause:
            yield Problem(str(path), "", cause)


def _is_in_unmoddable_folder(tree: ModTree, path: Path) -> bool:
    return path.suffix.lower() == ".toml" and fold(path.relative_to(tree.root).parts[0]) in UNMODDABLE_FOLDERS


class _Finder:
    """Classifies a mod's unread files. Each method returns a problem's cause, or nothing if all is well."""

    def __init__(
        self, tree: ModTree, own: Mapping[str, Container[str]], known: Mapping[str, Container[str]]
    ) -> None:
        self._tree, self._own, self._known = tree, own, known
        self._tileset_folders = {each.parent for each in tree.elsewhere if each.suffix in (".tsx", ".tsj")}

    def wrong_format(self, folder: str, path: Path) -> str:
        suffixes, name = SUFFIXES[folder], Path(fold(path.name))
        if name.suffix == ".txt" and Path(name.stem).suffix in suffixes:
            return 'is not read; take ".txt" off its name'
        stem = Path(name.stem).stem if has_doubled_suffix(folder, name) else name.stem
        if name.suffix not in formats_of(folder) or stem in self._own[folder]:
            return ""
        is_meant = (
            self._replaces(folder, stem)
            or (suffixes == (".toml",) and name.suffix in DATA_FORMATS and not stem.endswith("schema"))
            or (folder in ("levels", "rooms") and self._is_map(path))
            or (folder == "fonts" and not self._own[folder])
        )
        return f"is not read; save it as {' or '.join(suffixes)}" if is_meant else ""

    def wrong_place(self, folder: str | None, path: Path) -> str:
        name = Path(fold(path.name))
        if name.name in SINGLE_FILES and folder != "sprites":
            home = "the top of the mod"
        elif name.suffix == ".toml" and folder != "sprites" and name.name not in TOOL_SETTINGS:
            is_in_unknown_folder = not folder and path.parent != self._tree.root
            meant = is_in_unknown_folder and closest(path.parent.name, DEFINITION_FOLDERS, cutoff=0.8)
            home = f"{meant}/" if meant else "a folder such as archetypes/"
            home += " at the top of the mod"
        elif name.suffix in SUFFIXES["levels"] and not self._has("levels", "rooms", name=name.stem):
            home = "levels/"
        elif (
            name.suffix in SUFFIXES["fonts"]
            and not self._own["fonts"]
            and self._tree.singles.get("words.toml")
        ):
            home = "fonts/"
        elif not (home := self._media_home(folder, path)):
            return ""
        return f"is not read here; move it to {home}, {OR_SET_ASIDE}"

    def wrong_sound_folder(self, folder: str, path: Path) -> str:
        """Explain a sound in the wrong folder. `sounds/music/boss.wav` would only add an unused effect."""
        other = {"sounds": "music", "music": "sounds"}.get(folder)
        if other and fold(path.parent.name) == other and self._replaces(other, fold(path.stem)):
            return f"replaces nothing here; move it to {other}/ at the top of the mod"
        return ""

    def _media_home(self, folder: str | None, path: Path) -> str:
        name = Path(fold(path.name))
        for home in MEDIA_FOLDERS:
            if name.suffix in formats_of(home) and self._replaces(home, name.stem):
                is_tileset = folder in ("levels", "rooms") or path.parent in self._tileset_folders
                is_preview = PREVIEWS.fullmatch(fold(path.relative_to(self._tree.root).as_posix()))
                if not (home == "sprites" and (is_tileset or is_preview)):
                    return f"{home}/"
        return ""

    def _has(self, *folders: str, name: str) -> bool:
        return any(name in self._own[folder] for folder in folders)

    def _replaces(self, folder: str, name: str) -> bool:
        """Whether a file of this name would be used without anything having to refer to it."""
        if folder == "sprites" and name not in self._known[folder]:
            body, status = name.rpartition("_phase_")[0], name.partition("status_")[2]
            return body in self._known["sprites"] or status in self._known["statuses"]
        return name in self._known[folder] and name not in self._own[folder]

    def _is_map(self, path: Path) -> bool:
        try:
            return bool(
                MAP_SIGNATURE.search(Source(path, self._tree.root.resolve()).read_text(limits.MAP_BYTES))
            )
        except ContentError:
            return False
