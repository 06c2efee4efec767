"""Draws a knight."""

import math

from components.scene import Actor
from components.units import COLOURS, Vec
from game.render.draw_list import ABOVE_ENEMIES, DrawList
from game.render.effects import Effects
from game.render.palette import INK, SEATS, WHITE, Paint, paint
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
from game.render.world.gauges import draw_gauges
from game.render.world.scenery import rising_sparks

KNIGHT_SCALE, RAISED = 1.05, 0.06
"""A knight is drawn slightly large and high, so that the dot that marks its hitbox is below its visor."""

# Distances, in tiles.
VAULT_HEIGHT, WADING_DEPTH = 0.75, 0.16
WEAPON_REACH, WEAPON_RECOIL = 0.52, 0.16
POINTER_DISTANCE, KNIGHT_LIGHT_RADIUS = 1.55, 5.2

RAISED_SHIELD_SCALE = 1.35
SLIDE_STRETCH = 1.15, 0.68

WEAPON_SWEEP = 1.2
"""Radians to each side of its facing through which a knight swings its weapon."""

CORE_RADIUS = 0.2
"""The radius in tiles of the `core` sprite, the dot that marks a knight's hitbox."""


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

    # The body, with its shadow and the ring at its feet.
    draw_list.shadow(x, y + 0.42, 1 - lift * 0.4)
    in_versus = effects.scene.hud.versus is not None  # There, `teams.py` draws the ring, emblem and icons.
    if not in_versus:
        draw_list.floor.add(atlas.still(f"aim_{name}"), x, y + 0.36, 1, stretch=(1.3, 0.76))
    hurt = 1 - effects.timers.progress("hurt", actor.id, HURT_SECONDS, seconds)
    frame = posed(sprite, actor, point, seconds)
    body_x = x - actor.facing[0] * 0.05 * recoil
    draw_list.add_sorted(
        depth,
        frame,
        body_x,
        body_y,
        KNIGHT_SCALE * actor.look.scale,
        _tint(actor),
        angle,
        (mirror * stretch[0], stretch[1]),
        hurt * (HURT_FLASH if effects.flashes_allowed else MILD_HURT_FLASH),
    )
    _weapon(draw_list, actor, (x, body_y), name, effects, depth=depth, recoil=recoil)
    draw_gauges(draw_list, actor, at, flame)
    _flame_and_buffs(draw_list, actor, at, body_y, colour)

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


def _tint(actor: Actor) -> Paint:
    return paint(next((STATUS_TINTS[mark] for mark in actor.marks if mark in STATUS_TINTS), actor.look.tint))


def _weapon(
    draw_list: DrawList, actor: Actor, at: Vec, name: str, effects: Effects, *, depth: float, recoil: float
) -> None:
    """The weapon, which sweeps during a swing. `name` is that of the seat's colour."""
    (x, y), atlas, (facing_x, facing_y) = at, draw_list.atlas, actor.facing
    reach, heading = WEAPON_REACH - WEAPON_RECOIL * recoil, math.atan2(facing_y, facing_x)
    if actor.pose in ONCE:
        sweep = {
            "wind_up": -0.75 - 0.25 * actor.progress,
            "attack": 2 * actor.progress - 1,
            "recover": 1 - actor.progress,
        }
        side = effects.slashes.side(actor.id, effects.now, coming=actor.pose == "wind_up")
        heading += WEAPON_SWEEP * side * sweep[actor.pose]
    if "blocking" in actor.marks:  # The shield stays on the side that it guards.
        heading = math.atan2(actor.aim[1], actor.aim[0])
    grip = x + math.cos(heading) * reach, y + 0.16 + math.sin(heading) * reach
    behind = facing_y < -0.38
    held = atlas.still(atlas.held_weapon(actor.look.sprite, name))
    size, flip = RAISED_SHIELD_SCALE if "blocking" in actor.marks else 0.9, 1
    gun = next((seat.gun for seat in effects.scene.seats if seat.seat == actor.seat), None)
    if gun and atlas.has(gun.icon) and "blocking" not in actor.marks:
        # Its icon points to the right, and would be upside down when aimed to the left.
        held, flip = atlas.still(gun.icon), -1 if math.cos(heading) < 0 else 1
    draw_list.add_sorted(
        depth + (-0.01 if behind else 0.01), held, *grip, size, _tint(actor), heading, (1, flip)
    )


def _flame_and_buffs(draw_list: DrawList, actor: Actor, at: Vec, body_y: float, colour: int) -> None:
    """The flame's light, and the signs of buffs and statuses."""
    (x, y), atlas, seconds = at, draw_list.atlas, draw_list.seconds
    name, flame = COLOURS[colour], SEATS[colour]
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
    if "wading" in actor.marks:
        draw_list.air.add(atlas["ripple"].once(seconds * 4 % 1), x, y + 0.4)
    status_effects(draw_list, actor, (x, body_y - 0.15), 1.0)
