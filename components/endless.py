"""Endless mode: the `[endless]` table of a mode file, and the state of a run."""

from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import Interval, Len

from components.level import Formation
from components.offers import OfferKind
from components.resource import Resource
from components.units import (
    ArchetypeName,
    ContentRef,
    EnemyName,
    Factor,
    Fraction,
    MusicName,
    PositiveCount,
    Seconds,
    Title,
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Ramp:
    """A number that changes steadily as the waves climb."""

    first: Factor
    """Its value in wave 1."""
    per_wave: Annotated[float, Interval(ge=-100, le=100)] = 0.0
    limit: Annotated[float, Interval(ge=0, le=1000)]
    """The value at which it stops changing."""

    def at(self, wave: int) -> float:
        """Its value in a wave, counted from 1."""
        value = self.first + self.per_wave * (wave - 1)
        return min(value, self.limit) if self.per_wave >= 0 else max(value, self.limit)


@dataclass(frozen=True, slots=True, kw_only=True)
class EndlessRound:
    """One fight of a few waves, and how the arena is set for it."""

    title: Title
    """Shown as the arena changes: a key under `[rounds]` in the words, or the words themselves."""
    waves: Annotated[int, Interval(ge=1, le=12)] = 1
    boss: bool = False
    """Whether its last wave is the next boss."""
    layout: str = ""
    """The arena's floods and cover that list this name rise, and the others sink."""
    reward: Literal[OfferKind, "none"] = "relic"
    """What each player picks one of three of, once it is won."""
    eclipse: bool = False
    dark: bool = False
    music: MusicName = ""
    """By default, the music of the arena's zone. A boss has its own."""


@dataclass(frozen=True, slots=True, kw_only=True)
class EndlessEnemy:
    """An archetype that endless waves can hold."""

    archetype: EnemyName
    cost: PositiveCount
    """The budget that one of them spends."""
    from_wave: PositiveCount = 1
    """The first wave in which it can appear."""
    weight: Annotated[float, Interval(gt=0, le=100)] = 1.0
    """How likely it is to be chosen, relative to the other entries."""
    max_count: Annotated[int, Interval(ge=1, le=100)] = 2
    """The maximum number in one wave, before the difficulty and the party scale it."""
    leads: bool = False
    """Whether it can lead a wave. Each wave starts with two leaders, if any are listed and affordable."""


@dataclass(frozen=True, slots=True, kw_only=True)
class EndlessBoss:
    """A boss, and the music of its round."""

    archetype: ArchetypeName
    music: MusicName = "boss"


@dataclass(frozen=True, slots=True, kw_only=True)
class EndlessRules:
    """The waves of an endless run. Both `rounds` and `bosses` start again when they run out."""

    rounds: Annotated[tuple[EndlessRound, ...], Len(min_length=1, max_length=200)]
    enemies: Annotated[tuple[EndlessEnemy, ...], Len(min_length=1)]
    bosses: tuple[EndlessBoss, ...] = ()
    elites: tuple[Annotated[str, ContentRef("elites")], ...] = ()
    """The elites that an enemy can be promoted to."""
    max_relics: PositiveCount | None = None
    """A knight who holds this many relics and curses gives up its oldest for each new one."""
    budget: Ramp
    """What one wave's enemies cost. Its limit is what caps their number."""
    elite_count: Ramp
    """How many of a wave's enemies are elites. A fraction is the chance of one more."""
    health: Ramp
    """Multiplies enemies' health. This and the next two change only between rounds."""
    speed: Ramp
    attack_interval: Ramp
    """Multiplies the time between attacks. Telegraphs keep their length."""
    wave_seconds: Seconds = 0.0
    """The shortest that a wave can be. One that is dying faster than that is reinforced."""
    overlap: Fraction = 0.0
    """A round's next wave begins once no more than this fraction of a wave is left."""
    formations: tuple[Formation, ...] = ()
    """The shapes in which waves arrive, shuffled for each round."""
    warning: Seconds
    """Seconds for which a flood, cover or the sky gives warning before it changes."""
    rest: Seconds
    """Seconds from the start of that warning to the round's first wave."""

    def __post_init__(self) -> None:
        if not self.bosses and any(each.boss for each in self.rounds):
            raise ValueError("a round has a boss, but no bosses are listed")
        if self.rest < self.warning:
            raise ValueError("rest must be at least as long as warning, so that the arena changes first")
        for name in ("health", "speed", "attack_interval"):
            if not min(getattr(self, name).first, getattr(self, name).limit):
                raise ValueError(f"{name} must stay above 0")
        cheapest = min((each.cost for each in self.enemies if each.from_wave == 1), default=None)
        if cheapest is None or cheapest > min(self.budget.first, self.budget.limit):
            raise ValueError("the budget must always pay for at least one enemy whose from_wave is 1")


@dataclass(slots=True, kw_only=True)
class Intermission(Resource):
    """The pause before an endless round, in which the arena changes."""

    elapsed: int = 0
    """Its ticks so far. It is 0 during a round, and while the players are choosing upgrades."""
