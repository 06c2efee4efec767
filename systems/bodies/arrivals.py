"""Asking for an entity to be spawned."""

from components.events import ArrivalBegan, Events
from components.requests import Arrival, Arrivals
from components.units import Vec, ticks
from systems.support.tick import Tick


def announce_arrival(tick: Tick, archetype: str, at: Vec, zone: str, brought_by: int = 0) -> None:
    """Start the warning after which an enemy appears."""
    due_at = tick.now + ticks(tick.rules.waves.arrival)
    tick[Arrivals].append(
        Arrival(
            archetype=archetype, at=at, begins_at=tick.now, due_at=due_at, zone=zone, brought_by=brought_by
        )
    )
    tick[Events].append(ArrivalBegan(at=at))


def drop(tick: Tick, archetype: str, at: Vec, zone: str = "", brought_by: int = 0) -> None:
    """Have something appear with no warning, as soon as the spawning stage next runs."""
    tick[Arrivals].append(
        Arrival(
            archetype=archetype, at=at, begins_at=tick.now, due_at=tick.now, zone=zone, brought_by=brought_by
        )
    )
