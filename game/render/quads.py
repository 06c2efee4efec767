"""Lists of sprites and shapes, and the instanced draw that puts them on screen."""

import math
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from operator import itemgetter

import numpy as np
from arcade.gl import Buffer, BufferDescription, Context, Program
from numpy.typing import NDArray
from pyglet import gl

from game.render.palette import Paint
from game.render.shaders import compile_program
from game.render.sheets import BLANK, Frame

PLAIN: Paint = (1.0, 1.0, 1.0, 1.0)
CLEAR: Paint = (0.0, 0.0, 0.0, 0.0)
QUAD_FLOATS = 18

# The columns of a quad, for code that fills many rows at once with numpy.
X, Y, SCALE_X, SCALE_Y, ANGLE = range(5)
POSITION, SCALE, FRAME, TINT = np.s_[0:2], np.s_[2:4], np.s_[6:14], np.s_[14:18]
FRAME_BOTTOM, RGB, ALPHA = 9, np.s_[14:17], 17

ViewRect = tuple[float, float, float, float]
"""A rectangle of the world or the canvas: left, top, width and height."""


class Quads:
    """What to draw, back to front. Angles are radians, clockwise on screen."""

    def __init__(self) -> None:
        self.runs: list[tuple[bool, array[float]]] = []
        """Consecutive quads of one kind share a run, which is one draw. The flag is true for shapes."""

    def _run(self, shapes: bool) -> "array[float]":
        if not self.runs or self.runs[-1][0] != shapes:
            self.runs.append((shapes, array("f")))
        return self.runs[-1][1]

    def add(
        self,
        frame: Frame,
        x: float,
        y: float,
        scale: float = 1.0,
        tint: Paint = PLAIN,
        angle: float = 0.0,
        stretch: tuple[float, float] = (1.0, 1.0),
        flash: float = 0.0,
    ) -> None:
        """Add a sprite. `flash`, from 0 to 1, turns it white."""
        self._run(False).fromlist([x, y, scale * stretch[0], scale * stretch[1], angle, flash, *frame, *tint])

    def extend(self, quads: NDArray[np.float32]) -> None:
        """Add many sprites, from an array with one row for each."""
        self._run(False).frombytes(quads.tobytes())

    def box(
        self,
        x: float,
        y: float,
        half: tuple[float, float],
        tint: Paint,
        *,
        corner: float = 0.0,
        outline: float = 0.0,
        angle: float = 0.0,
        fraction: float = 1.0,
    ) -> None:
        """Add a rounded box, given its centre and half its size.

        With `outline`, only a border of that width is drawn. With `fraction`, only a slice is drawn,
        clockwise from the top.
        """
        self.add_shape([x, y, 1, 1, angle, 0, *half, 0, 0, corner, outline, fraction, 0, *tint])

    def soft_oval(self, x: float, y: float, half: tuple[float, float], tint: Paint) -> None:
        """Add an oval whose outer third fades away. Only the view from above can draw one."""
        radius, edge = 0.83, 0.34
        self.add_shape([x, y, *half, 0, 0, radius, radius, 0, 0, radius, 0, 1, edge, *tint])

    def add_shape(self, row: list[float]) -> None:
        """Add a shape's row, as `shape.vert` reads it."""
        self._run(True).fromlist(row)

    def disc(
        self, x: float, y: float, radius: float, tint: Paint, outline: float = 0.0, fraction: float = 1.0
    ) -> None:
        """A circle, a ring, a slice or an arc."""
        self.box(x, y, (radius, radius), tint, corner=radius, outline=outline, fraction=fraction)

    def stroke(
        self,
        start: tuple[float, float],
        end: tuple[float, float],
        width: float,
        tint: Paint,
        outline: float = 0,
    ) -> None:
        """A line with round ends."""
        dx, dy = end[0] - start[0], end[1] - start[1]
        half = (math.hypot(dx, dy) + width) / 2, width / 2
        x, y = start[0] + dx / 2, start[1] + dy / 2
        self.box(x, y, half, tint, corner=width / 2, outline=outline, angle=math.atan2(dy, dx))


