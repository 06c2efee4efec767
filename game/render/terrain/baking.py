"""Paints one chunk of terrain into the ground texture.

The work is split into short steps to avoid hitches.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from arcade.gl import Context, Framebuffer, Program
from numpy.typing import NDArray

from game.content.biome import Biome
from game.render.atlas import Atlas
from game.render.grid import Floats, Mask, rectangles
from game.render.palette import paint, rgb
from game.render.quads import Instances, QuadPainter, Quads, ViewRect, alpha_blending
from game.render.shaders import biome_uniforms, compile_program, set_uniforms, unit
from game.render.terrain.bake_basalt import BasaltPainter
from game.render.terrain.basalt import Basalt
from game.render.terrain.decorations import DecorationIndex
from game.render.terrain.distance_fields import CHUNK, MARGIN, SAMPLES, SIDE, DistanceFields, measure_fields
from game.render.terrain.patterns import PAVING_CELLS, paving
from game.render.terrain.scatter import scatter_quads
from game.render.terrain.slopes import basalt_slopes, square_slopes

CELLS = 2
"""Cells along a tile's side. Each terrain shader is run only on the cells that need it."""

STEP_AREA = 9000
"""Roughly how many pixels one step paints."""

STEP_SPRITES = 48
"""How many scattered sprites one step paints."""
DECAL_REACH = 10
"""How many tiles from a chunk a large decal can be and still overlap it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class TerrainSource:
    """Everything that decides how a board's ground looks."""

    tiles: NDArray[np.uint8]
    flats: Mask
    """The floor tiles that a tide can cover."""
    biome: Biome
    pieces: DecorationIndex
    basalt: Basalt | None = None
    """The columns of a hexagonal board. They are painted in place of `tiles`, which only samples them."""
    slanted: bool = True
    """Whether the sides of walls and banks are painted in. First person gives them real height instead."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ChunkSlot:
    """A chunk's square in the ground texture.

    It includes a one-pixel border of the neighbouring chunks, so that filtering leaves no seams.
    """

    target: Framebuffer
    x: int
    y: int
    density: int
    """Pixels per tile."""


def cells_with(samples: Mask) -> Mask:
    """Which of the chunk's cells contain a true sample.

    The margin is cut off. The reshape then puts the samples of each cell on axes 1 and 3, which `any`
    collapses.
    """
    inner = samples[MARGIN * SAMPLES : -MARGIN * SAMPLES, MARGIN * SAMPLES : -MARGIN * SAMPLES]
    count, each = CHUNK * CELLS, SAMPLES // CELLS
    return np.asarray(inner.reshape(count, each, count, each).any(axis=(1, 3)))


def wet_cells(fields: DistanceFields) -> Mask:
    """The cells that show any water."""
    return cells_with((fields.water > 0) & (fields.wall < 0))


class TerrainBaker:
    """Holds the programs that paint terrain. It paints one chunk at a time."""

    def __init__(self, ctx: Context, painter: QuadPainter) -> None:
        self._ctx, self._painter = ctx, painter
        self._programs = {
            name: compile_program(ctx, "rectangle", "terrain.glsl", f"bake_{name}.frag")
            for name in ("water", "floor", "wall")
        }
        self._basalt: BasaltPainter | None = None
        self._boxes = Instances(ctx, "4f", ["in_box"])
        size = SIDE * SAMPLES, SIDE * SAMPLES
        self._fields = ctx.texture(size, dtype="f4")
        self._contours = ctx.texture(size, components=2, dtype="f4")
        self._stones = ctx.texture((PAVING_CELLS, PAVING_CELLS), dtype="f4")

    def use(self, biome: Biome, target: Framebuffer, atlas: Atlas) -> None:
        """Switch to a biome.

        Each shader is run once now, so that the driver does not compile it during play.
        """
        self._stones.write(paving(biome.stones).tobytes())
        for program in self._programs.values():
            set_uniforms(program, biome_uniforms(biome))
            self._paint(program, np.zeros((1, 4), np.float32), target)
        atlas.texture.use(unit("atlas"))
        with target.activate():
            self._painter.warm_up()

    def bake(
        self, source: TerrainSource, left: int, top: int, slot: ChunkSlot, atlas: Atlas
    ) -> Iterator[Mask]:
        """Paint the chunk whose top left tile is given.

        This is a generator that pauses after each short step. It always yields the mask of the chunk's wet
        cells.
        """
        basalt = source.basalt
        fields = basalt.fields(left, top) if basalt else measure_fields(source.tiles, source.flats, left, top)
        if not source.slanted:
            fields = replace(fields, roof=fields.wall)
        self.fields = fields
        """The latest chunk's fields. First person reads them to stand its plants up."""
        # Columns are drawn up to a tile from where they stand, so the sea is looked for more widely.
        wet = cells_with(fields.water > -0.5) if basalt else wet_cells(fields)
        pixels, gutter = CHUNK * slot.density + 2, 1 / slot.density
        side = CHUNK + 2 * gutter
        # Upside down, so that the texture's rows count the same way as the world's.
        window = left - gutter, top - gutter + side, side, -side
        slot.target.viewport = slot.x, slot.y, pixels, pixels
        slot.target.clear(color_normalized=(*rgb(source.biome.deep_wall), 1.0), viewport=slot.target.viewport)
        yield wet

        for _ in (self._paint_basalt if basalt else self._paint_masonry)(source, left, top, window, slot):
            yield wet

        pieces = basalt_slopes(basalt, left, top) if basalt else square_slopes(source.tiles, left, top)
        topmost = Quads()
        for piece in source.pieces.near((left, top, CHUNK, CHUNK), DECAL_REACH):
            if atlas.has(piece.sprite):
                layer = topmost if piece.hides_plants(source.tiles) else pieces
                layer.add(atlas.still(piece.sprite), *piece[1:4], paint("#e6e6f0", piece.alpha))
        self._paint_quads(pieces, window, slot, atlas)
        scattered = Quads()
        for salt, rule in enumerate(source.biome.scatter):
            quads = scatter_quads(rule, salt, fields, atlas)
            for start in range(0, len(quads), STEP_SPRITES):
                scattered.extend(quads[start : start + STEP_SPRITES])
                if len(quads) > STEP_SPRITES:
                    self._paint_quads(scattered, window, slot, atlas)
                    scattered = Quads()
                    yield wet
            if salt % 3 == 2:
                yield wet
        self._paint_quads(scattered, window, slot, atlas)
        self._paint_quads(topmost, window, slot, atlas)

    def _paint_masonry(
        self, source: TerrainSource, left: int, top: int, window: ViewRect, slot: ChunkSlot
    ) -> Iterator[None]:
        """Paint a square board's water, floor and walls, pausing after each step."""
        fields = self.fields
        self._fields.write(np.dstack([fields.wall, fields.shore, fields.roof, fields.shadow]).tobytes())
        self._contours.write(np.dstack([fields.flats, fields.depth]).tobytes())
        solid = np.maximum(fields.wall, fields.roof)
        for name, samples in (
            ("water", (fields.shore > -0.06) & (solid < 0.08)),
            ("floor", (fields.water < 0.4) & (solid < 0.08)),
            ("wall", (solid > -0.13) & (fields.roof < 1.3) & source.slanted),
        ):
            set_uniforms(self._programs[name], {"view": window, "region": (fields.left, fields.top, SIDE)})
            set_uniforms(self._programs[name], {"slant": float(source.slanted)})
            for boxes in placed_batches(cells_with(samples), left, top, slot.density):
                self._paint(self._programs[name], boxes, slot.target)
                yield

    def _paint_basalt(
        self, source: TerrainSource, left: int, top: int, window: ViewRect, slot: ChunkSlot
    ) -> Iterator[None]:
        """Paint a hexagonal board's columns and sea, pausing after each step."""
        assert source.basalt
        self._basalt = self._basalt or BasaltPainter(self._ctx)
        everywhere = np.ones((CHUNK * CELLS,) * 2, bool)
        for boxes in placed_batches(everywhere, left, top, slot.density):
            self._basalt.paint(
                source.basalt, source.biome, window, boxes, slot.target, slanted=source.slanted
            )
            yield

    def _paint(self, program: Program, boxes: Floats, target: Framebuffer) -> None:
        ctx = self._ctx
        for name, texture in (
            ("fields", self._fields),
            ("contours", self._contours),
            ("flagstones", self._stones),
        ):
            texture.use(unit(name))
        # Water is painted first and without blending, because its alpha stores the distance to the shore.
        with (
            target.activate(),
            ctx.enabled_only() if program is self._programs["water"] else alpha_blending(ctx),
        ):
            self._boxes.draw(program, boxes.tobytes())

    def _paint_quads(self, quads: Quads, window: ViewRect, slot: ChunkSlot, atlas: Atlas) -> None:
        atlas.texture.use(unit("atlas"))
        with slot.target.activate():
            self._painter.draw(window, quads)


def placed_batches(mask: Mask, left: int, top: int, density: int) -> Iterator[Floats]:
    """`batches`, as boxes in the world. Those at the chunk's edge are extended to cover its border too."""
    for boxes in batches(mask, density):
        boxes[boxes == 0] = -2 / density
        boxes[boxes == CHUNK] = CHUNK + 2 / density
        yield boxes + np.array([left, top] * 2, np.float32)


def batches(mask: Mask, density: int) -> Iterator[Floats]:
    """Cover a mask of cells with boxes, in tiles. They come in batches that are each one step's work."""
    first, area = 0, 0.0
    for row, count in enumerate(mask.sum(axis=1).tolist(), 1):
        area += count * (density / CELLS) ** 2
        if area >= STEP_AREA or (area and row == len(mask)):
            yield (rectangles(mask[first:row]) + np.array([0, first] * 2, np.float32)) / np.float32(CELLS)
            first, area = row, 0.0
