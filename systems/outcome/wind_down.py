"""Keeps the world harmless while it runs on behind the results screen."""

from components import Targeting, Usable
from components.requests import Arrivals, Hits, ResolvedHits
from components.units import NO_SEAT
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick


class WindDownSystem(System):
    """Drop the hits, arrivals, targets and highlights that the stopped systems no longer look after."""

    writes = (Hits, ResolvedHits, Arrivals, Targeting, Usable)

    def process(self, tick: Tick) -> None:
        for queue in tick[Hits], tick[ResolvedHits], tick[Arrivals]:
            queue.clear()
        for _, (targeting,) in query(Targeting):
            targeting.target, targeting.in_sight = None, False
        for _, (usable,) in query(Usable):
            usable.nearest_to = NO_SEAT
