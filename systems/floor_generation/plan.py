"""What a file in `boards/` says about the floors that are built from it."""

from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import Interval, Len

from components.level import Formation
from components.units import (
    ArchetypeName,
    ContentRef,
    EnemyName,
    Fraction,
    MusicName,
    PositiveCount,
    RewardName,
    Scale,
    Seconds,
    TriggerName,
)

RoomKind = Literal["fight", "treasure", "puzzle", "shrine"]
BoardName = Annotated[str, ContentRef("boards")]


@dataclass(frozen=True, slots=True, kw_only=True)
class EnemyEntry:
    """An archetype that a board's waves can hold."""

    archetype: EnemyName
    cost: PositiveCount
    """The budget that one of them spends."""
    weight: Scale = 1.0
    """How likely it is to be chosen, relative to the other entries."""
    most: Annotated[int, Interval(ge=1, le=100)] = 12
    """The maximum number in one wave, before the difficulty scales it."""
    leads: bool = False
    """Whether it can lead a wave. Each wave starts with two leaders, if any are listed and affordable."""


@dataclass(frozen=True, slots=True, kw_only=True)
class BoardPlan:
    """A floor or a vault. With neither `next` nor `boss` it is a vault, which is left by its start."""

    biome: Annotated[str, ContentRef("biomes")]
    music: MusicName = ""
    route: Annotated[tuple[RoomKind, ...], Len(max_length=16)] = ()
    """The kinds of room between the start and the stairs or the boss. The seed shuffles them."""
    sides: Annotated[tuple[RoomKind, ...], Len(max_length=8)] = ()
    """Dead ends that open off the route."""
    extras: Annotated[tuple[RoomKind, ...], Len(max_length=8)] = ()
    """More dead ends. Each has an even chance of appearing."""
    rooms: tuple[Annotated[str, ContentRef("rooms")], ...] = ()
    """The templates to choose from; by default, all that are drawn for this biome or for any."""
    shares_rooms_with: tuple[Annotated[str, ContentRef("biomes")], ...] = ()
    """Other biomes whose templates suit this board too."""
    budget: Annotated[int, Interval(ge=0, le=10_000)] = 0
    """The total cost of the floor's enemies, divided among the rooms that have spawn points."""
    waves: Annotated[int, Interval(ge=1, le=12)] = 3
    """The number of waves in each fight."""
    overlap: Fraction = 0.0
    """A fight's next wave begins once no more than this fraction of a wave is left."""
    min_seconds: Annotated[float, Interval(ge=0, le=3600)] = 0.0
    """The shortest that a fight can be. A wave that is dying faster than that allows is reinforced."""
    formations: tuple[Formation, ...] = ()
    """The shapes in which waves arrive, shuffled for each room. With none, enemies come one by one."""
    objectives: tuple[Literal["guard", "flood", "hunt"], ...] = ()
    """Each is given to one fight on the route, while any is left. A flood needs a room drawn for it."""
    hunted: tuple[EnemyName, ...] = ()
    """One of these joins the first wave of a hunt. Each needs `Marked`, as `veilray+marked` has."""
    enemies: tuple[EnemyEntry, ...] = ()
    pickups: tuple[ArchetypeName, ...] = ()
    """Each of these that a template places is replaced with a random one of them."""
    rewards: tuple[RewardName, ...] = ()
    """One goes to each fight on the route. The first fight has the first, and the rest are shuffled."""
    guardian_reward: RewardName = ""
    """The reward for beating the guardian."""
    hoard: ArchetypeName = ""
    """Replaces each `chest` in a treasure room, as long as a fight on the route is left to give its key."""
    hoard_key: RewardName = "key"
    """The reward that opens one hoard. It is given out before any of `rewards`."""
    chest: ArchetypeName = ""
    """Replaces every other `chest`."""
    quests: tuple[Annotated[str, ContentRef("quests")], ...] = ()
    """One is chosen as the floor's optional quest."""
    triggers: tuple[TriggerName, ...] = ("enemies_drop_embers",)
    """The triggers that apply to the whole board."""
    darkness: Fraction = 0.0
    """The chance that a room is dark, beyond those that are drawn so."""
    flooding: Fraction = 0.0
    """How far pools spread into the rooms' corners."""
    ruin: Fraction = 0.0
    """How far rubble gathers in the rooms' corners."""
    tide_pace: Scale = 1.0
    """A multiplier on the speed of every tide."""
    cycle: Seconds = 0.0
    """Seconds of Sun, and then of Eclipse; 0 for Sun alone."""
    teamwork: bool = False
    """Whether knights can relight each other and flare."""
    vault: BoardName = ""
    """The side board behind this one's `stairs_vault`."""
    next: Annotated[str, ContentRef("floors")] = ""
    """The floor below, or a crossing at which the party chooses one."""
    boss: ArchetypeName = ""
    """Waits at the end of the route, in place of stairs. Beating it wins the run."""
    boss_music: MusicName = "boss"
    guardian: ArchetypeName = ""
    """A boss whose death opens the stairs to `next`. A board with a `boss`, or with no `next`, has none."""
    guardian_room: Annotated[str, ContentRef("rooms")] = ""
    """The template in which the guardian waits; by default, any whose kind is `boss`."""
    guardian_music: MusicName = "boss"

    @property
    def is_guarded(self) -> bool:
        """Whether the route ends with the guardian."""
        return bool(self.guardian and self.next and not self.boss)
