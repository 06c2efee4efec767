"""The units and ranges of data fields. Files speak in tiles and seconds; timers count ticks."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from annotated_types import Interval

TICK_RATE = 60
"""Ticks a second."""
HOUR = 3600 * TICK_RATE
"""Ticks: the longest that bots play a run, unless they are told otherwise."""

LONG_AGO = -(10**9)
"""The tick of something that has never happened."""

NEVER = 10**9
"""The tick of something that never will."""

NO_SEAT = -1
SEAT_COUNT = 4
COLOURS = ("red", "blue", "green", "violet")

Vec = tuple[float, float]
"""A point or a direction in tiles: x to the right, y down."""


@lru_cache(maxsize=512)
def ticks(seconds: float) -> int:
    """The nearest whole number of ticks."""
    return round(seconds * TICK_RATE)


@dataclass(frozen=True)
class Refers:
    """Marks a string as the name of other content. The empty string names nothing."""

    folder: str


class Variant:
    """Marks a family of definitions, such as tree nodes.

    A field whose type is the family takes a table whose `kind` is a subclass's name in snake case.
    """

    __slots__ = ()


Seconds = Annotated[float, Interval(ge=0, le=3600)]
Tiles = Annotated[float, Interval(ge=0, le=512)]
Radius = Annotated[float, Interval(gt=0, le=8)]
Offset = Annotated[float, Interval(ge=-16, le=16)]
Speed = Annotated[float, Interval(ge=0, le=600)]
Degrees = Annotated[float, Interval(ge=0, le=360)]
Turn = Annotated[float, Interval(ge=-360, le=360)]
TurnRate = Annotated[float, Interval(ge=0, le=10800)]
Fraction = Annotated[float, Interval(ge=0, le=1)]
Factor = Annotated[float, Interval(ge=0, le=20)]
Scale = Annotated[float, Interval(ge=0.05, le=20)]
Damage = Annotated[float, Interval(ge=0, le=1_000_000)]
Count = Annotated[int, Interval(ge=0, le=1000)]
Several = Annotated[int, Interval(ge=1, le=1000)]
Points = Annotated[int, Interval(ge=0, le=1_000_000)]
Tint = Annotated[str, "#rrggbb"]

ArchetypeName = Annotated[str, Refers("archetypes")]
AttackName = Annotated[str, Refers("attacks")]
BrainName = Annotated[str, Refers("brains")]
CardName = Annotated[str, Refers("cards")]
RelicName = Annotated[str, Refers("relics")]
SoundName = Annotated[str, Refers("sounds")]
SpriteName = Annotated[str, Refers("sprites")]
StatusName = Annotated[str, Refers("statuses")]
TriggerName = Annotated[str, Refers("triggers")]
WeaponName = Annotated[str, Refers("weapons")]
