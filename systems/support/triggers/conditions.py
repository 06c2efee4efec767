"""The "if" of a trigger."""

from dataclasses import dataclass

from components.requests import Means
from components.units import Count, Fraction
from systems.support.tick import Tick
from systems.support.triggers.occasions import Occasion
from systems.support.triggers.trigger import Condition


@dataclass(frozen=True, kw_only=True)
class Named(Condition):
    """The event's name is one of these, in any letter case. The table of events says what that name is."""

    names: tuple[str, ...]

    def matches(self, name: str) -> bool:
        """Whether a name is one of them."""
        return name.casefold() in map(str.casefold, self.names)

    def holds(self, tick: Tick, occasion: Occasion) -> bool:
        return self.matches(occasion.name)


@dataclass(frozen=True, kw_only=True)
class By(Condition):
    """The hit came by one of these means."""

    means: tuple[Means, ...]

    def holds(self, tick: Tick, occasion: Occasion) -> bool:
        return occasion.means in self.means


@dataclass(frozen=True, kw_only=True)
class Chance(Condition):
    """Holds at random."""

    odds: Fraction
    """From 0 for never to 1 for always."""

    def holds(self, tick: Tick, occasion: Occasion) -> bool:
        return tick.dice.triggers.random() < self.odds


@dataclass(frozen=True, kw_only=True)
class Eclipse(Condition):
    """It is Eclipse."""

    def holds(self, tick: Tick, occasion: Occasion) -> bool:
        return tick.board.sky.eclipse


@dataclass(frozen=True, kw_only=True)
class LivesAtMost(Condition):
    """The party has no more lives than this."""

    lives: Count

    def holds(self, tick: Tick, occasion: Occasion) -> bool:
        return tick.lives.left <= self.lives


@dataclass(frozen=True, kw_only=True)
class Unscathed(Condition):
    """No knight has died since the latest encounter started."""

    def holds(self, tick: Tick, occasion: Occasion) -> bool:
        return is_unscathed(tick)


def is_unscathed(tick: Tick) -> bool:
    """Whether no knight has died since the latest encounter started."""
    started_at = max((each.started_at for each in tick.board.encounters.by_zone.values()), default=0)
    return not tick.lives.deaths or tick.run_time - tick.lives.deaths[-1].tick > tick.now - started_at
