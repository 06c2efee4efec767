"""Triggers, and the quests that count the same occasions."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from components.units import Several, Variant
from systems.support.tick import Tick
from systems.support.triggers.occasions import Occasion, When


class Condition(Variant, ABC):
    """An "if". A new kind is one class."""

    @abstractmethod
    def holds(self, tick: Tick, occasion: Occasion) -> bool:
        """The answer."""


class Action(Variant, ABC):
    """A "do". It asks the system that owns a value to change it. A new kind is one class."""

    def is_wasted(self, tick: Tick, seat: int) -> bool:
        """Whether it would come to nothing, in which case a shrine keeps the party's embers."""
        return False

    @abstractmethod
    def perform(self, tick: Tick, occasion: Occasion) -> None:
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

    def answers(self, tick: Tick, occasion: Occasion) -> bool:
        """Whether this is an occasion for it."""
        return occasion.when == self.when and all(condition.holds(tick, occasion) for condition in self.if_)

    def perform(self, tick: Tick, occasion: Occasion) -> None:
        """Do all of its actions."""
        for action in self.do:
            action.perform(tick, occasion)


@dataclass(frozen=True, kw_only=True)
class Quest(Trigger):
    """A file in `quests/`: a trigger that counts its occasions, and acts once, for the whole party."""

    text: str
    """Shown on the HUD: a key under `[prompts]` in the words, or the words themselves."""
    count: Several = 1
