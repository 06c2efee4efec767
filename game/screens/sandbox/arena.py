"""The sandbox's level: one screen, with a little of everything to fight around."""

from dataclasses import replace

import numpy as np

from components.level import ColumnWave, Level, Rect, Tile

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
_HEXAGON_ROWS = """
################
#~~~........~~~#
#~............~#
#..............#
#..............#
#..............#
#..............#
#~......o.....~#
#~~~.......~~~~#
################
"""
_WAVES = (
    ColumnWave(area=Rect(0, 2, 34, 5), motion="rise", density=0.3, lasts=3),
    ColumnWave(area=Rect(0, 12, 34, 4), motion="sink", travels="west", offset=-4),
)
"""They leave the middle still, where the knight and the enemies begin."""


def arena(*, hexagons: bool = False) -> Level:
    """Build the sandbox's level. It has no zones and costs no lives, so it can be neither won nor lost."""
    rows = (_HEXAGON_ROWS if hexagons else _ROWS).split()
    tiles = np.array([[_TILES[mark] for mark in row] for row in rows], np.uint8)
    level = Level(name=NAME, tiles=tiles, start=START, cards=True, melee=True, costs_lives=False)
    return replace(level, shape="odd_rows", biome="causeway", column_waves=_WAVES) if hexagons else level
