"""Showing each event once, however often its tick is run."""

from collections.abc import Iterable
from dataclasses import dataclass

from components.events import BoardEntered, Died, Event, HitResolved, LivesChanged, MatchEnded

SAME_EVENT_TICKS = 12
"""After a rollback, an event may have moved by this many ticks and still be the same one."""
SAME_DEATH_TICKS = 120
"""A body dies only once, so its death may move further."""


def needs_confirming(event: Event) -> bool:
    """Whether an event matters too much to be shown before the host has confirmed it."""
    is_a_knights_death = isinstance(event, Died) and event.seat >= 0
    return is_a_knights_death or isinstance(event, LivesChanged | BoardEntered | MatchEnded)


@dataclass(slots=True, eq=False)
class _Shown:
    tick: int
    expires: int
    is_matched: bool = True
    """Whether the prediction in progress has produced it again."""


class ShownEvents:
    """Remembers the predicted events that were shown, and pairs each later event with at most one of them."""

    def __init__(self) -> None:
        self._confirmed_tick = 0
        self._shown: dict[object, list[_Shown]] = {}
        self._new: list[Event] = []

    def take_new(self) -> tuple[Event, ...]:
        """The events to show now."""
        new, self._new = tuple(self._new), []
        return new

    def roll_back(self) -> None:
        """The unconfirmed ticks are about to be predicted again."""
        for entries in self._shown.values():
            for entry in entries:
                entry.is_matched = False

    def predicted(self, tick: int, events: Iterable[Event]) -> None:
        for event in events:
            if needs_confirming(event):
                continue
            entries = self._shown.setdefault(_identity(event), [])
            if entry := _nearest((each for each in entries if not each.is_matched), tick, event):
                entry.tick, entry.is_matched = tick, True
                entry.expires = tick + _tolerance(event)
            else:
                entries.append(_Shown(tick, tick + _tolerance(event)))
                self._new.append(event)

    def confirmed(self, tick: int, events: Iterable[Event]) -> None:
        if tick <= self._confirmed_tick:  # A resync has gone back over it.
            return
        self._confirmed_tick = tick
        for event in events:
            entries = self._shown.get(_identity(event), [])
            if entry := _nearest(entries, tick, event):
                entries.remove(entry)
            else:
                self._new.append(event)
        self._shown = {
            identity: kept
            for identity, entries in self._shown.items()
            if (kept := [entry for entry in entries if entry.expires > tick])
        }


def _identity(event: Event) -> object:
    return type(event), event.body, event.seat, isinstance(event, HitResolved) and event.outcome


def _tolerance(event: Event) -> int:
    return SAME_DEATH_TICKS if isinstance(event, Died) else SAME_EVENT_TICKS


def _nearest(entries: Iterable[_Shown], tick: int, event: Event) -> _Shown | None:
    entry = min(entries, key=lambda each: abs(each.tick - tick), default=None)
    return entry if entry and abs(entry.tick - tick) <= _tolerance(event) else None
