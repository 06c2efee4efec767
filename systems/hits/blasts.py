"""Explosions hit."""

from components import Health, Hurtboxes, Team, Transform
from components.board import Ground
from components.events import Exploded
from components.requests import Blasts, Hit, Hits
from systems.support.bodies import attack_id
from systems.support.geometry import toward
from systems.support.hurtboxes import Circle, foes_within
from systems.support.system import System
from systems.support.tick import Tick

KNOCKBACK = 4.0


class BlastSystem(System):
    """Set off the blasts that the last tick left, on every foe that no wall shelters."""

    reads = (Transform, Hurtboxes, Team, Health, Ground)
    writes = (Blasts,)
    appends = (Hits, Exploded)

    def process(self, tick: Tick) -> None:
        blasts = tick.blasts
        if not blasts:
            return
        tick.events += [Exploded(at=blast.at, seat=blast.by.seat, radius=blast.radius) for blast in blasts]
        circles = [Circle(*blast.at, blast.radius, blast.by.hostile, blast.at) for blast in blasts]
        for number, target, hurtbox, at in foes_within(tick.board.ground, circles):
            blast = blasts[number]
            tick.hits.append(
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
