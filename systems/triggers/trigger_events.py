"""Translates a tick's events into the events that a trigger can name under `when`."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import esper

from components import Identity, events
from components.units import NO_SEAT, Vec

When = Literal[
    "enter_room",
    "leave_room",
    "enter_area",
    "leave_area",
    "use",
    "deal_damage",
    "take_damage",
    "dodge",
    "kill",
    "die",
    "collect",
    "dash",
    "vault",
    "slide",
    "play_card",
    "clear_wave",
    "clear_room",
    "arrive",
    "eclipse",
    "draw_card",
    "timer",
    "swing",
    "reflect",
    "run_dry",
]

HEARD_BY_ALL: tuple[When, ...] = ("clear_wave", "clear_room", "eclipse")
"""The events that every entity's own `Triggers` hear."""

SOURCE_EVENTS = (
    events.HitResolved,
    events.Died,
    events.Crossed,
    events.Used,
    events.Collected,
    events.CardPlayed,
    events.CardDrawn,
    events.Dashed,
    events.Vaulted,
    events.Slid,
    events.Swung,
    events.ShotsReflected,
    events.GunStalled,
    events.Arrived,
    events.SkyChanged,
    events.WaveCleared,
    events.ZoneCleared,
)
"""The simulation events that are translated."""


class TriggerEvent(NamedTuple):
    """Something that happened, in the form that triggers match against."""

    when: When
    at: Vec | None
    seat: int
    """The knight's seat, if a knight did or suffered it."""
    body: int = 0
    """The entity whose own `Triggers` hear it."""
    name: str = ""
    """The room, area, card or archetype concerned."""
    means: str = ""
    """The kind of hit, which the `by` condition tests."""
    other: int = 0
    """The body on the other side of a hit, or 0."""

    @property
    def concerns_party(self) -> bool:
        """Whether levels, areas, relics and quests hear it."""
        return self.seat != NO_SEAT or not self.body


def trigger_events(happened: events.Events) -> list[TriggerEvent]:
    """Return the trigger events for one tick's simulation events."""
    return [
        trigger_event
        for event in happened.of(*SOURCE_EVENTS)
        for trigger_event in _translate(event, happened)
    ]


def _translate(event: events.Event, happened: events.Events) -> Iterator[TriggerEvent]:
    at, seat, body = event.at, event.seat, event.body
    match event:
        case events.HitResolved(outcome="ignored"):
            if event.defence == "dash":
                yield TriggerEvent("dodge", at, seat, body, means=event.means, other=event.by_body)
        case events.HitResolved():
            yield TriggerEvent(
                "take_damage", at, seat, body, _archetype(event.by_body), event.means, event.by_body
            )
            if event.outcome == "landed" and (event.by_body or event.by_seat != NO_SEAT):
                yield TriggerEvent(
                    "deal_damage", at, event.by_seat, event.by_body, _archetype(body), event.means, body
                )
        case events.Died():
            last_hit = next(hit for hit in reversed(happened.of(events.HitResolved)) if hit.body == body)
            yield TriggerEvent("die", at, seat, body, event.cause, last_hit.means, last_hit.by_body)
            if last_hit.by_body or event.killer != NO_SEAT:
                yield TriggerEvent(
                    "kill", at, event.killer, last_hit.by_body, event.archetype, last_hit.means, body
                )
        case events.Crossed(is_zone=True):
            yield TriggerEvent("enter_room" if event.entering else "leave_room", at, seat, body, event.place)
        case events.Crossed():
            yield TriggerEvent("enter_area" if event.entering else "leave_area", at, seat, body, event.place)
        case events.Used():
            yield TriggerEvent("use", at, seat, body, event.archetype)
        case events.Collected():
            yield TriggerEvent("collect", at, seat, body, event.archetype)
        case events.CardPlayed():
            yield TriggerEvent("play_card", at, seat, body, event.card)
        case events.Dashed():
            yield TriggerEvent("dash", at, seat, body)
        case events.Vaulted():
            yield TriggerEvent("vault", at, seat, body)
        case events.Slid():
            yield TriggerEvent("slide", at, seat, body)
        case events.Swung() if seat != NO_SEAT:
            yield TriggerEvent("swing", at, seat, body)
        case events.ShotsReflected() if seat != NO_SEAT:
            yield TriggerEvent("reflect", at, seat, body)
        case events.GunStalled():
            yield TriggerEvent("run_dry", at, seat, body)
        case events.CardDrawn():
            yield TriggerEvent("draw_card", at, seat, name=event.card)
        case events.Arrived():
            yield TriggerEvent("arrive", at, NO_SEAT, name=event.archetype)
        case events.SkyChanged(eclipse=True):
            yield TriggerEvent("eclipse", at, NO_SEAT)
        case events.WaveCleared():
            yield TriggerEvent("clear_wave", at, NO_SEAT)
        case events.ZoneCleared(fought=True):
            yield TriggerEvent("clear_room", at, NO_SEAT, name=event.zone)


def _archetype(entity: int) -> str:
    identity = esper.try_component(entity, Identity)
    return identity.archetype if identity else ""
