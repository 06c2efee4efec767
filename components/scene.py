"""All that there is to see and hear in one tick. Nothing in a Scene changes once it is made.

This file describes the world. The values for the HUD are in `hud.py`.
"""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.body import Look
from components.columns import Column
from components.events import Event, FixtureKind, HazardKind
from components.hud import ChoiceView, Hud, ItemView, SeatView
from components.level import Decal, GridShape, Rect
from components.resource import SHARED, BoardResource, Resource
from components.run import Result
from components.units import EMBERS, ENEMY_TEAM, NO_SEAT, Vec

Role = Literal["knight", "ally", "enemy", "pickup", "prop", "orb"]
Pose = Literal["idle", "walk", "wind_up", "attack", "recover", "dash", "vault", "slide", "on"]


class View(NamedTuple):
    """The part of the board that must be on screen, by its centre and size in tiles."""

    x: float
    y: float
    width: float
    height: float


class Gauge(NamedTuple):
    """Something that limits a knight's gun or shield, as it is drawn at the knight's feet."""

    kind: Literal["ammunition", "heat", "charge", "block"]
    level: float
    """From 0 to 1: the rounds left, the heat, the charge, or how nearly the block is ready."""
    pips: int = 1
    """The equal parts into which it is divided."""
    stalled: bool = False
    """Whether it cannot be used now. Then `level` shows how the wait is going."""


@dataclass(slots=True)
class Actor:
    """Something that is drawn as a sprite: a body, a pickup, a prop or the orb."""

    id: int
    """Stable for its life."""
    role: Role
    archetype: str
    look: Look
    x: float
    y: float
    facing: Vec = (0.0, 1.0)
    aim: Vec = (0.0, 1.0)
    pose: Pose = "idle"
    progress: float = 0.0
    """From 0 to 1 through a wind-up, attack, recovery, dash or vault; for a timed switch, its time used."""
    seat: int = NO_SEAT
    """A knight's seat, or an ally's owner's; the seat that would use a prop; the orb's bearer."""
    radius: float = 0.0
    """The radius of its first hurtbox, in tiles."""
    health: float = 1.0
    """The fraction of its health that is left."""
    marks: tuple[str, ...] = ()
    """Flags that change how it is drawn.

    - A body: `shielded`, `protected`, `guarded`, `blocking`, `wading`, `lethal_dash`, `marked`, `hidden`, the
      name of each status, and `spark` for a knight who can set off a flare.
    - A pickup: `absent` while it waits to return.
    - A prop: `spent` once it is used up, `sealed` for stairs during a fight, and a switch's `works_by`.
    - The orb: its `state`.
    - A fallen knight is a prop marked `wick`, and `tended` while a friend is within its `radius`. Its
      `health` is the fraction of its time that is left, and its `progress` is the relighting.
    """
    ammo: int = -1
    """Shots left in a weapon that shows its ammunition, or -1."""
    ammo_sprite: str = ""
    weak_points: tuple[tuple[float, float, float], ...] = ()
    """Offset and radius of each."""
    label: str = ""
    """Why a pickup is refused (under `[refused]` in the words), or what using a prop does (`[use]`)."""
    cost: int = 0
    """The price of using it, in its `currency`."""
    team: int = ENEMY_TEAM
    """A `Team.id`, for a knight, an ally or an enemy."""
    badge: Look | None = None
    """An elite's badge, whose tint is the colour of its outline."""
    gauges: tuple[Gauge, ...] = ()
    currency: str = EMBERS
    stock: ChoiceView | None = None
    """The relic that it sells, as it would be for the seat that is at it."""

    @property
    def blocks(self) -> bool:
        """Whether it is a knight whose melee button raises a shield."""
        return any(gauge.kind == "block" for gauge in self.gauges)


class ShotStyle(NamedTuple):
    """What the shots of one kind have in common."""

    sprite: str
    source: str
    """The archetype that fired it."""
    marks: tuple[str, ...] = ()
    """Sprites drawn on it, one for each effect."""
    statuses: tuple[str, ...] = ()
    bursts_into: str = ""
    """The weapon that it fires where it ends, if any."""
    needs_dash: bool = False
    """Whether it is part of a pattern that cannot be walked through."""
    drawn_as: Literal["shot", "stream", "spinning"] = "shot"


class ShotRow(IntEnum):
    """The rows of `Shots.table`."""

    X = 0
    Y = 1
    VX = 2
    """Tiles a tick, as is VY."""
    VY = 3
    RADIUS = 4
    STYLE = 5
    """An index into `Shots.styles`."""
    SEAT = 6
    HOSTILE = 7
    """1 for a shot of a team that no seat is on, and otherwise 0."""


