"""What lasts for one run: its settings, its seats, its lives and its ledger."""

from dataclasses import dataclass, field
from random import Random
from typing import Literal, NamedTuple

from components.command import Occupant
from components.definitions import Difficulty
from components.offers import SavedOffers
from components.resource import Resource
from components.saved_floor import SavedFloor
from components.units import LONG_AGO, MAX_SEATS, Vec

Result = Literal["victory", "defeat"]

MAX_SEED = 2**32 - 1
MAX_KILL_LIMIT = 1000
MAX_TIME_LIMIT = 3600
"""Seconds."""

MULTIPLIER_ONE = 100
"""Multipliers are counted in hundredths."""


class LedgerEntry(NamedTuple):
    """Points earned."""

    tick: int
    seat: int
    zone: str
    source: str
    """The archetype that was killed or collected, or the quest or trigger that paid."""
    points: int
    kill: bool
    repeats: int = 0
    """How many more payments of the same kind were merged into it. `points` is the total of them all."""


class Death(NamedTuple):
    """The record of one knight's death."""

    tick: int
    seat: int
    zone: str
    cause: str
    """What killed it, as in `Dead.cause`."""
    cost_a_life: bool
    repeats: int = 0
    """How many earlier deaths of the same kind were merged into it."""


class BeatenBoss(NamedTuple):
    """A boss that has died."""

    name: str
    ticks: int
    """From its appearance to its death."""


class BeatenBosses(list[BeatenBoss], Resource):
    """The bosses that have died since the match was opened, in order."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Checkpoint:
    """All that is needed to continue a run."""

    board: str
    """The name of the floor's board or level."""
    floor: int
    """Counted from 1."""
    tick: int
    lives: int
    embers: int
    other_currencies: tuple[tuple[str, int], ...] = ()
    relics: tuple[tuple[str, ...], ...]
    """By seat, as are the hands and the multipliers. Pairs are left out."""
    hands: tuple[tuple[str, ...], ...]
    multipliers: tuple[int, ...]
    deck: tuple[str, ...]
    director_scale: float
    zones_cleared: int
    deepest_wave: int = 0
    """The furthest that an endless run has come, which may be in a round that will start again."""
    ledger: tuple[LedgerEntry, ...]
    deaths: tuple[Death, ...]
    offers: SavedOffers = field(default_factory=SavedOffers)
    relic_counts: tuple[tuple[str, int, int], ...] = ()
    """The keys and values of `RelicTimers.counts`."""
    flare_damage: float = 0.0
    """`FlareCharge.damage`."""
    route: tuple[str, ...] = ()
    """`BoardStack.route`. Without it, the floors are taken to have come in their default order."""
    progress: SavedFloor | None = None
    """The floor as it was left. Without it, the floor is built anew from the seed."""


@dataclass(frozen=True, slots=True, kw_only=True)
class RunSettings:
    """Chosen before a run, and frozen for it."""

    level: str = "temple"
    """A key of `Content.levels` or `Content.boards`."""
    party: tuple[Occupant | None, ...] = (Occupant(colour=0),)
    """Who starts in each seat."""
    difficulty: str = "medium"
    dynamic: bool = False
    tutorial: bool = False
    """Whether the tutorial is played first. The match itself ignores this."""
    seed: int = 0
    mode: str = "coop"
    """A key of `Content.modes`."""
    kill_limit: int = 0
    """In versus, the score that wins; 0 for the mode's own."""
    time_limit: int = 0
    """In versus, seconds of play; 0 for the mode's own."""
    vows: tuple[str, ...] = ()
    """Keys of `Content.vows`."""
    twist: str = ""
    """A key of `Content.twists`, or empty."""
    locked: tuple[str, ...] = ()
    """What the run never offers by chance, each as `FOLDER/NAME`, such as `relics/lodestone`."""
    resume: Checkpoint | None = None

    def is_locked(self, folder: str, name: str) -> bool:
        """Whether a relic or a gun is left out of this run's random choices."""
        return f"{folder}/{name}" in self.locked

    def __post_init__(self) -> None:
        if not any(self.party) or len(self.party) > MAX_SEATS:
            raise ValueError(f"a run has 1 to {MAX_SEATS} seats in use")
        if not (0 <= self.kill_limit <= MAX_KILL_LIMIT and 0 <= self.time_limit <= MAX_TIME_LIMIT):
            raise ValueError(f"the limits are at most {MAX_KILL_LIMIT} kills and {MAX_TIME_LIMIT} seconds")


