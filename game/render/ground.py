"""A fixed number of baked chunks, kept round the camera, so that a map of any size costs the same."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from time import perf_counter

import numpy as np
from arcade.gl import Context, Program

from game.render.atlas import Atlas
from game.render.baking import CELLS, Baker, Site, Slot
from game.render.fields import CHUNK
from game.render.grid import Mask, rectangles
from game.render.quads import Instances, QuadPainter, Window
from game.render.shaders import unit

SLOTS_ACROSS = 10
AHEAD = 7
"""Tiles round the view that are baked before they are needed."""

Key = tuple[int, int]
"""A chunk's column and row."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Chunk:
    """A baked chunk: its slot, and rows for the shaders that draw its dry part and its wet part."""

    slot: int
    dry: bytes
    wet: bytes


def chunks_in(window: Window, margin: float = 0.0) -> list[Key]:
    """The chunks that a window touches, from its middle outward, and no more than there are slots."""
    left, top, width, height = window
    columns = range(math.floor((left - margin) / CHUNK), math.ceil((left + width + margin) / CHUNK))
    rows = range(math.floor((top - margin) / CHUNK), math.ceil((top + height + margin) / CHUNK))
    keys = [(column, row) for row in rows for column in columns]
    return sorted(keys, key=lambda key: gap(key, window))[: SLOTS_ACROSS**2 - 1]


def gap(key: Key, window: Window) -> float:
    """Tiles between a chunk and a window; negative where they overlap."""
    left, top, width, height = window
    across = abs((key[0] + 0.5) * CHUNK - left - width / 2) - (width + CHUNK) / 2
    return max(across, abs((key[1] + 0.5) * CHUNK - top - height / 2) - (height + CHUNK) / 2)


class Ground:
    """The cache of chunks, and the passes that draw from it."""

    def __init__(self, ctx: Context, painter: QuadPainter) -> None:
        self._ctx = ctx
        self._baker = Baker(ctx, painter)
        self._boxes = Instances(ctx, "4f 2f", ["in_box", "in_slot"])
        self._target = ctx.framebuffer(color_attachments=ctx.texture((1, 1)))
        self.density = 0
        """Pixels to a tile."""
        self.chunks: dict[Key, Chunk] = {}
        self._job: Iterator[None] | None = None
        self._home: set[Key] = set()

    def reset(self, site: Site, atlas: Atlas, density: int, home: Window) -> None:
        """Forget every chunk. Those at `home` will be kept once baked, which makes a retry instant."""
        ctx = self._ctx
        if density != self.density:
            side = SLOTS_ACROSS * (CHUNK * density + 2)
            self._target.color_attachments[0].delete()
            self._target.delete()
            texture = ctx.texture((side, side), wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE)
            self._target, self.density = ctx.framebuffer(color_attachments=texture), density
        self._site, self._atlas = site, atlas
        self._baker.use(site.biome)
        self.chunks, self._job, self._home = {}, None, set(chunks_in(home))

    def fill(self, window: Window, seconds: float = math.inf, margin: float = 0.0) -> float:
        """Bake what a window shows, for up to this long. Returns the share of it that is ready."""
        deadline = perf_counter() + seconds
        shown = chunks_in(window, margin)
        while missing := [key for key in shown if key not in self.chunks]:
            self._step(missing[0], window)
            if perf_counter() > deadline:
                break
        return sum(key in self.chunks for key in shown) / len(shown)

    def work_ahead(self, window: Window, heading: Window) -> None:
        """Take a few short steps on what may soon be seen: the more, the sooner it is needed."""
        missing = [key for key in chunks_in(heading, AHEAD) if key not in self.chunks]
        if not missing:
            return
        missing.sort(key=lambda key: gap(key, window) + gap(key, heading))
        nearing = [gap(key, window) for key in missing if gap(key, heading) < gap(key, window) - 0.05]
        for _ in range(min(4, 1 + sum(distance < 4 for distance in nearing))):
            if missing[0] not in self.chunks:
                self._step(missing[0], window)

    def draw(self, window: Window, dry: Program, wet: Program, exact: bool) -> None:
        """Draw into the active target. `exact` says that each texel falls on one pixel."""
        ctx, texture = self._ctx, self._target.color_attachments[0]
        texture.filter = (ctx.NEAREST, ctx.NEAREST) if exact else (ctx.LINEAR, ctx.LINEAR)
        texture.use(unit("ground"))
        shown = [self.chunks[key] for key in chunks_in(window) if key in self.chunks]
        if len(shown) == SLOTS_ACROSS**2 - 1:
            ctx.active.clear(color=(0, 0, 0, 255))
        dry["texel_scale"] = wet["texel_scale"] = (self.density / texture.width,) * 2
        with ctx.enabled_only():
            self._boxes.draw(dry, b"".join(chunk.dry for chunk in shown))
            self._boxes.draw(wet, b"".join(chunk.wet for chunk in shown))

    def _step(self, key: Key, window: Window) -> None:
        self._job = self._job or self._bake(key, self._free_slot(window))
        if next(self._job, False) is False:
            self._job = None

    def _free_slot(self, window: Window) -> int:
        if len(self.chunks) < SLOTS_ACROSS**2:
            return len(self.chunks)
        spare = max(
            self.chunks, key=lambda key: min(gap(key, window), AHEAD if key in self._home else math.inf)
        )
        return self.chunks.pop(spare).slot

    def _bake(self, key: Key, index: int) -> Iterator[None]:
        pixels = CHUNK * self.density + 2
        row, column = divmod(index, SLOTS_ACROSS)
        slot = Slot(target=self._target, x=column * pixels, y=row * pixels, density=self.density)
        left, top = key[0] * CHUNK, key[1] * CHUNK
        for wet in self._baker.bake(self._site, left, top, slot, self._atlas):  # noqa: B007
            yield
        origin = (
            np.array([slot.x + 1 - left * self.density, slot.y + 1 - top * self.density]) / slot.target.width
        )

        def rows(mask: Mask) -> bytes:
            boxes = rectangles(mask) / CELLS + (left, top, left, top)
            return np.hstack([boxes, np.tile(origin, (len(boxes), 1))]).astype(np.float32).tobytes()

        self.chunks[key] = Chunk(slot=index, dry=rows(~wet), wet=rows(wet))
