"""Weapons that fire from a point: where a shot burst, or where a trigger asked."""

from functools import partial

from components import Dead, Health, Hurtboxes, Team, Transform
from components.board import SOLID, Ground, SharedCamera, Sky
from components.bullets import BulletPool
from components.events import Events, ShotFired
from components.hazards import MAX_EMITTERS, Emitter, Emitters, Hazards
from components.units import NO_SEAT, Vec
from systems.bodies.fair_attacks import in_view
from systems.bodies.teams import opponents
from systems.fire.volleys import Shooter, fire_volley
from systems.physics.geometry import distance
from systems.physics.ground import flags_at
from systems.support.system import System
from systems.support.tick import Tick
from systems.weapons import WeaponPlan
from systems.weapons.constraints import FireContext
from systems.weapons.modifiers import modified

MAX_ANNOUNCED = 6
"""Only this many of a tick's volleys get an event, because a whole ring of shots can burst at once."""


class EmitterSystem(System):
    """Fire each emitter's volleys as they fall due, and drop it after its last."""

    reads = (Transform, Team, Health, Hurtboxes, Dead, Ground, SharedCamera, Sky)
    writes = (Emitters, Hazards, BulletPool)
    appends = (ShotFired,)

    def process(self, tick: Tick) -> None:
        emitters = tick[Emitters]
        if emitters:
            fired: list[ShotFired] = []
            emitters[:] = [emitter for emitter in emitters[:MAX_EMITTERS] if _fire(tick, emitter, fired)]
            tick[Events].extend(fired[:MAX_ANNOUNCED])


def _fire(tick: Tick, emitter: Emitter, fired: list[ShotFired]) -> bool:
    """Fire what is due. Returns whether any volleys are left."""
    unseen = emitter.by.seat == NO_SEAT and not in_view(tick, emitter.at)
    if unseen or flags_at(tick[Ground], emitter.at) & SOLID:
        return False
    plan = tick.definitions[WeaponPlan][emitter.weapon]
    for volley in plan.schedule[emitter.volleys_fired :]:
        if tick.now < emitter.starts_at + volley.delay:
            return True
        context = FireContext(tick.now, eclipse=tick[Sky].eclipse, volley=emitter.volleys_fired)
        modify = partial(
            modified,
            modifiers=plan.modifiers,
            states=emitter.states,
            since=emitter.starts_at,
            context=context,
        )
        shooter = Shooter(
            emitter.by,
            0,
            emitter.at,
            emitter.aim,
            emitter.aim,
            _nearest_opponent(emitter),
            modify,
            has_muzzle=False,
        )
        fired.append(fire_volley(tick, plan, volley, shooter))
        emitter.volleys_fired += 1
    return False


def _nearest_opponent(emitter: Emitter) -> Vec | None:
    places = [(opponent.x, opponent.y) for opponent in opponents()[emitter.by.team].values()]
    return min(places, key=lambda place: distance(place, emitter.at), default=None)
