"""The streak of flame that a dashing knight leaves."""

import math
from dataclasses import dataclass

from components.units import COLOURS, TICK_RATE, Vec
from game.render.draw_list import DrawList
from game.render.palette import SEATS, WHITE, paint, shine

FADE_SECONDS = 0.22
MIN_LENGTH, MAX_LENGTH = 0.1, 6.0
"""In tiles."""

SPRITE_LENGTH = 4.0
"""The length in tiles of the `trail` sprites, which are stretched to fit."""

CORE_POWER, LIGHT_RADIUS = 0.43, 2.8


@dataclass(slots=True)
class DashTrail:
    """One knight's trail, from where the dash began to where the knight last was in it."""

    start: Vec
    end: Vec
    colour: int
    last_extended: float
    """The time of the last tick in which the knight was still dashing."""


def draw_dash_trail(draw_list: DrawList, trail: DashTrail) -> None:
    """Add a trail. Once the dash is over, it fades and shortens from its tail."""
    waited = draw_list.seconds - trail.last_extended - 1 / TICK_RATE
    left = 1 - max(0.0, waited) / FADE_SECONDS
    (start_x, start_y), (x, y) = trail.start, trail.end
    length = min(MAX_LENGTH, math.hypot(x - start_x, y - start_y)) * (0.5 + 0.5 * left)
    if left <= 0 or length < MIN_LENGTH:
        return
    angle = math.atan2(y - start_y, x - start_x)
    x, y = x - math.cos(angle) * length / 2, y - math.sin(angle) * length / 2
    frame, along = draw_list.atlas.still(f"trail_{COLOURS[trail.colour]}"), length / SPRITE_LENGTH
    draw_list.glows.add(frame, x, y, 1, paint(WHITE, left), angle, (along, 0.4 + 0.6 * left))
    draw_list.glows.add(frame, x, y, 1, shine(WHITE, CORE_POWER * left), angle, (along, 0.6 * left))
    draw_list.light(x, y, LIGHT_RADIUS, SEATS[trail.colour].body, left)
