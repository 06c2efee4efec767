"""Components for a body's position, appearance, team and movement."""

from dataclasses import dataclass, field
from typing import Annotated, ClassVar

from annotated_types import Interval

from components.control import Intent
from components.markers import internal
from components.units import (
    ENEMY_TEAM,
    LONG_AGO,
    NO_SEAT,
    PARTY_TEAM,
    Count,
    Damage,
    Radius,
    Scale,
    Seconds,
    SoundName,
    Speed,
    SpriteName,
    Tiles,
    Tint,
    TurnRate,
    Vec,
)


@dataclass(slots=True, kw_only=True)
class Transform:
    """Where a thing is and which way it points. Every spawned thing is given one."""

    x: float = 0.0
    """Tiles from the left; set when spawned."""
    y: float = 0.0
    """Tiles from the top; set when spawned."""
    turn_rate: TurnRate = 720.0
    """How fast the body turns to face its aim, in degrees a second."""
    aim: Vec = field(default=(0.0, 1.0), init=False)
    """The exact direction that a shot takes."""
    facing: Vec = field(default=(0.0, 1.0), init=False)
    """The direction in which the body is drawn."""


@internal
@dataclass(frozen=True, slots=True, kw_only=True)
class Identity:
    """The name of the archetype that an entity was spawned from."""

    archetype: str
    owner_seat: int = NO_SEAT
    """For a pet or a turret, the seat that brought it, which is credited with its attacks."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Look:
    """How a thing is drawn."""

    sprite: SpriteName
    """A picture in `sprites/`."""
    tint: Tint = "#ffffff"
    """A colour that the sprite is multiplied by."""
    scale: Scale = 1.0
    """A multiplier on the sprite's size."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Voice:
    """How a body sounds."""

    warn: SoundName = ""
    """The sound played when it begins to wind up an attack."""
    die: SoundName = ""
    """The sound played when it dies."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Team:
    """The side that a body fights on. It targets every other team, and its attacks spare its own."""

    hostile: bool = True
    """True for the enemies' team, and false for the party's."""
    number: Annotated[int, Interval(ge=0, le=99)] | None = None
    """A team number, which overrides `hostile`. The party is 0, and every team fights all the others."""

    @property
    def id(self) -> int:
        """Equal for bodies on the same team."""
        return self.number if self.number is not None else ENEMY_TEAM if self.hostile else PARTY_TEAM


@dataclass(slots=True, kw_only=True)
class Motion:
    """Lets a body walk. Without it, a body stays where it was put."""

    needs: ClassVar = (Intent,)

    speed: Speed = 3.0
    """Its top walking speed, in tiles a second."""
    radius: Radius = 0.42
    """Its collision radius in tiles. Against walls at most 0.48 is used, so that it fits a one-tile gap."""
    response: Seconds = 0.1
    """How long it takes to accelerate from rest to top speed, in seconds."""
    velocity: Vec = field(default=(0.0, 0.0), init=False)
    """Tiles a tick."""
    step: Vec = field(default=(0.0, 0.0), init=False)
    """The move that it will attempt on this tick, in tiles."""
    blocked_by: int = field(default=0, init=False)
    """The ground flags that stop this tick's step."""
    is_walking: bool = field(default=True, init=False)
    """False while a dash, vault or slide carries it."""
    origin: Vec = field(default=(0.0, 0.0), init=False)
    """Where this tick's step began."""


@internal
@dataclass(slots=True, kw_only=True)
class Separation:
    """The push that keeps an enemy apart from others. Every body with `Motion` and a `Brain` has one."""

    radius: float
    push: Vec = (0.0, 0.0)
    """Tiles a tick."""


@dataclass(slots=True, kw_only=True)
class Footing:
    """Lets a body step into water, which then hurts it. Bodies without it treat water as a wall."""

    needs: ClassVar = (Motion,)

    grace: Seconds = 0.1
    """How long it can stand in water before it is hit, in seconds."""
    edge_assist: Annotated[float, Interval(ge=0, le=80)] = 35.0
    """Walking toward water at less than this angle to the shore turns the body along it, in degrees."""
    wet_ticks: int = field(default=0, init=False)
    """Ticks in a row spent in water."""
    last_dry: Vec | None = field(default=None, init=False)
    """Where it last stood on dry ground."""


@internal
@dataclass(slots=True, kw_only=True)
class ShoreSteering:
    """The move input after edge assist. Every body with `Footing` is given one."""

    move: Vec = (0.0, 0.0)


