"""The classes of Tiled object that a map may hold, and their properties."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from annotated_types import Interval

from components.level import Formation, Objective, Travel
from components.units import (
    ArchetypeName,
    ContentRef,
    Fraction,
    ModeName,
    MusicName,
    Scale,
    Seconds,
    SpriteName,
    TriggerName,
)

QuestName = Annotated[str, ContentRef("quests")]


@dataclass(frozen=True, kw_only=True)
class MapProperties:
    """Set under Map > Map Properties."""

    biome: Annotated[str, ContentRef("biomes")] = "temple"
    """The look of its terrain."""
    cards: bool = False
    """Whether knights are dealt cards."""
    melee: bool = False
    """Whether knights can swing."""
    cycle: Seconds = 0.0
    """Seconds of Sun, and then of Eclipse; 0 for Sun alone."""
    orb: bool = False
    """Whether the party carries the light orb."""
    teamwork: bool = False
    """Whether knights can relight each other, and flare."""
    fog: bool = False
    """Whether rooms are hidden until they are entered."""
    costs_lives: bool = True
    """Whether a death spends a life."""
    triggers: tuple[TriggerName, ...] = ()
    """The triggers that apply to the whole level."""
    quest: QuestName = ""
    """An optional quest."""
    mode: ModeName = "coop"
    """The mode that it is for: `coop`, or `versus` or `endless`, whose arenas have cards and melee."""


@dataclass(frozen=True, kw_only=True)
class Point:
    """Drawn as a point. Any other shape counts as its centre."""

    colour: ClassVar = "#ffd75e"


@dataclass(frozen=True, kw_only=True)
class Rectangle:
    """Drawn as a rectangle, whose edges snap to whole tiles."""

    colour: ClassVar = "#c58bff"


@dataclass(frozen=True, kw_only=True)
class Linked(Rectangle):
    """Worked by switches."""

    links: tuple[str, ...] = ()
    """The names of the props that work it."""
    needs: Literal["all", "any"] = "all"
    """Whether `all` of those switches must be on, or `any` one of them."""
    latches: bool = True
    """Whether it stays powered once it has been."""


@dataclass(frozen=True, kw_only=True)
class PlayerStartObject(Point):
    """Where the party begins. A level has exactly one, and an arena needs none."""

    colour: ClassVar = "#62e884"


@dataclass(frozen=True, kw_only=True)
class SpawnObject(Point):
    """Where enemies arrive. It belongs to the zone that it lies in."""

    colour: ClassVar = "#ff5e5e"


@dataclass(frozen=True, kw_only=True)
class TeamSpawnObject(Point):
    """In an arena: where a team's knights appear. A team can have as many knights as it has of these."""

    colour: ClassVar = "#62e884"

    team: Literal["sun", "moon"] = "sun"
    """The team that spawns here."""


@dataclass(frozen=True, kw_only=True)
class PickupObject(Point):
    """Something to collect."""

    archetype: ArchetypeName
    """Any archetype with a `Pickup`, such as `shield`, `power_shot`, `enhanced_dash` or `matchstick`."""


@dataclass(frozen=True, kw_only=True)
class PropObject(Point):
    """Any archetype: a switch, stairs, a shrine, a turret. Links call it by its name."""

    archetype: ArchetypeName
    """Such as `plate`, `lever`, `receptacle`, `stairs_down` or `idol`."""
    board: Annotated[str, ContentRef("destinations")] = ""
    """Where stairs lead. Stairs down that lead nowhere win the run."""


@dataclass(frozen=True, kw_only=True)
class DecalObject(Point):
    """A sprite that only decorates."""

    colour: ClassVar = "#b0b0b0"

    sprite: SpriteName
    """Such as `mosaic` or `brazier`. `centrepiece` becomes one of the biome's centrepieces."""
    scale: Scale = 1.0
    """A multiplier on the sprite's size."""


@dataclass(frozen=True, kw_only=True)
class ZoneObject(Rectangle):
    """A room, and the encounter in it. Its name is shown to the players."""

    colour: ClassVar = "#ff9f43"

    waves: str = ""
    """One wave a line, such as `crawler*4, scorpion`."""
    order: Annotated[int, Interval(ge=-1_000_000, le=1_000_000)] = 0
    """It can start once every zone of a lower order is cleared. If no zone has one, they go in file order."""
    goal: bool = False
    """Whether clearing it wins. By default the last zone does, unless stairs lead down or back."""
    music: MusicName = ""
    """The music that plays once the zone starts."""
    prompt: str = ""
    """A message that is shown on entering."""
    quest: QuestName = ""
    """Must be done before it counts as cleared, unless it can no longer be once the waves are over."""
    kind: Literal["start", "fight", "treasure", "puzzle", "shrine", "stairs", "boss"] = "fight"
    """What the pause map and the floor generator take it for."""
    dark: bool = False
    """Whether it is unlit."""
    pace: Scale = 1.0
    """A multiplier on the rate at which its enemies arrive."""
    overlap: Fraction = 0.0
    """The next wave begins once no more than this fraction of a wave is left. With 0, all must be dead."""
    min_seconds: Annotated[float, Interval(ge=0, le=3600)] = 0.0
    """The shortest that its fight can be. A wave that is dying faster than that allows is reinforced."""
    formations: tuple[Formation, ...] = ()
    """The shapes in which its waves arrive, in turn. With none, they come one by one at the spawn points."""
    objective: Objective = "none"
    """An aim besides killing everything: `guard` a flame, outlast a `flood`, or `hunt` a marked enemy."""
    seconds: Annotated[float, Interval(ge=1, le=3600)] = 40.0
    """How long a `flood` must be outlasted."""


