"""How much of a hit a boss takes, so that no party can skip a phase or rush through it."""

from components import Boss, Health
from components.units import ticks

BURST_SECONDS = 2.0
"""A boss that has been left alone can lose this many seconds' worth of health at once."""


def phase_end(boss: Boss, health: Health) -> float:
    """The health at which the current phase ends. Phases are equal parts of the bar."""
    return health.full * (boss.phases - boss.phase) / boss.phases


def wound(boss: Boss, health: Health, damage: float, now: int) -> float:
    """Return the boss's health after a hit. It never falls below the end of the current phase."""
    if boss.phase_seconds:
        damage = _softened(boss, health, damage, now)
    return max(phase_end(boss, health), health.points - damage)


def _softened(boss: Boss, health: Health, damage: float, now: int) -> float:
    """Reduce a hit by the boss's resistance, which each hit raises and which decays with time.

    More damage always helps, but a phase takes about `phase_seconds` longer than the damage alone would.
    """
    boss.hardness = max(0.0, boss.hardness - _worn_off(boss, now))
    boss.wounded_at = now
    burst = health.full / boss.phases * BURST_SECONDS / boss.phase_seconds
    taken = min(damage, burst) * (1 - boss.hardness)
    boss.hardness += taken / burst
    return taken


def _worn_off(boss: Boss, now: int) -> float:
    return boss.hardness * (now - boss.wounded_at) / ticks(BURST_SECONDS)
