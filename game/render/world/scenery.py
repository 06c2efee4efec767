"""Lamps, rubble, arches and the specks in the air."""

import math

import numpy as np

from game.biome import Biome
from game.render.furnishing import Furnishing, Piece
from game.render.grid import chance
from game.render.palette import paint, shine
from game.render.quads import blank_quads
from game.render.sight import Sight
from game.render.stage import ABOVE_ENEMIES, Stage

MOTES = chance(np.arange(28), np.arange(4)[:, None])
MOTE_FIELD = 44.0, 28.0
"""Tiles after which the specks repeat."""


def stage_scenery(stage: Stage, furnishing: Furnishing, biome: Biome, sight: Sight) -> None:
    """All the scenery that is not baked into the ground."""
    for piece in furnishing.lamps.near(stage.window, 3.5):
        if not sight.hides(piece.x, piece.y):
            lamp(stage, piece, biome)
    for sprite, x, y, scale, _ in furnishing.small_lamps.near(stage.window, 2):
        if not sight.hides(x, y):
            stage.stand(y, stage.atlas.still(sprite), x, y, 0.7 * scale, paint("#e1cdb4"))
            stage.glow(x, y - 0.15, 1.3, biome.lamplight, 0.35)
            stage.light(x, y, 2.6, biome.lamplight, 1.4 * flicker(stage.seconds, x + y))
    tint = stage.dimmed("#e0dce4", depth=2.2)
    for sprite, x, y, scale, _ in furnishing.upright.near(stage.window, 2):
        if not sight.hides(x, y):
            # A knight slides under an arch, and so is the one thing drawn beneath it.
            depth = y + 2 * ABOVE_ENEMIES if sprite == "arch" else y - 0.3
            stage.shadow(x + 0.08, y + 0.35, scale)
            stage.stand(depth, stage.atlas.still(sprite), x, y, scale, tint)
    motes(stage, biome)


def flicker(seconds: float, phase: float) -> float:
    """A flame's brightness, which stays within a tenth of 1."""
    return 1 + 0.06 * math.sin(seconds * 7.3 + phase * 5) + 0.04 * math.sin(seconds * 12.1 + phase * 3)


def lamp(stage: Stage, piece: Piece, biome: Biome) -> None:
    """A brazier and its fire."""
    sprite, x, y, scale, _ = piece
    stage.shadow(x + 0.08, y + 0.5 * scale, 0.95 * scale)
    stage.stand(y, stage.atlas.still(sprite), x, y, 0.85 * scale, paint("#cdbebe"))
    if biome.flame:
        flame = stage.atlas[biome.flame].looping(stage.seconds + x * 0.37 + y)
        stage.stand(y, flame, x, y - 0.17 * scale, scale, stretch=(0.58, 0.48))
    stage.glow(x, y - 0.4, 2.5, biome.lamplight, 0.43)
    stage.light(x, y + 0.3, 4.2, biome.lamplight, 2.3 * flicker(stage.seconds, x + y))
    rising_sparks(stage, x, y - 0.6, biome.motes, x * 7 + y)


def rising_sparks(stage: Stage, x: float, y: float, colour: str, phase: float) -> None:
    """A few sparks that drift up from a fire."""
    spark = stage.atlas.still("spark")
    for index in range(3):
        turns = stage.seconds * 0.8 + phase + index / 3
        age = turns % 1
        drift = math.sin(int(turns) * 12.9 + index * 4.1 + age * 3) * 0.35 * age
        stage.air.add(spark, x + drift, y - age * 1.1, 0.24 * (1 - age), shine(colour))


def motes(stage: Stage, biome: Biome) -> None:
    """Dust in the sun, and fireflies in the dark."""
    left, top, _, _ = stage.window
    across, down, phase, size = MOTES
    drift = stage.seconds * (0.1 + 0.25 * size)
    quads = blank_quads(len(size))
    quads[:, 0] = left + (across * MOTE_FIELD[0] + drift - left) % MOTE_FIELD[0]
    quads[:, 1] = top + (down * MOTE_FIELD[1] + np.sin(drift * 2 + phase * 9) - top) % MOTE_FIELD[1]
    quads[:, 2:4] = (0.18 + 0.18 * size)[:, None]
    quads[:, 6:14] = stage.atlas.still("glow")
    twinkle = np.sin(stage.seconds * 0.9 + phase * 40).clip(0, 1)
    quads[:, 14:] = twinkle[:, None] * shine(biome.motes, 0.6 + 0.4 * stage.gloom)
    stage.air.extend(quads)
