"""The conditions that a trigger can list under `if`."""

from dataclasses import dataclass

from components.board import Encounters, Sky
from components.requests import HitKind
from components.run import Lives, RandomStreams
from components.units import Count, Fraction
from systems.support.tick import Tick
from systems.triggers.trigger import Condition
from systems.triggers.trigger_events import TriggerEvent


@dataclass(frozen=True, kw_only=True)
class Named(Condition):
    """The event's name is one of these, in any letter case. The table of events says what that name is."""

    names: tuple[str, ...]

    def matches(self, name: str) -> bool:
        """Whether a name is one of them."""
        return name.casefold() in map(str.casefold, self.names)

    def holds(self, tick: Tick, event: TriggerEvent) -> bool:
        return self.matches(event.name)


@dataclass(frozen=True, kw_only=True)
class By(Condition):
    """The hit was of one of these kinds."""

    means: tuple[HitKind, ...]

    def holds(self, tick: Tick, event: TriggerEvent) -> bool:
        return event.means in self.means


@dataclass(frozen=True, kw_only=True)
class ChanceCondition(Condition):
    """Holds at random."""

    odds: Fraction
    """From 0 for never to 1 for always."""

    def holds(self, tick: Tick, event: TriggerEvent) -> bool:
        return tick[RandomStreams].triggers.random() < self.odds


@dataclass(frozen=True, kw_only=True)
class EclipseCondition(Condition):
    """It is Eclipse."""

    def holds(self, tick: Tick, event: TriggerEvent) -> bool:
        return tick[Sky].eclipse


@dataclass(frozen=True, kw_only=True)
class LivesAtMost(Condition):
    """The party has no more lives than this."""

    lives: Count

    def holds(self, tick: Tick, event: TriggerEvent) -> bool:
        return tick[Lives].left <= self.lives


@dataclass(frozen=True, kw_only=True)
class Unscathed(Condition):
    """No knight has died since the latest encounter started."""

    def holds(self, tick: Tick, event: TriggerEvent) -> bool:
        return is_unscathed(tick)


def is_unscathed(tick: Tick) -> bool:
    """Whether no knight has died since the latest encounter started."""
    started_at = max((each.started_at for each in tick[Encounters].by_zone.values()), default=0)
    return not tick[Lives].deaths or tick.run_time - tick[Lives].deaths[-1].tick > tick.now - started_at
