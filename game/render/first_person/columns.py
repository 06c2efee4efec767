"""A hexagonal board's basalt columns, with their height: those that stand still, and those that move."""

import math
from copy import copy

import numpy as np
from arcade.gl import Context

from components.level import Rect, Tile
from components.units import Vec
from game.render.column_pass import NEIGHBOURS, TOP, rows_of
from game.render.draw_list import DrawList
from game.render.first_person.architecture import ARCH_CLEARANCE, ARCH_TOP, COURSE, RUBBLE, Hanging
from game.render.first_person.mesh import TOP_SHADE, Mesh, Patch, edges, regular
from game.render.grid import Floats, hash_fraction
from game.render.quads import Instances, alpha_blending
from game.render.shaders import compile_program
from game.render.terrain.basalt import COVER, FADE, PADDING, SEA, Basalt
from game.render.terrain.cache import ChunkKey
from game.render.terrain.distance_fields import CHUNK

RADIUS = 2 / math.sqrt(3)
"""Tiles from a hexagon's centre to a corner."""
NEAR_HEIGHTS, FAR_HEIGHTS = (0.85, 1.9), (1.5, 3.7)
"""The range of heights of a wall beside open ground, and of one behind that."""
RAISED = 1.15
"""The height of a column that has risen. The eye sees over it."""

# The patches that `eye_basalt.frag` paints: eight sides, each a tile wide, above eight tops.
SIDE_PATCHES, SIDE_HEIGHT = 8, 4.0
PLAIN_TOPS, COVER_TOP, GATE_TOP = 6, 6, 7
TOP_SCALE = 1 / 1.2
GOLD_SIDE = SIDE_PATCHES - 1


def prism(mesh: Mesh, at: Vec, turn: float, height: float, top: int, side: int | None = None) -> None:
    """A column. Its sides hang from its top, so that they slide with it. `top` and `side` are patches."""
    outline = regular(at, RADIUS, 6, turn)
    for index, (start, end) in enumerate(edges(outline)):
        u = (top * 3 + index) % GOLD_SIDE if side is None else side
        mesh.face(start, end, 0, height, Patch(u + 0.01, 0.01, u + 0.99, min(SIDE_HEIGHT - 0.01, height)))
    middle = top % 4 * 2 + 1, SIDE_HEIGHT + top // 4 * 2 + 1
    mesh.cap(outline, height, regular(middle, RADIUS * TOP_SCALE, 6), TOP_SHADE)


