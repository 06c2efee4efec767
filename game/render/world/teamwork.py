"""A fallen knight's wick, and the spark of a flare."""

import math

from components.scene import Actor
from components.units import COLOURS, Vec
from game.render.draw_list import DrawList
from game.render.effects import Effects
from game.render.palette import CREAM, GOLD, INK, SEATS, paint

ORBITING_FLAMES = 3


def wick(draw_list: DrawList, actor: Actor, at: Vec, effects: Effects) -> None:
    """A candle stub whose flame shrinks and gutters, inside the ring in which a friend must stand.

    The ring empties as time runs out, and fills from the middle as the knight is relit.
    """
    (x, y), seconds, colour = at, draw_list.seconds, effects.colours.get(actor.seat, 0)
    flame, is_tended = SEATS[colour], "tended" in actor.marks
    strength = max(actor.health, actor.progress)
    gutter = 0.0 if is_tended else (1.2 - strength) * math.sin(seconds * 17) * math.sin(seconds * 6.3)
    draw_list.floor.disc(x, y, actor.radius, paint(INK, 0.3))
    draw_list.floor.disc(x, y, actor.radius, paint(INK, 0.75), 0.2)
    if actor.progress:
        draw_list.floor.disc(x, y, actor.radius * actor.progress, paint(flame.hot, 0.45))
    draw_list.floor.disc(
        x, y, actor.radius - 0.04, paint(CREAM if is_tended else flame.hot), 0.12, actor.health
    )
    draw_list.shadow(x, y + 0.35, 0.9)
    draw_list.add_sorted(y, draw_list.atlas.still(actor.look.sprite), x, y, 1.0, draw_list.dimmed())
    size = (0.4 + 0.55 * strength) * (1 + 0.25 * gutter)
    fire = draw_list.atlas[f"flame_{COLOURS[colour]}"].looping(seconds)
    draw_list.add_sorted(y + 0.01, fire, x + 0.04, y - 0.33, size, angle=0.35 * gutter)
    draw_list.glow(x, y - 0.5, 2.2 * size, flame.body, 0.5)
    draw_list.light(x, y, 2 + 2 * strength, flame.hot, 1.0 + 0.4 * gutter)


def flare_marks(draw_list: DrawList, knight: Actor, at: Vec) -> None:
    """Flames circle every knight while a flare is ready, and blaze round the one who holds the spark."""
    (x, y), seconds = at, draw_list.seconds
    if "spark" in knight.marks:
        draw_list.floor.add(draw_list.atlas.still("flare_ring"), x, y, 0.9, angle=seconds * 3)
        draw_list.light(x, y, 3.5, GOLD, 1.4)
        return
    for index in range(ORBITING_FLAMES):
        angle = seconds * 2.4 + math.tau * index / ORBITING_FLAMES
        across, down = 0.8 * math.cos(angle), 0.4 * math.sin(angle)
        draw_list.add_sorted(y + down, draw_list.atlas.still("twin_flame"), x + across, y + 0.2 + down, 0.3)
