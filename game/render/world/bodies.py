"""Knights and enemies."""

import math

from components.scene import Actor
from components.units import COLOURS, Vec
from game.render.draw_list import ABOVE_ENEMIES, DrawList
from game.render.effects import Effects
from game.render.palette import CREAM, GOLD, INK, SEATS, WHITE, paint, shine
from game.render.sheets import Frame, Sprite
from game.render.world.elites import elite_badge, elite_outline
from game.render.world.gauges import draw_gauges
from game.render.world.marked import guarded_flame, hunted_enemy
from game.render.world.scenery import rising_sparks

ONCE = ("wind_up", "attack", "recover")
"""The poses whose clips play once, following the pose's progress."""
FALLBACK_CLIPS = {"vault": "dash", "slide": "dash"}
"""The clip to use for a pose that a sprite has no clip for."""
HURT_SECONDS, RECOIL_SECONDS, ARRIVAL_SECONDS = 0.1, 0.1, 0.2
BOSS_RISE = 0.3
"""The fraction of its entrance that a boss takes to rise from the floor."""
STATUS_TINTS = {"chilled": "#a8d8ff", "burning": "#ffc8a0", "empowered": "#ffe8a0"}
KNIGHT_SCALE, RAISED = 1.05, 0.06
"""A knight is drawn slightly large and high, so that the dot that marks its hitbox is below its visor."""

LARGE = 2.5
"""In tiles. A body this large is hit constantly, so it does not flinch or take a status's tint."""

# Distances, in tiles.
VAULT_HEIGHT, WADING_DEPTH = 0.75, 0.16
LANCE_REACH, LANCE_RECOIL, ENEMY_RECOIL = 0.52, 0.16, 0.12
POINTER_DISTANCE, KNIGHT_LIGHT_RADIUS = 1.55, 5.2

RAISED_SHIELD_SCALE = 1.35

LANCE_SWEEP = 1.2
"""Radians to each side of its facing through which a knight swings its lance."""

SLIDE_STRETCH, HURT_SQUASH = (1.15, 0.68), 0.12
HURT_FLASH, MILD_HURT_FLASH = 0.75, 0.18
"""How white a hurt enemy turns. The mild flash is for large enemies, and for when flashes are off."""

GUARD_ARC = 0.36
"""The fraction of a circle that a guard's arc covers."""

MAX_AMMO_SHOWN = 16
WEAK_POINT_RADIUS = 0.36
"""The radius in tiles of the `weak_point` sprite."""

CORE_RADIUS = 0.2
"""The radius in tiles of the `core` sprite, the dot that marks a knight's hitbox."""


def posed(sprite: Sprite, actor: Actor, point: str, seconds: float) -> Frame:
    """The frame for an actor's pose. Loops are offset by the actor's id, so that a crowd is not in step."""
    clip = actor.pose if sprite.has(actor.pose) else FALLBACK_CLIPS.get(actor.pose, "idle")
    if clip in ONCE:
        return sprite.once(actor.progress, clip, point)
    return sprite.looping(seconds + actor.id * 0.37, clip, point)


