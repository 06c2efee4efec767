"""The floor and the water. The terrain baker paints them, finely near the eye and coarsely far off."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from time import perf_counter

import numpy as np
from arcade.gl import Context, Program
from pyglet import gl

from components.units import Vec
from game.render.atlas import Atlas
from game.render.first_person.eye import VIEW_DISTANCE, Projection
from game.render.grid import Mask, grown, rectangles
from game.render.quads import Instances, QuadPainter
from game.render.settings import is_software
from game.render.shaders import unit
from game.render.terrain.baking import CELLS, ChunkSlot, TerrainBaker, TerrainSource
from game.render.terrain.cache import ChunkKey
from game.render.terrain.distance_fields import CHUNK

NEAR_CHUNKS, FAR_CHUNKS = 4, 14
"""Chunks along the side of each texture."""
DENSITIES = {True: (64, 16), False: (128, 32)}
"""Pixels per tile of the near and the far texture, keyed by whether the quality is low."""
CHUNK_RADIUS = CHUNK / math.sqrt(2)
OVERLAP = np.array([-1, -1, 1, 1]) * 0.01
"""Tiles by which boxes overlap, since in perspective their edges do not meet exactly."""
ANISOTROPY = 8.0
NEAR_SLACK = 6.5
"""Tiles that the eye can stray from the middle of the fine chunks before others are chosen. It is over half
a chunk, so that a knight who dodges to and fro does not have the same ones baked again and again."""


@dataclass(frozen=True, slots=True)
class BakedChunk:
    """The boxes that draw a chunk's dry and wet parts."""

    dry: bytes
    wet: bytes


def has_fast_anisotropy(ctx: Context) -> bool:
    """Whether to filter anisotropically. A software rasteriser takes seconds over one such frame."""
    return not is_software(ctx.info.RENDERER)


def middle(key: ChunkKey) -> Vec:
    """The centre of a chunk, in tiles."""
    return (key[0] + 0.5) * CHUNK, (key[1] + 0.5) * CHUNK


def chunks_round(at: Vec, across: int) -> list[ChunkKey]:
    """The square of chunks that is most nearly centred on a point, nearest first."""
    left, top = (round(each / CHUNK - across / 2) for each in at)
    keys = [(left + column, top + row) for row in range(across) for column in range(across)]
    return sorted(keys, key=lambda key: math.dist(middle(key), at))


class GroundTexture:
    """A texture that repeats across the world, so each chunk has one place and evicts what was there."""

    def __init__(self, ctx: Context, painter: QuadPainter, across: int, density: int, low: bool) -> None:
        self.across, self._density, self._has_mipmaps = across, density, not low and has_fast_anisotropy(ctx)
        self.texture = ctx.texture((across * CHUNK * density,) * 2)
        if self._has_mipmaps:
            self.texture.filter, self.texture.anisotropy = (ctx.LINEAR_MIPMAP_LINEAR, ctx.LINEAR), ANISOTROPY
        self.baker = TerrainBaker(ctx, painter)
        self._scratch = ctx.framebuffer(color_attachments=ctx.texture((CHUNK * density + 2,) * 2))
        self.chunks: dict[ChunkKey, BakedChunk] = {}
        self._job: Iterator[None] | None = None
        self._changed = True

    def reset(self, source: TerrainSource, atlas: Atlas) -> None:
        """Forget every chunk."""
        self._source, self._atlas, self.chunks, self._job = source, atlas, {}, None
        self.baker.use(source.biome, self._scratch, atlas)

    def step(self, key: ChunkKey, on_baked: Callable[[ChunkKey], None] | None = None) -> None:
        """Continue the chunk that is being baked, or start this one if there is none."""
        self._job = self._job or self._bake(key, on_baked)
        if next(self._job, False) is False:
            self._job = None

    def bind(self) -> None:
        """Make it the texture that the ground's shaders read."""
        if self._changed and self._has_mipmaps:
            self.texture.build_mipmaps(max_level=5)
        self._changed = False
        self.texture.use(unit("ground"))

    def _bake(self, key: ChunkKey, on_baked: Callable[[ChunkKey], None] | None) -> Iterator[None]:
        left, top, side = key[0] * CHUNK, key[1] * CHUNK, CHUNK * self._density
        slot = ChunkSlot(target=self._scratch, x=0, y=0, density=self._density)
        for wet in self.baker.bake(self._source, left, top, slot, self._atlas):  # noqa: B007
            yield
        place = key[0] % self.across, key[1] % self.across
        with self._scratch.activate():
            self.texture.use(unit("ground"))
            gl.glCopyTexSubImage2D(gl.GL_TEXTURE_2D, 0, place[0] * side, place[1] * side, 1, 1, side, side)
        self.chunks = {
            (x, y): chunk
            for (x, y), chunk in self.chunks.items()
            if (x % self.across, y % self.across) != place
        }

        def boxes(mask: Mask) -> bytes:
            return np.asarray(rectangles(mask) + [left, top] * 2 + OVERLAP, np.float32).tobytes()

        wet_tiles = np.asarray(wet.reshape(CHUNK, CELLS, CHUNK, CELLS).any(axis=(1, 3)))
        self.chunks[key], self._changed = BakedChunk(boxes(~wet_tiles), boxes(wet_tiles)), True
        if on_baked:
            on_baked(key)


