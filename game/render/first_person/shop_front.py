"""Stands a shop's stall, shelves and keeper upright in front of their walls."""

import numpy as np

from components.level import Tile
from game.render.atlas import Atlas
from game.render.first_person.architecture import Hanging
from game.render.first_person.billboards import BILLBOARD_FLOATS, PANEL
from game.render.grid import Floats
from game.render.quads import PLAIN
from game.render.terrain.baking import TerrainSource
from game.render.terrain.cache import ChunkKey
from game.render.terrain.distance_fields import CHUNK

SCALE = 0.85
GAP = 0.25
"""Tiles in front of the wall, which clears its pilasters."""
CLEARANCE = 4.5
PANELS = {
    "shop_stall": (("shop_stall", 1.32, 0.0), ("shopkeeper", 1.49, 0.06)),
    "shop_shelves": (("shop_shelves", 0.62, 0.0), ("shop_shelves", 1.96, 0.0)),
}
"""Each decal's pictures: the sprite, the height of its pivot, and how much further forward it stands."""


def shop_panels(key: ChunkKey, source: TerrainSource, atlas: Atlas) -> Floats:
    """The panels for the shop furniture in a chunk. They face south."""
    rows = []
    for piece in source.pieces.near((key[0] * CHUNK, key[1] * CHUNK, CHUNK, CHUNK), 1):
        if piece.sprite not in PANELS or (piece.x // CHUNK, piece.y // CHUNK) != key:
            continue
        row, column = max(0, int(piece.y)), int(piece.x) % source.tiles.shape[1]
        open_ground = np.flatnonzero(source.tiles[row:, column] != Tile.WALL)
        for sprite, height, forward in PANELS[piece.sprite] if len(open_ground) else ():
            quad = 0, 0, SCALE, SCALE, 0, 0, *atlas.still(sprite), *PLAIN
            rows.append((*quad, piece.x, row + open_ground[0] + GAP + forward, height, PANEL, 0))
    return np.array(rows, np.float32).reshape(-1, BILLBOARD_FLOATS)


def clear_of_shops(hangings: list[Hanging], source: TerrainSource) -> list[Hanging]:
    """The hangings that have no shop furniture near them. The rest would show through it."""
    return [
        hanging
        for hanging in hangings
        if not any(piece.sprite in PANELS for piece in source.pieces.near((*hanging[0], 0, 0), CLEARANCE))
    ]
