"""A floor part-way through, as plain values that hold no entity and no absolute tick."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from components.level import Level
from components.units import Vec


@dataclass(frozen=True, slots=True, kw_only=True)
class SavedThing:
    """Anything on a board but a knight. The rest of it comes from its archetype."""

    archetype: str
    at: Vec
    origin: Literal["placed", "dropped", "arriving"]
    """Put there by the level, left there since, or about to appear."""
    name: str = ""
    leads_to: str = ""
    zone: str = ""
    """The fight that it belongs to."""
    has_arrived: bool = False
    """Whether its own `arrive` triggers have run."""
    health: float = 1.0
    """The fraction that is left."""
    times_used: int = 0
    stock: str | None = None
    """As `Stock.relic`."""
    switched_on: bool = False
    on_for: int | None = 0
    """Ticks until a switch goes off by itself, or None if it never will."""
    back_in: int | None = None
    """Ticks until a taken pickup returns, or None if it is there now."""
    waits_for_wave: bool = False


class SavedFixture(NamedTuple):
    """The state of a tide, door or bridge."""

    active: bool
    """Flooded, shut or risen."""
    latched: bool = False
    warned_ticks: int = 0


class SavedQuest(NamedTuple):
    """A quest that has been taken up."""

    name: str
    zone: str
    progress: int
    done: bool
    missed: bool


class SeatPlaces(NamedTuple):
    """The zones and areas that a seat was in, so that continuing a run does not count as entering them."""

    seat: int
    zones: tuple[str, ...]
    areas: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class SavedBoard:
    """One map and what has happened on it. No fight is ever under way on one."""

    level: Level = field(compare=False)
    parent: int | None
    """For a vault, the index of the board that it is entered from."""
    entrance: Vec
    """For a vault, where its stairs are on that board."""
    party_at: Vec
    left_from: Vec
    """Where the party comes back to from a vault."""
    cleared: tuple[str, ...]
    seen: tuple[str, ...]
    last_zone: str
    places: tuple[SeatPlaces, ...]
    things: tuple[SavedThing, ...]
    tides: tuple[SavedFixture, ...]
    """One for each of the level's tides, in order. The same goes for `mechanisms`."""
    mechanisms: tuple[SavedFixture, ...]
    switches_on: tuple[str, ...]
    quests: tuple[SavedQuest, ...]
    spent_triggers: tuple[tuple[str, int], ...]
    wave_remainders: tuple[tuple[str, float], ...]
    orb_rests_at: Vec | None
    eclipse: bool
    sky_ticks: int
    entries: tuple[tuple[str, Vec], ...] = ()
    """Where the party first came into each cleared zone."""


class SavedBuff(NamedTuple):
    """A pickup's or a card's effect that is still running."""

    source: Literal["pickup", "card"]
    name: str
    ticks_used: int
    ticks_left: int


@dataclass(frozen=True, slots=True, kw_only=True)
class SavedKnight:
    """A living knight."""

    seat: int
    at: Vec
    has_arrived: bool = True
    shield: int = 0
    buffs: tuple[SavedBuff, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class PendingRewards:
    """Rewards that were earned on the last tick, and would have been handed over on the next."""

    lives: int = 0
    embers: int = 0
    other_currencies: tuple[tuple[str, int], ...] = ()
    relics: tuple[tuple[int, str], ...] = ()
    """Each with its seat. An empty name is one chosen at random, here and in `cards`."""
    cards: tuple[tuple[int, str], ...] = ()
    points: tuple[tuple[int, str, int], ...] = ()
    """Seat, source and points."""


@dataclass(frozen=True, slots=True, kw_only=True)
class SavedFloor:
    """A floor, the vaults visited from it, and the party."""

    boards: tuple[SavedBoard, ...]
    """The floor's own board comes first, and each vault after its parent."""
    current: int
    """The index of the board that the party is on."""
    knights: tuple[SavedKnight, ...]
    pending: PendingRewards
    random_states: tuple[tuple[str, tuple[int, ...]], ...]
    """Each random stream's name, and its generator's 624 words and position."""
