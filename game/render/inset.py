"""Draws a whole frame into a texture, so that a menu can show it as a small picture."""

from collections.abc import Callable

import arcade
from arcade.gl import Framebuffer

from game.render.canvas import Canvas
from game.render.quads import QuadPainter, Quads, ViewRect
from game.render.shaders import unit
from game.render.shape_canvas import pixels_of


class Inset:
    """Keeps one texture as large as the window."""

    def __init__(self, window: arcade.Window, painter: QuadPainter) -> None:
        self._window, self._painter = window, painter
        self._target: Framebuffer | None = None

    def capture(self, draw_frame: Callable[[], None]) -> Framebuffer:
        """Draw a frame into the texture."""
        ctx = self._window.ctx
        size = pixels_of(self._window)
        if not self._target or self._target.size != size:
            self._target = ctx.framebuffer(color_attachments=[ctx.texture(size)])
        with self._target.activate():
            draw_frame()
        return self._target

    def overlay(self, alpha: float) -> None:
        """Lay the captured frame over the whole window."""
        assert self._target
        (width, height), quads = self._target.size, Quads()
        quads.add((0, 0, 1, 1, 0, height, width, 0), 0, 0, tint=(alpha, alpha, alpha, alpha))
        self._target.color_attachments[0].use(unit("atlas"))
        self._painter.draw((0, 0, 1, 1), quads)

    def show(self, draw_frame: Callable[[], None], canvas: Canvas, box: ViewRect) -> None:
        """Fill a box on the canvas with as much of the middle of a frame as fits its shape."""
        target = self.capture(draw_frame)
        width, height = target.size
        x, y, across, down = box
        scale = min(width / across, height / down)
        margin_x, margin_y = (width - across * scale) / 2, (height - down * scale) / 2
        quads = Quads()
        # A framebuffer's rows run upward, so the source's top and bottom are swapped.
        quads.add((0, 0, across, down, margin_x, height - margin_y, width - margin_x, margin_y), x, y)
        canvas.draw_from(target.color_attachments[0], quads)