@dataclass(slots=True, kw_only=True)
class Seat:
    """A place for one player, person or bot. The seat's entity outlives its knights."""

    index: int
    occupant: Occupant | None = None
    departed: Occupant | None = None
    """Who last left it. It is needed because their knight lasts to the end of that tick."""


@dataclass(slots=True, kw_only=True)
class Respawn:
    """A seat's wait for its next body. It runs on while the seat is empty."""

    due_at: int = LONG_AGO
    killed_by: str = ""
    relit_at: Vec | None = None
    """Where the knight gets up, if a friend stood by its wick and relit it."""


@dataclass(slots=True, kw_only=True)
class Multiplier:
    """A seat's score multiplier."""

    hundredths: int = MULTIPLIER_ONE
    idle_ticks: int = 0
    """Ticks of fighting since the seat last killed, or wounded a boss."""
    boss_damage: float = 0.0
    """The fraction of a boss's health that the seat has taken and not yet been paid for."""


@dataclass(slots=True, kw_only=True)
class Hand:
    """A seat's unplayed cards."""

    cards: list[str] = field(default_factory=list)
    selected: int = 0


@dataclass(slots=True, kw_only=True)
class Lives(Resource):
    """The party's shared lives."""

    left: int
    gained: int = 0
    """Lives given since the match began."""
    deaths: list[Death] = field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class Outcome(Resource):
    """How the match ended, once it has."""

    result: Result | None = None
    tick: int = 0


@dataclass(slots=True, kw_only=True)
class Ledger(Resource):
    """The record of points. It is append-only, except that an endless run merges entries of the same kind."""

    entries: list[LedgerEntry] = field(default_factory=list)
    totals: list[int]
    """The entries' sum for each seat, kept so that the HUD need not add them up each tick."""


@dataclass(slots=True, kw_only=True)
class Director(Resource):
    """The current difficulty, which dynamic difficulty adjusts after each fight."""

    base: Difficulty
    tuning: Difficulty
    """The difficulty in force: `base`, adjusted by `scale`."""
    scale: float = 1.0
    zones_cleared: int = 0


@dataclass(slots=True, kw_only=True)
class Inventory(Resource):
    """What the party has found."""

    currencies: dict[str, int] = field(default_factory=dict)
    """How much it has of each, by name."""
    relics: list[list[str]] = field(default_factory=lambda: [[] for _ in range(MAX_SEATS)])
    """By seat: its relics in the order found, and then its pairs."""


@dataclass(slots=True, kw_only=True)
class RelicTimers(Resource):
    """The state of the relics' triggers, by `RELIC/SEAT` and the trigger's number."""

    ready_at: dict[tuple[str, int], int] = field(default_factory=dict)
    """The tick on which a cooldown ends."""
    counts: dict[tuple[str, int], int] = field(default_factory=dict)
    """Matching events since it last ran."""


@dataclass(slots=True, kw_only=True)
class Deck(Resource):
    """The cards still to be drawn. They are drawn from the end of the list."""

    cards: list[str] = field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class RandomStreams(Resource):
    """A random stream for each purpose, so that one rule's rolls never shift another's."""

    brains: Random
    waves: Random
    drops: Random
    cards: Random
    triggers: Random


@dataclass(slots=True, kw_only=True)
class Cheats(Resource):
    """The debug port's switches."""

    invulnerable: bool = False
    """Whether knights ignore every hit."""


class SeatStatistics(NamedTuple):
    """What one seat did in a versus match."""

    kills: int
    deaths: int
    assists: int
    cards_played: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Summary:
    """A run so far, for results, records and `sim`. No entry of its ledger or deaths has `repeats`."""

    settings: RunSettings
    result: Result | None
    ticks: int
    lives: int
    zones_cleared: int
    floor: int
    scores: tuple[int, ...]
    """One for each of the mode's seats."""
    ledger: tuple[LedgerEntry, ...]
    deaths: tuple[Death, ...]
    debugged: bool
    """Whether the debug port changed anything, which voids records."""
    winner: int | None = None
    """In versus, the team that won."""
    team_scores: tuple[int, ...] = ()
    """Empty outside versus, as are the statistics."""
    statistics: tuple[SeatStatistics, ...] = ()
    """One for each of the mode's seats."""
    bosses: tuple[BeatenBoss, ...] = ()
    waves: int | None = None
    """In an endless run, the wave that was reached."""
    upgrades: tuple[tuple[str, ...], ...] = ()
    """The relics of each of the mode's seats, without pairs."""