class GroundLevels:
    """Bakes the chunks round the eye, and draws each from the finer texture that has it."""

    def __init__(self, ctx: Context, painter: QuadPainter, low: bool) -> None:
        near, far = DENSITIES[low]
        self._near = GroundTexture(ctx, painter, NEAR_CHUNKS, near, low)
        self.far = GroundTexture(ctx, painter, FAR_CHUNKS, far, low)
        self._boxes = Instances(ctx, "4f", ["in_box"])
        self._place: ChunkKey | None = None
        self._near_middle: Vec = math.inf, math.inf
        self._near_keys: list[ChunkKey] = []
        self.keys: list[ChunkKey] = []
        """The chunks within sight that are not all wall, nearest first."""

    def reset(
        self, source: TerrainSource, atlas: Atlas, open_ground: Mask, on_baked: Callable[[ChunkKey], None]
    ) -> None:
        """Switch to a board. `on_baked` is told of each chunk when it can first be drawn."""
        self._near.reset(source, atlas)
        self.far.reset(source, atlas)
        self._open, self._on_baked, self._place = grown(open_ground, 2), on_baked, None
        self._near_middle, self._has_ground = (math.inf, math.inf), cache(self._find_ground)

    def follow(self, at: Vec) -> None:
        """Choose the chunks that are wanted round a point."""
        place = math.floor(at[0] * 2 / CHUNK), math.floor(at[1] * 2 / CHUNK)
        if place != self._place:
            within = VIEW_DISTANCE + CHUNK_RADIUS
            keys = (key for key in chunks_round(at, FAR_CHUNKS) if math.dist(middle(key), at) < within)
            self._place, self.keys = place, list(filter(self._has_ground, keys))
        x, y = (
            kept if abs(each - kept) < NEAR_SLACK else round(each / CHUNK) * CHUNK
            for each, kept in zip(at, self._near_middle, strict=True)
        )
        if (x, y) != self._near_middle:
            self._near_middle = x, y
            self._near_keys = list(filter(self._has_ground, chunks_round((x, y), NEAR_CHUNKS)))

    def _find_ground(self, key: ChunkKey) -> bool:
        rows, columns = (
            np.arange(start * CHUNK, (start + 1) * CHUNK).clip(0, size - 1)
            for start, size in zip(key[::-1], self._open.shape, strict=True)
        )
        return bool(self._open[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1].any())

    def fill(self, seconds: float = math.inf) -> float:
        """Bake the wanted chunks for up to this many seconds. Returns the fraction of them that is ready."""
        deadline = perf_counter() + seconds
        while perf_counter() <= deadline and self._step(self.keys, self._near_keys):
            pass
        ready = sum(key in self.far.chunks for key in self.keys)
        ready += sum(key in self._near.chunks for key in self._near_keys)
        return (ready + 1) / (len(self.keys) + len(self._near_keys) + 1)

    def bake_nearby(self, steps: int) -> bool:
        """Do a few steps of the chunks that `bake_for` would not leave. Returns whether all are ready."""
        return not all(self._step(self._near_keys, []) for _ in range(steps))

    def bake_for(self, projection: Projection, steps: int) -> None:
        """Finish any chunk that would leave a hole close by, and then do a few steps of the rest."""
        close = [key for key in self._near_keys if projection.shows(*middle(key), CHUNK_RADIUS)]
        while self._step(close, []):
            pass
        for _ in range(steps):
            self._step(self.keys, [])
            self._step([], close + self._near_keys)

    def _step(self, far: list[ChunkKey], near: list[ChunkKey]) -> bool:
        if key := next((key for key in far if key not in self.far.chunks), None):
            self.far.step(key, self._on_baked)
        elif key := next((key for key in near if key not in self._near.chunks), None):
            self._near.step(key)
        return key is not None

    def draw(self, shown: list[ChunkKey], dry: Program, wet: Program) -> None:
        """Draw some chunks."""
        near = [key for key in shown if key in self._near.chunks and key in self._near_keys]
        far = [key for key in shown if key in self.far.chunks and key not in near]
        for level, keys in (self.far, far), (self._near, near):
            level.bind()
            dry["span"] = wet["span"] = level.across * CHUNK
            self._boxes.draw(dry, b"".join(level.chunks[key].dry for key in keys))
            self._boxes.draw(wet, b"".join(level.chunks[key].wet for key in keys))

    def warm_up(self, dry: Program, wet: Program) -> None:
        """Make an empty draw with each shader, so that the driver compiles them now."""
        self.far.bind()
        self._boxes.warm_up(dry)
        self._boxes.warm_up(wet)
