"""The units and ranges of data fields. Files speak in tiles and seconds; timers count ticks."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from annotated_types import Interval, Len

TICK_RATE = 60
"""Ticks a second."""
HOUR = 3600 * TICK_RATE
"""Ticks: the longest that bots play a run, unless they are told otherwise."""

LONG_AGO = -(10**9)
"""The tick of something that has never happened."""

NEVER = 10**9
"""The tick of something that will never happen."""

NO_SEAT = -1
SEAT_COUNT = 4
"""Seats in co-op."""
MAX_SEATS = 6
"""Seats in any mode."""

PARTY_TEAM = 0
"""The first team of seats, and in co-op the only one."""
ENEMY_TEAM = -1
"""The team that `hostile = true` stands for."""

TEAM_NAMES = ("sun", "moon")
"""The two teams of versus."""

COLOURS = ("red", "blue", "green", "violet", "amber", "ice")
REQUIRED_COLOURS = COLOURS[:4]
"""A sprite that comes in seat colours must have these. The others are optional."""

EMBERS = "embers"
"""The currency that enemies drop, and in which prices are given unless they name another."""

Vec = tuple[float, float]
"""A point or a direction in tiles: x to the right, y down."""


@lru_cache(maxsize=512)
def ticks(seconds: float) -> int:
    """The nearest whole number of ticks."""
    return round(seconds * TICK_RATE)


@dataclass(frozen=True)
class ContentRef:
    """Marks a string as the name of other content. The empty string names nothing."""

    folder: str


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
PositiveCount = Annotated[int, Interval(ge=1, le=1000)]
Points = Annotated[int, Interval(ge=0, le=1_000_000)]
Tint = Annotated[str, "#rrggbb"]
Title = Annotated[str, Len(1)]

ArchetypeName = Annotated[str, ContentRef("archetypes")]
AttackName = Annotated[str, ContentRef("attacks")]
BrainName = Annotated[str, ContentRef("brains")]
CardName = Annotated[str, ContentRef("cards")]
CurrencyName = Annotated[str, ContentRef("currencies")]
EnemyName = Annotated[str, ContentRef("enemies")]
"""An archetype, or `ARCHETYPE+ELITE`."""
ModeName = Annotated[str, ContentRef("modes")]
MusicName = Annotated[str, ContentRef("music")]
RelicName = Annotated[str, ContentRef("relics")]
RewardName = Annotated[str, ContentRef("rewards")]
SoundName = Annotated[str, ContentRef("sounds")]
SpriteName = Annotated[str, ContentRef("sprites")]
StatusName = Annotated[str, ContentRef("statuses")]
TriggerName = Annotated[str, ContentRef("triggers")]
WeaponName = Annotated[str, ContentRef("weapons")]
