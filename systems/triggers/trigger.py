"""Triggers, and the quests that count the same trigger_events."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from components.units import PositiveCount, Variant
from systems.support.tick import Tick
from systems.triggers.trigger_events import TriggerEvent, When


class Condition(Variant, ABC):
    """An "if". A new kind is one class."""

    @abstractmethod
    def holds(self, tick: Tick, trigger_event: TriggerEvent) -> bool:
        """The answer."""


class Action(Variant, ABC):
    """A "do". It asks the system that owns a value to change it. A new kind is one class."""

    def is_wasted(self, tick: Tick, seat: int) -> bool:
        """Whether it would come to nothing, in which case a shrine keeps the party's embers."""
        return False

    @abstractmethod
    def perform(self, tick: Tick, trigger_event: TriggerEvent) -> None:
        """Do it: for the knight concerned, or for every knight when none is."""


@dataclass(frozen=True, kw_only=True)
class Trigger:
    """A file in `triggers/`, or a table in a relic."""

    when: When
    """The table of events says who hears each."""
    if_: tuple[Condition, ...] = ()
    """All must hold."""
    do: tuple[Action, ...] = ()
    once: bool = False
    """Whether it runs only the first time on each board. A quest always does."""

    def answers(self, tick: Tick, trigger_event: TriggerEvent) -> bool:
        """Whether this is an occasion for it."""
        return trigger_event.when == self.when and all(
            condition.holds(tick, trigger_event) for condition in self.if_
        )

    def perform(self, tick: Tick, trigger_event: TriggerEvent) -> None:
        """Do all of its actions."""
        for action in self.do:
            action.perform(tick, trigger_event)


@dataclass(frozen=True, kw_only=True)
class Quest(Trigger):
    """A file in `quests/`: a trigger that counts its trigger_events, and acts once, for the whole party."""

    text: str
    """Shown on the HUD: a key under `[prompts]` in the words, or the words themselves."""
    count: PositiveCount = 1
