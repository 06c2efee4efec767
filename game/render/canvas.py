"""Immediate-mode drawing for menus, overlays and the HUD."""

import math
import string
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Literal, Self

import arcade
import numpy as np

from game.content.keycaps import CAP, END_MARK, SHAPE_MARKS
from game.render import fonts
from game.render.atlas import Atlas
from game.render.cap_shapes import draw_cap
from game.render.glyph_cache import GlyphCache, TextStyle
from game.render.palette import CREAM, Paint, paint
from game.render.quads import QuadPainter
from game.render.shape_canvas import HEIGHT, WIDTH, ShapeCanvas
from game.render.sheets import BLANK

__all__ = ["HEIGHT", "LINE_SPACING", "MIN_SHRINK", "MIN_TEXT_SIZE", "WIDTH", "Align", "Canvas"]

LINE_SPACING = 1.3
MIN_SHRINK = 0.75
"""Text that is too wide shrinks to this fraction of its size at most, and is then cut short."""
MIN_TEXT_SIZE = 16
"""Smaller text is drawn at this size, which is 24 pixels at 1080p, so that it reads from a sofa."""
MAX_LINE_LENGTH = 400
"""In characters. Longer text is cut, since no window could show it."""

COMMON_LETTERS = string.ascii_letters + string.digits + ".,:!+×/[]"

Align = Literal["left", "center", "right"]
ALIGNMENTS = {"left": 0.0, "center": 0.5, "right": 1.0}


class Canvas(ShapeCanvas):
    """Draws text, as well as the shapes and sprites of `ShapeCanvas`."""

    def __init__(self, window: arcade.Window, painter: QuadPainter, atlas: Atlas) -> None:
        super().__init__(window, painter, atlas)
        self._fine_print = False

    def use(self, atlas: Atlas) -> None:
        super().use(atlas)
        self._glyphs = GlyphCache(atlas)

    def __enter__(self) -> Self:
        if not self._depth:
            self._glyphs.make_room()
        return super().__enter__()

    @contextmanager
    def fine_print(self) -> Iterator[None]:
        """Allow text of any size, for a programmer's tool that is read at a desk."""
        self._fine_print = True
        try:
            yield
        finally:
            self._fine_print = False

    @property
    def text_growth(self) -> float:
        """How much more room small text needs, because it does not shrink with a zoom below 1."""
        return max(1.0, 1 / self._zoom)

    @property
    def _min_size(self) -> float:
        return 1 if self._fine_print else MIN_TEXT_SIZE / self._zoom

    def _text_pixels(self, size: float) -> int:
        """Letters are a whole number of pixels high, so their width depends a little on the window's size."""
        return max(1, round(max(size, self._min_size) * self.density))

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float = 20.0,
        colour: str = CREAM,
        align: Align = "left",
        bold: bool = True,
        outline: bool = False,
        max_width: float | None = None,
        alpha: float = 1.0,
        zoom: float = 1.0,
    ) -> float:
        """Draw one line, centred vertically on `y`, and return its width.

        Whatever `keycap` has marked is drawn as a key or a button.
        To animate text, change `zoom`. Each new `size` has to rasterise the glyphs again.
        """
        text = text[:MAX_LINE_LENGTH]
        pixels = self._text_pixels(size)
        if max_width is not None:
            text, pixels = self._fitted(text, pixels, bold, max_width * self.density)
        size = pixels / self.density * zoom
        width = fonts.width_of(text, bold) * size
        x -= width * ALIGNMENTS[align]
        style = TextStyle(pixels, bold, outline)
        for part in filter(None, CAP.split(text)):
            across = fonts.width_of(part, bold) * size
            if shape := SHAPE_MARKS.get(part[0]):
                label = part[1:].removesuffix(END_MARK)
                ink = draw_cap(self, shape, label, (x, y), across, size, alpha)
                left = x + (across - fonts.width_of(label, bold) * size) / 2
                self._letters(label, left, y, TextStyle(pixels, bold, False), paint(ink, alpha), zoom)
            else:
                self._letters(part, x, y, style, paint(colour, alpha), zoom)
            x += across
        return width

    def _fitted(self, text: str, pixels: int, bold: bool, room: float) -> tuple[str, int]:
        """The text and its size in pixels, shrunk and if need be cut short to fit a width in pixels."""
        if (unit_width := fonts.width_of(text, bold)) * pixels - 1e-3 > room > 0:
            smallest = max(1, math.ceil(pixels * MIN_SHRINK), int(self._min_size * self.density))
            pixels = min(pixels, max(smallest, int(room / unit_width + 1e-6)))
            if unit_width * pixels > room + 1e-3:
                kept = fonts.fitting(text, room / pixels - fonts.width_of("…", bold), bold)
                text = text[:kept].rstrip() + "…"
        return text, pixels

    def _letters(self, text: str, x: float, y: float, style: TextStyle, tint: Paint, zoom: float) -> None:
        if not text:
            return
        left, middle = self._to_pixels(x, y)
        shared = np.array((round(left), round(middle), zoom, zoom, 0, 0, *BLANK, *tint), np.float32)
        self._quads.extend(self._glyphs.line(text, style) + shared)

    def preload(self, sizes: Iterable[float], *, bold: bool = True, outline: bool = False) -> None:
        """Rasterise the common letters at these sizes now, so that text does not cause a hitch later."""
        for size in sizes:
            self._glyphs.preload(COMMON_LETTERS, TextStyle(max(1, round(size * self.density)), bold, outline))

    def measure(self, text: str, size: float = 20.0, bold: bool = True) -> float:
        """The width of one line."""
        return fonts.width_of(text, bold) * self._text_pixels(size) / self.density

    def wrap(self, text: str, width: float, size: float = 20.0, bold: bool = True) -> list[str]:
        """Text broken into lines that fit."""
        return list(fonts.wrap(text, width * self.density / self._text_pixels(size), bold))

    def paragraph(
        self,
        text: str,
        x: float,
        y: float,
        width: float,
        size: float = 20.0,
        colour: str = CREAM,
        align: Align = "left",
        bold: bool = True,
        outline: bool = False,
        alpha: float = 1.0,
    ) -> float:
        """Wrapped text, placed as `text` would place its first line. Returns its height."""
        lines, size = self.wrap(text, width, size, bold), max(size, self._min_size)
        for index, line in enumerate(lines):
            self.text(
                line, x, y + index * size * LINE_SPACING, size, colour, align, bold, outline, alpha=alpha
            )
        return len(lines) * size * LINE_SPACING
