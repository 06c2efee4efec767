"""The "when": a tick's events, in the words that triggers use."""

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
]

HEARD_BY_ALL: tuple[When, ...] = ("clear_wave", "clear_room", "eclipse")
"""The events that every entity's own `Triggers` hear."""

HEARD = (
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
    events.Arrived,
    events.SkyChanged,
    events.WaveCleared,
    events.ZoneCleared,
)
"""The events that make occasions."""


class Occasion(NamedTuple):
    """Something that a trigger can answer."""

    when: When
    at: Vec | None
    seat: int
    """The knight's seat, if a knight did or suffered it."""
    body: int = 0
    """The entity whose own `Triggers` hear it."""
    name: str = ""
    """The room, area, card or archetype concerned."""
    means: str = ""

    @property
    def concerns_party(self) -> bool:
        """Whether levels, areas, relics and quests hear it."""
        return self.seat != NO_SEAT or not self.body


def occasions(happened: events.Events) -> list[Occasion]:
    """All that triggers can answer among these events."""
    return [occasion for event in happened for occasion in _occasions_of(event, happened)]


def _occasions_of(event: events.Event, happened: events.Events) -> Iterator[Occasion]:
    at, seat, body = event.at, event.seat, event.body
    match event:
        case events.HitResolved(outcome="ignored"):
            if event.defence == "dash":
                yield Occasion("dodge", at, seat, body, means=event.means)
        case events.HitResolved():
            yield Occasion("take_damage", at, seat, body, _archetype(event.by_body), event.means)
            if event.outcome == "landed" and (event.by_body or event.by_seat != NO_SEAT):
                yield Occasion("deal_damage", at, event.by_seat, event.by_body, _archetype(body), event.means)
        case events.Died():
            last_hit = next(
                e for e in reversed(happened) if isinstance(e, events.HitResolved) and e.body == body
            )
            yield Occasion("die", at, seat, body, event.cause, last_hit.means)
            if last_hit.by_body or event.killer != NO_SEAT:
                yield Occasion("kill", at, event.killer, last_hit.by_body, event.archetype, last_hit.means)
        case events.Crossed(is_zone=True):
            yield Occasion("enter_room" if event.entering else "leave_room", at, seat, body, event.place)
        case events.Crossed():
            yield Occasion("enter_area" if event.entering else "leave_area", at, seat, body, event.place)
        case events.Used():
            yield Occasion("use", at, seat, body, event.archetype)
        case events.Collected():
            yield Occasion("collect", at, seat, body, event.archetype)
        case events.CardPlayed():
            yield Occasion("play_card", at, seat, body, event.card)
        case events.Dashed():
            yield Occasion("dash", at, seat, body)
        case events.Vaulted():
            yield Occasion("vault", at, seat, body)
        case events.Slid():
            yield Occasion("slide", at, seat, body)
        case events.CardDrawn():
            yield Occasion("draw_card", at, seat, name=event.card)
        case events.Arrived():
            yield Occasion("arrive", at, NO_SEAT, name=event.archetype)
        case events.SkyChanged(eclipse=True):
            yield Occasion("eclipse", at, NO_SEAT)
        case events.WaveCleared():
            yield Occasion("clear_wave", at, NO_SEAT)
        case events.ZoneCleared(fought=True):
            yield Occasion("clear_room", at, NO_SEAT, name=event.zone)


def _archetype(entity: int) -> str:
    identity = esper.try_component(entity, Identity)
    return identity.archetype if identity else ""
