"""Knights and enemies."""

import math

from components.scene import Actor
from components.units import COLOURS, Vec
from game.render.effects import Effects
from game.render.palette import CREAM, GOLD, INK, SEATS, WHITE, paint, shine
from game.render.sheets import Frame, Sprite
from game.render.stage import ABOVE_ENEMIES, Stage
from game.render.world.scenery import rising_sparks

ONCE = ("wind_up", "attack", "recover")
STAND_INS = {"vault": "dash", "slide": "dash"}
HURT_SECONDS, RECOIL_SECONDS, ARRIVAL_SECONDS = 0.1, 0.1, 0.2
STATUS_TINTS = {"chilled": "#a8d8ff", "burning": "#ffc8a0", "empowered": "#ffe8a0"}
KNIGHT_SCALE, RAISED = 1.05, 0.06
"""A knight is drawn a little large and a little high, which puts its core under its visor."""

LARGE = 2.5
"""Tiles. A body this large is hit all the time, so a flinch would strobe and a status would hide its look."""

CORE_RADIUS = 0.2
"""Of the `core` sprite."""


def posed(sprite: Sprite, actor: Actor, point: str, seconds: float) -> Frame:
    """The frame of an actor's pose. Each body is out of step with the others."""
    clip = actor.pose if sprite.has(actor.pose) else STAND_INS.get(actor.pose, "idle")
    if clip in ONCE:
        return sprite.once(actor.progress, clip, point)
    return sprite.looping(seconds + actor.id * 0.37, clip, point)


def knight(stage: Stage, actor: Actor, at: Vec, colour: int, effects: Effects) -> None:
    """A knight, its lance and its light, with its core and emblem above even the hostile shots."""
    (x, y), atlas, seconds = at, stage.atlas, stage.seconds
    name, flame = COLOURS[colour], SEATS[colour]
    sprite = atlas.coloured(actor.look.sprite, name)
    point, angle, mirror = sprite.turned(actor.facing)
    lift = 0.75 * math.sin(math.pi * actor.progress) if actor.pose == "vault" else 0.0
    sunk = 0.16 if "wading" in actor.marks else 0.0
    grown = effects.timers.progress("arrived", actor.id, ARRIVAL_SECONDS, seconds)
    recoil = 1 - effects.timers.progress("fired", actor.id, RECOIL_SECONDS, seconds)
    stretch = (1.15, 0.68) if actor.pose == "slide" else (0.5 + 0.5 * grown, 1.5 - 0.5 * grown)
    depth, body_y = y + ABOVE_ENEMIES, y - RAISED - lift + sunk
    facing_x, facing_y = actor.facing

    stage.shadow(x, y + 0.42, 1 - lift * 0.4)
    stage.floor.add(atlas.still(f"aim_{name}"), x, y + 0.36, 1, stretch=(1.3, 0.76))
    tint = paint(actor.look.tint)
    frame = posed(sprite, actor, point, seconds)
    body_x = x - facing_x * 0.05 * recoil
    stage.stand(
        depth,
        frame,
        body_x,
        body_y,
        KNIGHT_SCALE * actor.look.scale,
        tint,
        angle,
        (mirror * stretch[0], stretch[1]),
    )

    reach, heading = 0.52 - 0.16 * recoil, math.atan2(facing_y, facing_x)
    if actor.pose in ONCE:
        sweep = {
            "wind_up": -0.75 - 0.25 * actor.progress,
            "attack": 2 * actor.progress - 1,
            "recover": 1 - actor.progress,
        }
        side = effects.slashes.side(actor.id, effects.now, coming=actor.pose == "wind_up")
        heading += 1.2 * side * sweep[actor.pose]
    lance = x + math.cos(heading) * reach, body_y + 0.16 + math.sin(heading) * reach
    behind = facing_y < -0.38
    stage.stand(depth + (-0.01 if behind else 0.01), atlas.still(f"lance_{name}"), *lance, 0.9, tint, heading)

    stage.glow(x, body_y - 0.5, 2.6, flame.body, 0.18 + 0.25 * stage.gloom)
    stage.light(x, y + 0.2, 5.2, flame.body, 1.4)
    stage.light(x, y + 0.2, 3, flame.hot, 1.3 * stage.gloom)
    rising_sparks(stage, x, body_y - 0.8, flame.hot, actor.id * 0.3)
    if "lethal_dash" in actor.marks:
        orbit(stage, (x, y + 0.3), atlas.still(f"dart_{name}"), 3, 0.75, seconds * 5, 0.55)
    if "protected" in actor.marks:
        halo = 1.15 + 0.08 * math.sin(seconds * 4)
        stage.warnings.disc(x, y, halo + 0.04, paint(INK, 0.6), 0.15)
        stage.warnings.disc(x, y, halo, paint(flame.hot), 0.07)
        orbit(stage, (x, y - 0.1), atlas.still("spark"), 5, 0.8, seconds * 4, 0.36)
    if sunk:
        stage.air.add(atlas["ripple"].once(seconds * 4 % 1), x, y + 0.4)
    afflictions(stage, actor, (x, body_y - 0.15), 1.0, 1.7)

    stage.cores.add(atlas.still("core"), x, y, actor.radius / CORE_RADIUS, paint(flame.hot))
    stage.cores.add(atlas.still(f"emblem_{name}"), x, body_y - 1.35, 0.74)
    aim_x, aim_y = actor.aim
    pointer = atlas.still(f"dart_{name}")
    stage.floor.add(
        pointer, x + aim_x * 1.55, y + aim_y * 1.55, 0.4, paint(WHITE, 0.75), math.atan2(aim_y, aim_x), (1, 2)
    )


