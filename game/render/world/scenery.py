"""Lamps, rubble, arches and the specks in the air."""

import math

import numpy as np

from components.level import Tile
from game.content.biome import Biome
from game.render.draw_list import ABOVE_ENEMIES, DrawList
from game.render.fog_of_war import FogOfWar
from game.render.grid import hash_fraction
from game.render.palette import paint, shine
from game.render.quads import FRAME, SCALE, TINT, X, Y, blank_quads
from game.render.terrain.decorations import BASALT_OBSTACLES, OBSTACLES, Decoration, Decorations

MOTES = hash_fraction(np.arange(28), np.arange(4)[:, None])
"""Four random numbers for each speck of dust: its x, y, phase and size."""
MOTE_HEIGHT = 2.5
LAST_VISIBLE_AGE = 0.8
"""The fraction of its life after which a rising spark is under two pixels across."""
MOTE_FIELD = 44.0, 28.0
"""The specks wrap round in a rectangle of this many tiles, so that a few cover any map."""
OVERHEAD_ONLY = frozenset((*OBSTACLES.values(), *BASALT_OBSTACLES.values(), "shopkeeper"))
"""In first person the obstacles are built of stone instead, and the keeper is part of the stall."""
ARCHES = OBSTACLES[Tile.ARCH], BASALT_OBSTACLES[Tile.ARCH]


def draw_scenery(draw_list: DrawList, decorations: Decorations, biome: Biome, fog: FogOfWar) -> None:
    """All the scenery that is not baked into the ground."""
    for piece in decorations.lamps.near(draw_list.window, 3.5):
        if draw_list.shows(piece.x, piece.y, 3.5) and not fog.hides(piece.x, piece.y):
            draw_list.stand(piece.x, piece.y)
            lamp(draw_list, piece, biome)
    for sprite, x, y, scale, _ in decorations.small_lamps.near(draw_list.window, 2):
        if draw_list.shows(x, y, 2) and not fog.hides(x, y):
            draw_list.stand(x, y)
            draw_list.add_sorted(y, draw_list.atlas.still(sprite), x, y, 0.7 * scale, paint("#e1cdb4"))
            draw_list.glow(x, y - 0.15, 1.3, biome.lamplight, 0.35)
            draw_list.light(x, y, 2.6, biome.lamplight, 1.4 * flicker(draw_list.seconds, x + y))
    tint = draw_list.dimmed("#e0dce4", depth=2.2)
    for sprite, x, y, scale, _ in decorations.upright.near(draw_list.window, 2):
        if (draw_list.overhead or sprite not in OVERHEAD_ONLY) and not fog.hides(x, y):
            draw_list.stand(x, y)
            # A knight slides under an arch, and so is the one thing drawn beneath it.
            depth = y + 2 * ABOVE_ENEMIES if sprite in ARCHES else y - 0.3
            draw_list.shadow(x + 0.08, y + 0.35, scale)
            draw_list.add_sorted(depth, draw_list.atlas[sprite].looping(draw_list.seconds), x, y, scale, tint)
    draw_list.leave()
    motes(draw_list, biome)


def flicker(seconds: float, phase: float) -> float:
    """A flame's brightness, which stays within a tenth of 1."""
    return 1 + 0.06 * math.sin(seconds * 7.3 + phase * 5) + 0.04 * math.sin(seconds * 12.1 + phase * 3)


def lamp(draw_list: DrawList, piece: Decoration, biome: Biome) -> None:
    """A brazier and its fire."""
    sprite, x, y, scale, _ = piece
    draw_list.shadow(x + 0.08, y + 0.5 * scale, 0.95 * scale)
    draw_list.add_sorted(y, draw_list.atlas.still(sprite), x, y, 0.85 * scale, paint("#cdbebe"))
    if biome.flame:
        flame = draw_list.atlas[biome.flame].looping(draw_list.seconds + x * 0.37 + y)
        draw_list.add_sorted(y, flame, x, y - 0.17 * scale, scale, stretch=(0.58, 0.48))
    draw_list.glow(x, y - 0.4, 2.5, biome.lamplight, 0.43)
    draw_list.light(x, y + 0.3, 4.2, biome.lamplight, 2.3 * flicker(draw_list.seconds, x + y))
    rising_sparks(draw_list, x, y - 0.6, biome.motes, x * 7 + y)


def rising_sparks(draw_list: DrawList, x: float, y: float, colour: str, phase: float) -> None:
    """A few sparks that drift up from a fire."""
    spark = draw_list.atlas.still("spark")
    for index in range(3):
        turns = draw_list.seconds * 0.8 + phase + index / 3
        age = turns % 1
        if age > LAST_VISIBLE_AGE:
            continue
        drift = math.sin(int(turns) * 12.9 + index * 4.1 + age * 3) * 0.35 * age
        draw_list.air.add(spark, x + drift, y - age * 1.1, 0.24 * (1 - age), shine(colour))


def motes(draw_list: DrawList, biome: Biome) -> None:
    """Dust in the sun, and fireflies in the dark."""
    left, top, _, _ = draw_list.window
    across, down, phase, size = MOTES
    drift = draw_list.seconds * (0.1 + 0.25 * size)
    quads = blank_quads(len(size))
    quads[:, X] = left + (across * MOTE_FIELD[0] + drift - left) % MOTE_FIELD[0]
    quads[:, Y] = top + (down * MOTE_FIELD[1] + np.sin(drift * 2 + phase * 9) - top) % MOTE_FIELD[1]
    quads[:, SCALE] = (0.18 + 0.18 * size)[:, None]
    quads[:, FRAME] = draw_list.atlas.still("glow")
    twinkle = np.sin(draw_list.seconds * 0.9 + phase * 40).clip(0, 1)
    quads[:, TINT] = twinkle[:, None] * shine(biome.motes, 0.6 + 0.4 * draw_list.darkness)
    is_lit = twinkle > 0.05
    draw_list.add_raised(quads[is_lit], phase[is_lit] * MOTE_HEIGHT)
