"""The part of a replay that holds one board's terrain."""

import numpy as np

from components.level import Tile
from components.scene import Terrain
from game.replay.codec import decode_fields, encode
from game.replay.tables import IntTable, as_json, join_part, split_part

MAX_TERRAIN_SIDE = 2048


def write_terrain(terrain: Terrain) -> bytes:
    body = encode(terrain) | {"width": terrain.tiles.shape[1]}
    tiles = IntTable(("tile",), terrain.tiles.astype(np.int32).reshape(-1, 1))
    return join_part(as_json(body), {"tiles": tiles})


def read_terrain(part: bytes) -> Terrain:
    body, tables = split_part(part)
    tiles = tables["tiles"].pick("tile").reshape(-1, body["width"])
    if max(tiles.shape) > MAX_TERRAIN_SIDE or not 0 <= tiles.min() <= tiles.max() <= max(Tile):
        raise ValueError("not a board")
    return Terrain(tiles=tiles.astype(np.uint8), **decode_fields(Terrain, body))
