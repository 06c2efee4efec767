"""How hard each event shakes a pad."""

from collections.abc import Iterable
from typing import NamedTuple

from components.events import Collected, Dashed, Died, Event, HitResolved, PhaseBegan, Swung, ZoneCleared


class Rumble(NamedTuple):
    """One shake."""

    strength: float
    seconds: float


OWN = {
    Died: Rumble(1.0, 0.45),
    Dashed: Rumble(0.25, 0.08),
    Swung: Rumble(0.3, 0.07),
    Collected: Rumble(0.2, 0.1),
}
SHARED = {ZoneCleared: Rumble(0.4, 0.3), PhaseBegan: Rumble(0.7, 0.5)}
SHIELD_BROKEN = Rumble(0.65, 0.2)


def rumble_for(seat: int, events: Iterable[Event]) -> Rumble | None:
    """The strongest shake that a tick's events give this seat."""
    return max(filter(None, (_felt(seat, event) for event in events)), default=None)


def _felt(seat: int, event: Event) -> Rumble | None:
    if event.seat != seat:
        return SHARED.get(type(event))
    if isinstance(event, HitResolved) and event.outcome == "absorbed":
        return SHIELD_BROKEN
    return OWN.get(type(event))
