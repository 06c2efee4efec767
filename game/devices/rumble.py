"""How strongly a pad rumbles for each game event."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from components.events import Collected, Dashed, Died, Event, HitResolved, PhaseBegan, Swung, ZoneCleared
from game.devices.device import Device
from game.devices.pads import Pads


class Rumble(NamedTuple):
    """One burst of rumble. Strength runs from 0 to 1."""

    strength: float
    seconds: float


FOR_OWN_EVENT = {
    Died: Rumble(1.0, 0.45),
    Dashed: Rumble(0.25, 0.08),
    Swung: Rumble(0.3, 0.07),
    Collected: Rumble(0.2, 0.1),
}
FOR_EVERYONE = {ZoneCleared: Rumble(0.4, 0.3), PhaseBegan: Rumble(0.7, 0.5)}
SHIELD_BROKEN = Rumble(0.65, 0.2)
HURT = Rumble(0.45, 0.1)


def play_rumble(pads: Pads, people: Mapping[int, Device], events: Sequence[Event], scale: float) -> None:
    """Rumble each seat's pad for one tick's events. `scale` is the rumble option, from 0 to 1."""
    for seat, device in people.items():
        if scale and device.kind == "pad" and (rumble := rumble_for(seat, events)):
            pads.rumble(device, rumble.strength * scale, rumble.seconds)


def rumble_for(seat: int, events: Iterable[Event]) -> Rumble | None:
    """The strongest rumble that a tick's events give this seat."""
    return max(filter(None, (_rumble_for_event(seat, event) for event in events)), default=None)


def _rumble_for_event(seat: int, event: Event) -> Rumble | None:
    if event.seat != seat:
        return FOR_EVERYONE.get(type(event))
    if isinstance(event, HitResolved) and event.outcome == "absorbed":
        return SHIELD_BROKEN
    if isinstance(event, HitResolved) and event.outcome == "landed" and event.means != "status":
        return HURT
    return FOR_OWN_EVENT.get(type(event))
