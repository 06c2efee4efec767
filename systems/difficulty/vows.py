"""Applies a run's vows and its twist. Both are called vows here, since they work alike."""

from collections.abc import Sequence
from dataclasses import fields, replace

from components import Boss, Elite, Marked
from components.definitions import Archetype, Difficulty, Rules
from components.run import RandomStreams
from components.vows import Vow
from systems.bodies.elites import JOINER
from systems.support.randomness import pick
from systems.support.tick import Tick

MAX_FACTOR = 20.0
MIN_FACTOR = 0.05
"""However many vows are stacked, each number stays within the range that one difficulty may have."""


def difficulty_with(vows: Sequence[Vow], difficulty: Difficulty) -> Difficulty:
    """A difficulty with each vow's numbers multiplied in."""
    for factors in (vow.difficulty for vow in vows if vow.difficulty):
        difficulty = Difficulty(
            **{
                each.name: _stacked(getattr(difficulty, each.name), getattr(factors, each.name))
                for each in fields(Difficulty)
            }
        )
    return difficulty


def rules_with(vows: Sequence[Vow], rules: Rules) -> Rules:
    """The rules with the vows' lives added."""
    if not (change := sum(vow.lives for vow in vows)):
        return rules
    lives = replace(
        rules.lives, shared=max(1, rules.lives.shared + change), most=max(1, rules.lives.most + change)
    )
    return replace(rules, lives=lives)


def enemy_health_factor(tick: Tick) -> float:
    """What the vows multiply every enemy's health by."""
    factor = 1.0
    for vow in tick.vows:
        factor = _stacked(factor, vow.enemy_health)
    return factor


def maybe_elite(tick: Tick, enemy: str) -> str:
    """The name of the enemy that a wave sends in, once each vow has had its chance to make it an elite."""
    for vow in tick.vows:
        fitting = [elite for elite in vow.elites if elite and _can_become(tick, enemy, elite)]
        if fitting and tick[RandomStreams].waves.random() < vow.elite_chance:
            return f"{enemy}{JOINER}{pick(tick[RandomStreams].waves, fitting)}"
    return enemy


def _can_become(tick: Tick, enemy: str, elite: str) -> bool:
    archetypes = tick.definitions[Archetype]
    if any(isinstance(part, Boss | Marked | Elite) for part in archetypes[enemy].components):
        return False
    kinds = {type(part) for part in archetypes[f"{enemy}{JOINER}{elite}"].components}
    return all(needed in kinds for kind in kinds for needed in getattr(kind, "needs", ()))


def _stacked(value: float, factor: float) -> float:
    product = value * factor
    return min(MAX_FACTOR, max(MIN_FACTOR, product)) if product else 0.0
