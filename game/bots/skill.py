"""How good a bot is. Balance is measured against these figures, so change the content rather than them."""

from dataclasses import dataclass

from components.units import TICK_RATE, ticks

WALK = 7 / TICK_RATE
"""Tiles a tick. This and the next three are what a player soon learns about a knight."""
SHOT_SPEED = 24 / TICK_RATE
DASH_LENGTH = 3.9
DASH_TICKS = 9


@dataclass(frozen=True, slots=True, kw_only=True)
class Skill:
    """The limits of a player's eyes and hands."""

    delay: int
    """Ticks by which it sees the world late."""
    interval: int
    """Ticks between decisions."""
    aim_error: float
    """The most that a shot goes wide, in tiles for each tile of range."""
    lead: float
    """The share of a target's movement that it aims ahead by."""
    attention: int
    """Shots that it can follow at once."""
    overlooks: float
    """The share of shots that it never notices on a screen full of enemies; fewer on a quiet one."""
    misjudges: float
    """The most that it mistakes a shot's heading, in tiles for each tile flown."""
    stick_error: float
    """The most that it veers from where it means to go in a fight, in tiles for each tile."""
    lapses: float
    """How many times a second it is so taken up with its aim that, for a moment, it does not dodge."""
    dash_reflex: float
    """The chance, at each decision with no way out on foot, that it thinks of the dash."""


SKILLS = {
    "skilled": Skill(
        delay=ticks(0.2),
        interval=6,
        aim_error=0.2,
        lead=0.7,
        attention=6,
        overlooks=0.05,
        misjudges=0.08,
        stick_error=0.35,
        lapses=0.12,
        dash_reflex=0.6,
    ),
    "novice": Skill(
        delay=ticks(0.4),
        interval=8,
        aim_error=0.32,
        lead=0.35,
        attention=3,
        overlooks=0.1,
        misjudges=0.14,
        stick_error=0.5,
        lapses=0.2,
        dash_reflex=0.25,
    ),
}
