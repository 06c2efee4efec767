"""All that there is to see and hear in one tick. Nothing in a Scene changes once it is made."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.body import Look
from components.columns import Column
from components.events import Event, FixtureKind, HazardKind
from components.level import Decal, GridShape, Objective, Rect
from components.resource import SHARED, BoardResource, Resource
from components.run import Result
from components.units import EMBERS, ENEMY_TEAM, NO_SEAT, PARTY_TEAM, Vec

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


Rarity = Literal["common", "uncommon", "rare"]
RelicKind = Literal["relic", "curse", "gun", "pair"]


class ItemView(NamedTuple):
    """A card or a relic."""

    name: str
    icon: str
    title: str
    text: str
    kind: RelicKind = "relic"
    """This and the fields below mean nothing for a card."""
    rarity: Rarity = "common"
    tags: tuple[str, ...] = ()
    partners: tuple[str, ...] = ()
    """The names of the relics that it makes a pair with. For a pair, they are its two halves."""


class ChoiceView(NamedTuple):
    """A relic that is on offer or on sale."""

    item: ItemView
    completes: ItemView | None = None
    """The pair that taking it would complete."""


@dataclass(slots=True)
class Actor:
    """A body or a thing."""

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
    """shielded, protected, guarded, blocking, wading, lethal_dash, marked; `absent` for a pickup that will
    return; `spent` for a prop that is used up; the state of the orb; `weight`, `use` or `orb` for a switch;
    `spark` for a knight who can set off a flare; and the name of each status. A fallen knight is a prop
    marked `wick`, and `tended` while a friend is within its `radius`. Its `health` is the time that it has
    left, and its `progress` is the relighting."""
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
    """What its door shows."""
    entrance: Vec | None = None
    """Where that is shown, in the passage outside."""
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


class BuffView(NamedTuple):
    """A running pickup or card."""

    name: str
    icon: str
    ticks_left: int
    ticks_total: int
    ending: bool


class SeatView(NamedTuple):
    """One seat in use."""

    seat: int
    colour: int
    bot: bool
    body: int
    """Its actor's id, or 0 while it waits."""
    score: int
    multiplier: int
    """The score multiplier in hundredths, so 100 means times one."""
    dash_charges: int
    dash_capacity: int
    dash_refill: float
    """The fraction of the next charge that has come back."""
    shield: int
    buffs: tuple[BuffView, ...]
    respawn_ticks: int
    killed_by: str
    hand: tuple[ItemView, ...]
    selected_card: int
    team: int = PARTY_TEAM
    health: float = 0.0
    """Points left, or 0 while it waits."""
    full_health: float = 0.0
    kills: int = 0
    """This and the fields below are filled in only in versus."""
    deaths: int = 0
    assists: int = 0
    cards_played: int = 0
    next_card: float = 0.0
    """From 0 to 1 through the wait for the next card. It stands still while the hand is full."""
    knight: str = "knight"
    """The archetype of its body, or while it waits, of its next one."""
    sprite: str = "knight"
    """That archetype's sprite."""
    relics: tuple[ItemView, ...] = ()
    """Its relics in the order found, and then its pairs."""

    @property
    def gun(self) -> ItemView | None:
        """The gun that it has found, if any."""
        return next((relic for relic in self.relics if relic.kind == "gun"), None)


class QuestView(NamedTuple):
    """An active quest. Its text may name buttons, as in `{dash}`."""

    text: str
    progress: int
    count: int  # type: ignore[assignment]
    optional: bool


class SkyView(NamedTuple):
    """Where the cycle of Sun and Eclipse stands."""

    eclipse: bool
    progress: float
    warning: bool


class BossView(NamedTuple):
    """The health bar."""

    archetype: str
    health: float
    phase: int
    phases: int = 1
    """The equal parts into which the bar is divided."""
    entrance: float = 1.0
    """How much of its entrance is over, from 0 to 1."""


class ObjectiveView(NamedTuple):
    """The aim of the fight in progress, where it is not just to kill everything."""

    kind: Objective
    failed: bool
    left: float
    """The fraction that is left of the flame's health, the flood's time or the hunted enemy's health."""
    seconds: int = 0
    """Until a flood is over."""


class KillView(NamedTuple):
    """A line of the kill feed."""

    killer: int
    """A seat, or `NO_SEAT` for a plain drowning."""
    victim: int
    cause: str
    """shot, swing, dash, blast or water; or the name of a status, or of an archetype that no seat drives."""
    tick: int
    """When it happened."""


class VersusView(NamedTuple):
    """How a versus match stands."""

    team_scores: tuple[int, ...]
    """Sun's, then Moon's."""
    kill_limit: int
    ticks_left: int
    countdown_ticks: int
    """Ticks until the knights can move."""
    sudden_death: bool
    winner: int | None
    feed: tuple[KillView, ...]
    """The kills of the last few seconds, oldest first."""


class EndlessView(NamedTuple):
    """How deep an endless run is."""

    wave: int
    """The wave in progress or, between rounds, the next one."""
    boss_wave: int
    """The next wave that is a boss, counting this one, or 0 if none ever is."""


class CurrencyView(NamedTuple):
    """Something that the party counts and spends."""

    name: str
    icon: str
    title: str
    amount: int
    shown: bool
    """Whether the HUD counts it now."""


class OfferView(NamedTuple):
    """The relics that one seat is choosing between."""

    seat: int
    choices: tuple[ChoiceView, ...]
    highlighted: int
    """An index into `choices`, or -1."""
    opened_at: int
    """A tick, as `Scene.tick` counts them."""
    taken: bool = False
    """Whether the highlighted relic has been taken."""
    seconds_left: int = 0
    """Until the choice is made for the seat, or 0 while there is no limit."""
    more: int = 0
    """How many more picks the seat has in this round."""
    replaces: ItemView | None = None
    """What the seat would give up for the highlighted relic."""


class Hud(NamedTuple):
    """The HUD values that apply to the whole party."""

    lives: int
    starting_lives: int
    zone: str = ""
    """The zone that the party is in, or was in last."""
    fighting: bool = False
    wave: int = 0
    waves: int = 0
    music: str = ""
    prompt: str = ""
    """A key under `[prompts]` in the words, or the words themselves, with buttons as in `{dash}`."""
    quests: tuple[QuestView, ...] = ()
    sky: SkyView | None = None
    boss: BossView | None = None
    cards: bool = False
    melee: bool = False
    orb: bool = False
    embers: int = 0
    shared_relics: tuple[ItemView, ...] = ()
    """Filled in only by replays from 0.2.0, in which the party shared its relics."""
    floor: int = 1
    practice: bool = False
    """Whether deaths here cost no lives."""
    versus: VersusView | None = None
    objective: ObjectiveView | None = None
    endless: EndlessView | None = None
    flare: float | None = None
    """From 0 to 1 as the flare charges, or None if the party cannot flare here."""
    currencies: tuple[CurrencyView, ...] = ()
    """Every currency, embers included."""
    departed_score: int = 0
    """The points of the seats whose players have left."""
    offers: tuple[OfferView, ...] = ()
    """While there are any, the sticks and buttons choose between them, and the knights stand still."""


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
