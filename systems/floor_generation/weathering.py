"""Varies a room by noise: pools spread, rubble gathers and pillars fall, but no way is ever closed."""

from itertools import product

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from components.level import Level, Rect, Tile, cells
from systems.floor_generation.plan import BoardPlan
from systems.floor_generation.randomness import FloorRandom
from systems.physics.geometry import grown

PASSES = 2
"""How many tiles deep a corner can fill."""

OPEN_SQUARE = 4
"""A corner fills only if it is the corner of this much plain floor each way, so passages stay wide."""

PILLAR_RUIN_FRACTION = 0.6
"""A pillar needs stronger noise to fall than a corner does to fill."""

PILLAR = np.pad(np.full((2, 2), Tile.WALL), 1, constant_values=Tile.FLOOR)


def weathered(room: Level, plan: BoardPlan, rng: FloorRandom) -> NDArray[np.uint8]:
    """The room's tiles after the board's `flooding` and `ruin`."""
    tiles = room.tiles.copy()
    if min(tiles.shape) < len(PILLAR):
        return tiles
    wet = rng.noise(*tiles.shape) < plan.flooding
    decay = rng.noise(*tiles.shape)
    changeable = (wet | (decay < plan.ruin)) & ~_reserved(room)

    pillars = (sliding_window_view(tiles, PILLAR.shape) == PILLAR).all(axis=(2, 3))
    for row, column in np.argwhere(pillars) + 1:
        if decay[row, column] < plan.ruin * PILLAR_RUIN_FRACTION:
            tiles[row : row + 2, column : column + 2] = Tile.RUBBLE_HIGH

    for _, (down, across) in product(range(PASSES), product((1, -1), repeat=2)):
        # Flipped views make each of the four kinds of corner the top left one in turn.
        turn = (slice(None, None, down), slice(None, None, across))
        _fill_corners(tiles[turn], changeable[turn], wet[turn])
    return tiles


def _fill_corners(tiles: NDArray[np.uint8], changeable: NDArray[np.bool_], wet: NDArray[np.bool_]) -> None:
    edge = (tiles == Tile.WALL) | (tiles == Tile.WATER)
    corners = changeable[1:, 1:] & (tiles[1:, 1:] == Tile.FLOOR) & edge[:-1, 1:] & edge[1:, :-1]
    for row, column in (np.argwhere(corners) + 1).tolist():
        if (tiles[row : row + OPEN_SQUARE, column : column + OPEN_SQUARE] != Tile.FLOOR).any():
            continue
        by_water = Tile.WATER in (tiles[row - 1, column], tiles[row, column - 1])
        # A lone tile of water would be a pitfall that is easily missed, so pools only grow.
        if by_water and wet[row, column]:
            tiles[row, column] = Tile.WATER
        elif not by_water and not wet[row, column]:
            tiles[row, column] = Tile.RUBBLE_LOW


def _reserved(room: Level) -> NDArray[np.bool_]:
    """The tiles under and round the room's objects, which weathering must leave alone."""
    standing = (room.start, *room.zones[0].spawns, *(prop.at for prop in room.props))
    areas = [
        *(grown(Rect(int(x), int(y), 1, 1), 1) for x, y in standing),
        *(Rect(int(decal.at[0]), int(decal.at[1]), 1, 1) for decal in room.decals),
        *(tide.area for tide in room.tides),
        *(grown(mechanism.area, 1) for mechanism in room.mechanisms),
        *(grown(doorway, 2) for doorway in room.doorways),
    ]
    reserved = np.zeros(room.tiles.shape, dtype=np.bool_)
    for area in areas:
        reserved[cells(area)] = True
    return reserved
