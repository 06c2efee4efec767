"""Signed distance fields for one chunk: how far each point is from a wall, from water and from a tide.

The terrain shaders use them to draw smooth shores and shadows from square tiles, and `scatter` uses them to
place decorations.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from components.level import Tile
from game.render.grid import Floats, Mask

CHUNK = 8
"""Tiles along the side of a chunk."""

MARGIN = 2
"""Tiles by which the fields extend past the chunk, since a plant rooted outside it can overlap it."""

SAMPLES = 10
"""Samples along a tile's side."""

REACH = 2
"""The greatest distance that is measured, in tiles. Anything further counts as this far."""

OVERHANG, FACE = 3, 9
"""In samples: how far a wall's top overlaps the floor behind it, and the height of its visible face."""

ROUNDING = 3
"""The radius of the blur that rounds the shore, in samples.

More would move a corner over a tenth of a tile from where the water really kills.
"""

SIDE = CHUNK + 2 * MARGIN
"""Tiles along the side of the fields."""
_WITHIN = (np.arange(SAMPLES, dtype=np.float32) + 0.5) / SAMPLES
_GAPS = [np.maximum(0, np.maximum(k - _WITHIN, _WITHIN - k - 1)) ** 2 for k in range(-REACH, REACH + 1)]
"""For each offset from -REACH to REACH, the squared distance along one axis from each sample of a tile to the
tile at that offset.
"""


@dataclass(frozen=True, slots=True, kw_only=True)
class DistanceFields:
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
    """`water` at high tide, heavily blurred."""


def distance_to(mask: Mask) -> Floats:
    """The exact distance from each sample to the nearest true tile. The outer `REACH` tiles are left off.

    A squared distance is dx² + dy², so the minimum can be found one axis at a time. Each pass expands one
    axis from tiles to samples, takes the best of the nearby tiles along it, and transposes the result for the
    next pass.
    """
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
    """A box blur. The outer `reach` samples are left off.

    The sum over a window is the difference of two running sums. Each pass blurs one axis and then transposes.
    """
    for _ in range(2):
        sums = np.cumsum(values, axis=0)
        values = ((sums[2 * reach :] - sums[: -2 * reach]) / (2 * reach)).T
    return values


def measure_fields(tiles: NDArray[np.uint8], flats: Mask, left: int, top: int) -> DistanceFields:
    """Work out the fields of the chunk whose top left tile is given. The map's edge repeats beyond it."""
    around = np.arange(-MARGIN - REACH - 1, CHUNK + MARGIN + REACH + 1)
    window = np.ix_((top + around).clip(0, len(tiles) - 1), (left + around).clip(0, tiles.shape[1] - 1))
    walls, wet = tiles[window] == Tile.WALL, tiles[window] == Tile.WATER
    tidal = flats[window] & ~walls & ~wet
    wall = distance_to(~walls) - distance_to(walls)
    # Measured against floor alone, water runs on under a wall and has no shore there.
    water = distance_to(~walls & ~wet) - distance_to(wet)

    flooded = distance_to(~walls & ~wet & ~tidal) - distance_to(wet | tidal) if tidal.any() else water

    # Every field was measured with a spare tile all round, so that it can be cropped at an offset.
    def kept(values: Floats, dx: int = 0, dy: int = 0) -> Floats:
        return values[SAMPLES + dy :, SAMPLES + dx :][: SIDE * SAMPLES, : SIDE * SAMPLES]

    # A point is in shadow if there is a wall a few samples toward the sun, which is up and to the left.
    cast = np.max([kept(wall, -step, -round(step * 0.75)) for step in (0, 1, 3, 4, 5, 7, 8)], axis=0)
    return DistanceFields(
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
