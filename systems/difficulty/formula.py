"""The director's arithmetic."""

from dataclasses import replace

from components.definitions import Difficulty, DirectorRules
from systems.physics.geometry import clamp


def director_target(rules: DirectorRules, lives_lost: int, kills: int, seconds: float) -> float:
    """The scale that a zone's record calls for."""
    pressure = clamp(lives_lost / rules.lives_for_full_pressure, 0, 1)
    dominance = clamp(rules.dominance_per_kill_rate * kills / max(1, seconds), 0, 1)
    return clamp(
        1 - rules.pressure_weight * pressure + rules.dominance_weight * dominance, rules.least, rules.most
    )


def tuned(base: Difficulty, rules: DirectorRules, scale: float) -> Difficulty:
    """A row with the director's scale on those of its numbers that the rules name."""
    return replace(base, **{dial: getattr(base, dial) * scale for dial in rules.scales})
