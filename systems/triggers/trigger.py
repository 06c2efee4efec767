"""The definitions of triggers and quests, and the base classes of their conditions and actions."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval

from components.markers import Variant
from components.units import PositiveCount
from systems.support.tick import Tick
from systems.triggers.trigger_events import TriggerEvent, When


class Condition(Variant, ABC):
    """A test in a trigger's `if` list. A new kind is one subclass."""

    @abstractmethod
    def holds(self, tick: Tick, event: TriggerEvent) -> bool:
        """Return whether the condition is true for this event."""


class Action(Variant, ABC):
    """An entry in a trigger's `do` list. A new kind is one subclass.

    It changes nothing itself: it appends a request for the system that owns the value.
    """

    def is_wasted(self, tick: Tick, seat: int) -> bool:
        """Return whether it would have no effect. A shrine does not charge embers for such an action."""
        return False

    @abstractmethod
    def perform(self, tick: Tick, event: TriggerEvent) -> None:
        """Perform the action for the event's knight, or for every knight if the event has none."""


@dataclass(frozen=True, kw_only=True)
class Trigger:
    """A file in `triggers/`."""

    when: When
    """The event that sets it off. The table of events says who hears each one."""
    if_: tuple[Condition, ...] = ()
    """Conditions, which must all be true."""
    do: tuple[Action, ...] = ()
    seconds: Annotated[float, Interval(ge=0.05, le=3600)] = 1.0
    """For `when = "timer"`, the time between one run and the next."""
    once: bool = False
    """Whether it runs only the first time on each board. A quest always does."""

    def matches(self, tick: Tick, event: TriggerEvent) -> bool:
        """Return whether this event sets the trigger off."""
        return event.when == self.when and all(condition.holds(tick, event) for condition in self.if_)

    def perform(self, tick: Tick, event: TriggerEvent) -> None:
        """Do all of its actions."""
        for action in self.do:
            action.perform(tick, event)


@dataclass(frozen=True, kw_only=True)
class Quest(Trigger):
    """A file in `quests/`: a trigger that counts matching events, and acts once for the whole party."""

    text: str
    """Shown on the HUD: a key under `[prompts]` in the words, or the words themselves."""
    count: PositiveCount = 1
    """How many matching events complete it."""
