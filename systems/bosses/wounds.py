"""How much of a hit a boss takes, so that no party can skip a phase or rush through it."""

from components import Boss, Health, Resistance
from components.units import ticks

BURST_SECONDS = 2.0
"""A boss that has been left alone can lose this many seconds' worth of health at once."""


def phase_end(boss: Boss, health: Health) -> float:
    """The health at which the current phase ends. Phases are equal parts of the bar."""
    return health.full * (boss.phases - boss.phase) / boss.phases


def health_after_hit(boss: Boss, health: Health, damage: float, now: int) -> float:
    """Return the boss's health after a hit. It never falls below the end of the current phase."""
    if boss.phase_seconds:
        damage = resisted_damage(boss.resistance, health.full / boss.phases, boss.phase_seconds, damage, now)
    return max(phase_end(boss, health), health.points - damage)


def resisted_damage(resistance: Resistance, points: float, seconds: float, damage: float, now: int) -> float:
    """Return a hit's damage after a body's resistance, and raise the resistance.

    More damage always helps, but taking `points` of health lasts about `seconds` longer than without it.
    """
    worn_off = resistance.fraction * (now - resistance.hit_at) / ticks(BURST_SECONDS)
    resistance.fraction, resistance.hit_at = max(0.0, resistance.fraction - worn_off), now
    burst = points * BURST_SECONDS / seconds
    taken = min(damage, burst) * (1 - resistance.fraction)
    resistance.fraction += taken / burst
    return taken