@dataclass(slots=True, kw_only=True)
class Dash:
    """A burst of speed, paid for with charges."""

    needs: ClassVar = (Motion,)

    speed: Speed = 26.0
    """Its speed while dashing, in tiles a second."""
    duration: Annotated[float, Interval(ge=0.02, le=10)] = 0.15
    """How long a dash lasts, in seconds."""
    capacity: Count = 1
    """The maximum number of charges. Each dash spends one."""
    recharge: Seconds = 0.7
    """How long one charge takes to come back, in seconds. They come back one at a time."""
    buffer: Seconds = 0.1
    """How long a press is remembered if the dash cannot start yet, in seconds."""
    wind_up: Seconds = 0.0
    """The warning before the dash starts, in seconds. Its direction is fixed during the warning."""
    invulnerable: bool = True
    """Whether the body ignores hits while it dashes."""
    strike_radius: Tiles = 0.0
    """The dash hits any hurtbox whose edge is this many tiles from its path. 0 makes it harmless."""
    strike_damage: Damage = 1.0
    """The health points that each such hit takes."""
    charges: int = field(default=0, init=False)
    """Dashes ready now."""
    refill_ticks: int = field(default=0, init=False)
    """Ticks of progress toward the next charge."""
    pressed_at: int = field(default=LONG_AGO, init=False)
    """The tick of the last press that has not yet started a dash."""
    starts_at: int = field(default=LONG_AGO, init=False)
    """The first moving tick of the latest dash."""
    ends_at: int = field(default=LONG_AGO, init=False)
    """The first tick after the latest dash."""
    heading: Vec = field(default=(0.0, 1.0), init=False)


@internal
@dataclass(slots=True, kw_only=True)
class DashVictims:
    """The bodies that the current dash has already hit. Every body with a `Dash` has one."""

    dash_began_at: int = LONG_AGO
    bodies: list[int] = field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class Traversal:
    """Lets a body vault rubble, and slide under arches and along slopes."""

    needs: ClassVar = (Motion,)

    low_vault: Seconds = 0.3
    """Seconds to vault low rubble at full speed; a slower run takes up to twice as long."""
    high_vault: Seconds = 0.5
    """Seconds to vault waist-high rubble at full speed."""
    tall_vault: Seconds = 0.8
    """Seconds to climb over chest-high rubble at full speed."""
    early_control: Seconds = 0.07
    """Seconds before landing at which control returns."""
    slide_speed: Annotated[float, Interval(ge=1, le=60)] = 13.0
    """The speed at which a slide begins, in tiles a second."""
    friction: Annotated[float, Interval(ge=1, le=600)] = 16.0
    """How fast a slide slows down on flat ground, in tiles a second per second."""
    slope_pull: Speed = 40.0
    """How fast a slide speeds up downhill, in tiles a second per second."""
    leap_speed: Annotated[float, Interval(ge=1, le=600)] = 16.0
    """A slide is fast once a slope has brought it to this speed, in tiles a second. That refills a dash."""
    leap: Annotated[float, Interval(ge=1, le=5)] = 2.7
    """How many times as far a dash carries when it follows on from a fast slide."""
    leap_grace: Seconds = 0.3
    """Seconds after a fast slide stops or slows in which a dash still leaps."""
    heading: Vec = field(default=(0.0, 1.0), init=False)
    step_length: float = field(default=0.0, init=False)
    """The speed of the vault or slide in progress, in tiles a tick. It is 0 when there is none."""
    sliding: bool = field(default=False, init=False)
    took_off_at: int = field(default=LONG_AGO, init=False)
    lands_at: int = field(default=LONG_AGO, init=False)
    fast_since: int = field(default=LONG_AGO, init=False)
    """The tick on which the latest fast slide became fast."""
    fast_at: int = field(default=LONG_AGO, init=False)
    """The last tick on which that slide was still fast."""


@dataclass(slots=True, kw_only=True)
class Knockback:
    """Lets hits push a body back."""

    needs: ClassVar = (Motion,)

    weight: Scale = 1.0
    """The speed of every knockback is divided by this."""
    shove: Vec = field(default=(0.0, 0.0), init=False)
    """Tiles a tick."""
    until: int = field(default=LONG_AGO, init=False)


@dataclass(slots=True, kw_only=True)
class Lifetime:
    """Makes a body vanish after a while. That is not a death, so it pays nothing and leaves nothing."""

    seconds: Annotated[float, Interval(ge=0.05, le=3600)]
    """How long it stays."""
    age: int = field(default=0, init=False)
    """Ticks that it has existed for."""


@internal
@dataclass(frozen=True, slots=True, kw_only=True)
class Expired:
    """Marks a body that is leaving without dying. It is deleted at the end of the tick."""


@dataclass(slots=True, kw_only=True)
class Follows:
    """Keeps a body near the teammate that brought it, or else near the nearest knight or body of its team."""

    needs: ClassVar = (Motion, Team)

    distance: Annotated[float, Interval(ge=1, le=32)] = 2.5
    """Tiles beyond which it drops what it is doing and walks back."""
    leader: int = field(default=0, init=False)
    """The entity that it follows, or 0."""
    is_behind: bool = field(default=False, init=False)
    """Whether it is walking back to its leader."""
