"""Scatters a biome's small decorations, such as ferns and bones, over a chunk."""

import math

import numpy as np

from game.content.biome import Habitat, Scatter
from game.render.atlas import Atlas
from game.render.grid import Floats, Mask, hash_fraction
from game.render.palette import rgb
from game.render.quads import ALPHA, ANGLE, FRAME, POSITION, RGB, SCALE, TINT, X, Y, blank_quads
from game.render.terrain.distance_fields import MARGIN, SAMPLES, SIDE, DistanceFields
from game.render.terrain.patterns import NOISE_SIZE, noise

SHADOW = (0.02, 0.02, 0.05, 0.43)
SHADOW_OFFSET = (0.06, 0.1)
CLUMPS_PER_TILE = 7
DIMMING = np.array([1.2, 1, 0.75], np.float32)
"""Exponents for red, green and blue. Raising a brightness to them makes darker things bluer."""


def in_habitat(habitat: Habitat, wall: Floats, water: Floats, roof: Floats, flats: Floats) -> Mask:
    """Which points lie in a habitat, given their signed distances, which are negative outside each thing."""
    if habitat == "beyond":
        return roof > 0.85
    if habitat == "wall_top":
        return (roof > 0.2) & (roof <= 0.85) & (wall > 0.2)
    clear = np.maximum(wall, roof) < -0.15
    if habitat == "water":
        return clear & (water > 0.6) & (water < 1.4) & (wall < -0.4)
    if habitat == "shallows":
        return clear & (water > 0.3) & (water < 0.55)
    dry = clear & (water < -0.2) & (flats < -0.1)
    if habitat == "floor":
        return dry
    return dry & (wall > -0.65 if habitat == "wall_foot" else np.maximum(wall, water) > -0.55)


def scatter_quads(rule: Scatter, salt: int, fields: DistanceFields, atlas: Atlas) -> Floats:
    """The quads for one scatter rule.

    Every tile gets the same number of candidates, and all are worked out at once. Their random numbers are
    hashes of the tile's position and `salt`, so two chunks agree about a sprite that overlaps both.
    """
    tries = max(1, math.ceil(rule.density))
    row, column, attempt = np.indices((SIDE, SIDE, tries)).reshape(3, -1)
    spot = hash_fraction(column + fields.left, row + fields.top, attempt + salt * 8) * 0x1000000
    roll, across, down, size, spin, tone = hash_fraction(spot.astype(np.int64), np.arange(6)[:, None])
    x, y = fields.left + column + across, fields.top + row + down
    at = row * SAMPLES + (down * SAMPLES).astype(int), column * SAMPLES + (across * SAMPLES).astype(int)
    chosen = in_habitat(rule.on, fields.wall[at], fields.water[at], fields.roof[at], fields.flats[at])
    chosen &= roll * tries < rule.density
    if not chosen.any():
        return blank_quads(0)
    # Broad noise thins the candidates into clumps.
    patch = (np.floor(np.array([y, x]) * CLUMPS_PER_TILE).astype(int) + salt * 37) % NOISE_SIZE
    chosen &= noise()[patch[0], patch[1], 0] >= rule.clump * 255

    sprite = atlas[rule.sprite]
    scale = rule.scale[0] + size * (rule.scale[1] - rule.scale[0])
    light = np.clip(1.1 - fields.roof[at] * 0.5, 0.36, 1) * (0.75 + 0.25 * tone)
    quads = blank_quads(len(x))
    quads[:, X], quads[:, Y] = x, y
    quads[:, SCALE] = np.minimum(scale, 2 * MARGIN / math.hypot(*sprite.size))[:, None]
    quads[:, ANGLE] = (spin * 2 - 1) * math.radians(rule.spin)
    quads[:, FRAME] = sprite.frames[0]
    quads[:, RGB] = light[:, None] ** DIMMING * rgb(rule.tint)
    quads[:, ALPHA] = 1
    # Darker sprites go first. The sort is stable, so overlapping chunks draw them in the same order.
    quads = quads[chosen][np.argsort(light[chosen], kind="stable")]
    if not rule.shadow:
        return quads
    # Each quad is doubled, and the first of the pair becomes its shadow.
    quads = quads.repeat(2, axis=0)
    quads[::2, POSITION] += SHADOW_OFFSET
    quads[::2, TINT] = SHADOW
    return quads
