"""What a file in `crossings/` says about a causeway between floors, and the floors that it leads to."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval, Len

from components.units import ContentRef, Factor, MusicName, RewardName, Scale, TriggerName
from systems.floor_generation.plan import BoardName, EnemyEntry

MIN_EXITS, MAX_EXITS = 2, 3
ExitRewards = Annotated[tuple[RewardName, ...], Len(min_length=MIN_EXITS, max_length=16)]


@dataclass(frozen=True, slots=True, kw_only=True)
class Depth:
    """How a chosen floor and its vaults are scaled, whichever board was chosen."""

    exit_rewards: ExitRewards
    """Shuffled and dealt to the exits that lead to this depth. Only the reward of the exit taken is given."""
    budget: Annotated[float, Interval(ge=0, le=10)] = 1.0
    """A multiplier on the board's `budget`."""
    elites: Scale = 1.0
    """A multiplier on the `weight` of each elite among the board's `enemies`."""
    health: Scale = 1.0
    """A multiplier on the health of every enemy but a boss."""
    health_per_seat: Factor = 0.0
    """The fraction that is added to that multiplier for each player after the first."""
    guardian_health: Scale = 1.0
    """A multiplier on the health of its guardian."""
    attack_interval: Scale = 1.0
    """A multiplier on the time between the attacks of every enemy but a boss. Warnings keep their length."""
    rewards: tuple[RewardName, ...] = ()
    """If there are any, they replace the floor's own `rewards`."""


@dataclass(frozen=True, slots=True, kw_only=True)
class CrossingPlan:
    """A causeway whose exits lead to a choice of floors. A board comes here by naming it as its `next`."""

    biome: Annotated[str, ContentRef("biomes")]
    music: MusicName = ""
    choices: Annotated[tuple[BoardName, ...], Len(min_length=1, max_length=64)]
    """The floors on offer. None is offered twice in a run, and each should have this crossing as `next`."""
    depths: Annotated[tuple[Depth, ...], Len(min_length=1, max_length=16)]
    """One for each floor that the party chooses, in order."""
    last: BoardName
    """Where every exit leads once the depths or the choices have run out."""
    last_rewards: ExitRewards
    """The rewards at those exits."""
    budget: Annotated[int, Interval(ge=0, le=1000)] = 0
    """The total cost of the enemies in the crossing's one wave."""
    enemies: tuple[EnemyEntry, ...] = ()
    triggers: tuple[TriggerName, ...] = ("enemies_drop_embers",)
    """The triggers that apply to the whole crossing."""
    teamwork: bool = False
    """Whether knights can relight each other and flare."""

    def count_chosen(self, route: Sequence[str]) -> int:
        """How many of the floors that a party has been on are among the choices."""
        return sum(name in self.choices for name in route)
