"""The formulas of dynamic difficulty."""

from dataclasses import replace

from components.definitions import Difficulty, DirectorRules
from systems.physics.geometry import clamp


def director_target(rules: DirectorRules, lives_lost: int, kills: int, seconds: float) -> float:
    """Return the difficulty scale to move toward after a fight with these results."""
    pressure = clamp(lives_lost / rules.lives_for_full_pressure, 0, 1)
    dominance = clamp(rules.dominance_per_kill_rate * kills / max(1, seconds), 0, 1)
    return clamp(
        1 - rules.pressure_weight * pressure + rules.dominance_weight * dominance, rules.least, rules.most
    )


def tuned(base: Difficulty, rules: DirectorRules, scale: float) -> Difficulty:
    """Return a difficulty in which the fields listed in `rules.scales` are multiplied by `scale`."""
    return replace(base, **{name: getattr(base, name) * scale for name in rules.scales})
