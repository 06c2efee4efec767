"""A fixed-size cache of baked terrain chunks round the camera, so that a map of any size costs the same."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from time import perf_counter

import numpy as np
from arcade.gl import Context, Program, Texture2D

from game.render.atlas import Atlas
from game.render.grid import Mask, squat_rectangles
from game.render.quads import Instances, QuadPainter, ViewRect
from game.render.shaders import unit
from game.render.terrain.baking import CELLS, ChunkSlot, TerrainBaker, TerrainSource
from game.render.terrain.distance_fields import CHUNK

SLOTS_ACROSS = 10
SLOTS = SLOTS_ACROSS**2
NEAR, FAR = 13, 36
"""Chunks within NEAR tiles of the view are baked urgently, and those within FAR when there is time."""

MAX_STEPS = 4
"""The most baking steps in one frame. The camera can move ten tiles quickly when a room is entered."""

ChunkKey = tuple[int, int]
"""A chunk's column and row."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Chunk:
    """A baked chunk: its slot in the texture, and the instance data that draws it in parts or whole."""

    slot: int
    dry: bytes
    wet: bytes
    whole: bytes


def chunks_in(window: ViewRect, margin: float = 0.0) -> tuple[ChunkKey, ...]:
    """The chunks within a margin of a rectangle, from the middle outward.

    The list is cut to what the cache can hold, except for the FAR list, which its caller filters.
    """
    left, top, width, height = window
    columns = range(math.floor((left - margin) / CHUNK), math.ceil((left + width + margin) / CHUNK))
    rows = range(math.floor((top - margin) / CHUNK), math.ceil((top + height + margin) / CHUNK))
    return outward(columns, rows)[: None if margin == FAR else SLOTS - 1]


@lru_cache(maxsize=8)
def outward(columns: range, rows: range) -> tuple[ChunkKey, ...]:
    """A block of chunks, from its middle outward."""
    block = columns.start * CHUNK, rows.start * CHUNK, len(columns) * CHUNK, len(rows) * CHUNK
    return tuple(
        sorted(((column, row) for row in rows for column in columns), key=lambda key: gap(key, block))
    )


def gap(key: ChunkKey, window: ViewRect) -> float:
    """The distance in tiles between a chunk and a rectangle. It is negative if they overlap."""
    left, top, width, height = window
    across = abs((key[0] + 0.5) * CHUNK - left - width / 2) - (width + CHUNK) / 2
    return max(across, abs((key[1] + 0.5) * CHUNK - top - height / 2) - (height + CHUNK) / 2)


def centring(start: float, length: float) -> int:
    """Where to start the grid of chunks so that the fewest cover a span, with equal room at each end."""
    return round(start + length / 2 - math.ceil((length + 1) / CHUNK) * CHUNK / 2)


