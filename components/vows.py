"""Vows and twists: changes to the rules that last for a whole run."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval

from components.definitions import Difficulty
from components.units import ContentRef, Fraction, Scale, SpriteName, Title, TriggerName


@dataclass(frozen=True, slots=True, kw_only=True)
class Vow:
    """A file in `vows/`: a handicap that players choose. Several can be taken at once."""

    title: Title
    text: str
    """What it does, in a few words."""
    icon: SpriteName
    difficulty: Difficulty | None = None
    """Each number multiplies that of the chosen difficulty."""
    enemy_health: Scale = 1.0
    """Multiplies the health of every enemy and boss."""
    lives: Annotated[int, Interval(ge=-100, le=100)] = 0
    """Added to the starting lives and to the maximum. The party always starts with at least one."""
    elites: tuple[Annotated[str, ContentRef("elites")], ...] = ()
    """The elites that a wave's plain enemies can become."""
    elite_chance: Fraction = 0.0
    """The chance that each of those enemies does."""
    triggers: tuple[TriggerName, ...] = ()
    """Triggers that hear the party, as a level's do."""

    def __post_init__(self) -> None:
        if bool(self.elite_chance) != any(self.elites):
            raise ValueError("elites and elite_chance go together; give both or neither")


@dataclass(frozen=True, slots=True, kw_only=True)
class Twist(Vow):
    """A file in `twists/`: the daily run's change to the rules. The twists take turns, a day each."""
