"""Scenes made by hand, so that the renderer is tested without a match."""

import numpy as np

from components.body import Look
from components.hud import Hud, SeatView
from components.level import Tile
from components.scene import Actor, Scene, Shots, ShotStyle, Terrain, View

LEGEND = dict(zip(".#~,%A^>v<M", Tile, strict=True))
STYLES = tuple(ShotStyle(sprite, "someone") for sprite in ("dart", "orb", "sting"))
DART, ORB, STING = range(3)
HALL = ["#" * 32] * 2 + ["#" + "." * 30 + "#"] * 15 + ["#" * 32]


def terrain(rows=HALL, biome="temple", decals=(), fog=False):
    tiles = np.array([[LEGEND[letter] for letter in row] for row in rows], np.uint8)
    return Terrain(key=f"{rows}{decals}{fog}", name="test", tiles=tiles, biome=biome, decals=decals, fog=fog)


def actor(archetype, x, y, role="enemy", id=None, **fields):
    number = id or int(x * 100 + y) + 10
    return Actor(number, role, archetype, Look(sprite=archetype), x, y, **fields)


def knight(x, y, seat=0, **fields):
    return actor("knight", x, y, "knight", seat + 1, seat=seat, radius=0.2, **fields)


def seat(index=0, **fields):
    return SeatView(index, index, False, index + 1, 0, 100, 1, 1, 0.0, 0, (), 0, "", (), 0)._replace(**fields)


def shots(*rows, styles=STYLES):
    """Each row is x, y, vx, vy, radius, style, seat and hostile."""
    table = np.array(rows, np.float32).reshape(-1, 8).T
    return Shots(np.arange(len(rows)), table, styles)


def scene(ground=None, **fields):
    usual = {
        "tick": 100,
        "terrain": ground or terrain(),
        "view": View(16, 9, 32, 18),
        "actors": (),
        "shots": shots(),
        "telegraphs": (),
        "fixtures": (),
        "rooms": (),
        "seats": (seat(),),
        "hud": Hud(5, 5),
        "events": (),
        "result": None,
    }
    return Scene(**usual | fields)
