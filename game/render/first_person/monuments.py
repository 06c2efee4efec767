"""Stands the front view of a biome's pillar, such as a statue or a bell, on the pillar's pedestal."""

from collections.abc import Mapping

import numpy as np

from components.units import Vec
from game.render.atlas import Atlas
from game.render.first_person.architecture import PEDESTAL
from game.render.first_person.billboards import BILLBOARD_FLOATS, SCENERY
from game.render.grid import Floats
from game.render.quads import PLAIN
from game.render.terrain.baking import TerrainSource
from game.render.terrain.cache import ChunkKey
from game.render.terrain.distance_fields import CHUNK

SCALE = 0.95
SUNK = 0.14
"""Tiles. Drawn a little low, a flat base seems to stand in the middle of the pedestal and not behind it."""


def find_monuments(source: TerrainSource, atlas: Atlas) -> dict[Vec, str]:
    """The centre and the front view of each pillar that has one. The others are built as columns."""
    fronts = {name: atlas.front_view(name) for name in source.biome.pillars}
    return {
        (piece.x, piece.y): fronts[piece.sprite]
        for piece in source.pieces.all
        if fronts.get(piece.sprite, piece.sprite) != piece.sprite
    }


def monument_billboards(key: ChunkKey, monuments: Mapping[Vec, str], atlas: Atlas) -> Floats:
    """Those whose pedestals are built with a chunk, which is the one that has their top left tile."""
    rows = []
    for (x, y), name in monuments.items():
        if ((x - 1) // CHUNK, (y - 1) // CHUNK) == key:
            frame = _, _, _, bottom, *_ = atlas.still(name)
            rows.append(
                (0, SUNK - bottom * SCALE, SCALE, SCALE, 0, 0, *frame, *PLAIN, x, y, PEDESTAL, SCENERY, 0)
            )
    return np.array(rows, np.float32).reshape(-1, BILLBOARD_FLOATS)
