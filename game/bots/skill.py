"""How good a bot is. Balance is measured against these figures, so change the content rather than them."""

from dataclasses import dataclass

from components.units import TICK_RATE, ticks

WALK_SPEED = 7 / TICK_RATE
"""Tiles a tick. This and the next three are a bot's idea of a knight, as a player would learn them."""
SHOT_SPEED = 24 / TICK_RATE
DASH_LENGTH = 3.9
DASH_TICKS = 9


@dataclass(frozen=True, slots=True, kw_only=True)
class Skill:
    """The limits of a bot's reactions and accuracy."""

    delay: int
    """Its reaction time, in ticks."""
    interval: int
    """Ticks between decisions."""
    aim_error: float
    """The most that a shot goes wide, in tiles for each tile of range."""
    lead: float
    """The fraction of a target's movement that it aims ahead by."""
    max_tracked: int
    """How many shots, and how many enemies, it can keep track of at once."""
    overlooked_fraction: float
    """The fraction of shots that it never notices in a crowd. With fewer enemies it misses fewer."""
    heading_error: float
    """The most that it mistakes a shot's heading, in tiles for each tile flown."""
    stick_error: float
    """The most that it veers from where it means to go in a fight, in tiles for each tile."""
    lapse_rate: float
    """How many times a second it forgets to dodge for a moment."""
    dash_chance: float
    """The chance that it thinks of dashing, at each decision with no safe walk."""


SKILLED = Skill(
    delay=ticks(0.2),
    interval=6,
    aim_error=0.2,
    lead=0.7,
    max_tracked=6,
    overlooked_fraction=0.05,
    heading_error=0.08,
    stick_error=0.35,
    lapse_rate=0.12,
    dash_chance=0.6,
)
NOVICE = Skill(
    delay=ticks(0.4),
    interval=8,
    aim_error=0.32,
    lead=0.35,
    max_tracked=3,
    overlooked_fraction=0.1,
    heading_error=0.14,
    stick_error=0.5,
    lapse_rate=0.2,
    dash_chance=0.25,
)
