"""Grows the causeway that the party crosses between two floors.

It runs from west to east: a landing, a winding stretch whose columns rise, an island with one fight, a
stretch whose columns sink, and a fork. The cells of a path through all of these are always floor, so noise
can shape the rest freely.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.level import Area, Barrier, ColumnWave, Decal, Level, Prop, Rect, Tile, Zone
from components.units import Vec
from systems.floor_generation.crossing_plan import CrossingPlan
from systems.floor_generation.randomness import FloorRandom
from systems.floor_generation.waves import wave_for_budget
from systems.physics.grids import make_grid
from systems.physics.navigation import as_bits, cells_in, cells_under, flood_fill

COLUMNS, ROWS = 60, 21
GRID = make_grid("odd_rows", COLUMNS, ROWS)
LANDING, WEST_GATE, ISLAND, EAST_GATE, FORK, EXITS = 5, 21, 28, 35, 50, 54
"""The column of each landmark."""
MIDDLE_ROW, MAX_SWAY = 10, 3
"""The path keeps within `MAX_SWAY` rows of the middle."""
EXIT_ROWS = {2: (-2, 2), 3: (-3, 0, 3)}
"""For each number of exits, their rows as counted from the fork's."""
PATH_RADIUS = 2.1
"""Tiles round each cell of the path that are floor. This takes in its six neighbours."""


class Destination(NamedTuple):
    """What one exit leads to, and what it gives."""

    board: str
    reward: str


def build_causeway(name: str, plan: CrossingPlan, destinations: Sequence[Destination], seed: int) -> Level:
    """A crossing with an exit for each of two or three destinations."""
    rng = FloorRandom(name, seed, "causeway")
    path = _path(rng)
    start, island, fork = (_at(column, path[column]) for column in (LANDING, ISLAND, FORK))
    exit_rows = [path[FORK] + offset for offset in EXIT_ROWS[len(destinations)]]
    exits = [_at(EXITS, row) for row in exit_rows]
    spawns = tuple(_at(ISLAND + across, path[ISLAND] + down) for across in (1, 4) for down in (-2, 2))
    wave, _ = wave_for_budget(plan.enemies, plan.budget, FloorRandom(name, seed, "waves"))
    arena = _around(WEST_GATE + 1, EAST_GATE - 1, island, 9)
    rising, sinking = _span(LANDING + 4, WEST_GATE - 2), _span(EAST_GATE + 2, FORK - 4)
    lamps = [_at(column, path[column] + side) for column in (LANDING + 1, FORK - 2) for side in (-1, 1)]
    return Level(
        name=name,
        tiles=_tiles(path, exit_rows, spawns, rng),
        start=start,
        shape="odd_rows",
        zones=(
            Zone(name="Landing", area=_around(1, LANDING + 3, start, 8), kind="start", music=plan.music),
            Zone(name="Island", area=arena, waves=(wave,) if wave else (), spawns=spawns, music=plan.music),
            Zone(name="Fork", area=_around(FORK - 3, COLUMNS - 2, fork, 10), kind="stairs", music=plan.music),
        ),
        barriers=tuple(
            Barrier(area=_around(gate, gate, island, 3)) for gate in (WEST_GATE, EAST_GATE) if wave
        ),
        column_waves=(
            ColumnWave(area=rising, motion="rise", travels="west", period=4.0, lasts=1.5, density=0.35),
            ColumnWave(area=arena, travels="outward", period=6.0, lasts=2.5, density=0.2, during="fight"),
            ColumnWave(area=sinking, motion="sink", travels="west", period=5.0, lasts=1.5, density=0.35),
        ),
        props=tuple(
            Prop(archetype="stairs_down", at=at, board=board, reward=reward)
            for at, (board, reward) in zip(exits, destinations, strict=True)
        ),
        areas=(
            Area(name="rising", area=_span(LANDING + 4, LANDING + 9), prompt="rising_columns"),
            Area(name="sinking", area=_span(EAST_GATE + 1, EAST_GATE + 6), prompt="sinking_columns"),
            Area(name="fork", area=_span(FORK - 3, FORK), prompt="choose_exit"),
        ),
        decals=tuple(Decal(sprite="brazier", at=at) for at in lamps),
        biome=plan.biome,
        cards=True,
        melee=True,
        orb=True,
        fog=True,
        triggers=plan.triggers,
    )


