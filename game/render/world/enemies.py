"""Draws an enemy, or anything else that fights as one does."""

import math

from components.scene import Actor
from components.units import Vec
from game.render.draw_list import DrawList
from game.render.effects import Effects
from game.render.palette import CREAM, GOLD, INK, paint, shine
from game.render.world.bodies import (
    ARRIVAL_SECONDS,
    HURT_FLASH,
    HURT_SECONDS,
    MILD_HURT_FLASH,
    ONCE,
    RECOIL_SECONDS,
    STATUS_TINTS,
    orbit,
    posed,
    status_effects,
    status_icons,
)
from game.render.world.elites import elite_badge, elite_outline
from game.render.world.marked import guarded_flame, hunted_enemy

BOSS_RISE = 0.3
"""The fraction of its entrance that a boss takes to rise from the floor."""
LARGE = 2.5
"""In tiles. A body this large is hit constantly, so it does not flinch or take a status's tint."""

RECOIL_TILES, HURT_SQUASH = 0.12, 0.12

GUARD_ARC = 0.36
"""The fraction of a circle that a guard's arc covers."""

MAX_AMMO_SHOWN = 16
WEAK_POINT_RADIUS = 0.36
"""The radius in tiles of the `weak_point` sprite."""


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
    kick = RECOIL_TILES * (1 - effects.timers.progress("fired", actor.id, RECOIL_SECONDS, seconds))
    x, y = x - actor.aim[0] * kick, y - actor.aim[1] * kick

    if draw_list.low:
        draw_list.enemy_shadow(x + 0.05, y + size * (0.1 if sprite.view == "top" else 0.33), size * 0.55)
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
