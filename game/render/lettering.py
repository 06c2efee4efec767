"""Turns text into quads, with glyphs drawn at the very size in pixels at which they are shown."""

from contextlib import suppress
from functools import cache, lru_cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from game.render.atlas import BLANK, GLYPH_ROWS, Atlas, Shelves
from game.render.palette import INK
from game.render.sheets import Frame

MEASURING_SIZE = 200
CAP_HEIGHT = 0.676
SPACE = 0.26
"""Wider than the font's own, which closes up under an outline."""

KEPT_LINES = 1024
UNASSIGNED = "\U0010fffd"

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


@lru_cache(maxsize=96)
def font(path: str, size: int) -> ImageFont.FreeTypeFont:
    """A font file at a size in pixels."""
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@cache
def bundled(bold: bool) -> str:
    """The game's own font."""
    return str(files("assets") / "fonts" / ("Vollkorn-Bold.ttf" if bold else "Vollkorn-Medium.ttf"))


@cache
def installed() -> tuple[str, ...]:
    """The paths of those system fonts that this machine has."""
    paths = []
    for name in SYSTEM_FONTS:
        with suppress(OSError):
            paths.append(str(font(name, 12).path))
    return tuple(paths)


def covers(path: str, letter: str) -> bool:
    """Whether a font draws anything for a letter but its mark for the unknown."""
    small = font(path, 12)
    return bytes(small.getmask(letter)) != bytes(small.getmask(UNASSIGNED))


@lru_cache(maxsize=8192)
def font_for(letter: str, bold: bool) -> str:
    """The first font that has this letter."""
    own = bundled(bold)
    if letter.isascii() or covers(own, letter):
        return own
    return next((path for path in installed() if covers(path, letter)), own)


@lru_cache(maxsize=16384)
def advance(letter: str, following: str, bold: bool) -> float:
    """From the start of a letter to the start of the next, at size 1."""
    if letter == " ":
        return SPACE
    large = font(font_for(letter, bold), MEASURING_SIZE)
    return (large.getlength(letter + following) - large.getlength(following)) / MEASURING_SIZE


def advances(text: str, bold: bool) -> list[float]:
    """The advance of each letter, at size 1."""
    return [advance(letter, text[index + 1 : index + 2], bold) for index, letter in enumerate(text)]


@lru_cache(maxsize=4096)
def width_of(text: str, bold: bool) -> float:
    """The width of one line at size 1."""
    return sum(advances(text, bold))


def fitting(text: str, width: float, bold: bool) -> int:
    """How many letters fit in a width, at size 1."""
    return int(np.searchsorted(np.cumsum(advances(text, bold)), width, side="right"))


@lru_cache(maxsize=512)
def wrap(text: str, width: float, bold: bool) -> tuple[str, ...]:
    """Lines no wider than `width` at size 1, broken at spaces, or inside a word that is too long."""
    lines = []
    for paragraph in text.split("\n"):
        rest = paragraph
        while (count := max(1, fitting(rest[:400], width, bold))) < len(rest):
            space = rest.rfind(" ", 1, count + 1)
            lines.append(rest[: space if space > 0 else count])
            rest = rest[space + 1 if space > 0 else count :]
        lines.append(rest)
    return tuple(lines)


def draw_glyph(letter: str, size: int, bold: bool, outline: bool) -> tuple[Image.Image, int, int]:
    """A white letter, or the ink that goes round it, and its corner from the start of the baseline."""
    face = font(font_for(letter, bold), size)
    stroke = max(1, round(size / 12)) if outline else 0
    left, top, right, bottom = map(int, face.getbbox(letter, anchor="ls", stroke_width=stroke))
    mask = Image.new("L", (right - left + 2, bottom - top + 2))
    ImageDraw.Draw(mask).text((1 - left, 1 - top), letter, 255, face, "ls", stroke_width=stroke)
    picture = Image.new("RGBA", mask.size, INK if outline else "white")
    picture.putalpha(mask)
    return picture.convert("RGBa"), left - 1, top - 1


class Lettering:
    """Keeps the glyphs in use in the atlas."""

    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._glyphs: dict[tuple[str, int, bool, bool], Frame] = {}
        self._lines: dict[tuple[str, int, bool, bool], NDArray[np.float32]] = {}
        self._shelves = Shelves(atlas.texture.width, atlas.glyph_top)

    def make_room(self) -> None:
        """Start afresh if the atlas is filling up. Only call it while no text is waiting to be drawn."""
        if self._shelves.bottom - self._atlas.glyph_top > GLYPH_ROWS * 0.6:
            self._shelves = Shelves(self._atlas.texture.width, self._atlas.glyph_top)
            self._glyphs.clear()
            self._lines.clear()

    def line(self, text: str, size: int, bold: bool, outline: bool) -> NDArray[np.float32]:
        """A Frame for each glyph, in pixels from the left end of the line's middle."""
        key = text, size, bold, outline
        if key not in self._lines:
            if len(self._lines) > KEPT_LINES:
                self._lines.clear()
            starts = np.cumsum([0.0, *advances(text, bold)]) * size
            shown = [index for index, letter in enumerate(text) if letter.isprintable() and letter != " "]
            layers = (True, False) if outline else (False,)
            glyphs = [self._glyph(text[index], size, bold, ink) for ink in layers for index in shown]
            frames = np.array(glyphs, np.float32).reshape(-1, 8)
            frames[:, 0:4:2] += np.tile(starts[shown].round(), len(layers))[:, None]
            frames[:, 1:4:2] += round(size * CAP_HEIGHT / 2)
            self._lines[key] = frames
        return self._lines[key]

    def _glyph(self, letter: str, size: int, bold: bool, outline: bool) -> Frame:
        key = letter, size, bold, outline
        if key not in self._glyphs:
            picture, left, top = draw_glyph(letter, size, bold, outline)
            width, height = picture.size
            x, y = self._shelves.take(width, height)
            if self._shelves.bottom > self._atlas.texture.height:
                return BLANK
            self._atlas.texture.write(picture.tobytes(), viewport=(x, y, width, height))
            box = left + 0.5, top + 0.5, left + width - 0.5, top + height - 0.5
            self._glyphs[key] = *box, x + 0.5, y + 0.5, x + width - 0.5, y + height - 0.5
        return self._glyphs[key]
