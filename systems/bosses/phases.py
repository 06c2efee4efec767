"""A boss's entrance, its changes of phase and its defeat."""

import esper
import numpy as np

from components import Boss, Dead, Health, Identity, Team, Transform, Weapon
from components.bullets import TEAM, BulletPool
from components.events import Events, PhaseBegan
from components.hazards import Emitters, Hazards
from components.run import BeatenBoss, BeatenBosses
from components.units import ticks
from systems.bodies.lookups import position
from systems.bosses.wounds import phase_end
from systems.bullets.pool import live, remove
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick


class BossSystem(System):
    """Begin each phase of a boss when the last one's health is gone, and record the bosses that die."""

    reads = (Health, Dead, Identity, Team, Transform)
    writes = (Boss, Weapon, BulletPool, Hazards, Emitters, BeatenBosses)
    appends = (PhaseBegan,)

    def process(self, tick: Tick) -> None:
        for entity, (boss, health, identity) in query(Boss, Health, Identity):
            if esper.has_component(entity, Dead):
                tick[BeatenBosses].append(BeatenBoss(identity.archetype, tick.now - boss.appeared_at))
                if boss.phases > 1:
                    _cease_fire(tick, entity)
            elif health.points <= phase_end(boss, health):
                boss.phase += 1
                boss.rests_until = tick.now + 1 + ticks(boss.phase_break)
                _cease_fire(tick, entity)
            if boss.phases > 1 and boss.announced < boss.phase:
                boss.announced = boss.phase
                tick[Events].append(PhaseBegan(at=position(entity), body=entity, phase=boss.phase))


def _cease_fire(tick: Tick, entity: int) -> None:
    """Cancel the boss's attacks, and remove its team's shots and hazards."""
    if weapon := esper.try_component(entity, Weapon):
        for slot in weapon.armed.values():
            slot.volleys_left, slot.charging_since = 0, None
    pool, team = tick[BulletPool], esper.component_for_entity(entity, Team).id
    remove(pool, np.flatnonzero(live(pool)[TEAM] == team))
    tick[Hazards][:] = [hazard for hazard in tick[Hazards] if hazard.by.team != team]
    tick[Emitters][:] = [emitter for emitter in tick[Emitters] if emitter.by.team != team]