class BasaltField:
    """The columns of one board. It takes the place of `Architecture`."""

    def __init__(self, basalt: Basalt) -> None:
        self._basalt, self._grid = basalt, basalt.grid
        self._turn = math.pi / 6 if basalt.grid.in_columns else 0.0
        inner = np.s_[PADDING:-PADDING, PADDING:-PADDING]
        fade, roll = basalt.fade[inner], hash_fraction(*np.indices(basalt.cells.shape))
        near, far = (low + (high - low) * roll**2 for low, high in (NEAR_HEIGHTS, FAR_HEIGHTS))
        is_built = (basalt.cells == Tile.WALL) & (fade <= FADE[2])
        self._heights: Floats = (np.where(fade == 0, near, far) * is_built).astype(np.float32)
        self.in_open_sea = copy(basalt)
        """The board as the ground is baked from it: the sea runs on behind its walls to the horizon."""
        self.in_open_sea.fade = np.zeros_like(basalt.fade)
        self.in_open_sea.heights = np.full_like(basalt.heights, SEA)
        self.in_open_sea.heights[inner] = np.where(fade <= FADE[2], basalt.heights[inner], SEA)
        self.open_ground = np.ones((1, 1), bool)

    def footing(self, points: Floats) -> Floats:
        """The height of the wall on which something at each point would stand, or else 0."""
        columns, rows = self._grid.locate(points.T.astype(float))
        on_board = np.hypot(*(self._grid.centres(np.array((columns, rows))) - points.T)) < 1
        return np.asarray(self._heights[rows, columns] * on_board)

    def build(self, key: ChunkKey) -> tuple[bytes, list[Hanging]]:
        """The triangles of the columns whose centres are in a chunk. Nothing hangs on them."""
        mesh, grid = Mesh(), self._grid
        rows, columns = grid.cells(Rect(key[0] * CHUNK, key[1] * CHUNK, CHUNK, CHUNK))
        for cell in np.ravel(rows * grid.columns + columns).tolist():
            at, tile = grid.centre(cell), self._basalt.cells.item(cell)
            if height := self._heights.item(cell):
                prism(mesh, at, self._turn, height, cell * 7 // 3 % PLAIN_TOPS)
            elif tile in RUBBLE:
                for x, y in at, *regular(at, RADIUS * 0.6, 6, self._turn):
                    wear = 0.25 * float(hash_fraction(cell, round(x * 9 + y * 99))[0])
                    stump(
                        mesh,
                        regular((x, y), RADIUS * 0.34, 6, self._turn + math.pi / 6),
                        0,
                        COURSE * RUBBLE[Tile(tile)] * (1 - wear),
                    )
            elif tile == Tile.ARCH:
                for corner in regular(at, RADIUS * 0.85, 6, self._turn):
                    stump(mesh, regular(corner, RADIUS * 0.15, 6, self._turn), 0, ARCH_CLEARANCE)
                stump(mesh, regular(at, RADIUS, 6, self._turn), ARCH_CLEARANCE, ARCH_TOP)
        return mesh.vertices.tobytes(), []

    def add_raised(self, mesh: Mesh, draw_list: DrawList) -> None:
        """Add the columns that stand above the floor in a frame."""
        for x, y, top, _, is_gate, *_ in rows_of(draw_list.column_prisms.tobytes()).tolist():
            if top > 0:
                prism(
                    mesh,
                    (x, y),
                    self._turn,
                    top / COVER * RAISED,
                    GATE_TOP if is_gate else COVER_TOP,
                    GOLD_SIDE,
                )


def stump(mesh: Mesh, outline: list[Vec], bottom: float, top: float) -> None:
    """A short piece of a column. Rubble and arches are built of them."""
    for index, (start, end) in enumerate(edges(outline)):
        mesh.face(start, end, bottom, top, Patch(index, 0.01, index + 1, top - bottom))
    uvs = regular((1, SIDE_HEIGHT + 1), RADIUS * TOP_SCALE, 6)
    mesh.cap(outline, top, uvs)
    if bottom:
        mesh.cap(outline[::-1], bottom, uvs, 0.5)


class ColumnTops:
    """Draws what moving columns do to the floor: warnings, holes and bridges."""

    def __init__(self, ctx: Context, low: bool) -> None:
        self._ctx = ctx
        shared = "lit.glsl", "hexagons.glsl", "basalt.glsl", "column.glsl"
        self.programs = self._sunk, self._warning = [
            compile_program(ctx, "column", *shared, name, low=low, perspective=True)
            for name in ("column_sunk.frag", "column_warning.frag")
        ]
        self._columns = Instances(ctx, "2f 3f 3f 3f", ["in_centre", "in_state", "in_first", "in_rest"])

    def use(self, basalt: Basalt) -> None:
        """Switch to a board."""
        for program in self.programs:
            program["in_columns"] = basalt.grid.in_columns

    def warm_up(self) -> None:
        """Make an empty draw with each shader, so that none compiles in a fight."""
        for program in self.programs:
            program["extent"] = 0, 0, 0, 0
            with alpha_blending(self._ctx, hidden_by_walls=True):
                self._columns.warm_up(program)
            program["extent"] = -1.3, -1.3, 1.3, 1.3

    def draw(self, draw_list: DrawList) -> None:
        """Draw the holes, bridges and warnings of one frame."""
        prisms, warnings = (
            rows_of(draw_list.column_prisms.tobytes()),
            rows_of(draw_list.column_warnings.tobytes()).copy(),
        )
        warnings[:, NEIGHBOURS] = 0  # From above, taller neighbours hide part of it. Here depth does that.
        with alpha_blending(self._ctx, hidden_by_walls=True):
            self._columns.draw(
                self._sunk, draw_list.column_holes.tobytes() + prisms[prisms[:, TOP] <= 0].tobytes()
            )
            self._columns.draw(self._warning, warnings.tobytes())
