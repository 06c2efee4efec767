"""Strews a biome's decoration over a chunk. Clutter hugs the edges, and arenas stay clear."""

import math

import numpy as np

from game.biome import Habitat, Scatter
from game.render.atlas import Atlas
from game.render.fields import MARGIN, SAMPLES, SIDE, Fields
from game.render.grid import Floats, Mask, chance
from game.render.palette import rgb
from game.render.patterns import NOISE_SIZE, noise
from game.render.quads import blank_quads

SHADOW = (0.02, 0.02, 0.05, 0.43)
SHADOW_OFFSET = (0.06, 0.1)
CLUMPS_PER_TILE = 7
DIMMING = np.array([1.2, 1, 0.75], np.float32)
"""Powers that turn what is dimmed toward blue."""


def suits(habitat: Habitat, wall: Floats, water: Floats, roof: Floats, flats: Floats) -> Mask:
    """Which points, with these distances, lie in a habitat."""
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


def strew(rule: Scatter, salt: int, fields: Fields, atlas: Atlas) -> Floats:
    """Quads for one rule, in an order on which neighbouring chunks agree."""
    tries = max(1, math.ceil(rule.density))
    row, column, attempt = np.indices((SIDE, SIDE, tries)).reshape(3, -1)
    spot = chance(column + fields.left, row + fields.top, attempt + salt * 8) * 0x1000000
    roll, across, down, size, spin, tone = chance(spot.astype(np.int64), np.arange(6)[:, None])
    x, y = fields.left + column + across, fields.top + row + down
    at = row * SAMPLES + (down * SAMPLES).astype(int), column * SAMPLES + (across * SAMPLES).astype(int)
    chosen = suits(rule.on, fields.wall[at], fields.water[at], fields.roof[at], fields.flats[at])
    chosen &= roll * tries < rule.density
    if not chosen.any():
        return blank_quads(0)
    patch = (np.floor(np.array([y, x]) * CLUMPS_PER_TILE).astype(int) + salt * 37) % NOISE_SIZE
    chosen &= noise()[patch[0], patch[1], 0] >= rule.clump * 255

    sprite = atlas[rule.sprite]
    scale = rule.scale[0] + size * (rule.scale[1] - rule.scale[0])
    light = np.clip(1.1 - fields.roof[at] * 0.5, 0.36, 1) * (0.75 + 0.25 * tone)
    quads = blank_quads(len(x))
    quads[:, 0], quads[:, 1] = x, y
    quads[:, 2:4] = np.minimum(scale, 2 * MARGIN / math.hypot(*sprite.size))[:, None]
    quads[:, 4] = (spin * 2 - 1) * math.radians(rule.spin)
    quads[:, 6:14] = sprite.frames[0]
    quads[:, 14:17] = light[:, None] ** DIMMING * rgb(rule.tint)
    quads[:, 17] = 1
    quads = quads[chosen][np.argsort(light[chosen], kind="stable")]
    if not rule.shadow:
        return quads
    quads = quads.repeat(2, axis=0)
    quads[::2, :2] += SHADOW_OFFSET
    quads[::2, 14:] = SHADOW
    return quads
