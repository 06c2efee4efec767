"""Pickups, props and the orb."""

import math

from components.scene import Actor
from components.units import NO_SEAT, Vec
from game.render.effects import Effects
from game.render.palette import CREAM, GOLD, paint, shine
from game.render.stage import ABOVE_ENEMIES, Stage

ORB_LIGHT = "#fff0c8"
OUTLINE = ((0.06, 0.0), (-0.06, 0.0), (0.0, 0.06), (0.0, -0.06))


def pickup(stage: Stage, actor: Actor, at: Vec, effects: Effects) -> None:
    """A pickup bobs and glints. Where one will return there is only its ghost."""
    (x, y), seconds = at, stage.seconds
    sprite = stage.atlas[actor.look.sprite]
    frame, scale = sprite.looping(seconds + actor.id), 0.95 * actor.look.scale
    if "absent" in actor.marks:
        stage.floor.add(frame, x, y + 0.2, scale * 0.7, paint("#9088a0", 0.3), 0, (1, 0.7))
        return
    scale *= 0.3 + 0.7 * effects.timers.progress("arrived", actor.id, 0.2, seconds)
    size = sprite.size[0] * scale
    refusal = 1 - effects.timers.progress("refused", actor.id, 0.3, seconds)
    stage.shadow(x, y + size * 0.55, size * 0.6)
    sway, bob = 0.08 * refusal * math.sin(seconds * 50), 0.06 * math.sin(seconds * 3 + actor.id)
    stage.stand(y, frame, x + sway, y + bob, scale, paint("#9a94a8" if actor.label else actor.look.tint))
    glint = max(0.0, math.sin(seconds * 2.5 + actor.id))
    stage.air.add(
        stage.atlas.still("spark"), x + 0.3 * size, y - 0.3 * size, 0.4 * glint * size, angle=seconds
    )
    stage.glow(x, y, 2 * size, GOLD, 0.35)
    stage.light(x, y, 1 + size, GOLD, 0.8)


def prop(stage: Stage, actor: Actor, at: Vec, effects: Effects) -> None:
    """A switch, a shrine, a chest or stairs. The one that a knight would use is outlined."""
    (x, y), seconds = at, stage.seconds
    sprite = stage.atlas[actor.look.sprite]
    spent, usable = "spent" in actor.marks, actor.seat != NO_SEAT
    on = actor.pose == "on" or spent
    frame = sprite.looping(seconds, "on" if on else "idle")
    scale = actor.look.scale * (1.15 - 0.15 * effects.timers.progress("used", actor.id, 0.2, seconds))
    flat = "weight" in actor.marks
    depth = y - ABOVE_ENEMIES if flat else y
    if not flat:
        stage.shadow(x + 0.05, y + 0.42, sprite.size[0] * scale * 0.85)
    if usable:
        for dx, dy in OUTLINE:
            stage.stand(depth - 0.01, frame, x + dx, y + dy, scale, paint(CREAM), flash=1.0)
    stage.stand(depth, frame, x, y, scale, stage.dimmed(actor.look.tint))
    if not spent:
        stage.light(x, y, 2.4, GOLD if on else "#b0c0e0", 1.3 if on else 0.7)
    if on and 0 < actor.progress < 1:
        stage.air.disc(x, y, 0.72, paint(GOLD), 0.08, 1 - actor.progress)


def orb(stage: Stage, actor: Actor, at: Vec, effects: Effects) -> None:
    """The party's light. While it is carried it floats at its bearer's shoulder."""
    (x, y), seconds = at, stage.seconds
    carried = "carried" in actor.marks
    if carried:
        x, y = x - 0.65, y - 0.65
    else:
        stage.shadow(x, y + 0.4, 0.5, 0.3)
    y += 0.07 * math.sin(seconds * 2.6)
    scale = actor.look.scale * (0.62 if carried else 1.0)
    stage.stand(y + ABOVE_ENEMIES, stage.atlas[actor.look.sprite].looping(seconds), x, y, scale)
    stage.glows.add(stage.atlas.still("glow"), x, y, 2.6 * scale, shine(ORB_LIGHT, 0.45))
    stage.light(*at, 9, ORB_LIGHT, 0.15 + 1.3 * stage.gloom)
