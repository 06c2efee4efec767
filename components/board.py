"""The resources that belong to one board. A board is a map in play: a level, a floor or a vault."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

from components.grid import Grid
from components.level import Rect, Zone
from components.resource import SHARED, BoardResource, Resource, Resources
from components.run import Checkpoint
from components.scene import View
from components.units import LONG_AGO, Vec

Component = TypeVar("Component")

# The flags that a cell of `Ground` can have.
SOLID = 1
"""Stops bodies, dashes and shots: a wall, or a shut barrier or door."""
WET = 2
"""Water, or a flooded tide."""
RUBBLE = 4
"""Stops walking, but can be vaulted."""
ARCH = 16
"""Stops walking, but can be slid under."""
SLOPE = 32
TIDAL = 64
"""Ground that can turn into water or, in an endless arena, into cover."""
GATE = 128
"""A barrier or a door, open or shut."""

OBSTACLE = SOLID | RUBBLE | ARCH
"""The cells that block a walking body."""
IMPASSABLE = OBSTACLE | WET
"""The cells that pathfinding avoids."""
UNSAFE = IMPASSABLE | TIDAL | GATE
"""The cells on which nothing is spawned or teleported."""


@dataclass(slots=True, kw_only=True)
class Ground(BoardResource):
    """The terrain as it is now: the flags above for each cell, row by row."""

    width: int
    height: int
    """The board's size in tiles."""
    grid: Grid = field(compare=False, metadata=SHARED)
    """The shape of its cells, which never changes."""
    flags: bytes
    derived: dict[Any, Any] = field(default_factory=dict, compare=False, metadata=SHARED)
    """A cache of masks and routes worked out from the flags. It is replaced whenever they are."""


@dataclass(slots=True, kw_only=True)
class Encounter:
    """The state of one zone's fight."""

    zone: Zone = field(compare=False)
    state: Literal["waiting", "active", "cleared"] = "waiting"
    started_at: int = LONG_AGO
    seats: int = 1
    """How many seats were in use when it started."""
    entered_at: Vec | None = None
    """Where the knight stood who started it."""
    interior: int | None = field(default=None, compare=False)
    """The cells inside its barriers as a bit set (see `systems.physics.navigation`), cached on first use."""


@dataclass(slots=True, kw_only=True)
class Encounters(BoardResource):
    """A board's zones. At most one is active."""

    by_zone: dict[str, Encounter]
    active: Encounter | None = None


@dataclass(slots=True, kw_only=True)
class Waves(BoardResource):
    """The active encounter's progress through its waves."""

    zone: str = ""
    number: int = 0
    """The wave in progress, counted from 1."""
    waiting: list[str] = field(default_factory=list)
    """The archetypes in this wave that have yet to be sent in."""
    next_arrival_at: int = LONG_AGO
    spawn_order: list[Vec] = field(default_factory=list)
    """The shuffled spawn points that are still unused. The list is refilled when it runs out."""
    enemies: list[str] = field(default_factory=list)
    """The archetype of each enemy that this wave began with."""
    exhausted: bool = False
    """Whether the last wave is dead, or the objective has ended the waves early."""
    begun: int = 0
    """How many waves have begun on this board, in all zones."""
    remainders: dict[str, float] = field(default_factory=dict)
    """For each archetype, the fraction of an enemy that rounding has carried over to later waves."""


@dataclass(slots=True, kw_only=True)
class ObjectiveProgress(BoardResource):
    """The progress of the active encounter's objective."""

    state: Literal["none", "open", "met", "failed"] = "none"
    found: list[int] = field(default_factory=list)
    """The marked bodies that have appeared so far."""
    left: float = 1.0
    """The fraction that is left of the flame's health, the flood's time or the hunted enemy's health."""


class SwitchStates(dict[str, bool], BoardResource):
    """Whether each named switch is on."""


