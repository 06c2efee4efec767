"""The sandbox's level: one screen, with a little of everything to fight around."""

import numpy as np

from components.level import Level, Tile

NAME = "sandbox"
START = (11.5, 9.5)
ENEMY_SIDE = (20.5, 9.5)

_TILES = {".": Tile.FLOOR, "#": Tile.WALL, "~": Tile.WATER, "o": Tile.RUBBLE_LOW}
_ROWS = """
################################
################################
###..........................###
##............................##
##............................##
##........##.........~~~~.....##
##........##..........~~~~....##
##............................##
##............................##
##............................##
##............................##
##............................##
##.....~~~~.........##........##
##......~~~~........##........##
##.............ooo............##
###..........................###
################################
################################
"""


def arena() -> Level:
    """Build the sandbox's level. It has no zones and costs no lives, so it can be neither won nor lost."""
    tiles = np.array([[_TILES[mark] for mark in row] for row in _ROWS.split()], np.uint8)
    return Level(name=NAME, tiles=tiles, start=START, cards=True, melee=True, costs_lives=False)
