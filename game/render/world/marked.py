"""What picks out the body that a fight's objective is about."""

import math

from components.scene import Actor
from components.units import Vec
from game.render.draw_list import DrawList
from game.render.palette import CREAM, GOLD, INK, paint
from game.render.world.scenery import rising_sparks

FLAME_RING = 1.15
"""Tiles."""


def guarded_flame(draw_list: DrawList, actor: Actor, at: Vec) -> None:
    """A fire that sinks as its health falls, inside a ring that shows how much is left."""
    (x, y), size = at, 0.6 + 0.4 * actor.health
    flame = draw_list.atlas["flame_amber"].looping(draw_list.seconds)
    draw_list.add_sorted(y + 0.01, flame, x, y - 0.25, 1.9 * size, stretch=(0.8, 0.65))
    draw_list.air.disc(x, y, FLAME_RING + 0.04, paint(INK, 0.6), 0.18)
    draw_list.air.disc(x, y, FLAME_RING, paint(GOLD), 0.1, actor.health)
    draw_list.glow(x, y - 0.5, 4 * size, GOLD, 0.5)
    draw_list.light(x, y, 7 * size, GOLD, 2.0)
    rising_sparks(draw_list, x, y - 1.0, GOLD, actor.id)


def hunted_enemy(draw_list: DrawList, at: Vec, size: float) -> None:
    """A sight that turns slowly round it."""
    (x, y), radius = at, size * 0.5 + 0.35
    for quarter in range(4):
        turn = draw_list.seconds * 1.2 + quarter * math.pi / 2
        for colour, grown, outline in (paint(INK, 0.7), 0.04, 0.2), (paint(CREAM), 0.0, 0.12):
            reach = radius + grown
            draw_list.air.box(
                x, y, (reach, reach), colour, corner=reach, outline=outline, angle=turn, fraction=0.14
            )
