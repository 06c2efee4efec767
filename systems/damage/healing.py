"""Bodies get health back."""

import esper

from components import Health, PlayerControlled, Transform
from components.events import Events, Healed
from components.requests import Heals
from systems.bodies.lookups import position, seat_of
from systems.support.system import System
from systems.support.tick import Tick


class HealSystem(System):
    """Add the health that was asked for, up to each body's full health. The dead stay dead."""

    reads = (Transform, PlayerControlled)
    writes = (Heals, Health)
    appends = (Healed,)

    def process(self, tick: Tick) -> None:
        for body, points in tick[Heals]:
            health = esper.try_component(body, Health)
            if health and 0 < health.points < health.full:
                gained = min(points, health.full - health.points)
                health.points = min(health.full, health.points + points)
                tick[Events].append(Healed(at=position(body), body=body, seat=seat_of(body), points=gained))
        tick[Heals].clear()
