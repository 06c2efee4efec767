"""How a bot plays each knight. It goes by what a player learns, and by the gauge on its own knight."""

from dataclasses import replace
from math import sqrt
from random import Random
from typing import NamedTuple

from components.command import Command, quantised_aim
from components.scene import Gauge
from components.units import TICK_RATE
from game.bots.perception import Observation, SeenEnemy
from game.bots.skill import SHOT_SPEED, Skill
from game.bots.threats import LETHAL, Threat, threats
from systems.physics.geometry import distance


class KnightHints(NamedTuple):
    """What a player learns about a knight by playing it. Distances are in tiles."""

    preferred_range: float = 5.5
    """What it tries to keep between itself and its target."""
    closes_in_from: float = 9.5
    """Beyond this it walks toward its target, and does not circle it."""
    gun_range: float = 99.0
    """Beyond this it holds its fire."""
    shot_speed: float = SHOT_SPEED
    """Tiles a tick."""
    dash_reloads: bool = False
    dash_summons: bool = False


KNIGHT_HINTS = {
    "fusilier": KnightHints(4.0, 7.5, 8.5, 26 / TICK_RATE, dash_reloads=True),
    "lamplighter": KnightHints(gun_range=11.5, shot_speed=54 / TICK_RATE),
    "gleaner": KnightHints(5.5, 9.0, 10.0, 22 / TICK_RATE),
    "doorward": KnightHints(shot_speed=20 / TICK_RATE),
    "chandler": KnightHints(shot_speed=17 / TICK_RATE, dash_summons=True),
}
LANCER = KnightHints()
"""A mod's knight is played as the Lancer is, except that its gauges are heeded."""

GUN_HINTS = {
    "harpoon": KnightHints(shot_speed=42 / TICK_RATE),
    "bombard": KnightHints(gun_range=12.0, shot_speed=15 / TICK_RATE),
    "dragons_breath": KnightHints(3.5, 5.5, 6.0, 14 / TICK_RATE),
    "orrery": KnightHints(shot_speed=21 / TICK_RATE),
    "tide_horn": KnightHints(5.0, 8.0, 10.0, 11 / TICK_RATE),
    "repeater": KnightHints(gun_range=15.5, shot_speed=30 / TICK_RATE),
}
"""By the name of the relic. Any other gun is fired as the Lancer's is."""
RANGE_CURSE, AIM_CURSE = "glass_cannon", "forked_tongue"
"""The curses that make it fight from closer."""

TOO_HOT, COOL_ENOUGH = 0.85, 0.3
BLOCK_TICKS = 16
"""It blocks an attack that it expects within this many ticks."""
SUMMON_TICKS = 3 * TICK_RATE
"""Ticks between the dashes that it makes only to summon."""
CALM_DISTANCE = 3.0
"""It spends a dash on anything but dodging only when no enemy is within this many tiles."""


def hints_for(seen: Observation) -> KnightHints:
    """What the bot knows of the knight that it is playing, and of the gun that it holds."""
    hints = KNIGHT_HINTS.get(seen.me.archetype, LANCER)
    if gun := seen.seat.gun:
        hints = GUN_HINTS.get(gun.name, LANCER)._replace(
            dash_reloads=hints.dash_reloads, dash_summons=hints.dash_summons
        )
    held = {relic.name for relic in seen.seat.relics}
    if AIM_CURSE in held:
        hints = hints._replace(preferred_range=3.5, closes_in_from=5.0)
    if RANGE_CURSE in held:
        reach = min(hints.gun_range, 16.0) / 2
        hints = hints._replace(preferred_range=0.7 * reach, closes_in_from=reach, gun_range=reach + 0.5)
    return hints


class KnightPlay:
    """Adjusts a Command that suits the Lancer to the knight in play."""

    def __init__(self, skill: Skill, rng: Random) -> None:
        self._skill, self._rng = skill, rng
        self._is_cooling = False
        self._dashed_at = 0

    def adjust(self, command: Command, seen: Observation, target: SeenEnemy | None) -> Command:
        """Hold fire when out of range or too hot, block, and dash to reload or to summon."""
        hints, gauges = hints_for(seen), {gauge.kind: gauge for gauge in seen.me.gauges}
        if hints is LANCER and not gauges:
            return command
        in_range = target is not None and target.distance - target.actor.radius <= hints.gun_range
        if heat := gauges.get("heat"):
            self._is_cooling = heat.level > (COOL_ENOUGH if self._is_cooling else TOO_HOT)
        command = replace(command, fire=command.fire and in_range and not (heat and self._is_cooling))
        if in_range and self._wants_dash(seen, hints, gauges.get("ammunition")) and _can_dash(seen, command):
            command = replace(command, dash=True)
        if command.dash:
            self._dashed_at = seen.tick
        elif (block := gauges.get("block")) and not block.stalled and (attack := self._to_block(seen)):
            command = replace(command, melee=True, aim=quantised_aim(attack.x, attack.y))
        return command

    def _wants_dash(self, seen: Observation, hints: KnightHints, ammunition: Gauge | None) -> bool:
        is_empty = hints.dash_reloads and ammunition is not None and ammunition.stalled
        summons = hints.dash_summons and seen.tick >= self._dashed_at + SUMMON_TICKS
        is_calm = seen.enemies[0].distance > CALM_DISTANCE
        return (is_empty or summons) and is_calm and self._rng.random() < self._skill.dash_chance

    def _to_block(self, seen: Observation) -> Threat | None:
        """An attack that it has noticed and that would soon hit. It thinks of this as often as of dashing."""
        # A lesson may want it to dash through the shot.
        if seen.hud.practice or self._rng.random() >= self._skill.dash_chance:
            return None
        return next((each for each in threats(seen, self._skill) if _is_about_to_hit(each)), None)


def _is_about_to_hit(threat: Threat) -> bool:
    x, y, vx, vy, radius, begins, weight = threat
    when = max(begins, min(BLOCK_TICKS, -(x * vx + y * vy) / (vx * vx + vy * vy + 1e-9)))
    x, y = x + vx * when, y + vy * when
    return weight == LETHAL and begins <= BLOCK_TICKS and x * x + y * y < radius * radius


def _can_dash(seen: Observation, command: Command) -> bool:
    """Whether a dash the way that it is walking would end on dry ground, clear of every enemy."""
    (x, y), me = command.move, seen.me
    size = sqrt(x * x + y * y)
    if not (size and seen.seat.dash_charges):
        return False
    reach = seen.ground_map.dash_length(me.x, me.y, x / size, y / size)
    end_x, end_y = me.x + x / size * reach, me.y + y / size * reach
    gaps = (distance((end_x, end_y), (enemy.x, enemy.y)) for enemy in seen.enemies)
    return reach > 0 and min(gaps) > CALM_DISTANCE