def _path(rng: FloorRandom) -> list[int]:
    """The path's row in each column. It moves a row at a time, and is straight through each landmark."""
    wanted = MIDDLE_ROW + (rng.noise(1, COLUMNS)[0] - 0.5) * 4 * MAX_SWAY
    rows = [MIDDLE_ROW]
    for column, goal in enumerate(wanted.tolist()[1:], 1):
        winds = LANDING + 2 < column < WEST_GATE - 1 or EAST_GATE + 1 < column < FORK - 3
        step = (goal > rows[-1] + 0.5) - (goal < rows[-1] - 0.5) if winds else 0
        rows.append(max(MIDDLE_ROW - MAX_SWAY, min(MIDDLE_ROW + MAX_SWAY, rows[-1] + step)))
    return rows


def _tiles(
    path: list[int], exit_rows: list[int], spawns: Sequence[Vec], rng: FloorRandom
) -> NDArray[np.uint8]:
    """Floor round the path and the landmarks, sea round that, and cliffs beyond."""
    x, y = np.array([GRID.centre(cell) for cell in range(ROWS * COLUMNS)]).T.reshape(2, ROWS, COLUMNS)
    shore, sea = rng.noise(ROWS * 2, COLUMNS * 2)[::2, ::2], rng.noise(ROWS * 2, COLUMNS * 2)[::2, ::2]

    def near(
        points: Sequence[Vec], radius: NDArray[np.float64] | float, stretch: float = 1.0
    ) -> NDArray[np.bool_]:
        inside = np.zeros((ROWS, COLUMNS), np.bool_)
        for at_x, at_y in points:
            across, down = (x - at_x) / stretch, y - at_y
            inside |= across * across + down * down <= radius * radius
        return inside

    spine = [_at(column, path[column]) for column in range(LANDING, FORK + 1)]
    branches = [
        _at(column, max(path[FORK] - reach, min(path[FORK] + reach, row)))
        for reach, column in enumerate(range(FORK, EXITS + 1))
        for row in exit_rows
    ]
    floor = near(spine, PATH_RADIUS + 3 * shore) | near([*branches, *spawns], PATH_RADIUS)
    floor |= near([spine[0]], 4 + 2 * shore) | near([spine[ISLAND - LANDING]], 6 + 2 * shore, stretch=1.7)
    land = [GRID.centre(cell) for cell in cells_in(as_bits(floor))]
    tiles = np.full((ROWS, COLUMNS), Tile.WALL, np.uint8)
    tiles[near(land, PATH_RADIUS + 4.5 * sea)] = Tile.WATER
    tiles[floor] = Tile.FLOOR

    # Cliffs close in round the island, so that its two barriers seal it.
    row = path[ISLAND]
    tiles[: row - 4, WEST_GATE:EAST_GATE] = tiles[row + 5 :, WEST_GATE:EAST_GATE] = Tile.WALL
    for gate in WEST_GATE, EAST_GATE:
        tiles[: row - 1, gate] = tiles[row + 2 :, gate] = Tile.WALL
    tiles[[0, -1], :] = tiles[:, [0, -1]] = Tile.WALL

    # Noise may leave floor that nobody can walk to.
    walkable = as_bits(tiles == Tile.FLOOR)
    stranded = walkable & ~flood_fill(walkable, GRID, cells_under(GRID, spine[:1]))
    tiles.flat[list(cells_in(stranded))] = Tile.WATER
    return tiles


def _at(column: int, row: int) -> Vec:
    return GRID.centre(row * COLUMNS + column)


def _span(first: int, last: int) -> Rect:
    """The rectangle that holds the centres of these columns, from the top of the board to the bottom."""
    return Rect(2 * first + 1, 1, 2 * (last - first + 1), GRID.size[1] - 2)


def _around(first: int, last: int, middle: Vec, reach: int) -> Rect:
    """The part of a span that lies within so many tiles of a point's row."""
    return _span(first, last)._replace(y=round(middle[1]) - reach, height=2 * reach)
