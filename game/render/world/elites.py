"""What marks an elite: a coloured outline, a ring on the floor and a badge."""

import math

from components import Look
from components.units import Vec
from game.render.draw_list import DrawList
from game.render.palette import paint
from game.render.sheets import Frame

OUTLINE_WIDTH = 0.07
"""Tiles."""
OUTLINE_OFFSETS = tuple(
    (OUTLINE_WIDTH * math.cos(math.tau * step / 6), OUTLINE_WIDTH * math.sin(math.tau * step / 6))
    for step in range(6)
)
BEHIND = 0.001
"""Taken from a body's depth, to draw just behind it."""


def elite_outline(
    draw_list: DrawList, badge: Look, frame: Frame, at: Vec, scale: float, angle: float, stretch: Vec
) -> None:
    """Copies of the body's frame in one flat colour, each a little to one side, behind it."""
    (x, y), colour = at, paint(badge.tint)
    for dx, dy in OUTLINE_OFFSETS:
        draw_list.add_sorted(y - BEHIND, frame, x + dx, y + dy, scale, colour, angle, stretch, flash=1.0)


def elite_badge(draw_list: DrawList, badge: Look, at: Vec, size: float) -> None:
    """The ring and the badge. Each kind's badge has its own shape, so colour is not the only sign."""
    (x, y), atlas, seconds = at, draw_list.atlas, draw_list.seconds
    ring = atlas.still("elite_ring")
    draw_list.floor.add(ring, x, y + 0.1, 0.25 + size * 0.33, paint(badge.tint, 0.8), seconds * 0.8)
    draw_list.light(x, y, size * 1.2, badge.tint, 0.9)
    height = size * 0.42 + 0.55 + 0.04 * math.sin(seconds * 3)
    draw_list.air.add(atlas.still(badge.sprite), x, y - height)