def knight(draw_list: DrawList, actor: Actor, at: Vec, colour: int, effects: Effects) -> None:
    """A knight, its weapon and its light, with its core and emblem above even the hostile shots."""
    (x, y), atlas, seconds = at, draw_list.atlas, draw_list.seconds
    name, flame = COLOURS[colour], SEATS[colour]
    sprite = atlas.coloured(actor.look.sprite, name)
    point, angle, mirror = sprite.turned(actor.facing)
    lift = VAULT_HEIGHT * math.sin(math.pi * actor.progress) if actor.pose == "vault" else 0.0
    sunk = WADING_DEPTH if "wading" in actor.marks else 0.0
    grown = effects.timers.progress("arrived", actor.id, ARRIVAL_SECONDS, seconds)
    recoil = 1 - effects.timers.progress("fired", actor.id, RECOIL_SECONDS, seconds)
    stretch = SLIDE_STRETCH if actor.pose == "slide" else (0.5 + 0.5 * grown, 1.5 - 0.5 * grown)
    depth, body_y = y + ABOVE_ENEMIES, y - RAISED - lift + sunk
    facing_x, facing_y = actor.facing

    # The body, with its shadow and the ring at its feet.
    draw_list.shadow(x, y + 0.42, 1 - lift * 0.4)
    in_versus = effects.scene.hud.versus is not None  # There, `teams.py` draws the ring, emblem and icons.
    if not in_versus:
        draw_list.floor.add(atlas.still(f"aim_{name}"), x, y + 0.36, 1, stretch=(1.3, 0.76))
    tint = paint(next((STATUS_TINTS[mark] for mark in actor.marks if mark in STATUS_TINTS), actor.look.tint))
    hurt = 1 - effects.timers.progress("hurt", actor.id, HURT_SECONDS, seconds)
    frame = posed(sprite, actor, point, seconds)
    body_x = x - facing_x * 0.05 * recoil
    draw_list.add_sorted(
        depth,
        frame,
        body_x,
        body_y,
        KNIGHT_SCALE * actor.look.scale,
        tint,
        angle,
        (mirror * stretch[0], stretch[1]),
        hurt * (HURT_FLASH if effects.flashes_allowed else MILD_HURT_FLASH),
    )

    # The weapon, which sweeps during a swing.
    reach, heading = LANCE_REACH - LANCE_RECOIL * recoil, math.atan2(facing_y, facing_x)
    if actor.pose in ONCE:
        sweep = {
            "wind_up": -0.75 - 0.25 * actor.progress,
            "attack": 2 * actor.progress - 1,
            "recover": 1 - actor.progress,
        }
        side = effects.slashes.side(actor.id, effects.now, coming=actor.pose == "wind_up")
        heading += LANCE_SWEEP * side * sweep[actor.pose]
    if "blocking" in actor.marks:  # The shield stays on the side that it guards.
        heading = math.atan2(actor.aim[1], actor.aim[0])
    lance = x + math.cos(heading) * reach, body_y + 0.16 + math.sin(heading) * reach
    behind = facing_y < -0.38
    held = atlas.still(atlas.held_weapon(actor.look.sprite, name))
    size, flip = RAISED_SHIELD_SCALE if "blocking" in actor.marks else 0.9, 1
    gun = next((seat.gun for seat in effects.scene.seats if seat.seat == actor.seat), None)
    if gun and atlas.has(gun.icon) and "blocking" not in actor.marks:
        # Its icon points to the right, and would be upside down when aimed to the left.
        held, flip = atlas.still(gun.icon), -1 if math.cos(heading) < 0 else 1
    draw_list.add_sorted(depth + (-0.01 if behind else 0.01), held, *lance, size, tint, heading, (1, flip))
    draw_gauges(draw_list, actor, at, flame)

    # The flame's light, and the signs of buffs and statuses.
    draw_list.glow(x, body_y - 0.5, 2.6, flame.body, 0.18 + 0.25 * draw_list.darkness)
    draw_list.light(x, y + 0.2, KNIGHT_LIGHT_RADIUS, flame.body, 1.4)
    draw_list.light(x, y + 0.2, 3, flame.hot, 1.3 * draw_list.darkness)
    rising_sparks(draw_list, x, body_y - 0.8, flame.hot, actor.id * 0.3)
    if "lethal_dash" in actor.marks:
        orbit(draw_list, (x, y + 0.3), atlas.still(f"dart_{name}"), 3, 0.75, seconds * 5, 0.55)
    if "protected" in actor.marks:
        halo = 1.15 + 0.08 * math.sin(seconds * 4)
        draw_list.warnings.disc(x, y, halo + 0.04, paint(INK, 0.6), 0.15)
        draw_list.warnings.disc(x, y, halo, paint(flame.hot), 0.07)
        orbit(draw_list, (x, y - 0.1), atlas.still("spark"), 5, 0.8, seconds * 4, 0.36)
    if sunk:
        draw_list.air.add(atlas["ripple"].once(seconds * 4 % 1), x, y + 0.4)
    status_effects(draw_list, actor, (x, body_y - 0.15), 1.0)

    # The hitbox dot, the seat's emblem and the aim pointer.
    draw_list.cores.add(atlas.still("core"), x, y, actor.radius / CORE_RADIUS, paint(flame.hot))
    if not in_versus:
        status_icons(draw_list, actor, (x, body_y - 1.85))
        draw_list.cores.add(atlas.still(f"emblem_{name}"), x, body_y - 1.35, 0.74)
    aim_x, aim_y = actor.aim
    pointer = atlas.still(f"dart_{name}")
    draw_list.floor.add(
        pointer,
        x + aim_x * POINTER_DISTANCE,
        y + aim_y * POINTER_DISTANCE,
        0.4,
        paint(WHITE, 0.75),
        math.atan2(aim_y, aim_x),
        (1, 2),
    )


