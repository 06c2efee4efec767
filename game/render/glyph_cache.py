"""Turns text into quads.

Glyphs are rasterised at the exact size at which they are shown, so they are sharp.
"""

import math
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from game.content.font_files import font
from game.render.atlas import COLUMN_WIDTH, GLYPH_ROWS, GLYPH_TOP, Atlas
from game.render.fonts import advances, font_for
from game.render.grid import Floats
from game.render.packing import ShelfPacker
from game.render.palette import INK, WHITE, paint
from game.render.quads import FRAME, QUAD_FLOATS
from game.render.sheets import BLANK, Frame

CAP_HEIGHT = 0.676
"""The height of a capital letter, as a fraction of the font size."""
MAX_CACHED_LINES = 1024
STRIP_WIDTH = 1024
"""New glyphs are rasterised side by side in strips of about this many pixels."""

FULL_LIMIT, PRELOAD_LIMIT = 0.7, 0.4
"""Fractions of the room for glyphs.

The cache is emptied past the first, and stops preloading past the second.
"""

Coverage = NDArray[np.uint8]


class TextStyle(NamedTuple):
    """The size, weight and outline of some text."""

    size: int
    """In pixels."""
    bold: bool
    outline: bool


class Glyph(NamedTuple):
    """A letter's place in a strip, and its box from the start of its baseline."""

    letter: str
    x: int
    left: int
    top: int
    width: int
    height: int


def thickened(coverage: Coverage, reach: int) -> Coverage:
    """Grow the shapes in a picture by a disc, to make an outline. FreeType's outlines take five times as
    long.

    A disc is a stack of horizontal lines. `widened` is the picture smeared sideways by the current line's
    half-width, and each line's smear is shifted up and down and merged into the result. Going from the
    shortest line to the longest lets each smear build on the last.
    """
    rows, columns = coverage.shape
    source = np.zeros((rows + 2 * reach, columns + 2 * reach), np.uint8)
    source[reach:-reach, reach:-reach] = coverage
    grown, widened, spread = coverage.copy(), source[:, reach:-reach].copy(), 0
    # The disc is taken a row at a time, from its narrow ends to its middle.
    for down in range(reach, -1, -1):
        while math.hypot(spread + 1, down) <= reach + 0.35:
            spread += 1
            for start in reach - spread, reach + spread:
                np.maximum(widened, source[:, start : start + columns], out=widened)
        for start in reach - down, reach + down:
            np.maximum(grown, widened[start : start + rows], out=grown)
    return grown


@cache
def shades(colour: str) -> NDArray[np.uint32]:
    """A lookup table from a glyph's coverage, 0 to 255, to a premultiplied RGBA pixel packed in 32 bits."""
    return (np.arange(256)[:, None] * paint(colour)).round().astype(np.uint8).view(np.uint32)


class GlyphCache:
    """Keeps the glyphs in use in the atlas."""

    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._empty()

    def make_room(self) -> None:
        """Start afresh if the atlas is filling up. Only call it while no text is waiting to be drawn."""
        if self._used() > FULL_LIMIT:
            self._empty()

    def preload(self, letters: str, style: TextStyle) -> None:
        """Rasterise glyphs before they are needed, if there is plenty of room."""
        if self._used() < PRELOAD_LIMIT:
            self._add(letters, style)

    def line(self, text: str, style: TextStyle) -> Floats:
        """A quad for each glyph, outlines first. Only its frame is set: in pixels from the line's start."""
        if (known := self._lines.get((text, style))) is not None:
            return known
        if len(self._lines) > MAX_CACHED_LINES:
            self._lines.clear()
        size, bold, outline = style
        shown = [index for index, letter in enumerate(text) if letter.isprintable() and letter != " "]
        self._add((text[index] for index in shown), style)
        layers = (style, TextStyle(size, bold, False)) if outline else (style,)
        glyphs = [self._glyphs.get((text[index], layer), BLANK) for layer in layers for index in shown]
        starts = (np.cumsum([0.0, *advances(text, bold)]) * size)[shown * len(layers)]
        frames = np.array(glyphs, np.float32).reshape(-1, 8)
        frames[:, 0:4:2] += starts.round()[:, None]
        frames[:, 1:4:2] += round(size * CAP_HEIGHT / 2)
        quads = self._lines[text, style] = np.zeros((len(frames), QUAD_FLOATS), np.float32)
        quads[:, FRAME] = frames
        return quads

    def _empty(self) -> None:
        self._glyphs: dict[tuple[str, TextStyle], Frame] = {}
        self._lines: dict[tuple[str, TextStyle], Floats] = {}
        self._shelves = ShelfPacker(min(COLUMN_WIDTH, self._atlas.texture.width), GLYPH_TOP)

    def _used(self) -> float:
        return (self._shelves.bottom - GLYPH_TOP) / GLYPH_ROWS

    def _add(self, letters: Iterable[str], style: TextStyle) -> None:
        """Rasterise the missing glyphs.

        They share a strip, since an upload costs more than drawing a glyph.
        """
        margin, strip, x = 1 + outline_width(style), list[Glyph](), 0
        for letter in dict.fromkeys(letters):
            if (letter, style) not in self._glyphs:
                face = font(font_for(letter, style.bold), style.size)
                left, top, right, bottom = map(int, face.getbbox(letter, anchor="ls"))
                width, height = right - left + 2 * margin, bottom - top + 2 * margin
                strip.append(Glyph(letter, x, left - margin, top - margin, width, height))
                x += width
                if x > STRIP_WIDTH:
                    self._draw(strip, style)
                    strip, x = [], 0
        if strip:
            self._draw(strip, style)

    def _draw(self, strip: list[Glyph], style: TextStyle) -> None:
        picture = Image.new("L", (strip[-1].x + strip[-1].width, max(glyph.height for glyph in strip)))
        pen = ImageDraw.Draw(picture)
        for letter, x, left, top, _, _ in strip:
            pen.text((x - left, -top), letter, 255, font(font_for(letter, style.bold), style.size), "ls")
        coverage, reach = np.asarray(picture), outline_width(style)
        self._upload(strip, style._replace(outline=False), shades(WHITE).take(coverage), reach)
        if reach:
            self._upload(strip, style, shades(INK).take(thickened(coverage, reach)), 0)

    def _upload(self, strip: list[Glyph], style: TextStyle, pixels: NDArray[np.uint32], clear: int) -> None:
        """Copy a strip into the atlas. `clear` is the width of the empty border that each quad can skip."""
        size = pixels.shape[1], pixels.shape[0]
        corner_x, y = self._shelves.take(*size)
        if self._shelves.bottom > GLYPH_TOP + GLYPH_ROWS:
            return
        self._atlas.texture.write(pixels.tobytes(), viewport=(corner_x, y, *size))
        inset = clear + 0.5
        for letter, along, left, top, width, height in strip:
            x, across, down = corner_x + along, width - inset, height - inset
            box = left + inset, top + inset, left + across, top + down
            self._glyphs[letter, style] = *box, x + inset, y + inset, x + across, y + down


def outline_width(style: TextStyle) -> int:
    """The width of a style's outline in pixels, or 0 if it has none."""
    return max(1, round(style.size / 12)) if style.outline else 0