@dataclass(slots=True, kw_only=True)
class ZoneTracker(BoardResource):
    """Where the party is, and has been."""

    zone: str = ""
    """The zone entered last."""
    seen: list[str] = field(default_factory=list)
    cells: dict[int, int] = field(default_factory=dict)
    """Each seat's tile, as `y * width + x`. Zones are made of whole tiles."""
    places: dict[int, tuple[tuple[bool, str], ...]] = field(default_factory=dict)
    """For each seat, the zones and areas that it is in, each as `(is_zone, name)`."""

    def is_anyone_in_area(self, name: str) -> bool:
        """Whether any knight is in the area of this name."""
        for places in self.places.values():  # noqa: SIM110 - This runs every tick, and any() is slower.
            if (False, name) in places:
                return True
        return False


@dataclass(slots=True, kw_only=True)
class Prompt(BoardResource):
    """The message on screen, and those queued after it."""

    text: str = ""
    until: int = LONG_AGO
    waiting: list[str] = field(default_factory=list)


class SpentTriggers(list[tuple[str, int]], BoardResource):
    """The `once` triggers that have run on a board: each one's name, and its number in a relic."""


@dataclass(slots=True, kw_only=True)
class SharedCamera(BoardResource):
    """The camera that all players share."""

    view: View
    respawn_anchor: Vec
    """Where knights respawn: the last safe ground on which one stood."""
    awake: Rect | None = None
    """The chunks near enough to be simulated."""
    awake_changed: bool = False
    """Whether `awake` changed on this tick, so that entities may have to sleep or wake."""


@dataclass(slots=True, kw_only=True)
class Sky(BoardResource):
    """Whether it is Sun or Eclipse, the two phases of the day cycle."""

    eclipse: bool = False
    elapsed: int = 0
    """Ticks since the current phase began."""


@dataclass(slots=True, kw_only=True)
class QuestProgress:
    """The progress of one quest."""

    name: str
    zone: str = ""
    """The zone that cannot be cleared until it is done; empty for the board's optional quest."""
    progress: int = 0
    done: bool = False
    """Whether it is over: finished, or dropped because it can no longer be."""
    missed: bool = False
    """Whether a chance to advance it went by, as when a kill was made by the wrong means."""


class Quests(list[QuestProgress], BoardResource):
    """The quests that have started on a board."""


class SleepingEntities(dict[tuple[int, int], list[tuple[object, ...]]], BoardResource):
    """The components of each entity that is too far from the party to simulate, by chunk."""


class BoardEntities(dict[int, tuple[object, ...]], BoardResource):
    """The components of a board's fixtures and orb, by entity id. They exist while the party is on it."""

    def having(self, kind: type[Component]) -> list[Component]:
        """Their components of one type. Unlike a query, this also works on a board that has been left."""
        return [part for parts in self.values() for part in parts if isinstance(part, kind)]


class Board(Resources):
    """The state of one map in play, as a set of board resources."""

    __slots__ = ()


@dataclass(slots=True, kw_only=True)
class Vaults(BoardResource):
    """The side boards that have been visited from a board."""

    by_stairs: dict[Vec, Board] = field(default_factory=dict)
    """Each vault, keyed by the position of the stairs that lead to it."""
    left_from: Vec = (0.0, 0.0)
    """Where the party stood when it last went into one."""


@dataclass(slots=True, kw_only=True)
class BoardStack(Resource):
    """The board that the party is on, and those that it will return to."""

    current: Board
    above: list[Board] = field(default_factory=list)
    """The boards that vaults return to. The last is the nearest."""
    floor: int = 1
    route: list[str] = field(default_factory=list)
    """The floors that the party has been on, in order and each once. Crossings and vaults are not floors."""
    just_left: Board | None = field(default=None, compare=False)
    """The board that was left on this tick, until its entities have been put to sleep."""
    before_fight: Checkpoint | None = field(default=None, compare=False, metadata=SHARED)
    """A checkpoint from the start of the current fight. Only saving reads it."""

    @property
    def floor_board(self) -> Board:
        """The floor's own board, even while the party is in one of its vaults."""
        return self.above[0] if self.above else self.current
