"""Dodging, with the lapses and stick errors of a bot's skill."""

from random import Random

from components.units import LONG_AGO, TICK_RATE, ticks
from game.bots.dodging import dodge
from game.bots.lanes import Lanes
from game.bots.lessons import dash_through_a_shot
from game.bots.perception import Observation
from game.bots.plan import Plan
from game.bots.skill import Skill
from game.bots.threats import threats
from game.bots.vectors import direction_and_length

LAPSE_TICKS = ticks(0.5)


class Reflexes:
    """Remembers whether the bot is distracted."""

    def __init__(self, skill: Skill, rng: Random) -> None:
        self._skill = skill
        self._rng = rng
        self._distracted_until = LONG_AGO
        self._in_pattern = False

    def react(self, plan: Plan, seen: Observation, *, may_dash: bool) -> Plan:
        """Adjust a plan to avoid the threats that the bot notices."""
        if plan.committed:
            return plan
        skill, roll = self._skill, self._rng.random
        if seen.enemies and roll() < skill.lapse_rate * skill.interval / TICK_RATE:
            self._distracted_until = seen.tick + LAPSE_TICKS
        is_alert = seen.tick >= self._distracted_until
        found = threats(seen, skill) if is_alert else []
        if may_dash and (lesson := dash_through_a_shot(seen, found)):
            return lesson
        lanes = Lanes(seen, skill) if is_alert else None
        if is_alert:
            self._in_pattern = bool(lanes)
        elif self._in_pattern:
            plan.distance = 0.0  # Nobody walks through a pattern without looking.
        dodge(plan, seen, found, lanes, may_dash=may_dash and roll() < skill.dash_chance)
        if may_dash and not plan.dash:
            _dash_if_burning(plan, seen)
        if seen.enemies:
            (x, y), veer = plan.direction, (roll() - roll()) * skill.stick_error
            plan.direction = direction_and_length(x - y * veer, y + x * veer)[:2]
        return plan


def _dash_if_burning(plan: Plan, seen: Observation) -> None:
    """Dash along the plan, if the ground allows, when the bot's knight has been seen to be alight."""
    is_alight = any(knight.id == seen.me.id and "kindled" in knight.marks for knight in seen.knights)
    if is_alight and (length := seen.ground_map.dash_length(seen.me.x, seen.me.y, *plan.direction)):
        plan.distance, plan.dash = length, True
