"""The canvas's coordinates, shapes and sprites. `Canvas` adds text to them."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

import arcade

from components.units import Vec
from game.render.atlas import Atlas
from game.render.grid import Floats
from game.render.layout import ScreenLayout
from game.render.palette import GOLD, INK, NIGHT, WHITE, paint
from game.render.quads import FRAME, POSITION, SCALE, TINT, QuadPainter, Quads, blank_quads
from game.render.shaders import unit

WIDTH, HEIGHT = 1280, 720
UNITS_PER_TILE = 40


def pixels_of(window: arcade.Window) -> tuple[int, int]:
    """A window's size in pixels. It is never 0, as a minimised window's can be."""
    width, height = window.get_framebuffer_size()
    return max(1, width), max(1, height)


class ShapeCanvas:
    """A space of 1280 by 720 with y down, centred in the window and as large as fits.

    Draw inside `with canvas:`. Everything appears, in order, when the block ends.
    """

    def __init__(self, window: arcade.Window, painter: QuadPainter, atlas: Atlas) -> None:
        self._window, self._painter = window, painter
        self.ctx = window.ctx
        self._quads = Quads()
        self._depth = 0
        self.layout = ScreenLayout(self)
        """The places that the HUD, notices and labels have taken in this frame."""
        self.use(atlas)
        self._fit()

    def use(self, atlas: Atlas) -> None:
        """Draw from another atlas."""
        self.atlas = atlas

    def __enter__(self) -> Self:
        if not self._depth:
            self._fit()
        self._depth += 1
        return self

    def __exit__(self, *_: object) -> None:
        self._depth -= 1
        if not self._depth:
            quads, self._quads = self._quads, Quads()
            width, height = self._pixels
            self.ctx.viewport = 0, 0, width, height
            self.atlas.texture.use(unit("atlas"))
            self._painter.draw((0, 0, width, height), quads)

    def draw_from(self, texture: arcade.gl.Texture2D, quads: Quads) -> None:
        """Draw sprites that lie in a texture of their own. It draws at once, so call it outside `with`."""
        self._fit()
        self.ctx.viewport = 0, 0, *self._pixels
        texture.use(unit("atlas"))
        self._painter.draw((self.left, self.top, self.right - self.left, self.bottom - self.top), quads)
        self.atlas.texture.use(unit("atlas"))

    @contextmanager
    def zoomed(self, factor: float) -> Iterator[Self]:
        """Like `with canvas`, but everything is larger about the centre, and the edges move in to match."""
        with self:
            self._fit(factor)
            yield self
            self._fit()

    def _fit(self, zoom: float = 1.0) -> None:
        self._zoom = zoom
        self._pixels = width, height = pixels_of(self._window)
        self.density = min(width / WIDTH, height / HEIGHT) * zoom
        """Pixels per canvas unit."""
        self.left, self.top = (WIDTH - width / self.density) / 2, (HEIGHT - height / self.density) / 2
        self.right, self.bottom = WIDTH - self.left, HEIGHT - self.top

    def from_screen(self, x: float, y: float) -> Vec:
        """Convert a position that runs from -1 to 1 across and down the window."""
        return (WIDTH + x * (self.right - self.left)) / 2, (HEIGHT + y * (self.bottom - self.top)) / 2

    def from_window(self, x: float, y: float) -> Vec:
        """Convert a mouse position to canvas coordinates."""
        self._fit()
        width, height = self._window.get_size()
        return (
            self.left + x / width * (self.right - self.left),
            self.bottom - y / height * (self.bottom - self.top),
        )

    def _to_pixels(self, x: float, y: float) -> Vec:
        return (x - self.left) * self.density, (y - self.top) * self.density

    def fill(self, colour: str, alpha: float = 1.0) -> None:
        """Cover the whole window."""
        self.rect(self.left, self.top, self.right - self.left, self.bottom - self.top, colour, alpha=alpha)

    def rect(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        colour: str,
        radius: float = 0.0,
        outline: float = 0.0,
        alpha: float = 1.0,
    ) -> None:
        """A rectangle from its top left corner, with corners of this radius: filled, or just its outline."""
        left, top = map(round, self._to_pixels(x, y))
        right, bottom = map(round, self._to_pixels(x + width, y + height))
        if width <= 0 or height <= 0:
            return
        across, down = max(1, right - left), max(1, bottom - top)
        if radius or outline:
            self._quads.box(
                left + across / 2,
                top + down / 2,
                (across / 2, down / 2),
                paint(colour, alpha),
                corner=min(radius * self.density, across / 2, down / 2),
                outline=outline * self.density,
            )
        else:
            self._quads.add(self.atlas.solid, left, top, 1, paint(colour, alpha), 0, (across, down))

    def rects(self, boxes: Floats, colour: str, alpha: float = 1.0) -> None:
        """Many plain rectangles at once, each a row of left, top, right and bottom."""
        pixels = ((boxes - (self.left, self.top) * 2) * self.density).round()
        quads = blank_quads(len(boxes))
        quads[:, POSITION], quads[:, SCALE] = pixels[:, :2], pixels[:, 2:] - pixels[:, :2]
        quads[:, FRAME], quads[:, TINT] = self.atlas.solid, paint(colour, alpha)
        self._quads.extend(quads)

    def panel(
        self, x: float, y: float, width: float, height: float, accent: str = GOLD, alpha: float = 1.0
    ) -> None:
        """A dark panel with a thin border and a diamond at each corner."""
        self.rect(x, y, width, height, NIGHT, alpha=0.93 * alpha)
        for inset, depth, colour, strength in (-2, 2, INK, 1.0), (0, 1.6, accent, 0.9), (5, 1, accent, 0.22):
            left, top, across, down = x + inset, y + inset, width - 2 * inset, height - 2 * inset
            for edge_y in top, top + down - depth:
                self.rect(left, edge_y, across, depth, colour, alpha=strength * alpha)
            for edge_x in left, left + across - depth:
                self.rect(edge_x, top + depth, depth, down - 2 * depth, colour, alpha=strength * alpha)
        for corner_x in x + 1, x + width - 1:
            for corner_y in y + 1, y + height - 1:
                self.diamond(corner_x, corner_y, 7, INK, alpha)
                self.diamond(corner_x, corner_y, 4.5, accent, alpha)

    def diamond(self, x: float, y: float, radius: float, colour: str, alpha: float = 1.0) -> None:
        """A square turned by 45 degrees."""
        half = radius * self.density * math.sqrt(0.5)
        self._quads.box(*self._to_pixels(x, y), (half, half), paint(colour, alpha), angle=math.pi / 4)

    def line(
        self, x1: float, y1: float, x2: float, y2: float, colour: str, width: float = 2.0, alpha: float = 1.0
    ) -> None:
        """A line with round ends."""
        ends = self._to_pixels(x1, y1), self._to_pixels(x2, y2)
        self._quads.stroke(*ends, width * self.density, paint(colour, alpha))

    def circle(
        self,
        x: float,
        y: float,
        radius: float,
        colour: str,
        outline: float = 0.0,
        fraction: float = 1.0,
        alpha: float = 1.0,
    ) -> None:
        """A disc, or a ring if it has an outline. `fraction` draws only part, clockwise from the top."""
        density = self.density
        self._quads.disc(
            *self._to_pixels(x, y), radius * density, paint(colour, alpha), outline * density, fraction
        )

    def sprite(
        self,
        name: str,
        x: float,
        y: float,
        size: float | None = None,
        *,
        scale: float = 1.0,
        clip: str = "idle",
        time: float = 0.0,
        angle: float = 0.0,
        tint: str = WHITE,
        mirror: bool = False,
        alpha: float = 1.0,
    ) -> None:
        """Draw a sprite centred on a point. Its longer side is `size`, or by default a tile is 40 units."""
        sprite = self.atlas[name]
        scale *= self.density * (UNITS_PER_TILE if size is None else size / max(sprite.size))
        frame, stretch = sprite.looping(time, clip), (-1 if mirror else 1, 1)
        self._quads.add(
            frame, *self._to_pixels(x, y), scale, paint(tint, alpha), math.radians(angle), stretch
        )