def enemy(stage: Stage, actor: Actor, at: Vec, effects: Effects) -> None:
    """An enemy, with what it carries and what ails it."""
    (x, y), atlas, seconds, scale = at, stage.atlas, stage.seconds, actor.look.scale
    sprite = atlas.phased(actor.look.sprite, effects.phase_of(actor.archetype))
    point, angle, mirror = sprite.turned(actor.facing)
    hurt = 1 - effects.timers.progress("hurt", actor.id, HURT_SECONDS, seconds)
    grown = (
        1.0 if actor.pose in ONCE else effects.timers.progress("arrived", actor.id, ARRIVAL_SECONDS, seconds)
    )
    small = max(sprite.size) * scale < LARGE
    if grown < 1 and sprite.has("arrive"):
        frame = sprite.once(grown, "arrive", point)
    elif hurt and small and actor.pose in ("idle", "walk") and sprite.has("hurt"):
        frame = sprite.once(0, "hurt", point)
    else:
        frame = posed(sprite, actor, point, seconds)
        scale *= 0.4 + 0.6 * grown
    size = max(sprite.size) * scale
    kick = 0.12 * (1 - effects.timers.progress("fired", actor.id, RECOIL_SECONDS, seconds))
    x, y = x - actor.aim[0] * kick, y - actor.aim[1] * kick

    if stage.low:
        stage.shadow(x + 0.05, y + size * (0.1 if sprite.view == "top" else 0.33), size * 0.55)
    elif sprite.view == "top":
        stage.floor.add(frame, x + 0.07, y + 0.13, scale, (0, 0, 0, 0.4), angle)
    else:
        stage.shadow(x + 0.05, y + sprite.size[1] * scale * 0.28, sprite.size[0] * scale * 0.9)
    tints = (STATUS_TINTS[mark] for mark in actor.marks if small and mark in STATUS_TINTS)
    colour = next(tints, actor.look.tint)
    squash = 0.12 * hurt / max(1.0, size / 2)
    flash = hurt * (0.75 if small and effects.flashes_allowed else 0.18)
    stage.stand(
        y, frame, x, y, scale, stage.dimmed(colour), angle, (mirror * (1 + squash), 1 - squash), flash
    )
    stage.light(x, y, 0.6 + size * 0.7, "#8fb0d0", 0.7 * stage.gloom)

    for dx, dy, radius in actor.weak_points:
        stage.stand(y + 0.1, atlas["weak_point"].looping(seconds), x + dx, y + dy, radius / 0.36 * grown**2)
        stage.glow(x + dx, y + dy, radius * 4, GOLD, 0.5)
    if actor.ammo > 0 and actor.ammo_sprite:
        ammunition = atlas.still(actor.ammo_sprite)
        orbit(stage, (x, y), ammunition, min(actor.ammo, 16), 0.25 + size * 0.35, seconds * 2.2, 0.62)
    if "guarded" in actor.marks:
        guard(stage, actor, (x, y), size, 1 - effects.timers.progress("blocked", actor.id, 0.2, seconds))
    if actor.health < 1 and size < 3:
        health_bar(stage, x, y - size * 0.42 - 0.15, actor.health)
    afflictions(stage, actor, (x, y), size * 0.65, size * 0.42 + 0.5)


def orbit(stage: Stage, at: Vec, frame: Frame, count: int, radius: float, turn: float, scale: float) -> None:
    """Things that circle a body."""
    for index in range(count):
        angle = turn + index * math.tau / count
        x, y = at[0] + math.cos(angle) * radius, at[1] + math.sin(angle) * radius * 0.8
        stage.air.add(frame, x, y, scale, angle=angle + math.pi / 2)


def guard(stage: Stage, actor: Actor, at: Vec, size: float, struck: float) -> None:
    """An arc on the side from which nothing gets through."""
    heading = math.atan2(actor.facing[1], actor.facing[0])
    radius, share = size * 0.5 + 0.05, 0.36
    tint, turn = shine(CREAM, 0.35 + 0.65 * struck), heading + math.pi / 2 - share * math.pi
    stage.air.box(
        *at, (radius, radius), tint, corner=radius, outline=0.06 + 0.08 * struck, angle=turn, share=share
    )


def health_bar(stage: Stage, x: float, y: float, health: float) -> None:
    """Shown once an enemy is hurt."""
    stage.air.add(stage.atlas.solid, x - 0.42, y - 0.07, 1, paint(INK, 0.85), 0, (0.84, 0.14))
    stage.air.add(stage.atlas.solid, x - 0.39, y - 0.04, 1, paint(CREAM), 0, (0.78 * max(0.0, health), 0.08))


def afflictions(stage: Stage, actor: Actor, at: Vec, size: float, height: float) -> None:
    """A shield's bubble, and an icon overhead for each status."""
    (x, y), atlas = at, stage.atlas
    if "shielded" in actor.marks:
        stage.air.add(atlas["shield_bubble"].looping(stage.seconds), x, y, max(1.2, size), paint(WHITE, 0.6))
    icons = [f"status_{mark}" for mark in actor.marks if atlas.has(f"status_{mark}")]
    for index, icon in enumerate(icons):
        stage.air.add(atlas.still(icon), x + (index - (len(icons) - 1) / 2) * 0.48, y - height, 0.75)
    if "burning" in actor.marks:
        stage.air.add(atlas["flame_red"].looping(stage.seconds + actor.id), x, y, 0.55, paint(WHITE, 0.85))
        stage.light(x, y, 2.2, "#ff9440", 1.0)
