"""What knights and enemies share: their poses, flashes and statuses."""

import math

from components.scene import Actor
from components.units import Vec
from game.render.draw_list import DrawList
from game.render.palette import WHITE, paint
from game.render.sheets import Frame, Sprite

ONCE = ("wind_up", "attack", "recover")
"""The poses whose clips play once, following the pose's progress."""
FALLBACK_CLIPS = {"vault": "dash", "slide": "dash"}
"""The clip to use for a pose that a sprite has no clip for."""
HURT_SECONDS, RECOIL_SECONDS, ARRIVAL_SECONDS = 0.1, 0.1, 0.2
STATUS_TINTS = {"chilled": "#a8d8ff", "burning": "#ffc8a0", "empowered": "#ffe8a0"}
HURT_FLASH, MILD_HURT_FLASH = 0.75, 0.18
"""How white a hurt body turns. The mild flash is for large enemies, and for when flashes are off."""


def posed(sprite: Sprite, actor: Actor, point: str, seconds: float) -> Frame:
    """The frame for an actor's pose. Loops are offset by the actor's id, so that a crowd is not in step."""
    clip = actor.pose if sprite.has(actor.pose) else FALLBACK_CLIPS.get(actor.pose, "idle")
    if clip in ONCE:
        return sprite.once(actor.progress, clip, point)
    return sprite.looping(seconds + actor.id * 0.37, clip, point)


def orbit(
    draw_list: DrawList, at: Vec, frame: Frame, count: int, radius: float, turn: float, scale: float
) -> None:
    """Copies of a sprite that circle a body."""
    for index in range(count):
        angle = turn + index * math.tau / count
        x, y = at[0] + math.cos(angle) * radius, at[1] + math.sin(angle) * radius * 0.8
        draw_list.air.add(frame, x, y, scale, angle=angle + math.pi / 2)


def status_icons(draw_list: DrawList, actor: Actor, at: Vec) -> None:
    """A row with an icon for each status."""
    (x, y), atlas = at, draw_list.atlas
    icons = [f"status_{mark}" for mark in actor.marks if atlas.has(f"status_{mark}")]
    for index, icon in enumerate(icons):
        draw_list.air.add(atlas.still(icon), x + (index - (len(icons) - 1) / 2) * 0.48, y, 0.75)


def status_effects(draw_list: DrawList, actor: Actor, at: Vec, size: float) -> None:
    """A shield's bubble, and the flame on a burning body."""
    (x, y), atlas = at, draw_list.atlas
    if "shielded" in actor.marks:
        draw_list.air.add(
            atlas["shield_bubble"].looping(draw_list.seconds), x, y, max(1.2, size), paint(WHITE, 0.6)
        )
    if "burning" in actor.marks or "kindled" in actor.marks:
        draw_list.air.add(
            atlas["flame_red"].looping(draw_list.seconds + actor.id), x, y, 0.55, paint(WHITE, 0.85)
        )
        draw_list.light(x, y, 2.2, "#ff9440", 1.0)
