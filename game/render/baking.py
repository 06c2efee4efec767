"""Paints one chunk of terrain into the ground texture, a little at a time."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from arcade.gl import Context, Framebuffer, Program
from numpy.typing import NDArray

from components.level import Tile
from game.biome import Biome
from game.render.atlas import Atlas
from game.render.fields import CHUNK, MARGIN, SAMPLES, SIDE, Fields, measure
from game.render.furnishing import Pieces
from game.render.grid import Floats, Mask, rectangles
from game.render.palette import CREAM, INK, paint, rgb
from game.render.patterns import PAVING_CELLS, paving
from game.render.quads import Instances, QuadPainter, Quads, Window, layering
from game.render.scatter import strew
from game.render.shaders import biome_uniforms, compile_program, set_uniforms, unit

CELLS = 2
"""To a tile, in the masks that say which shader runs where."""

STEP_AREA = 9000
"""Pixels that one step paints, roughly."""

STEP_STAMPS = 48
PIECE_REACH = 10
"""Tiles from which a large decal can reach into a chunk."""

DOWNHILL = {
    Tile.SLOPE_NORTH: (0, -1),
    Tile.SLOPE_EAST: (1, 0),
    Tile.SLOPE_SOUTH: (0, 1),
    Tile.SLOPE_WEST: (-1, 0),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Site:
    """All that the look of a board's ground depends on."""

    tiles: NDArray[np.uint8]
    flats: Mask
    biome: Biome
    pieces: Pieces


@dataclass(frozen=True, slots=True, kw_only=True)
class Slot:
    """A chunk's square in the ground texture. It has a pixel of its neighbours all round, for filtering."""

    target: Framebuffer
    x: int
    y: int
    density: int
    """Pixels to a tile."""


def touched(samples: Mask) -> Mask:
    """Which of the chunk's own cells hold any of these samples."""
    inner = samples[MARGIN * SAMPLES : -MARGIN * SAMPLES, MARGIN * SAMPLES : -MARGIN * SAMPLES]
    count, each = CHUNK * CELLS, SAMPLES // CELLS
    return np.asarray(inner.reshape(count, each, count, each).any(axis=(1, 3)))


def wet_cells(fields: Fields) -> Mask:
    """The cells that show any water."""
    return touched((fields.water > 0) & (fields.wall < 0))


def slopes(tiles: NDArray[np.uint8], left: int, top: int) -> Quads:
    """A ramp on each sloping tile: ribbed, between kerbs, with an arrow that points downhill."""
    quads = Quads()
    first_x, first_y = max(0, left - 1), max(0, top - 1)
    near = tiles[first_y : max(0, top + CHUNK + 1), first_x : max(0, left + CHUNK + 1)]
    for row, column in np.argwhere(near >= Tile.SLOPE_NORTH).tolist():
        dx, dy = DOWNHILL[Tile(near[row, column])]
        x, y = first_x + column + 0.5, first_y + row + 0.5
        quads.box(x, y, (0.5, 0.5), paint("#8c8488", 0.8))
        for rib in range(4):
            along, half = (rib - 1.5) / 4, (0.125, 0.5) if dx else (0.5, 0.125)
            quads.box(x + dx * along, y + dy * along, half, paint(INK, 0.05 + rib * 0.12))
        for side in -1, 1:
            if tiles[int(y) + dx * side, int(x) + dy * side] < Tile.SLOPE_NORTH:
                kerb = x + dy * side * 0.46, y + dx * side * 0.46
                quads.box(*kerb, (0.5, 0.06) if dx else (0.06, 0.5), paint(INK, 0.8))
                quads.box(*kerb, (0.5, 0.03) if dx else (0.03, 0.5), paint("#b3a692"))
        for spread in -0.24, 0.24:
            wing = x - dx * 0.12 + dy * spread, y - dy * 0.12 + dx * spread
            quads.stroke(wing, (x + dx * 0.14, y + dy * 0.14), 0.08, paint(CREAM, 0.55))
    return quads


