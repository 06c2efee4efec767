"""A hexagonal board as a field of basalt columns: the height of each, and where its surfaces lie."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from components.level import Tile
from components.scene import Terrain
from game.render.grid import Floats, Mask, hash_fraction
from game.render.terrain.distance_fields import MARGIN, REACH, SAMPLES, SIDE, DistanceFields
from systems.physics.grids import grid_of
from systems.physics.hex_grid import LINE_GAP, HexGrid

SEA, COVER = -0.42, 0.7
"""The heights of the water and of a raised column, in tiles above the floor. The shaders have `SEA` too."""
LOW_WALL, HIGH_WALL = 0.55, 1.95
PADDING = 6
"""Cells of wall that are added round the board, so that it fades into the dark. It must be even."""
FADE = (0.0, 0.0, 0.26, 0.55, 0.8, 0.93, 1.0)
"""How far a column has faded, by its number of steps from open ground."""


class Basalt:
    """The arrays are by [row, column], with `PADDING` added on every side."""

    def __init__(self, terrain: Terrain) -> None:
        grid = grid_of(terrain)
        assert isinstance(grid, HexGrid)
        self.grid, self.cells = grid, terrain.tiles
        self._tiles = np.pad(terrain.tiles, PADDING, constant_values=Tile.WALL)
        rows, columns = self._tiles.shape
        self._padded = HexGrid(columns, rows, grid.in_columns, grid.shifts_even)
        walls = self._tiles == Tile.WALL
        self._depth, near = np.zeros(walls.shape, np.intp), ~walls
        for _ in FADE[1:]:
            self._depth += ~near
            near = near | np.any([self._beside(near, way) for way in range(6)], axis=0)
        self.fade = np.array(FADE, np.float32)[self._depth]
        self.heights = np.where(
            walls, self._wall_heights(walls), (self._tiles == Tile.WATER) * np.float32(SEA)
        )

    def _wall_heights(self, walls: Mask) -> Floats:
        """Walls are uneven and climb away from the water, but none hides much open ground."""
        northward = [way for way, (_, y) in enumerate(self.grid.directions) if y < 0]
        hides = np.any([self._beside(~walls, way) for way in northward], axis=0)
        nearly_hides = np.any([self._beside(hides, way) for way in northward], axis=0)
        roll = hash_fraction(np.arange(walls.size, dtype=np.int64)).reshape(walls.shape)
        tall = np.minimum(0.45 + 0.28 * self._depth + roll * 0.85, np.where(nearly_hides, 1.4, HIGH_WALL))
        return np.where(hides, LOW_WALL + roll * 0.3, tall).astype(np.float32)

    def _beside(self, mask: Mask, way: int) -> Mask:
        """For each cell, the value of its neighbour in one direction."""
        grid = self._padded
        next_line = 1 if grid.in_columns else grid.columns
        lines = np.indices(mask.shape)[int(grid.in_columns)]
        even, odd = (np.roll(mask, -grid.steps(cell)[way]) for cell in (0, next_line))
        return np.where(lines & 1, odd, even)

    def height_of(self, cell: int) -> float:
        """The height of one of the board's own cells, at rest."""
        row, column = divmod(cell, self.grid.columns)
        return float(self.heights[row + PADDING, column + PADDING])

    def fields(self, left: int, top: int) -> DistanceFields:
        """The distance fields of a chunk, from which its decorations are scattered.

        Only a sample's own cell and its neighbours are measured, and every wall counts as a low one.
        """
        grid, side = self._padded, SIDE * SAMPLES
        corner = np.array((left - MARGIN, top - MARGIN))
        corner = corner + PADDING * np.array((LINE_GAP, 2.0) if grid.in_columns else (2.0, LINE_GAP))
        lift = round(COVER * SAMPLES)
        # Every other sample is enough here, and takes a quarter of the time.
        points = (np.mgrid[: side + lift + 1 : 2, :side:2][::-1] + 1) / SAMPLES + corner[:, None, None]
        places = grid.locate(points)
        (x, y), cells = points - grid.centres(places), places[1] * grid.columns + places[0]
        line = places[0 if grid.in_columns else 1] & 1
        steps = np.array((grid.steps(0), grid.steps(1 if grid.in_columns else grid.columns)))
        edges = [
            (1 - x * out_x - y * out_y, self._tiles.take(cells + steps[line, way], mode="clip"))
            for way, (out_x, out_y) in enumerate(grid.directions)
        ]

        def distance_inside(tile: Tile) -> Floats:
            is_inside = self._tiles.take(cells) == tile
            gap = np.min([np.where((beyond == tile) != is_inside, to, REACH) for to, beyond in edges], axis=0)
            signed: Floats = np.where(is_inside, gap, -gap).astype(np.float32)
            return signed.repeat(2, 0).repeat(2, 1)

        wall, water = distance_inside(Tile.WALL), distance_inside(Tile.WATER)
        # The sides of the columns to the north take up some of the water.
        water = np.minimum(water, np.roll(water, round(-SEA * SAMPLES), 0))[:side]
        roof, nothing = wall[lift : lift + side], np.full((side, side), -REACH, np.float32)
        return DistanceFields(
            left=left - MARGIN,
            top=top - MARGIN,
            wall=wall[:side],
            water=water,
            shore=water,
            roof=roof,
            shadow=nothing,
            flats=nothing,
            depth=water,
        )

    def texels(self) -> NDArray[np.float32]:
        """The texture that `bake_basalt.frag` reads."""
        return np.dstack([self.heights, self.fade]).astype(np.float32)


@lru_cache(maxsize=2)
def basalt_of(terrain: Terrain) -> Basalt | None:
    """A hexagonal board's columns, or None for a square board."""
    return None if terrain.shape == "square" else Basalt(terrain)
