"""Stands up the sprites that the top-down view paints into the ground: plants, pots and wall hangings."""

import math
from collections.abc import Callable

import numpy as np

from game.content.biome import Biome, Scatter
from game.render.atlas import Atlas
from game.render.first_person.architecture import LOW, Hanging
from game.render.first_person.billboards import ANCHOR, BILLBOARD_FLOATS, HEIGHT, MODE, PANEL, SCENERY
from game.render.first_person.eye import Projection
from game.render.grid import Floats, hash_fraction
from game.render.palette import rgb
from game.render.quads import (
    ALPHA,
    ANGLE,
    FRAME_BOTTOM,
    PLAIN,
    POSITION,
    QUAD_FLOATS,
    RGB,
    SCALE,
    SCALE_Y,
    TINT,
    Y,
)
from game.render.terrain.cache import ChunkKey
from game.render.terrain.decorations import OBSTACLES
from game.render.terrain.distance_fields import CHUNK, DistanceFields
from game.render.terrain.scatter import scatter_quads

LYING = ("lily", "shell", "roots")
MAX_LEAN = 45
"""Degrees. A sprite that is scattered with more spin than this was drawn from above."""
WALL_HABITATS = ("wall_top", "beyond")
GROWTH = {"beyond": 1.45, "wall_top": 1.2}
MAX_WALL_DENSITY = 0.8
"""Sprites a tile. From the side they overlap, so more would only cost time."""
HEAP_GROWTH = 0.75
"""For heaps of rubble, which would hide the skyline."""
FLOOR_GROWTH = 0.9
"""Things on the floor are smaller than from above, so that they hide no shot."""
BANNER_HEIGHT, RELIEF_HEIGHT, HANGING_TOP = 1.6, 1.0, 2.42

RANGE = BILLBOARD_FLOATS
"""One more column of a billboard: how many tiles ahead it can be and still be drawn."""
FLOOR_RANGES = {True: 11.0, False: 30.0}
"""The range of a plant on the floor, keyed by whether the quality is low."""
LOW_WALL_RANGES = 14.0, 40.0
"""On low quality each plant on a wall has a range between these. Far off they overlap, so few are needed."""
FADE_TILES = 3.0
"""A plant fades out over this much of the end of its range."""


def lies_flat(rule: Scatter) -> bool:
    """Whether a rule's sprites are painted into the ground in first person too."""
    return rule.on not in WALL_HABITATS and (rule.sprite in LYING or rule.spin > MAX_LEAN)


def standing_scatter(
    key: ChunkKey, fields: DistanceFields, biome: Biome, footing: Callable[[Floats], Floats], atlas: Atlas
) -> list[Floats]:
    """Billboards for what is scattered over a chunk. `footing` is as in `Architecture`."""
    found = []
    for salt, rule in enumerate(biome.scatter):
        if lies_flat(rule):
            continue
        quads = scatter_quads(rule, salt, fields, atlas)
        quads = quads[(quads[:, ALPHA] == 1) & (quads[:, POSITION] // CHUNK == key).all(axis=1)]
        boards = np.zeros((len(quads), BILLBOARD_FLOATS), np.float32)
        boards[:, 2:QUAD_FLOATS], boards[:, ANCHOR] = quads[:, 2:], quads[:, POSITION]
        boards[:, HEIGHT], boards[:, MODE] = footing(quads[:, POSITION]), SCENERY
        on_wall = rule.on in WALL_HABITATS
        boards[:, SCALE] *= (
            HEAP_GROWTH if rule.sprite in OBSTACLES.values() else GROWTH.get(rule.on, FLOOR_GROWTH)
        )
        boards[boards[:, HEIGHT] == LOW, SCALE] *= 0.5  # They must not spoil the view over a low wall.
        boards[:, RGB] = rgb(rule.tint)
        if rule.spin <= MAX_LEAN:
            boards[:, ANGLE] *= 0.4
            boards[:, Y] = -boards[:, FRAME_BOTTOM] * boards[:, SCALE_Y] * 0.9
        else:
            boards[:, Y] = -boards[:, FRAME_BOTTOM] * boards[:, SCALE_Y] * 0.45
        has_footing = boards[:, HEIGHT] > 0
        found.append(
            boards[has_footing][:: max(1, round(rule.density / MAX_WALL_DENSITY))] if on_wall else boards
        )
    return found


def with_ranges(billboards: Floats, low: bool) -> Floats:
    """Add the `RANGE` column."""
    ranges = np.where(billboards[:, HEIGHT] > 0, np.inf, FLOOR_RANGES[low])
    if low:
        (nearest, furthest), on_wall = LOW_WALL_RANGES, (billboards[:, MODE] == SCENERY) & (ranges == np.inf)
        chance = hash_fraction(*(billboards[on_wall, ANCHOR] * 64).astype(np.int64).T)
        ranges[on_wall] = nearest + (furthest - nearest) * chance**4
    return np.asarray(np.column_stack([billboards, ranges]), np.float32)


def in_range(rows: Floats, projection: Projection) -> Floats:
    """The billboards to draw, from rows that `with_ranges` made."""
    offsets = rows[:, ANCHOR] - projection.position[:2]
    ahead = offsets @ projection.heading
    kept = ahead < rows[:, RANGE]
    if projection.blend == 1:
        kept &= np.abs(offsets @ projection.right[:2]) < (ahead + 2) * projection.slope_x * 1.2
    rows = rows[kept]
    rows[:, TINT] *= np.minimum(1, (rows[:, RANGE] - ahead[kept]) / FADE_TILES)[:, None]
    return np.asarray(rows[:, :RANGE])


def hanging_panels(hangings: list[Hanging], biome: Biome, atlas: Atlas) -> Floats:
    """A banner or a relief for each bay of a wall."""
    rows = []
    for (x, y), (nx, ny), is_banner in hangings:
        name, height = (biome.banner, BANNER_HEIGHT) if is_banner else (biome.relief, RELIEF_HEIGHT)
        if atlas.has(name):
            frame = left, top, right, bottom, *_ = atlas.still(name)
            scale = height / max(bottom - top, right - left, 0.1)
            quad = 0, -top * scale, scale, scale, math.atan2(-nx, ny), 0, *frame, *PLAIN
            rows.append((*quad, x + nx * 0.03, y + ny * 0.03, HANGING_TOP, PANEL, 0))
    return np.array(rows, np.float32).reshape(-1, BILLBOARD_FLOATS)
