"""What a body is, and how it gets about."""

from dataclasses import dataclass, field
from typing import Annotated, ClassVar

from annotated_types import Interval

from components.control import Intent
from components.units import (
    ENEMY_TEAM,
    LONG_AGO,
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
    internal,
)


@dataclass(slots=True, kw_only=True)
class Transform:
    """Where a thing is and which way it points. Every spawned thing is given one."""

    x: float = 0.0
    """Tiles from the left; set when spawned."""
    y: float = 0.0
    """Tiles from the top; set when spawned."""
    turn_rate: TurnRate = 720.0
    """Degrees a second at which the facing follows the aim."""
    aim: Vec = field(default=(0.0, 1.0), init=False)
    """The exact direction that a shot takes."""
    facing: Vec = field(default=(0.0, 1.0), init=False)
    """The direction in which the body is drawn."""


@internal
@dataclass(frozen=True, slots=True, kw_only=True)
class Identity:
    """The archetype that a thing was spawned from, for the ledger and the screen."""

    archetype: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Look:
    """How a thing is drawn."""

    sprite: SpriteName
    """A picture in `sprites/`."""
    tint: Tint = "#ffffff"
    """A colour that the sprite is multiplied by."""
    scale: Scale = 1.0
    """Times the sprite's own size."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Voice:
    """How a body sounds."""

    warn: SoundName = ""
    """Heard when it begins to wind up an attack."""
    die: SoundName = ""
    """Heard when it dies."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Team:
    """The side that a body fights on. It targets every other team, and its attacks spare its own."""

    hostile: bool = True
    """True for the enemies' team, and false for the party's."""
    number: Annotated[int, Interval(ge=0, le=99)] | None = None
    """Names a team outright, whatever `hostile` says. The party is 0. A new number fights everyone else."""

    @property
    def id(self) -> int:
        """Equal for bodies on the same team."""
        return self.number if self.number is not None else ENEMY_TEAM if self.hostile else PARTY_TEAM


@dataclass(slots=True, kw_only=True)
class Motion:
    """Lets a body walk. Without it, a body stays where it was put."""

    needs: ClassVar = (Intent,)

    speed: Speed = 3.0
    """Tiles a second."""
    radius: Radius = 0.42
    """Tiles kept clear of other enemies. Walls allow for at most 0.48, so that any body fits a gap."""
    response: Seconds = 0.1
    """Seconds from rest to full speed."""
    velocity: Vec = field(default=(0.0, 0.0), init=False)
    """Tiles a tick."""
    step: Vec = field(default=(0.0, 0.0), init=False)
    """Tiles that it will try to move on this tick."""
    blocked_by: int = field(default=0, init=False)
    """The ground flags that stop this tick's step."""
    is_walking: bool = field(default=True, init=False)
    """False while a dash, vault or slide carries it."""
    origin: Vec = field(default=(0.0, 0.0), init=False)
    """Where this tick's step began."""


@internal
@dataclass(slots=True, kw_only=True)
class Separation:
    """How the crowd pushes a walking enemy. Every body with `Motion` and a `Brain` is given one."""

    radius: float
    push: Vec = (0.0, 0.0)
    """Tiles a tick."""


@dataclass(slots=True, kw_only=True)
class Footing:
    """Lets a body step into water, which then hurts it. Bodies without it treat water as a wall."""

    needs: ClassVar = (Motion,)

    grace: Seconds = 0.1
    """Seconds in water before it hits."""
    edge_assist: Annotated[float, Interval(ge=0, le=80)] = 35.0
    """Degrees: walking at the shore more shallowly than this turns the body along it."""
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
    """Tiles a second."""
    duration: Annotated[float, Interval(ge=0.02, le=10)] = 0.15
    """Seconds."""
    capacity: Count = 1
    """Charges held when rested."""
    recharge: Seconds = 0.7
    """Seconds for each spent charge to come back, in turn."""
    buffer: Seconds = 0.1
    """Seconds for which an early press is kept."""
    wind_up: Seconds = 0.0
    """Seconds of warning, with the heading fixed, before it starts."""
    invulnerable: bool = True
    """Whether hits are ignored meanwhile."""
    strike_radius: Tiles = 0.0
    """Tiles from its path to the edge of a hurtbox that it hits; 0 for a harmless dash."""
    strike_damage: Damage = 1.0
    """What each such hit takes."""
    charges: int = field(default=0, init=False)
    """Dashes ready now."""
    refill_ticks: int = field(default=0, init=False)
    """Ticks gathered toward the next charge."""
    pressed_at: int = field(default=LONG_AGO, init=False)
    """The tick of the last press that has not been answered."""
    starts_at: int = field(default=LONG_AGO, init=False)
    """The first moving tick of the latest dash."""
    ends_at: int = field(default=LONG_AGO, init=False)
    """The first tick after the latest dash."""
    heading: Vec = field(default=(0.0, 1.0), init=False)


@internal
@dataclass(slots=True, kw_only=True)
class DashVictims:
    """Whom a dash has hit already. Every body with a `Dash` is given one."""

    dash_began_at: int = LONG_AGO
    bodies: list[int] = field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class Traversal:
    """Lets a body vault rubble, and slide under arches and along slopes."""

    needs: ClassVar = (Motion,)

    low_vault: Seconds = 0.3
    """Seconds to vault low rubble at full speed; a slower run takes up to twice as long."""
    high_vault: Seconds = 0.5
    """The same for waist-high rubble."""
    early_control: Seconds = 0.07
    """Seconds before landing at which control returns."""
    slide_speed: Annotated[float, Interval(ge=1, le=60)] = 13.0
    """Tiles a second at which a slide begins."""
    friction: Annotated[float, Interval(ge=1, le=600)] = 16.0
    """Tiles a second that a slide loses each second on the flat."""
    slope_pull: Speed = 40.0
    """Tiles a second that a slope adds each second, downhill."""
    heading: Vec = field(default=(0.0, 1.0), init=False)
    pace: float = field(default=0.0, init=False)
    """Tiles a tick of the vault or slide in progress; 0 when there is none."""
    sliding: bool = field(default=False, init=False)
    took_off_at: int = field(default=LONG_AGO, init=False)
    lands_at: int = field(default=LONG_AGO, init=False)


@dataclass(slots=True, kw_only=True)
class Knockback:
    """Lets landed hits shove a body."""

    needs: ClassVar = (Motion,)

    weight: Scale = 1.0
    """Divides every shove."""
    shove: Vec = field(default=(0.0, 0.0), init=False)
    """Tiles a tick."""
    until: int = field(default=LONG_AGO, init=False)
