"""A level as it was drawn or generated, before anything has happened in it."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.resource import BoardResource
from components.units import Vec


class Tile(IntEnum):
    """A tile's class in Tiled is its name in lower case. A slope is named for the way that it falls."""

    FLOOR = 0
    WALL = 1
    WATER = 2
    RUBBLE_LOW = 3
    RUBBLE_HIGH = 4
    ARCH = 5
    SLOPE_NORTH = 6
    SLOPE_EAST = 7
    SLOPE_SOUTH = 8
    SLOPE_WEST = 9
    RUBBLE_TALL = 10


RUBBLE_TILES = Tile.RUBBLE_LOW, Tile.RUBBLE_HIGH, Tile.RUBBLE_TALL
"""The tiles that a knight vaults: knee-high, waist-high and chest-high."""

GridShape = Literal["square", "odd_rows", "even_rows", "odd_columns", "even_columns"]
"""Squares, or hexagons. A hexagonal shape is named for the lines that are shifted by half a cell."""


class Rect(NamedTuple):
    """A rectangle, in whole tiles."""

    x: int
    y: int
    width: int
    height: int


def cells(area: Rect, margin: int = 0) -> tuple[slice, slice]:
    """The numpy slices for a rectangle's tiles and a margin. For terrain cells, use `Grid.cells`."""
    return (
        slice(max(0, area.y - margin), max(0, area.y + area.height + margin)),
        slice(max(0, area.x - margin), max(0, area.x + area.width + margin)),
    )


def centre(area: Rect) -> Vec:
    """The middle of a rectangle."""
    return area.x + area.width / 2, area.y + area.height / 2


Wave = tuple[tuple[str, int], ...]
"""Archetypes, each with its count before difficulty scales it."""

