"""Sprites that play once and then vanish, such as a muzzle flash, a ring or a corpse."""

import math
from typing import NamedTuple

from components.units import Vec
from game.render.draw_list import DrawList
from game.render.palette import paint

CORPSE_DEPTH = 0.5
"""Tiles by which a corpse is sorted behind a living body in the same place."""

CORPSE_FADE = 0.25
"""The last fraction of a corpse's life, over which it fades out."""

CORPSE_SPIN = 2.0
"""Radians through which a corpse turns as it shrinks, if its sprite has no `die` clip."""


class Animation(NamedTuple):
    """A sprite that runs through its clip once."""

    born: float
    life: float
    sprite: str
    at: Vec
    scales: Vec
    """Its scale at the start and at the end."""
    colour: str
    facing: Vec | None = None
    fades: bool = False
    beneath: bool = False
    """Whether it is drawn under the bodies, so that it cannot hide them."""
    corpse: bool = False
    """Whether it plays the `die` clip, and is sorted among the bodies."""
    seat_colour: str = ""
    """The name of the seat colour in which the sprite is wanted, if any."""


def draw_animation(draw_list: DrawList, animation: Animation) -> None:
    """Add an animation's current frame."""
    born, life, name, (x, y), (first, last), colour, facing, fades, beneath, corpse, seat_colour = animation
    if corpse:
        name, facing = draw_list.seen_as(name, (x, y), facing or (0.0, 1.0))
    if seat_colour:
        name = draw_list.atlas.coloured_name(name, seat_colour)
    progress = max(0.0, (draw_list.seconds - born) / life)
    sprite, scale = draw_list.atlas[name], last + (first - last) * (1 - progress) ** 3  # a cubic ease-out
    if corpse:
        point, angle, mirror = sprite.turned(facing or (0.0, 1.0))
        if not sprite.has("die"):
            scale, angle = scale * (1 - progress**2), angle + progress * CORPSE_SPIN
        frame, tint = (
            sprite.once(progress, "die", point),
            draw_list.dimmed(colour, min(1.0, (1 - progress) / CORPSE_FADE)),
        )
        draw_list.add_sorted(y - CORPSE_DEPTH, frame, x, y, scale, tint, angle, (mirror, 1.0))
    else:
        angle = math.atan2(facing[1], facing[0]) if facing else 0.0
        layer = draw_list.glows if beneath else draw_list.air
        layer.add(sprite.once(progress), x, y, scale, paint(colour, 1 - progress**2 if fades else 1), angle)
