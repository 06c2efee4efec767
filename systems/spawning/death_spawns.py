"""Queues the offspring and drops of bodies that die."""

import esper

from components import Dead, Drops, EncounterMember, Splits, Transform
from components.board import Ground
from components.requests import Arrivals
from components.run import RandomStreams
from systems.bodies.arrivals import drop
from systems.physics.free_spots import spots_around
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick

SCATTER = 0.5
"""How far from the dead body its offspring appear, in tiles."""


class DeathSpawnSystem(System):
    """Queue the offspring and the drops of each body that died this tick."""

    reads = (Dead, Transform, Drops, Splits, EncounterMember, Ground)
    appends = (Arrivals, RandomStreams)

    def process(self, tick: Tick) -> None:
        for entity, (_, transform) in query(Dead, Transform):
            here = transform.x, transform.y
            splits, member = esper.try_component(entity, Splits), esper.try_component(entity, EncounterMember)
            if splits and splits.into:
                for spot in spots_around(tick[Ground], here, splits.count, SCATTER):
                    drop(tick, splits.into, spot, member.zone if member else "")
            drops = esper.try_component(entity, Drops)
            if drops and drops.archetype and tick[RandomStreams].drops.random() < drops.chance:
                drop(tick, drops.archetype, here)
