"""A fixed number of baked chunks, kept round the camera, so that a map of any size costs the same."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from time import perf_counter

import numpy as np
from arcade.gl import Context, Program, Texture2D

from game.render.atlas import Atlas
from game.render.baking import CELLS, Baker, Site, Slot
from game.render.fields import CHUNK
from game.render.grid import Mask, rectangles
from game.render.quads import Instances, QuadPainter, Window
from game.render.shaders import unit

SLOTS_ACROSS = 10
SLOTS = SLOTS_ACROSS**2
NEAR, FAR = 13, 36
"""Tiles round the view that are baked before they are needed: in haste, and as there is time and room."""

MOST_STEPS = 4
"""In one frame, for a chunk that is close. On entering a room the camera can swing ten tiles at once."""

Key = tuple[int, int]
"""A chunk's column and row."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Chunk:
    """A baked chunk: its slot, and rows for the shaders that draw its dry part and its wet part."""

    slot: int
    dry: bytes
    wet: bytes


def chunks_in(window: Window, margin: float = 0.0) -> tuple[Key, ...]:
    """The chunks round a window, from its middle outward. Only the far list may be more than fit."""
    left, top, width, height = window
    columns = range(math.floor((left - margin) / CHUNK), math.ceil((left + width + margin) / CHUNK))
    rows = range(math.floor((top - margin) / CHUNK), math.ceil((top + height + margin) / CHUNK))
    return outward(columns, rows)[: None if margin == FAR else SLOTS - 1]


@lru_cache(maxsize=8)
def outward(columns: range, rows: range) -> tuple[Key, ...]:
    """A block of chunks, from its middle outward."""
    block = columns.start * CHUNK, rows.start * CHUNK, len(columns) * CHUNK, len(rows) * CHUNK
    return tuple(
        sorted(((column, row) for row in rows for column in columns), key=lambda key: gap(key, block))
    )


def gap(key: Key, window: Window) -> float:
    """Tiles between a chunk and a window; negative where they overlap."""
    left, top, width, height = window
    across = abs((key[0] + 0.5) * CHUNK - left - width / 2) - (width + CHUNK) / 2
    return max(across, abs((key[1] + 0.5) * CHUNK - top - height / 2) - (height + CHUNK) / 2)