@dataclass(frozen=True, kw_only=True)
class BarrierObject(Rectangle):
    """Shut until its zone is cleared, and while a zone that it touches is being fought in."""

    zone: str
    """The name of the zone whose clearing opens it."""


@dataclass(frozen=True, kw_only=True)
class TideObject(Linked):
    """Floor that floods and drains. A linked one stays drained while it is powered."""

    colour: ClassVar = "#4db8ff"

    period: Seconds = 10.0
    """Seconds from one flood to the next; 0 for one that stays flooded unless it is powered."""
    offset: Annotated[float, Interval(ge=-3600, le=3600)] = 0.0
    """How far into its cycle it starts, in seconds."""
    rises_after: Seconds = 0.0
    """If set, it has no cycle: it floods this many seconds into a fight round it, until that fight ends."""


@dataclass(frozen=True, kw_only=True)
class ColumnsObject(Rectangle):
    """On a hexagonal map: floor whose columns rise or sink in waves. Rectangles may overlap."""

    colour: ClassVar = "#ffd75e"

    motion: Literal["rise", "sink"] = "rise"
    """Whether the columns `rise` into cover or `sink` under the water."""
    travels: Travel = "east"
    """The way that each wave crosses the rectangle. `outward` and `inward` are rings round its middle."""
    speed: Annotated[float, Interval(ge=0.5, le=1000)] = 6.0
    """How fast a wave travels, in tiles a second. A hexagon is two tiles across."""
    period: Annotated[float, Interval(ge=1, le=3600)] = 8.0
    """Seconds from one wave to the next."""
    offset: Annotated[float, Interval(ge=-3600, le=3600)] = 0.0
    """How far into its cycle it starts, in seconds. A negative offset delays the first wave."""
    lasts: Annotated[float, Interval(ge=0.5, le=3600)] = 2.0
    """Seconds for which each column stays up or down."""
    density: Fraction = 0.4
    """The fraction of the columns that a wave moves. Each wave picks different ones."""
    during: Literal["always", "fight"] = "always"
    """Whether the waves run `always`, or only during a `fight` in a zone that the rectangle overlaps."""


@dataclass(frozen=True, kw_only=True)
class DoorObject(Linked):
    """Lies on floor, and is a wall until it is powered."""


@dataclass(frozen=True, kw_only=True)
class BridgeObject(Linked):
    """Lies on water, and is floor once it is powered."""


@dataclass(frozen=True, kw_only=True)
class CoverObject(Rectangle):
    """In an endless arena: floor that rises into a wall for some of the rounds."""

    layouts: tuple[str, ...]
    """It rises for each round whose `layout` is one of these."""


@dataclass(frozen=True, kw_only=True)
class FloodObject(Rectangle):
    """In an endless arena: floor that is under water for some of the rounds."""

    colour: ClassVar = "#4db8ff"

    layouts: tuple[str, ...]
    """It floods for each round whose `layout` is one of these."""


@dataclass(frozen=True, kw_only=True)
class AreaObject(Rectangle):
    """A rectangle that runs triggers or shows a prompt when knights are in it."""

    colour: ClassVar = "#5ee8d8"

    triggers: tuple[TriggerName, ...] = ()
    """The triggers that hear what happens inside it."""
    prompt: str = ""
    """Shown while a knight is inside."""


@dataclass(frozen=True, kw_only=True)
class DoorwayObject(Rectangle):
    """In a room template: a stretch of outer wall where the generator may cut a passage."""

    colour: ClassVar = "#62e884"


OBJECT_CLASSES: dict[str, type[Point | Rectangle]] = {
    "player_start": PlayerStartObject,
    "zone": ZoneObject,
    "spawn": SpawnObject,
    "team_spawn": TeamSpawnObject,
    "barrier": BarrierObject,
    "pickup": PickupObject,
    "tide": TideObject,
    "columns": ColumnsObject,
    "prop": PropObject,
    "door": DoorObject,
    "bridge": BridgeObject,
    "cover": CoverObject,
    "flood": FloodObject,
    "area": AreaObject,
    "decal": DecalObject,
    "doorway": DoorwayObject,
}