class Baker:
    """Holds the programs that paint terrain. It paints one chunk at a time."""

    def __init__(self, ctx: Context, painter: QuadPainter) -> None:
        self._ctx, self._painter = ctx, painter
        self._programs = {
            name: compile_program(ctx, "rectangle", "terrain.glsl", f"bake_{name}.frag")
            for name in ("water", "floor", "wall")
        }
        self._boxes = Instances(ctx, "4f", ["in_box"])
        size = SIDE * SAMPLES, SIDE * SAMPLES
        self._fields = ctx.texture(size, dtype="f4")
        self._contours = ctx.texture(size, components=2, dtype="f4")
        self._stones = ctx.texture((PAVING_CELLS, PAVING_CELLS), dtype="f4")

    def use(self, biome: Biome, target: Framebuffer, atlas: Atlas) -> None:
        """Paint in this biome from now on. Each brush is tried, so that none is compiled during play."""
        self._stones.write(paving(biome.stones).tobytes())
        for program in self._programs.values():
            set_uniforms(program, biome_uniforms(biome))
            self._paint(program, np.zeros((1, 4), np.float32), target)
        atlas.texture.use(unit("atlas"))
        with target.activate():
            self._painter.rehearse()

    def bake(self, site: Site, left: int, top: int, slot: Slot, atlas: Atlas) -> Iterator[Mask]:
        """Paint the chunk with this corner. After each short step it yields the chunk's wet cells."""
        fields = measure(site.tiles, site.flats, left, top)
        wet = wet_cells(fields)
        self._fields.write(np.dstack([fields.wall, fields.shore, fields.roof, fields.shadow]).tobytes())
        self._contours.write(np.dstack([fields.flats, fields.depth]).tobytes())
        pixels, gutter = CHUNK * slot.density + 2, 1 / slot.density
        side = CHUNK + 2 * gutter
        # Upside down, so that the texture's rows count the same way as the world's.
        window = left - gutter, top - gutter + side, side, -side
        slot.target.viewport = slot.x, slot.y, pixels, pixels
        slot.target.clear(color_normalized=(*rgb(site.biome.deep_wall), 1.0), viewport=slot.target.viewport)
        yield wet

        solid = np.maximum(fields.wall, fields.roof)
        for name, samples in (
            ("water", (fields.shore > -0.06) & (solid < 0.08)),
            ("floor", (fields.water < 0.4) & (solid < 0.08)),
            ("wall", (solid > -0.13) & (fields.roof < 1.3)),
        ):
            set_uniforms(self._programs[name], {"view": window, "region": (fields.left, fields.top, SIDE)})
            for boxes in portions(touched(samples), slot.density):
                boxes[boxes == 0] = -2 * gutter
                boxes[boxes == CHUNK] = CHUNK + 2 * gutter
                self._paint(self._programs[name], boxes + np.array([left, top] * 2, np.float32), slot.target)
                yield wet

        pieces = slopes(site.tiles, left, top)
        for piece in site.pieces.near((left, top, CHUNK, CHUNK), PIECE_REACH):
            if atlas.has(piece.sprite):
                pieces.add(atlas.still(piece.sprite), *piece[1:4], paint("#e6e6f0", piece.alpha))
        self._stamp(pieces, window, slot, atlas)
        stamps = Quads()
        for salt, rule in enumerate(site.biome.scatter):
            quads = strew(rule, salt, fields, atlas)
            for start in range(0, len(quads), STEP_STAMPS):
                stamps.extend(quads[start : start + STEP_STAMPS])
                if len(quads) > STEP_STAMPS:
                    self._stamp(stamps, window, slot, atlas)
                    stamps = Quads()
                    yield wet
            if salt % 3 == 2:
                yield wet
        self._stamp(stamps, window, slot, atlas)

    def _paint(self, program: Program, boxes: Floats, target: Framebuffer) -> None:
        ctx = self._ctx
        for name, texture in (
            ("fields", self._fields),
            ("contours", self._contours),
            ("flagstones", self._stones),
        ):
            texture.use(unit(name))
        # Water comes first, and replaces the alpha that the rest cover.
        with target.activate(), ctx.enabled_only() if program is self._programs["water"] else layering(ctx):
            self._boxes.draw(program, boxes.tobytes())

    def _stamp(self, quads: Quads, window: Window, slot: Slot, atlas: Atlas) -> None:
        atlas.texture.use(unit("atlas"))
        with slot.target.activate():
            self._painter.draw(window, quads)


def portions(mask: Mask, density: int) -> Iterator[Floats]:
    """Boxes that cover a chunk's mask, in tiles, a few rows of cells at a time."""
    first, area = 0, 0.0
    for row, count in enumerate(mask.sum(axis=1).tolist(), 1):
        area += count * (density / CELLS) ** 2
        if area >= STEP_AREA or (area and row == len(mask)):
            yield (rectangles(mask[first:row]) + np.array([0, first] * 2, np.float32)) / np.float32(CELLS)
            first, area = row, 0.0
