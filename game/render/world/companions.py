"""Draws the bodies that are not plain enemies: the party's allies, and whatever hides under the floor."""

import math

from components.scene import Actor
from components.units import Vec
from game.render.draw_list import DrawList
from game.render.effects import Effects
from game.render.palette import DUST, GOLD, INK, SEATS, paint
from game.render.world import enemies

RISING = 0.7
"""The progress through its hiding at which the ground over a body begins to heave."""


def ally(draw_list: DrawList, actor: Actor, at: Vec, effects: Effects) -> None:
    """A pet or a turret. A ring in its owner's colour, or else gold, tells it from an enemy."""
    (x, y), radius = at, actor.radius + 0.3
    colour = SEATS[effects.colours[actor.seat]].body if actor.seat in effects.colours else GOLD
    draw_list.warnings.disc(x, y + 0.1, radius + 0.03, paint(INK, 0.6), 0.13)
    draw_list.warnings.disc(x, y + 0.1, radius, paint(colour), 0.07)
    draw_list.light(x, y, 2.0, colour, 0.8)
    enemies.enemy(draw_list, actor, at, effects)


def hidden(draw_list: DrawList, actor: Actor, at: Vec, effects: Effects) -> None:
    """A shadow and the `hidden` clip, or else rubble, so that players know where it will come up."""
    (x, y), seconds = at, draw_list.seconds
    heave = max(0.0, actor.progress - RISING) / (1 - RISING)
    draw_list.shadow(x, y + 0.1, 1.2 + 0.5 * heave, 0.7)
    ripple = (seconds * 1.6 + actor.id * 0.3) % 1
    draw_list.floor.disc(x, y, 0.4 + 0.6 * ripple, paint(DUST, 0.8 * (1 - ripple)), 0.06)
    shake = (0.02 + 0.06 * heave) * math.sin(seconds * 40)
    sprite, scale = draw_list.atlas[actor.look.sprite], 0.9 + 0.4 * heave
    if sprite.has("hidden"):
        point, angle, mirror = sprite.turned(actor.facing)
        frame, tint = sprite.looping(seconds, "hidden", point), draw_list.dimmed(actor.look.tint)
        draw_list.add_sorted(y, frame, x + shake, y, scale * actor.look.scale, tint, angle, (mirror, 1))
    else:
        draw_list.floor.add(draw_list.atlas.still("rubble"), x + shake, y, scale, draw_list.dimmed())
    draw_list.light(x, y, 1.8, "#8fb0d0", 0.7 * draw_list.darkness)