def blank_quads(count: int) -> NDArray[np.float32]:
    """Rows to fill in for `Quads.extend`. They start with a scale of 1 and everything else 0."""
    quads = np.zeros((count, QUAD_FLOATS), np.float32)
    quads[:, 2:4] = 1
    return quads


@contextmanager
def alpha_blending(ctx: Context, hidden_by_walls: bool = False) -> Iterator[None]:
    """Within this block, draws use premultiplied alpha blending, and if asked the depth test."""
    with ctx.enabled_only(ctx.BLEND, *[ctx.DEPTH_TEST] * hidden_by_walls):
        ctx.blend_func = ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA
        yield


def refill(buffer: Buffer, data: bytes) -> None:
    """Give a buffer new contents of any size. It makes half the calls of `orphan` and `write`."""
    gl.glBindBuffer(gl.GL_ARRAY_BUFFER, buffer.glo)  # type: ignore[attr-defined]
    gl.glBufferData(gl.GL_ARRAY_BUFFER, len(data), data, gl.GL_STREAM_DRAW)


class Instances:
    """Instanced drawing: one square is drawn for each row of data, and the vertex shader places it."""

    def __init__(self, ctx: Context, layout: str, attributes: list[str]) -> None:
        corners = ctx.buffer(data=array("f", (0, 0, 1, 0, 0, 1, 1, 1)))
        self._stream = ctx.buffer(reserve=4 * sum(int(part[0]) for part in layout.split()), usage="stream")
        rows = BufferDescription(self._stream, layout, attributes, instanced=True)
        self._stride = rows.stride
        self._geometry = ctx.geometry(
            [BufferDescription(corners, "2f", ["in_corner"]), rows], mode=ctx.TRIANGLE_STRIP
        )

    def draw(self, program: Program, rows: bytes) -> None:
        """Draw rows of 32-bit floats."""
        if rows:
            refill(self._stream, rows)
            self._geometry.render(program, vertices=4, instances=len(rows) // self._stride)

    def warm_up(self, program: Program) -> None:
        """Make an empty draw. A driver finishes compiling a shader at its first draw in each state."""
        self.draw(program, bytes(self._stride))


class QuadPainter:
    """Draws Quads with whichever atlas is bound."""

    def __init__(self, ctx: Context, perspective: bool = False) -> None:
        """With `perspective`, they lie level in the first-person view, whose uniforms the caller sets."""
        self._ctx, self._perspective = ctx, perspective
        self.programs = (
            compile_program(ctx, "sprite", "sprite.frag", perspective=perspective),
            compile_program(ctx, "shape", "shape.frag", perspective=perspective),
        )
        self._view: tuple[ViewRect, int] | None = None
        """The rectangle and its width in pixels, as the programs last had them."""
        names = ["in_place", "in_turn", "in_box", "in_source", "in_tint"]
        self._instances = Instances(ctx, "4f 2f 4f 4f 4f", names)

    def draw(self, window: ViewRect, *layers: Quads, hidden_by_walls: bool = False) -> None:
        """Draw layers into the active target, which shows the given rectangle."""
        if not any(layer.runs for layer in layers):
            return
        ctx = self._ctx
        if (view := (window, ctx.viewport[2])) != self._view:
            self._view = view
            for program in () if self._perspective else self.programs:
                program["view"] = window
            self.programs[1]["pixel"] = abs(window[2]) / view[1]
        with alpha_blending(ctx, hidden_by_walls):
            runs = (run for layer in layers for run in layer.runs)
            for shapes, alike in groupby(runs, itemgetter(0)):
                self._instances.draw(self.programs[shapes], b"".join(rows for _, rows in alike))

    def warm_up(self, hidden_by_walls: bool = False) -> None:
        """Draw an invisible sprite and shape, so that the driver compiles their shaders now."""
        nothing = Quads()
        nothing.add(BLANK, 0, 0)
        nothing.disc(0, 0, 0, CLEAR)
        self.draw((0, 0, 1, 1), nothing, hidden_by_walls=hidden_by_walls)
