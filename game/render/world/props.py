"""Pickups, props and the orb."""

import math

from components.scene import Actor
from components.units import NO_SEAT, Vec
from game.render.draw_list import ABOVE_ENEMIES, DrawList
from game.render.effects import Effects
from game.render.palette import CREAM, GOLD, paint, shine

ORB_LIGHT, ORB_LIGHT_RADIUS = "#fff0c8", 9
STOCK_SIZE = 1.0
"""The width in tiles of a relic on a pedestal."""
OUTLINE = ((0.06, 0.0), (-0.06, 0.0), (0.0, 0.06), (0.0, -0.06))


def pickup(draw_list: DrawList, actor: Actor, at: Vec, effects: Effects) -> None:
    """A pickup bobs and glints. One that is waiting to respawn is drawn faintly on the floor."""
    (x, y), seconds = at, draw_list.seconds
    sprite = draw_list.atlas[actor.look.sprite]
    frame, scale = sprite.looping(seconds + actor.id), 0.95 * actor.look.scale
    if "absent" in actor.marks:
        draw_list.floor.add(frame, x, y + 0.2, scale * 0.7, paint("#9088a0", 0.3), 0, (1, 0.7))
        return
    scale *= 0.3 + 0.7 * effects.timers.progress("arrived", actor.id, 0.2, seconds)
    size = sprite.size[0] * scale
    refusal = 1 - effects.timers.progress("refused", actor.id, 0.3, seconds)
    draw_list.shadow(x, y + size * 0.55, size * 0.6)
    sway, bob = 0.08 * refusal * math.sin(seconds * 50), 0.06 * math.sin(seconds * 3 + actor.id)
    draw_list.add_sorted(
        y, frame, x + sway, y + bob, scale, paint("#9a94a8" if actor.label else actor.look.tint)
    )
    glint = max(0.0, math.sin(seconds * 2.5 + actor.id))
    draw_list.air.add(
        draw_list.atlas.still("spark"), x + 0.3 * size, y - 0.3 * size, 0.4 * glint * size, angle=seconds
    )
    draw_list.glow(x, y, 2 * size, GOLD, 0.35)
    draw_list.light(x, y, 1 + size, GOLD, 0.8)


def prop(draw_list: DrawList, actor: Actor, at: Vec, effects: Effects) -> None:
    """A switch, a shrine, a chest or stairs. The one that a knight would use is outlined."""
    (x, y), seconds = at, draw_list.seconds
    sprite = draw_list.atlas[actor.look.sprite]
    spent, usable = "spent" in actor.marks, actor.seat != NO_SEAT
    on = actor.pose == "on" or spent
    frame = sprite.looping(seconds, "sealed" if "sealed" in actor.marks else "on" if on else "idle")
    scale = actor.look.scale * (1.15 - 0.15 * effects.timers.progress("used", actor.id, 0.2, seconds))
    flat = "weight" in actor.marks or "sealed" in actor.marks
    depth = y - ABOVE_ENEMIES if flat else y
    if not flat:
        draw_list.shadow(x + 0.05, y + 0.42, sprite.size[0] * scale * 0.85)
    if usable:
        for dx, dy in OUTLINE:
            draw_list.add_sorted(depth - 0.01, frame, x + dx, y + dy, scale, paint(CREAM), flash=1.0)
    draw_list.add_sorted(depth, frame, x, y, scale, draw_list.dimmed(actor.look.tint))
    if actor.stock:
        icon, lift = draw_list.atlas[actor.stock.item.icon], 0.82 + 0.06 * math.sin(seconds * 2.4 + actor.id)
        draw_list.add_sorted(depth + 0.01, icon.looping(seconds), x, y - lift, STOCK_SIZE / max(icon.size))
        draw_list.glow(x, y - lift, 1.8, GOLD, 0.3)
    if not spent:
        draw_list.light(x, y, 2.4, GOLD if on else "#b0c0e0", 1.3 if on else 0.7)
    if on and 0 < actor.progress < 1:
        draw_list.air.disc(x, y, 0.72, paint(GOLD), 0.08, 1 - actor.progress)


def orb(draw_list: DrawList, actor: Actor, at: Vec, effects: Effects) -> None:
    """The party's light. While it is carried it floats at its bearer's shoulder."""
    (x, y), seconds = at, draw_list.seconds
    carried = "carried" in actor.marks
    if carried:
        x, y = x - 0.65, y - 0.65
    else:
        draw_list.shadow(x, y + 0.4, 0.5, 0.3)
    y += 0.07 * math.sin(seconds * 2.6)
    scale = actor.look.scale * (0.62 if carried else 1.0)
    draw_list.add_sorted(y + ABOVE_ENEMIES, draw_list.atlas[actor.look.sprite].looping(seconds), x, y, scale)
    draw_list.glows.add(draw_list.atlas.still("glow"), x, y, 2.6 * scale, shine(ORB_LIGHT, 0.45))
    draw_list.light(*at, ORB_LIGHT_RADIUS, ORB_LIGHT, 0.15 + 1.3 * draw_list.darkness)
