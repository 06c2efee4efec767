"""Finds a font for each letter, and measures and wraps text.

The cached functions take the mods' fonts as an argument, so that a change of mods is a change of key.
"""

from contextlib import suppress
from functools import cache, lru_cache

import numpy as np

from game.content.font_files import bundled, covers, font
from game.content.keycaps import END_MARK, LETTERED, SHAPE_MARKS
from game.content.words import mod_fonts

MEASURING_SIZE = 200
SPACE = 0.26
"""Wider than the font's own, which closes up under an outline."""
CAP_PADDING, MIN_CAP_WIDTH = 0.3, 1.3
"""A keycap's room on each side of its label, and its width round one letter or a picture."""

# For scripts that Vollkorn lacks. Pillow looks for these names in the system's font folders.
SYSTEM_FONTS = (
    "DejaVuSans.ttf",
    "NotoSansCJK-Regular.ttc",
    "DroidSansFallbackFull.ttf",
    "Arial Unicode.ttf",
    "segoeui.ttf",
    "msyh.ttc",
    "malgun.ttf",
    "seguisym.ttf",
)


@cache
def installed() -> tuple[str, ...]:
    """The paths of those system fonts that this machine has."""
    paths = []
    for name in SYSTEM_FONTS:
        with suppress(OSError):
            paths.append(str(font(name, 12).path))
    return tuple(paths)


def font_for(letter: str, bold: bool) -> str:
    """The first font that has this letter: a mod's, the game's own, or the system's."""
    return _font_for(letter, bold, mod_fonts())


@lru_cache(maxsize=8192)
def _font_for(letter: str, bold: bool, from_mods: tuple[str, ...]) -> str:
    if usable := [path for path in from_mods if covers(path, letter)]:
        family = font(usable[0], 12).getname()[0]
        weights = (path for path in usable if font(path, 12).getname()[0] == family)
        return min(weights, key=lambda path: _distance_from_style(path, bold))
    own = bundled(bold)
    if letter.isascii() or covers(own, letter):
        return own
    return next((path for path in installed() if covers(path, letter)), own)


def _distance_from_style(path: str, bold: bool) -> tuple[bool, bool]:
    style = (font(path, 12).getname()[1] or "").lower()
    return "italic" in style or "oblique" in style, ("bold" in style) != bold


@lru_cache(maxsize=16384)
def _advance(letter: str, following: str, bold: bool, from_mods: tuple[str, ...]) -> float:
    """From the start of a letter to the start of the next, at size 1."""
    if letter in " \N{NO-BREAK SPACE}":
        return SPACE
    if letter == END_MARK:
        return CAP_PADDING
    if letter in SHAPE_MARKS:
        first = (
            _advance(following, "", bold, from_mods) if following and SHAPE_MARKS[letter] in LETTERED else 0
        )
        return max(CAP_PADDING, MIN_CAP_WIDTH - CAP_PADDING - first)
    following = following.strip(END_MARK)
    large = font(_font_for(letter, bold, from_mods), MEASURING_SIZE)
    return (large.getlength(letter + following) - large.getlength(following)) / MEASURING_SIZE


def advances(text: str, bold: bool) -> list[float]:
    """The advance of each letter, at size 1."""
    from_mods = mod_fonts()
    return [_advance(letter, text[at + 1 : at + 2], bold, from_mods) for at, letter in enumerate(text)]


def width_of(text: str, bold: bool) -> float:
    """The width of one line at size 1."""
    return _width_of(text, bold, mod_fonts())


@lru_cache(maxsize=4096)
def _width_of(text: str, bold: bool, _from_mods: tuple[str, ...]) -> float:
    return sum(advances(text, bold))


def fitting(text: str, width: float, bold: bool) -> int:
    """How many letters fit in a width, at size 1."""
    return int(np.searchsorted(np.cumsum(advances(text, bold)), width, side="right"))


def wrap(text: str, width: float, bold: bool) -> tuple[str, ...]:
    """Lines no wider than `width` at size 1, broken at spaces, or inside a word that is too long."""
    return _wrap(text, width, bold, mod_fonts())


@lru_cache(maxsize=512)
def _wrap(text: str, width: float, bold: bool, _from_mods: tuple[str, ...]) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        rest = paragraph
        while (count := max(1, fitting(rest[:400], width, bold))) < len(rest):
            space = rest.rfind(" ", 1, count + 1)
            lines.append(rest[: space if space > 0 else count])
            rest = rest[space + 1 if space > 0 else count :]
        lines.append(rest)
    return tuple(lines)
