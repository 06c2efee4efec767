"""What knights can do only together: relight a fallen friend, and set off a flare."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from annotated_types import Interval

from components.resource import Resource
from components.units import Damage, Radius, Seconds, SpriteName, StatusName, Tiles, Vec

PositiveSeconds = Annotated[float, Interval(ge=0.02, le=60)]


@dataclass(frozen=True, slots=True, kw_only=True)
class WickRules:
    """Relighting, on boards and in modes that have `teamwork`."""

    sprite: SpriteName = "fallen_wick"
    burn: PositiveSeconds = 8.0
    """Seconds until a wick goes out, not counting those for which a friend is beside it."""
    shortening: Seconds = 1.0
    """Each wick burns this many seconds less for every relighting earlier in the same fight."""
    min_burn: PositiveSeconds = 3.0
    """The fewest seconds that `shortening` can leave."""
    radius: Tiles = 1.5
    """How near a friend must stand, in tiles."""
    relight: PositiveSeconds = 1.0
    """Seconds that a friend must spend there, in all."""


@dataclass(frozen=True, slots=True, kw_only=True)
class FlareRules:
    """The move that takes two knights, on boards and in modes that have `teamwork`."""

    charge: Annotated[float, Interval(ge=1, le=100_000)] = 240.0
    """The damage that the party must deal to earn one. Blasts, its own included, do not count."""
    reach: Tiles = 1.2
    """How near a dash must pass to a friend to hand over the spark, in tiles."""
    window: PositiveSeconds = 1.5
    """Seconds in which that friend must dash."""
    radius: Radius = 6.0
    """How far it reaches, in tiles."""
    damage: Damage = 12.0
    """The damage to each enemy in that radius."""
    statuses: tuple[StatusName, ...] = ("stunned",)
    """The statuses that it gives to the enemies that it hits."""


@dataclass(slots=True, kw_only=True)
class Wick:
    """A fallen knight whom a friend can revive. The life is spent only if the wick burns out first."""

    seat: int
    body: int
    """The entity that the knight was."""
    at: Vec
    respawns_at: int
    """The earliest tick on which the knight comes back if it is not relit."""
    costs_a_life: bool
    burn_ticks: int
    ticks_left: int
    tended_ticks: int = 0
    """How long friends have stood beside it, in all."""
    is_tended: bool = False
    state: Literal["burning", "relit", "out"] = "burning"


@dataclass(slots=True, kw_only=True)
class Wicks(Resource):
    """The knights who are waiting to be relit."""

    lit: list[Wick] = field(default_factory=list)
    relit_in_fight: int = 0


@dataclass(slots=True, kw_only=True)
class Spark:
    """Held by a knight whom a friend has just dashed through. Its own dash now sets off the flare."""

    body: int
    from_seat: int
    passed_at: int


@dataclass(slots=True, kw_only=True)
class FlareCharge(Resource):
    """The party's progress toward a flare."""

    damage: float = 0.0
    sparks: list[Spark] = field(default_factory=list)