Formation = Literal["line", "wedge", "ring", "pincer"]
Objective = Literal["none", "guard", "flood", "hunt"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Zone:
    """A room, and the encounter in it."""

    name: str
    """Unique in its level."""
    area: Rect
    waves: tuple[Wave, ...] = ()
    spawns: tuple[Vec, ...] = ()
    order: int = 0
    """It can start once every zone of a lower order is cleared."""
    goal: bool = False
    """Clearing it wins the run."""
    music: str = ""
    prompt: str = ""
    """Shown on entering: a key under `[prompts]` in the words, or the words themselves."""
    quest: str = ""
    """A quest that must be done before it counts as cleared."""
    kind: str = "fight"
    """For the map and the generator: start, fight, treasure, puzzle, shrine, stairs or boss."""
    dark: bool = False
    pace: float = 1.0
    """A multiplier on the rate at which its enemies arrive."""
    overlap: float = 0.0
    """The next wave begins once no more than this fraction of a wave is left."""
    min_seconds: float = 0.0
    """The shortest that its fight can be. A wave that is dying faster than that allows is reinforced."""
    formations: tuple[Formation, ...] = ()
    """The shapes in which its waves arrive, in turn. With none, they come one by one at the spawn points."""
    objective: Objective = "none"
    seconds: float = 40.0
    """How long a flood must be outlasted."""
    reward: str = ""
    """A file in `rewards/`, which is shown at its door and given when it is cleared."""
    entrance: Vec | None = None
    """On a generated floor, a point in the passage that leads to it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Barrier:
    """Shut while a zone that it touches is being fought in, and until `zone` is cleared."""

    area: Rect
    zone: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Link:
    """The switches that power a door, bridge or tide."""

    switches: tuple[str, ...] = ()
    """Names of props that have a `Switch`."""
    needs: Literal["all", "any"] = "all"
    latches: bool = True
    """Whether it stays powered once it has been."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Tide:
    """Floor that floods and drains. A linked tide stays drained while powered."""

    area: Rect
    period: float = 10.0
    """Seconds; 0 for one that stays flooded unless it is powered."""
    offset: float = 0.0
    """How far into its cycle it starts, in seconds."""
    rises_after: float = 0.0
    """If set, it has no cycle: it floods this many seconds into a fight round it, until that fight ends."""
    link: Link = Link()

    @property
    def is_permanent(self) -> bool:
        """Whether it stays flooded unless it is powered."""
        return not (self.period or self.rises_after)


Travel = Literal["east", "west", "north", "south", "outward", "inward"]


@dataclass(frozen=True, slots=True, kw_only=True)
class ColumnWave:
    """A wave that keeps passing through the floor of a hexagonal board, and raises or sinks its columns."""

    area: Rect
    motion: Literal["rise", "sink"] = "rise"
    travels: Travel = "east"
    speed: float = 6.0
    """Tiles a second."""
    period: float = 8.0
    """Seconds from one wave to the next."""
    offset: float = 0.0
    """How far into its cycle it starts, in seconds."""
    lasts: float = 2.0
    """Seconds for which each column stays up or down."""
    density: float = 0.4
    """The fraction of the columns that each wave moves."""
    during: Literal["always", "fight"] = "always"


@dataclass(frozen=True, slots=True, kw_only=True)
class Mechanism:
    """A door, which is a wall until powered, or a bridge, which is floor over water once powered."""

    kind: Literal["door", "bridge"]
    area: Rect
    link: Link


@dataclass(frozen=True, slots=True, kw_only=True)
class ArenaPiece:
    """In an endless arena: floor that becomes water or a wall for some of the rounds."""

    kind: Literal["flood", "cover"]
    area: Rect
    layouts: tuple[str, ...]
    """It rises for each round whose `layout` is one of these."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Prop:
    """An archetype that the level puts somewhere: a pickup, a switch, stairs, a shrine, a turret."""

    archetype: str
    at: Vec
    name: str = ""
    board: str = ""
    """Where stairs lead: a board, a crossing or a level."""
    reward: str = ""
    """At a crossing's exit: a file in `rewards/`, which is given on arriving below."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Area:
    """A rectangle that runs triggers or shows a prompt when knights are in it."""

    name: str
    area: Rect
    triggers: tuple[str, ...] = ()
    prompt: str = ""
    """Shown while a knight is inside."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Decal:
    """A sprite that only decorates, such as a mosaic or a brazier."""

    sprite: str
    at: Vec
    scale: float = 1.0


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Level(BoardResource):
    """Terrain and objects, in tiles from the top left."""

    name: str
    tiles: NDArray[np.uint8]
    """A `Tile` for each [row, column]. The outermost ring is always wall."""
    start: Vec
    shape: GridShape = "square"
    zones: tuple[Zone, ...] = ()
    barriers: tuple[Barrier, ...] = ()
    tides: tuple[Tide, ...] = ()
    column_waves: tuple[ColumnWave, ...] = ()
    mechanisms: tuple[Mechanism, ...] = ()
    pieces: tuple[ArenaPiece, ...] = ()
    props: tuple[Prop, ...] = ()
    areas: tuple[Area, ...] = ()
    decals: tuple[Decal, ...] = ()
    doorways: tuple[Rect, ...] = ()
    """In a room template: stretches of outer wall where a passage may be cut."""
    biome: str = "temple"
    cards: bool = False
    melee: bool = False
    cycle: float = 0.0
    """Seconds of Sun, and then of Eclipse; 0 for Sun alone."""
    orb: bool = False
    fog: bool = False
    """Whether rooms are hidden until they are entered."""
    teamwork: bool = False
    """Whether knights can relight each other, and flare."""
    costs_lives: bool = True
    triggers: tuple[str, ...] = ()
    """The triggers that apply to the whole level."""
    quest: str = ""
    """An optional quest."""
    mode: str = "coop"
    """The `Mode.family` that it is played in."""
    team_spawns: tuple[tuple[Vec, ...], ...] = ((), ())
    """In an arena: where the knights of each team appear."""