def enemy(draw_list: DrawList, actor: Actor, at: Vec, effects: Effects) -> None:
    """An enemy, with its weak points, ammunition, guard, health bar and statuses."""
    (x, y), atlas, seconds, scale = at, draw_list.atlas, draw_list.seconds, actor.look.scale
    sprite = atlas.phased(actor.look.sprite, effects.phase_of(actor.archetype))
    point, angle, mirror = sprite.turned(actor.facing)
    hurt = 1 - effects.timers.progress("hurt", actor.id, HURT_SECONDS, seconds)
    grown = (
        1.0 if actor.pose in ONCE else effects.timers.progress("arrived", actor.id, ARRIVAL_SECONDS, seconds)
    )
    if (boss := effects.scene.hud.boss) and boss.archetype == actor.archetype:
        grown = min(grown, boss.entrance / BOSS_RISE)
    small = max(sprite.size) * scale < LARGE
    if grown < 1 and sprite.has("arrive"):
        frame = sprite.once(grown, "arrive", point)
    elif hurt and small and actor.pose in ("idle", "walk") and sprite.has("hurt"):
        frame = sprite.once(0, "hurt", point)
    else:
        frame = posed(sprite, actor, point, seconds)
        scale *= 0.4 + 0.6 * grown
    size = max(sprite.size) * scale
    kick = ENEMY_RECOIL * (1 - effects.timers.progress("fired", actor.id, RECOIL_SECONDS, seconds))
    x, y = x - actor.aim[0] * kick, y - actor.aim[1] * kick

    if draw_list.low:
        draw_list.shadow(x + 0.05, y + size * (0.1 if sprite.view == "top" else 0.33), size * 0.55)
    elif sprite.view == "top":
        draw_list.floor.add(frame, x + 0.07, y + 0.13, scale, (0, 0, 0, 0.4), angle)
    else:
        draw_list.shadow(x + 0.05, y + sprite.size[1] * scale * 0.28, sprite.size[0] * scale * 0.9)
    tints = (STATUS_TINTS[mark] for mark in actor.marks if small and mark in STATUS_TINTS)
    colour = next(tints, actor.look.tint)
    squash = HURT_SQUASH * hurt / max(1.0, size / 2)
    flash = hurt * (HURT_FLASH if small and effects.flashes_allowed else MILD_HURT_FLASH)
    stretch = mirror * (1 + squash), 1 - squash
    draw_list.add_sorted(y, frame, x, y, scale, draw_list.dimmed(colour), angle, stretch, flash)
    if actor.badge:
        elite_outline(draw_list, actor.badge, frame, (x, y), scale, angle, stretch)
        elite_badge(draw_list, actor.badge, (x, y), size)
    draw_list.light(x, y, 0.6 + size * 0.7, "#8fb0d0", 0.7 * draw_list.darkness)

    for dx, dy, radius in actor.weak_points:
        draw_list.add_sorted(
            y + 0.1,
            atlas["weak_point"].looping(seconds),
            x + dx,
            y + dy,
            radius / WEAK_POINT_RADIUS * grown**2,
        )
        draw_list.glow(x + dx, y + dy, radius * 4, GOLD, 0.5)
    if actor.ammo > 0 and actor.ammo_sprite:
        ammunition = atlas.still(actor.ammo_sprite)
        orbit(
            draw_list,
            (x, y),
            ammunition,
            min(actor.ammo, MAX_AMMO_SHOWN),
            0.25 + size * 0.35,
            seconds * 2.2,
            0.62,
        )
    if "guarded" in actor.marks:
        guard(draw_list, actor, (x, y), size, 1 - effects.timers.progress("blocked", actor.id, 0.2, seconds))
    if "marked" in actor.marks and actor.role == "ally":
        guarded_flame(draw_list, actor, (x, y))
    elif "marked" in actor.marks:
        hunted_enemy(draw_list, (x, y), size)
    elif actor.health < 1 and size < 3:
        health_bar(draw_list, x, y - size * 0.42 - 0.15, actor.health)
    status_effects(draw_list, actor, (x, y), size * 0.65)
    status_icons(draw_list, actor, (x, y - size * 0.42 - (1.15 if actor.badge else 0.5)))


def orbit(
    draw_list: DrawList, at: Vec, frame: Frame, count: int, radius: float, turn: float, scale: float
) -> None:
    """Copies of a sprite that circle a body."""
    for index in range(count):
        angle = turn + index * math.tau / count
        x, y = at[0] + math.cos(angle) * radius, at[1] + math.sin(angle) * radius * 0.8
        draw_list.air.add(frame, x, y, scale, angle=angle + math.pi / 2)


def guard(draw_list: DrawList, actor: Actor, at: Vec, size: float, struck: float) -> None:
    """An arc on the side from which an enemy blocks hits. It brightens when it is struck."""
    heading = math.atan2(actor.facing[1], actor.facing[0])
    radius, fraction = size * 0.5 + 0.05, GUARD_ARC
    tint, turn = shine(CREAM, 0.35 + 0.65 * struck), heading + math.pi / 2 - fraction * math.pi
    draw_list.air.box(
        *at,
        (radius, radius),
        tint,
        corner=radius,
        outline=0.06 + 0.08 * struck,
        angle=turn,
        fraction=fraction,
    )


def health_bar(draw_list: DrawList, x: float, y: float, health: float) -> None:
    """A small bar over an enemy that has been hurt."""
    draw_list.air.add(draw_list.atlas.solid, x - 0.42, y - 0.07, 1, paint(INK, 0.85), 0, (0.84, 0.14))
    draw_list.air.add(
        draw_list.atlas.solid, x - 0.39, y - 0.04, 1, paint(CREAM), 0, (0.78 * max(0.0, health), 0.08)
    )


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
