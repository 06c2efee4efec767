"""Turns active melee swings into hits, and reflects bullets."""

from typing import NamedTuple

import numpy as np

from components import Block, Health, Hurtboxes, Identity, Melee, PlayerControlled, Statuses, Team, Transform
from components.board import Ground
from components.bullets import (
    ATTACK,
    DAMAGE,
    EXPIRES,
    OWNER,
    PATH,
    SEAT,
    STYLE,
    TEAM,
    VX,
    VY,
    BulletPool,
    X,
    Y,
)
from components.definitions import Attack
from components.events import Events, ShotsReflected
from components.requests import Attacker, Hit, Hits
from components.scene import ShotStyle
from components.units import TICK_RATE, Vec, ticks
from systems.bodies.hurtboxes import AttackArea, opponents_within
from systems.bodies.lookups import attack_id, attacker, damage_multiplier
from systems.bodies.teams import is_enemy_team
from systems.bullets.pool import MIN_SHOT_SPEED, live, style_number
from systems.physics.geometry import ahead, length, toward
from systems.physics.ground import in_sight
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick

REFLECTED_DAMAGE = 3.0
"""A reflected shot's damage is multiplied by this."""
REFLECTED_SECONDS = 4.0
REFLECTED_STEP = 0.15
"""Tiles a tick at which a shot that was on a path, or was standing still, is sent away."""


class Reflector(NamedTuple):
    """A swing or a raised block that turns shots back."""

    by: Attacker
    attack_id: int
    direction: Vec
    hitbox: AttackArea


class SwingSystem(System):
    """Queue one hit for each opponent in an active hitbox, and reflect shots from such attacks and blocks."""

    reads = (Transform, Hurtboxes, Team, Health, PlayerControlled, Identity, Statuses, Ground, Block)
    writes = (Melee, BulletPool)
    appends = (Hits, ShotsReflected)

    def process(self, tick: Tick) -> None:
        reflectors = [*self._swing(tick), *_raised_blocks(tick)]
        if not reflectors:
            return
        for reflector, turned in zip(
            reflectors, _bullets_to_reflect(tick, [r.hitbox for r in reflectors]), strict=True
        ):
            if turned:
                _reflect(tick, reflector, turned)

    def _swing(self, tick: Tick) -> list[Reflector]:
        """Queue the active swings' hits, and return those swings that reflect."""
        swings = [
            (attacker(entity), melee.swing, (transform.x, transform.y))
            for entity, (melee, transform) in query(Melee, Transform)
            if melee.swing and melee.swing.active_at <= tick.now < melee.swing.recovers_at
        ]
        if not swings:
            return []
        attacks = [tick.definitions[Attack][swing.attack] for _, swing, _ in swings]
        hitboxes = [
            AttackArea(*ahead(here, swing.direction, attack.ahead), attack.radius, by.team, here)
            for (by, swing, here), attack in zip(swings, attacks, strict=True)
        ]
        for number, target, hurtbox, at in opponents_within(tick[Ground], hitboxes):
            (by, swing, here), attack = swings[number], attacks[number]
            if target not in swing.struck:
                swing.struck.append(target)
                tick[Hits].append(
                    Hit(
                        target=target,
                        by=by,
                        means="swing",
                        damage=attack.damage * damage_multiplier(by.body),
                        at=at,
                        direction=toward(here, at) or swing.direction,
                        attack_id=swing.attack_id,
                        hurtbox=hurtbox,
                        knockback=attack.knockback,
                        statuses=attack.statuses,
                        breaks_guard=attack.breaks_guard,
                    )
                )
        return [
            Reflector(by, swing.attack_id, swing.direction, hitbox)
            for (by, swing, _), attack, hitbox in zip(swings, attacks, hitboxes, strict=True)
            if attack.reflects
        ]


def _raised_blocks(tick: Tick) -> list[Reflector]:
    """Each block's circle lies wholly in front of its body, so that nothing is turned back from behind."""
    raised = []
    for entity, (block, body) in query(Block, Transform):
        if tick.now < block.lowers_at and block.reflect_radius:
            by, here, radius = attacker(entity), (body.x, body.y), block.reflect_radius
            hitbox = AttackArea(*ahead(here, body.aim, radius), radius, by.team, here)
            raised.append(Reflector(by, attack_id(entity, block.raised_at), body.aim, hitbox))
    return raised


def _bullets_to_reflect(tick: Tick, hitboxes: list[AttackArea]) -> list[list[int]]:
    """The bullets that each hitbox turns back. A bullet in several is turned once, by the nearest.

    They are all found before any is turned. Otherwise, of two opposing swings, the later would turn back
    again what the earlier had just turned.
    """
    bullets = live(tick[BulletPool])
    nearest: dict[int, tuple[float, int]] = {}
    for number, hitbox in enumerate(hitboxes):
        dx, dy = bullets[X] - hitbox.x, bullets[Y] - hitbox.y
        gaps = dx * dx + dy * dy
        for n in np.flatnonzero(
            (gaps <= hitbox.radius * hitbox.radius) & (bullets[TEAM] != hitbox.team)
        ).tolist():
            is_nearer = n not in nearest or gaps[n] < nearest[n][0]
            if is_nearer and in_sight(tick[Ground], hitbox.origin, (bullets[X, n], bullets[Y, n])):
                nearest[n] = gaps[n], number
    return [[n for n, (_, by) in nearest.items() if by == number] for number in range(len(hitboxes))]


def _reflect(tick: Tick, reflector: Reflector, turned: list[int]) -> None:
    by, hitbox = reflector.by, reflector.hitbox
    centre, here, pool = (hitbox.x, hitbox.y), hitbox.origin, tick[BulletPool]
    bullets = live(pool)
    bullets[VX : VY + 1, turned] *= -1
    for column in turned:
        # A shot that was waiting or orbiting has no speed worth keeping.
        vx, vy = bullets[VX, column], bullets[VY, column]
        if bullets[PATH, column] or length(vx, vy) < MIN_SHOT_SPEED / TICK_RATE / 2:
            away = toward(here, (bullets[X, column], bullets[Y, column])) or reflector.direction
            bullets[VX : VY + 1, column] = ahead((0.0, 0.0), away, REFLECTED_STEP)
            pool.top_speed = max(pool.top_speed, REFLECTED_STEP)
    bullets[DAMAGE, turned] *= REFLECTED_DAMAGE
    style = style_number(
        pool, ShotStyle("orb" if is_enemy_team(tick.mode, by.team) else "bolt", by.archetype)
    )
    expires = tick.now + ticks(REFLECTED_SECONDS)
    new_values = {
        TEAM: by.team,
        SEAT: by.seat,
        OWNER: by.body,
        ATTACK: reflector.attack_id,
        STYLE: style,
        EXPIRES: expires,
        PATH: 0,
    }
    for row, value in new_values.items():
        bullets[row, turned] = value
    tick[Events].append(ShotsReflected(at=centre, body=by.body, seat=by.seat, count=len(turned)))
