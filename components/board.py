"""What lasts for the party's stay on one map."""

from dataclasses import dataclass, field
from typing import Any, Literal

from components.bullets import BulletPool
from components.events import FixtureKind
from components.level import Level, Link, Rect, Zone
from components.requests import Arrivals
from components.run import Checkpoint
from components.scene import Terrain, View
from components.units import LONG_AGO, Vec

SOLID = 1
"""Stops bodies, dashes and shots: a wall, or a shut barrier or door."""
WET = 2
RUBBLE = 4
HIGH = 8
"""Rubble that is waist-high."""
ARCH = 16
SLOPE = 32
TIDAL = 64
"""May be water at another time."""
GATE = 128
"""A barrier or a door, open or shut."""

OBSTACLE = SOLID | RUBBLE | ARCH
"""What stops a walker."""
IMPASSABLE = OBSTACLE | WET
"""What a walker goes round."""
UNSAFE = IMPASSABLE | TIDAL | GATE
"""Where nothing is ever put down."""


@dataclass(slots=True, kw_only=True)
class Ground:
    """The terrain as it is now: the flags above for each tile, row by row."""

    width: int
    height: int
    flags: bytearray
    changed_at: int = LONG_AGO
    derived: dict[Any, Any] = field(default_factory=dict, compare=False)
    """Masks and routes worked out from the flags. Emptied whenever they change."""


@dataclass(slots=True, kw_only=True)
class Encounter:
    """How one zone's fight stands."""

    zone: Zone = field(compare=False)
    state: Literal["waiting", "active", "cleared"] = "waiting"
    started_at: int = LONG_AGO
    seats: int = 1
    """Seats in use when it started."""
    interior: int | None = field(default=None, compare=False)
    """A bit for each tile on the inner side of its barriers, once that has been worked out."""


@dataclass(slots=True, kw_only=True)
class Encounters:
    """A board's zones. At most one is active."""

    by_zone: dict[str, Encounter]
    active: Encounter | None = None
    changed_at: int = LONG_AGO


@dataclass(slots=True, kw_only=True)
class Waves:
    """The active encounter's progress through its waves."""

    zone: str = ""
    number: int = 0
    """The wave in progress, counted from 1."""
    waiting: list[str] = field(default_factory=list)
    """Those of it that have not started to arrive."""
    next_arrival_at: int = LONG_AGO
    spawn_order: list[Vec] = field(default_factory=list)
    """Spawn points not yet used in this round of them."""
    exhausted: bool = False
    """Whether the last wave is dead."""
    begun: int = 0
    """Waves ever begun on this board."""
    remainders: dict[str, float] = field(default_factory=dict)
    """By archetype, what rounding has left over."""


@dataclass(slots=True, kw_only=True)
class FixtureState:
    """One barrier, door, bridge or tide."""

    kind: FixtureKind
    area: Rect
    link: Link = field(default_factory=Link)
    zone: str = ""
    """For a barrier, the zone whose clearing opens it."""
    period: int = 0
    """For a tide, in ticks, as is its offset."""
    offset: int = 0
    active: bool = False
    warned_ticks: int = 0
    """For how long a tide has been warning."""
    latched: bool = False


@dataclass(slots=True, kw_only=True)
class Fixtures:
    """A board's changing terrain."""

    each: list[FixtureState]
    changed_at: int = LONG_AGO


class Signals(dict[str, bool]):
    """Whether each named switch is on."""


@dataclass(slots=True, kw_only=True)
class Whereabouts:
    """Where the party is, and has been."""

    zone: str = ""
    """The zone entered last."""
    seen: list[str] = field(default_factory=list)
    cells: dict[int, int] = field(default_factory=dict)
    """Each seat's tile."""
    places: dict[int, tuple[tuple[bool, str], ...]] = field(default_factory=dict)
    """For each seat, the zones (true) and areas (false) that it is in."""


@dataclass(slots=True, kw_only=True)
class Prompt:
    """What the players are being told."""

    text: str = ""
    until: int = LONG_AGO
    waiting: list[str] = field(default_factory=list)


class SpentTriggers(list[tuple[str, int]]):
    """The `once` triggers that have run on a board: each one's name, and its number in a relic."""


@dataclass(slots=True, kw_only=True)
class Lookout:
    """The shared view."""

    view: View
    rally: Vec
    """Dry ground on which a knight last stood: where the party is, even when all are dead."""
    awake: Rect | None = None
    """The chunks near enough to be simulated."""
    moved_at: int = LONG_AGO
    """The tick on which those last changed."""


@dataclass(slots=True, kw_only=True)
class Orb:
    """The party's light. It is carried, thrown and recalled, and cannot be lost."""

    at: Vec
    state: Literal["carried", "thrown", "resting", "returning"] = "carried"
    bearer: int = 0
    """The seat that holds it, or last did."""
    heading: Vec = (0.0, 1.0)
    flight_left: float = 0.0
    """Tiles."""


@dataclass(slots=True, kw_only=True)
class Sky:
    """Sun or Eclipse."""

    eclipse: bool = False
    elapsed: int = 0
    """Ticks of it so far."""


@dataclass(slots=True, kw_only=True)
class QuestProgress:
    """One quest in hand."""

    name: str
    zone: str = ""
    """The zone that waits for it; empty for the board's optional quest."""
    progress: int = 0
    done: bool = False
    """Whether it is over: finished, or dropped because it can no longer be."""
    missed: bool = False
    """Whether a chance to advance it went by, as when a kill was made by the wrong means."""


class Quests(list[QuestProgress]):
    """The quests taken up on a board."""


class Dormant(dict[tuple[int, int], list[tuple[object, ...]]]):
    """The components of things too far off to simulate, by chunk."""


@dataclass(slots=True, kw_only=True)
class Board:
    """One map and all that has happened on it."""

    level: Level = field(compare=False)
    terrain: Terrain = field(compare=False)
    ground: Ground
    encounters: Encounters
    fixtures: Fixtures
    lookout: Lookout
    orb: Orb
    dormant: Dormant
    quests: Quests
    waves: Waves = field(default_factory=Waves)
    signals: Signals = field(default_factory=Signals)
    whereabouts: Whereabouts = field(default_factory=Whereabouts)
    prompt: Prompt = field(default_factory=Prompt)
    spent_triggers: SpentTriggers = field(default_factory=SpentTriggers)
    sky: Sky = field(default_factory=Sky)
    bullets: BulletPool = field(default_factory=BulletPool)
    arrivals: Arrivals = field(default_factory=Arrivals)
    left_from: Vec = (0.0, 0.0)
    """Where the party stood when it went into a vault."""
    vaults: dict[Vec, "Board"] = field(default_factory=dict)
    """The side boards visited from here, by where their stairs are."""


@dataclass(slots=True, kw_only=True)
class Journey:
    """Which boards the party has gone through to get here."""

    above: list[Board] = field(default_factory=list)
    """The stack to which vaults return; the last is the nearest."""
    floor: int = 1
    before_fight: Checkpoint | None = field(default=None, compare=False)
    """The run as the fight in progress began. Only saving reads it."""
    just_left: Board | None = field(default=None, compare=False)
    """The board that was left on this tick."""
