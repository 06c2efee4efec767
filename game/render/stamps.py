"""Draws a crowd of bullets at about half the cost of quads, for a software rasteriser.

Each sprite is drawn once at its size on screen, at every angle, and kept on a sheet. A bullet
is then a single point that copies one of those stamps pixel for pixel. That saves filtering the texture, and
the clear corners and shared diagonal of a rotated quad.
"""

import math

import numpy as np
from arcade.gl import BufferDescription, Context, Texture2D
from numpy.typing import NDArray
from pyglet.gl import GL_PROGRAM_POINT_SIZE

from game.render.atlas import Atlas
from game.render.grid import Floats
from game.render.packing import ShelfPacker
from game.render.quads import (
    ANGLE,
    FRAME,
    PLAIN,
    POSITION,
    SCALE,
    SCALE_X,
    SCALE_Y,
    TINT,
    QuadPainter,
    Quads,
    ViewRect,
    X,
    Y,
    alpha_blending,
    blank_quads,
    refill,
)
from game.render.shaders import compile_program, unit

ANGLES = 48
SHEET_SIZE = 1000, 700
MAX_SIDE = 64
"""In pixels. Some drivers draw no larger point, so a larger sprite stays a quad."""

SIZE_STEPS = 16
"""Sizes are rounded to this many steps in each doubling, so that a zoom needs few new stamps."""

MIN_ALPHA = 0.25
"""A stamp is trimmed to the pixels that are at least this opaque."""

MAX_WASTE = 1.8
"""A thin sprite stays a quad if the square round it has over this many times its area."""

ROUND_TOLERANCE = 0.25
"""A sprite needs only one stamp if turning it changes no pixel by more than this."""

# The columns of a stamp: from the sprite's pivot to its bottom left corner, that corner on the sheet, and its
# side. They are in pixels, with y up. A side of 0 means that there is no stamp.
OFFSET_X, OFFSET_Y, SHEET_X, SHEET_Y, SIDE = range(5)
STAMP_FLOATS = 5
_NO_STAMPS = np.zeros((ANGLES, STAMP_FLOATS), np.float32)


