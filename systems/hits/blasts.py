"""Turns explosions into hits."""

from components import Health, Hurtboxes, Team, Transform
from components.board import Ground
from components.events import Events, Exploded
from components.requests import Blasts, Hit, Hits
from systems.bodies.hurtboxes import AttackArea, opponents_within
from systems.bodies.lookups import attack_id
from systems.physics.geometry import toward
from systems.support.system import System
from systems.support.tick import Tick

KNOCKBACK = 4.0
"""Tiles a second."""


class BlastSystem(System):
    """Queue a hit on every opponent that a blast from the last tick reaches, unless a wall shelters it."""

    reads = (Transform, Hurtboxes, Team, Health, Ground)
    writes = (Blasts,)
    appends = (Hits, Exploded)

    def process(self, tick: Tick) -> None:
        blasts = tick[Blasts]
        if not blasts:
            return
        tick[Events].extend(
            Exploded(at=blast.at, seat=blast.by.seat, radius=blast.radius) for blast in blasts
        )
        circles = [AttackArea(*blast.at, blast.radius, blast.by.team, blast.at) for blast in blasts]
        for number, target, hurtbox, at in opponents_within(tick[Ground], circles):
            blast = blasts[number]
            tick[Hits].append(
                Hit(
                    target=target,
                    by=blast.by,
                    means="blast",
                    damage=blast.damage,
                    at=at,
                    direction=toward(blast.at, at) or (0.0, 0.0),
                    attack_id=attack_id(blast.by.body, tick.now),
                    hurtbox=hurtbox,
                    knockback=KNOCKBACK,
                    statuses=blast.statuses,
                )
            )
        blasts.clear()