def centring(start: float, length: float) -> int:
    """Where chunks must begin for the fewest to cover a span, with as much to spare at each end."""
    return round(start + length / 2 - math.ceil((length + 1) / CHUNK) * CHUNK / 2)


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
        self._settled_at: Key | None = None
        self._home: set[Key] = set()
        self._origin = 0, 0
        """The corner of chunk (0, 0). Private methods measure from there."""

    def reset(self, site: Site, atlas: Atlas, density: int, home: Window) -> None:
        """Forget every chunk. Those at `home` will be kept once baked, which makes a retry instant."""
        ctx = self._ctx
        if density != self.density:
            side = SLOTS_ACROSS * (CHUNK * density + 2)
            texture = ctx.texture((side, side), wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE)
            self._target, self.density = ctx.framebuffer(color_attachments=texture), density
        self._site, self._atlas = site, atlas
        self._settled_at = None
        self._baker.use(site.biome, self._target, atlas)
        self._origin = centring(home[0], home[2]), centring(home[1], home[3])
        self.chunks, self._job, self._home = {}, None, set(chunks_in(self._local(home)))

    def fill(self, window: Window, seconds: float = math.inf) -> float:
        """Bake what a window shows, for up to this long. Returns the share of it that is ready."""
        deadline, window = perf_counter() + seconds, self._local(window)
        shown = chunks_in(window)
        for key in shown:
            while key not in self.chunks and perf_counter() <= deadline:
                self._step(key, window)
        return sum(key in self.chunks for key in shown) / len(shown)

    def work_ahead(self, window: Window, heading: Window) -> bool:
        """Take a short step on what may be seen next, or a few if it is near. Returns whether it did."""
        window, heading = self._local(window), self._local(heading)
        missing = [key for key in chunks_in(heading, NEAR) if key not in self.chunks]
        if missing:
            key = min(missing, key=lambda key: gap(key, window) + gap(key, heading))
            for _ in range(min(MOST_STEPS, 2 + int((NEAR - gap(key, heading)) / 3))):
                if key not in self.chunks:
                    self._step(key, window)
        elif self._job:
            self._step((0, 0), window)
        elif further := self._further(heading):
            self._step(further, heading)
        else:
            return False
        return True

    def draw(self, window: Window, dry: Program, wet: Program, filtered: bool) -> None:
        """Draw into the window. Filtering makes it half as dear again to a software rasteriser."""
        ctx, texture = self._ctx, self._bound(filtered)
        shown = [self.chunks[key] for key in chunks_in(self._local(window)) if key in self.chunks]
        if len(shown) == SLOTS - 1:
            ctx.screen.clear(color=(0, 0, 0, 255))
        dry["texel_scale"] = wet["texel_scale"] = (self.density / texture.width,) * 2
        with ctx.enabled_only():
            self._boxes.draw(dry, b"".join(chunk.dry for chunk in shown))
            self._boxes.draw(wet, b"".join(chunk.wet for chunk in shown))

    def rehearse(self, dry: Program, wet: Program) -> None:
        """Draw nothing, in each way that `draw` can."""
        with self._ctx.enabled_only():
            for filtered in True, False:
                self._bound(filtered)
                self._boxes.rehearse(dry)
                self._boxes.rehearse(wet)

    def _local(self, window: Window) -> Window:
        return window[0] - self._origin[0], window[1] - self._origin[1], window[2], window[3]

    def _corner(self, key: Key) -> tuple[int, int]:
        return self._origin[0] + key[0] * CHUNK, self._origin[1] + key[1] * CHUNK

    def _bound(self, filtered: bool) -> Texture2D:
        texture = self._target.color_attachments[0]
        texture.filter = (self._ctx.LINEAR if filtered else self._ctx.NEAREST,) * 2
        texture.use(unit("ground"))
        return texture

    def _further(self, window: Window) -> Key | None:
        """The nearest chunk of the map that is not baked, unless it would push out one about as near."""
        place = round(window[0] / CHUNK), round(window[1] / CHUNK)
        if place == self._settled_at:
            return None
        rows, columns = self._site.tiles.shape
        for key in sorted(chunks_in(window, FAR), key=lambda key: gap(key, window)):
            left, top = self._corner(key)
            by_the_map = -1.5 * CHUNK < left < columns + CHUNK / 2 and -1.5 * CHUNK < top < rows + CHUNK / 2
            if by_the_map and key not in self.chunks:
                if len(self.chunks) < SLOTS or self._spare(window)[0] > gap(key, window) + CHUNK:
                    return key
                break
        self._settled_at = place
        return None

    def _spare(self, window: Window) -> tuple[float, Key]:
        """The baked chunk that is least needed, and how far off it counts as being."""
        return max(
            (min(gap(key, window), NEAR if key in self._home else math.inf), key) for key in self.chunks
        )

    def _step(self, key: Key, window: Window) -> None:
        """Go on with the chunk in hand, or else begin this one."""
        if not self._job:
            full = len(self.chunks) == SLOTS
            self._job = self._bake(
                key, self.chunks.pop(self._spare(window)[1]).slot if full else len(self.chunks)
            )
        if next(self._job, False) is False:
            self._job = None

    def _bake(self, key: Key, index: int) -> Iterator[None]:
        pixels = CHUNK * self.density + 2
        row, column = divmod(index, SLOTS_ACROSS)
        slot = Slot(target=self._target, x=column * pixels, y=row * pixels, density=self.density)
        left, top = self._corner(key)
        for wet in self._baker.bake(self._site, left, top, slot, self._atlas):  # noqa: B007
            yield
        origin = (
            np.array([slot.x + 1 - left * self.density, slot.y + 1 - top * self.density]) / slot.target.width
        )

        def rows(mask: Mask) -> bytes:
            boxes = rectangles(mask) / CELLS + (left, top, left, top)
            return np.hstack([boxes, np.tile(origin, (len(boxes), 1))]).astype(np.float32).tobytes()

        self.chunks[key] = Chunk(slot=index, dry=rows(~wet), wet=rows(wet))
