"""Bodies that leave without dying."""

import esper

from components import Expired, Lifetime, PlayerControlled, Transform, Uncounted
from components.events import Events, Vanished, ZoneCleared
from components.requests import Removals
from components.units import ticks
from systems.bodies.lookups import position
from systems.support.query import attach, query
from systems.support.system import System
from systems.support.tick import Tick


class LifetimeSystem(System):
    """Mark as expired each body that is out of time, was told to vanish, or was left over from a fight."""

    reads = (Transform, PlayerControlled, Uncounted, ZoneCleared)
    writes = (Lifetime, Removals, Expired)
    appends = (Vanished,)

    def process(self, tick: Tick) -> None:
        gone = tick[Removals]
        for body, (lifetime,) in query(Lifetime):
            lifetime.age += 1
            if lifetime.age > ticks(lifetime.seconds):
                gone.append(body)
        for cleared in tick[Events].of(ZoneCleared):
            gone += [body for body, (uncounted,) in query(Uncounted) if uncounted.zone == cleared.zone]
        for body in dict.fromkeys(gone):
            if esper.entity_exists(body) and not esper.has_component(body, PlayerControlled):
                attach(body, Expired())
                tick[Events].append(Vanished(at=position(body), body=body))
        gone.clear()
