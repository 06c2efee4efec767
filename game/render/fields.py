"""Distances to the walls, the water and the tides round one chunk, for painting and decorating it."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from components.level import Tile
from game.render.grid import Floats, Mask

CHUNK = 8
"""Tiles along the side of a chunk."""

MARGIN = 2
"""Tiles of the fields beyond it, since a fern that is rooted out there can hang into it."""

SAMPLES = 10
"""To a tile."""

REACH = 2
"""Tiles at which distances stop growing."""

OVERHANG, FACE = 3, 9
"""Samples by which a wall's top covers the floor behind it, and of its face that show."""

ROUNDING = 3
"""Samples. More would move a corner of the shore over a tenth of a tile from the edge that kills."""

SIDE = CHUNK + 2 * MARGIN
_WITHIN = (np.arange(SAMPLES, dtype=np.float32) + 0.5) / SAMPLES
_GAPS = [np.maximum(0, np.maximum(k - _WITHIN, _WITHIN - k - 1)) ** 2 for k in range(-REACH, REACH + 1)]


@dataclass(frozen=True, slots=True, kw_only=True)
class Fields:
    """Signed distances in tiles, positive inside, on a square of samples."""

    left: int
    top: int
    wall: Floats
    water: Floats
    shore: Floats
    """`water` as it is drawn, with round corners."""
    roof: Floats
    """The top of a wall, as it is drawn."""
    shadow: Floats
    """From 0 to 1."""
    flats: Floats
    """Floor that a tide covers."""
    depth: Floats
    """`water` at high tide, with its corners smoothed away."""


def distance_to(mask: Mask) -> Floats:
    """The exact distance to the nearest of these tiles, for all but the outer `REACH` of them."""
    if mask.all() or not mask.any():
        side = (len(mask) - 2 * REACH) * SAMPLES
        return np.full((side, side), 0 if mask.any() else REACH, np.float32)
    squared = np.where(mask, np.float32(0), np.float32(REACH**2))
    for _ in range(2):
        count = len(squared) - 2 * REACH
        nearest = squared[:count, None] + _GAPS[0][:, None]
        for k, gap in enumerate(_GAPS[1:], 1):
            np.minimum(nearest, squared[k : k + count, None] + gap[:, None], out=nearest)
        squared = nearest.reshape(count * SAMPLES, -1).T
    return np.sqrt(squared)


def smoothed(values: Floats, reach: int) -> Floats:
    """The mean of the square round each sample, for all but the outer `reach` of them."""
    for _ in range(2):
        sums = np.cumsum(values, axis=0)
        values = ((sums[2 * reach :] - sums[: -2 * reach]) / (2 * reach)).T
    return values


def measure(tiles: NDArray[np.uint8], flats: Mask, left: int, top: int) -> Fields:
    """The fields of the chunk with this corner. Beyond the map there is more of its outer wall."""
    around = np.arange(-MARGIN - REACH - 1, CHUNK + MARGIN + REACH + 1)
    window = np.ix_((top + around).clip(0, len(tiles) - 1), (left + around).clip(0, tiles.shape[1] - 1))
    walls, wet = tiles[window] == Tile.WALL, tiles[window] == Tile.WATER
    tidal = flats[window] & ~walls & ~wet
    wall = distance_to(~walls) - distance_to(walls)
    # Measured against floor alone, water runs on under a wall and has no shore there.
    water = distance_to(~walls & ~wet) - distance_to(wet)

    flooded = distance_to(~walls & ~wet & ~tidal) - distance_to(wet | tidal) if tidal.any() else water

    def kept(values: Floats, dx: int = 0, dy: int = 0) -> Floats:
        return values[SAMPLES + dy :, SAMPLES + dx :][: SIDE * SAMPLES, : SIDE * SAMPLES]

    cast = np.max([kept(wall, -step, -round(step * 0.75)) for step in (0, 1, 3, 4, 5, 7, 8)], axis=0)
    return Fields(
        left=left - MARGIN,
        top=top - MARGIN,
        wall=kept(wall),
        water=kept(water),
        shore=kept(smoothed(water, ROUNDING), -ROUNDING, -ROUNDING),
        roof=np.minimum(kept(wall, 0, OVERHANG), kept(wall, 0, FACE)),
        shadow=(cast * 4 + 0.6).clip(0, 1),
        flats=kept(distance_to(~tidal & ~walls) - distance_to(tidal)),
        depth=smoothed(flooded, SAMPLES),
    )