class StampPainter:
    """Draws untinted sprites to the nearest pixel, and keeps their stamps for the next frame."""

    def __init__(self, ctx: Context, painter: QuadPainter) -> None:
        self._ctx, self._painter = ctx, painter
        self._program = compile_program(ctx, "stamp", "stamp.frag")
        self._sheet = self._new_sheet((3, 3))
        """A stand-in for the 11 MB sheet, until a frame is crowded. Like that sheet, its sides are not
        powers of two, so `warm_up` makes the driver compile the same shader."""
        self._scratch = ctx.framebuffer(color_attachments=ctx.texture((MAX_SIDE, ANGLES * MAX_SIDE)))
        self._stream = ctx.buffer(reserve=4 * STAMP_FLOATS, usage="stream")
        self._geometry = ctx.geometry(
            [BufferDescription(self._stream, "2f 3f", ["in_corner", "in_stamp"])], mode=ctx.POINTS
        )
        self._atlas: Atlas | None = None
        self._packer = ShelfPacker(SHEET_SIZE[0])
        self._stamps: dict[int, Floats] = {}
        """For each key from `_keys`, a stamp for each angle."""

    def draw(self, window: ViewRect, atlas: Atlas, quads: Floats) -> None:
        """Draw rows of quads. Any that are stretched or have no stamp go first, as quads."""
        if self._sheet.size != SHEET_SIZE:
            self._sheet = self._new_sheet(SHEET_SIZE)
        left, bottom, width, height = self._ctx.viewport
        pixels_per_tile = width / window[2]
        stamps = self._stamps_for(atlas, quads, pixels_per_tile)
        stamped = (stamps[:, SIDE] > 0) & (quads[:, SCALE_X] == quads[:, SCALE_Y])
        if not stamped.all():
            rest = Quads()
            rest.extend(quads[~stamped])
            self._painter.draw(window, rest)
            quads, stamps = quads[stamped], stamps[stamped]
        # A driver may drop a point whose centre is outside the viewport, so that is given a margin.
        margin = MAX_SIDE
        stamps[:, OFFSET_X] += np.rint((quads[:, X] - window[0]) * pixels_per_tile) + margin
        stamps[:, OFFSET_Y] += np.rint((window[1] + window[3] - quads[:, Y]) * pixels_per_tile) + margin
        self._ctx.viewport = left - margin, bottom - margin, width + 2 * margin, height + 2 * margin
        self._draw_points(stamps)
        self._ctx.viewport = left, bottom, width, height

    def warm_up(self) -> None:
        """Draw a point out of sight, so that the driver compiles the shaders now."""
        with self._scratch.activate():
            self._painter.warm_up()
        self._draw_points(np.array([(-MAX_SIDE, -MAX_SIDE, 0, 0, 1)], np.float32))

    def _new_sheet(self, size: tuple[int, int]) -> Texture2D:
        # A software rasteriser reads floats more quickly than bytes, which it must unpack.
        return self._ctx.texture(size, dtype="f4", filter=(self._ctx.NEAREST, self._ctx.NEAREST))

    def _draw_points(self, points: Floats) -> None:
        if len(points):
            self._program["viewport_size"] = self._ctx.viewport[2:]
            self._sheet.use(unit("stamps"))
            refill(self._stream, points.tobytes())
            with alpha_blending(self._ctx), self._ctx.enabled(GL_PROGRAM_POINT_SIZE):
                self._geometry.render(self._program, vertices=len(points))

    def _stamps_for(self, atlas: Atlas, quads: Floats, pixels_per_tile: float) -> Floats:
        steps = np.rint(np.log2(quads[:, SCALE_Y] * pixels_per_tile) * SIZE_STEPS)
        distinct, examples, which = np.unique(_keys(quads, steps), return_index=True, return_inverse=True)
        keys = distinct.tolist()
        is_full = self._packer.bottom > SHEET_SIZE[1]
        # A full sheet is emptied once most of it is out of use. Until then, new sprites stay quads.
        if atlas is not self._atlas or (is_full and 2 * len(self._stamps.keys() - keys) > len(self._stamps)):
            self._atlas, self._stamps, self._packer = atlas, {}, ShelfPacker(SHEET_SIZE[0])
        # Only one sprite is baked in a frame, so that many new ones cause no hitch.
        for key, example in zip(keys, examples, strict=True):
            if key not in self._stamps and not is_full:
                self._stamps[key] = self._bake(quads[example, FRAME], 2 ** (steps[example] / SIZE_STEPS))
                break
        table = np.concatenate([self._stamps.get(key, _NO_STAMPS) for key in keys])
        angles = np.rint(quads[:, ANGLE] * (ANGLES / math.tau)).astype(np.intp) % ANGLES
        stamps: Floats = table.take(which * ANGLES + angles, 0)
        return stamps

    def _bake(self, frame: Floats, pixels_per_tile: float) -> Floats:
        """Put a sprite's stamps on the sheet, and return one for each angle."""
        left, top, right, bottom = frame[:4] * pixels_per_tile
        if math.hypot(max(-left, right), max(-top, bottom)) >= MAX_SIDE / 2:
            return _NO_STAMPS
        pictures = self._at_every_angle(frame, pixels_per_tile)
        if np.ptp(pictures, axis=0).max() <= 255 * ROUND_TOLERANCE:
            pictures = pictures[:1]
        painted = pictures[..., 3] >= 255 * MIN_ALPHA
        (xs, widths), (ys, heights) = _spans(painted.max(axis=1)), _spans(painted.max(axis=2))
        sides = np.maximum(widths, heights)
        if (sides * sides).mean() > MAX_WASTE * (right - left) * (bottom - top):
            return _NO_STAMPS
        stamps = []
        xs, ys = np.minimum(xs, MAX_SIDE - sides), np.minimum(ys, MAX_SIDE - sides)
        for picture, x, y, side in zip(pictures, xs.tolist(), ys.tolist(), sides.tolist(), strict=True):
            corner = self._packer.take(side, side)
            if self._packer.bottom > SHEET_SIZE[1]:
                return _NO_STAMPS
            pixels = picture[y : y + side, x : x + side] / np.float32(255)
            self._sheet.write(pixels.tobytes(), viewport=(*corner, side, side))
            stamps.append((x - MAX_SIDE / 2, y - MAX_SIDE / 2, *corner, side))
        return np.resize(np.array(stamps, np.float32), (ANGLES, STAMP_FLOATS))

    def _at_every_angle(self, frame: Floats, pixels_per_tile: float) -> NDArray[np.uint8]:
        """Pictures of a sprite, indexed by angle, row from the bottom, column and channel."""
        quads, turned, angles = blank_quads(ANGLES), Quads(), np.arange(ANGLES)
        quads[:, POSITION] = MAX_SIDE / 2, (ANGLES - 0.5) * MAX_SIDE
        quads[:, Y] -= angles * MAX_SIDE
        quads[:, SCALE], quads[:, ANGLE] = pixels_per_tile, angles * (math.tau / ANGLES)
        quads[:, FRAME], quads[:, TINT] = frame, PLAIN
        turned.extend(quads)
        with self._scratch.activate():
            self._scratch.clear()
            self._painter.draw((0, 0, *self._scratch.size), turned)
            pixels = self._scratch.read(components=4)
        return np.frombuffer(pixels, np.uint8).reshape(ANGLES, MAX_SIDE, MAX_SIDE, 4)


def _keys(quads: Floats, size_steps: Floats) -> NDArray[np.int64]:
    """A number for each quad's sprite and size. A sprite is known by its place in the atlas."""
    source = quads[:, FRAME][:, 4:6].astype(np.int64)
    return (size_steps.astype(np.int64) << 32) + (source[:, 0] << 16) + source[:, 1]


def _spans(rows: NDArray[np.bool_]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """For each row, where its first true value is, and the length from there to its last."""
    first = rows.argmax(axis=1)
    return first, rows.shape[1] - rows[:, ::-1].argmax(axis=1) - first