class TerrainCache:
    """Bakes chunks as they are needed, evicts the furthest, and draws those in view."""

    def __init__(self, ctx: Context, painter: QuadPainter) -> None:
        self._ctx = ctx
        self._baker = TerrainBaker(ctx, painter)
        self._boxes = Instances(ctx, "4f 2f", ["in_box", "in_slot"])
        self._target = ctx.framebuffer(color_attachments=ctx.texture((1, 1)))
        self.density = 0
        """Pixels per tile."""
        self.chunks: dict[ChunkKey, Chunk] = {}
        self._job: Iterator[None] | None = None
        self._settled_at: ChunkKey | None = None
        self._home: set[ChunkKey] = set()
        self._origin = 0, 0
        """The world position of chunk (0, 0). Private methods take rectangles relative to it."""

    def reset(self, source: TerrainSource, atlas: Atlas, density: int, home: ViewRect) -> None:
        """Empty the cache. The chunks at `home` are evicted last once baked, so that a retry is instant."""
        ctx = self._ctx
        if density != self.density:
            side = SLOTS_ACROSS * (CHUNK * density + 2)
            texture = ctx.texture((side, side), wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE)
            self._target, self.density = ctx.framebuffer(color_attachments=texture), density
        self._source, self._atlas = source, atlas
        self._settled_at = None
        self._baker.use(source.biome, self._target, atlas)
        self._origin = centring(home[0], home[2]), centring(home[1], home[3])
        self.chunks, self._job, self._home = {}, None, set(chunks_in(self._local(home)))

    def fill(self, window: ViewRect, seconds: float = math.inf) -> float:
        """Bake the visible chunks for up to this many seconds. Returns the fraction of them that is ready."""
        deadline, window = perf_counter() + seconds, self._local(window)
        shown = chunks_in(window)
        for key in shown:
            while key not in self.chunks and perf_counter() <= deadline:
                self._step(key, window)
        return sum(key in self.chunks for key in shown) / len(shown)

    def bake_ahead(self, window: ViewRect, heading: ViewRect) -> bool:
        """Do a little baking near `heading`, where the camera is going.

        Returns whether there was any to do.
        """
        window, heading = self._local(window), self._local(heading)
        missing = [key for key in chunks_in(heading, NEAR) if key not in self.chunks]
        if missing:
            key = min(missing, key=lambda key: gap(key, window) + gap(key, heading))
            for _ in range(min(MAX_STEPS, 2 + int((NEAR - gap(key, heading)) / 3))):
                if key not in self.chunks:
                    self._step(key, window)
        elif self._job:
            self._step((0, 0), window)
        elif further := self._next_distant(heading):
            self._step(further, heading)
        else:
            return False
        return True

    def draw(self, window: ViewRect, dry: Program, wet: Program, filtered: bool) -> None:
        """Draw the visible chunks. Filtering costs a software rasteriser about 50% more."""
        ctx, texture = self._ctx, self._bound(filtered)
        shown = [self.chunks[key] for key in chunks_in(self._local(window)) if key in self.chunks]
        if len(shown) == SLOTS - 1:
            ctx.screen.clear(color=(0, 0, 0, 255))
        dry["texel_scale"] = wet["texel_scale"] = (self.density / texture.width,) * 2
        with ctx.enabled_only():
            if wet is dry:  # A software rasteriser shades the pixels along a box's edges twice.
                self._boxes.draw(dry, b"".join(chunk.whole for chunk in shown))
            else:
                self._boxes.draw(dry, b"".join(chunk.dry for chunk in shown))
                self._boxes.draw(wet, b"".join(chunk.wet for chunk in shown))

    def warm_up(self, dry: Program, wet: Program) -> None:
        """Make an empty draw in each state that `draw` uses, so that the driver compiles them now."""
        with self._ctx.enabled_only():
            for filtered in True, False:
                self._bound(filtered)
                self._boxes.warm_up(dry)
                self._boxes.warm_up(wet)

    def _local(self, window: ViewRect) -> ViewRect:
        return window[0] - self._origin[0], window[1] - self._origin[1], window[2], window[3]

    def _corner(self, key: ChunkKey) -> tuple[int, int]:
        return self._origin[0] + key[0] * CHUNK, self._origin[1] + key[1] * CHUNK

    def _bound(self, filtered: bool) -> Texture2D:
        texture = self._target.color_attachments[0]
        if texture.filter != (wanted := (self._ctx.LINEAR if filtered else self._ctx.NEAREST,) * 2):
            texture.filter = wanted
        texture.use(unit("ground"))
        return texture

    def _next_distant(self, window: ViewRect) -> ChunkKey | None:
        """The nearest unbaked chunk of the map, unless baking it would evict one that is about as near."""
        place = round(window[0] / CHUNK), round(window[1] / CHUNK)
        if place == self._settled_at:
            return None
        rows, columns = self._source.tiles.shape
        for key in sorted(chunks_in(window, FAR), key=lambda key: gap(key, window)):
            left, top = self._corner(key)
            by_the_map = -1.5 * CHUNK < left < columns + CHUNK / 2 and -1.5 * CHUNK < top < rows + CHUNK / 2
            if by_the_map and key not in self.chunks:
                if len(self.chunks) < SLOTS or self._eviction_candidate(window)[0] > gap(key, window) + CHUNK:
                    return key
                break
        self._settled_at = place
        return None

    def _eviction_candidate(self, window: ViewRect) -> tuple[float, ChunkKey]:
        """The best chunk to evict, after its distance. A home chunk never counts as further than NEAR."""
        return max(
            (min(gap(key, window), NEAR if key in self._home else math.inf), key) for key in self.chunks
        )

    def _step(self, key: ChunkKey, window: ViewRect) -> None:
        """Continue the chunk that is being baked, or start this one if there is none."""
        if not self._job:
            full = len(self.chunks) == SLOTS
            self._job = self._bake(
                key, self.chunks.pop(self._eviction_candidate(window)[1]).slot if full else len(self.chunks)
            )
        if next(self._job, False) is False:
            self._job = None

    def _bake(self, key: ChunkKey, index: int) -> Iterator[None]:
        pixels = CHUNK * self.density + 2
        row, column = divmod(index, SLOTS_ACROSS)
        slot = ChunkSlot(target=self._target, x=column * pixels, y=row * pixels, density=self.density)
        left, top = self._corner(key)
        for wet in self._baker.bake(self._source, left, top, slot, self._atlas):  # noqa: B007
            yield
        origin = (
            np.array([slot.x + 1 - left * self.density, slot.y + 1 - top * self.density]) / slot.target.width
        )

        def rows(mask: Mask) -> bytes:
            boxes = squat_rectangles(mask) / CELLS + (left, top, left, top)
            return np.hstack([boxes, np.tile(origin, (len(boxes), 1))]).astype(np.float32).tobytes()

        self.chunks[key] = Chunk(slot=index, dry=rows(~wet), wet=rows(wet), whole=rows(np.ones_like(wet)))