@dataclass(slots=True, eq=False)
class Shots:
    """Every live bullet, a column each, in no stable order."""

    ids: NDArray[np.int64]
    table: NDArray[np.float32]
    styles: tuple[ShotStyle, ...]
    """Only ever grows during a match."""


class Telegraph(NamedTuple):
    """A warning on the floor."""

    shape: Literal["swing", "shot", "ring", "charge", "arrival", "wall", "dash", "fuse"]
    """A swing's hitbox, a shot's line, a ring of shots to come, a dash's lane, an enemy's arrival, the line
    from which a wall of shots will start, the sign of an attack that must be dashed through, or the time that
    a knight has left to dash out a status."""
    x: float
    y: float
    radius: float
    progress: float
    direction: Vec = (0.0, 1.0)
    length: float = 0.0
    body: int = 0


class HazardView(NamedTuple):
    """A beam, a lobbed shot or a patch of ground. It is a warning until `active_at`, and then it hurts."""

    kind: HazardKind
    x: float
    y: float
    """The centre of a circle, or where a beam starts."""
    radius: float
    """Tiles. For a beam, half of its width."""
    warned_at: int
    active_at: int
    ends_at: int
    """These three are ticks, as `Scene.tick` counts them."""
    hostile: bool = True
    seat: int = NO_SEAT
    origin: Vec = (0.0, 0.0)
    """Where a lob was thrown from."""
    direction: Vec = (0.0, 1.0)
    """Where a beam points now."""
    length: float = 0.0
    """Tiles from a beam's start to its end, or to the wall that stops it."""
    sweep: float = 0.0
    """Degrees clockwise that a beam turns between `active_at` and `ends_at`."""
    sprite: str = ""
    statuses: tuple[str, ...] = ()
    needs_dash: bool = False
    harmless: bool = False
    """Whether it does no damage, either at once or through a status, as frost only slows."""


class Fixture(NamedTuple):
    """Terrain that changes."""

    kind: FixtureKind
    area: Rect
    active: bool
    """Shut, risen or flooded."""
    warning: float = 0.0
    """From 0 to 1 as a tide comes in."""
    wires: tuple[tuple[float, float, bool], ...] = ()
    """Where each switch that works it is, and whether that is on."""


class ExitView(NamedTuple):
    """One of a crossing's exits."""

    at: Vec
    board: str
    biome: str
    boss: str
    """The sprite of the floor's guardian or boss, if it has one."""
    reward: ItemView | None


class Room(NamedTuple):
    """A zone, for the fog, the map and the bots."""

    name: str
    area: Rect
    kind: str
    seen: bool
    cleared: bool
    open: bool
    """Whether entering it now would start its encounter."""
    goal: bool
    dark: bool
    landmarks: tuple[tuple[str, float, float], ...] = ()
    """For each of its stairs, `Stairs.way` and the position."""
    can_travel_to: bool = False
    """Whether the map can take the party there now."""
    reward: ItemView | None = None
    """The reward that is shown at its door."""
    entrance: Vec | None = None
    """Where the reward is shown, in the passage outside."""
    exits: tuple[ExitView, ...] = ()
    """On a crossing: the stairs in it, from which the party chooses."""


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Terrain(BoardResource):
    """What never changes about a board. It is the same object in every Scene on that board."""

    key: str
    """Equal keys mean equal terrain."""
    name: str
    tiles: NDArray[np.uint8]
    biome: str
    decals: tuple[Decal, ...]
    fog: bool
    shape: GridShape = "square"
    """How the cells of `tiles` are laid out. `systems.physics.grids.grid_of` gives their geometry."""


@dataclass(slots=True, kw_only=True, eq=False)
class Scene:
    """One tick, as plain data."""

    tick: int
    terrain: Terrain
    view: View
    actors: tuple[Actor, ...]
    shots: Shots
    telegraphs: tuple[Telegraph, ...]
    fixtures: tuple[Fixture, ...]
    """In a stable order for the board, as are the rooms."""
    rooms: tuple[Room, ...]
    seats: tuple[SeatView, ...]
    hud: Hud
    events: tuple[Event, ...]
    result: Result | None
    hazards: tuple[HazardView, ...] = ()
    columns: tuple[Column, ...] = ()
    """On a hexagonal board, the columns that are warning, raised or sunk. The rest are as `terrain` says."""


@dataclass(slots=True, kw_only=True)
class LatestScene(Resource):
    """The Scene that was built last. It is output, so the state hash leaves it out."""

    scene: Scene | None = field(default=None, compare=False, metadata=SHARED)
    wanted: bool = field(default=True, compare=False)
    """Whether the tick in progress is to build one."""
