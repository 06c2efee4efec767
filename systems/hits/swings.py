"""Active swings hit."""

import numpy as np

from components import Health, Hurtboxes, Melee, Pilot, Statuses, Team, Transform
from components.board import Ground
from components.bullets import ATTACK, DAMAGE, EXPIRES, HOSTILE, OWNER, SEAT, STYLE, VX, VY, BulletPool, X, Y
from components.combat import Swing
from components.events import ShotsReflected
from components.requests import Attacker, Hit, Hits
from components.scene import ShotStyle
from components.units import ticks
from systems.support.bodies import attacker, power_of
from systems.support.bullets.pool import live, style_number
from systems.support.geometry import ahead, toward
from systems.support.ground import in_sight
from systems.support.hurtboxes import Circle, foes_within
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick

REFLECTED_DAMAGE = 3.0
"""Times what the shot would have dealt."""
REFLECTED_SECONDS = 4.0


class SwingSystem(System):
    """Queue a hit, once, for each foe in an active hitbox, and turn back the shots in one that reflects."""

    reads = (Transform, Hurtboxes, Team, Health, Statuses, Pilot, Ground)
    writes = (Melee, BulletPool)
    appends = (Hits, ShotsReflected)

    def process(self, tick: Tick) -> None:
        swings = [
            (attacker(entity), melee.swing, (transform.x, transform.y))
            for entity, (melee, transform) in query(Melee, Transform)
            if melee.swing and melee.swing.active_at <= tick.now < melee.swing.recovers_at
        ]
        if not swings:
            return
        attacks = [tick.content.attacks[swing.attack] for _, swing, _ in swings]
        hitboxes = [
            Circle(*ahead(here, swing.direction, attack.ahead), attack.radius, by.hostile, here)
            for (by, swing, here), attack in zip(swings, attacks, strict=True)
        ]
        for number, target, hurtbox, at in foes_within(tick.board.ground, hitboxes):
            (by, swing, here), attack = swings[number], attacks[number]
            if target not in swing.struck:
                swing.struck.append(target)
                tick.hits.append(
                    Hit(
                        target=target,
                        by=by,
                        means="swing",
                        damage=attack.damage * power_of(by.body),
                        at=at,
                        direction=toward(here, at) or swing.direction,
                        attack_id=swing.attack_id,
                        hurtbox=hurtbox,
                        knockback=attack.knockback,
                        statuses=attack.statuses,
                        breaks_guard=attack.breaks_guard,
                    )
                )
        for (by, swing, _), attack, hitbox in zip(swings, attacks, hitboxes, strict=True):
            if attack.reflects:
                _reflect(tick, by, swing, hitbox)


def _reflect(tick: Tick, by: Attacker, swing: Swing, hitbox: Circle) -> None:
    centre, radius, here = (hitbox.x, hitbox.y), hitbox.radius, hitbox.origin
    pool = tick.board.bullets
    bullets = live(pool)
    dx, dy = bullets[X] - centre[0], bullets[Y] - centre[1]
    inside = np.flatnonzero((dx * dx + dy * dy <= radius * radius) & (bullets[HOSTILE] != by.hostile))
    turned = [n for n in inside.tolist() if in_sight(tick.board.ground, here, (bullets[X, n], bullets[Y, n]))]
    if not turned:
        return
    bullets[VX : VY + 1, turned] *= -1
    bullets[DAMAGE, turned] *= REFLECTED_DAMAGE
    style = style_number(pool, ShotStyle("orb" if by.hostile else "bolt", by.archetype))
    expires = tick.now + ticks(REFLECTED_SECONDS)
    taken_over = {
        HOSTILE: by.hostile,
        SEAT: by.seat,
        OWNER: by.body,
        ATTACK: swing.attack_id,
        STYLE: style,
        EXPIRES: expires,
    }
    for row, value in taken_over.items():
        bullets[row, turned] = value
    tick.events.append(ShotsReflected(at=centre, body=by.body, seat=by.seat, count=len(turned)))
