"""Fitting a new enemy to the difficulty and to the size of the party."""

from typing import Any

from components import Boss, Health, Marked, Melee, Motion, Team, Weapon
from components.board import BoardStack
from components.run import Director
from systems.bodies.lookups import seats_in_use
from systems.bodies.teams import is_enemy_team
from systems.difficulty.depth import depth_of
from systems.difficulty.vows import enemy_health_factor
from systems.floor_generation.crossing_plan import CrossingPlan
from systems.floor_generation.plan import BoardPlan
from systems.run_status.endless_rounds import round_index, waves_before
from systems.support.tick import Tick


def fit_to_run(tick: Tick, components: tuple[object, ...]) -> None:
    """Scale an enemy's speed, attacks and health by the difficulty, the party and the depth."""
    parts: dict[type, Any] = {type(part): part for part in components}
    if Team not in parts or not is_enemy_team(tick.mode, parts[Team].id):
        return
    tuning, extra_seats = tick[Director].tuning, max(0, len(seats_in_use()) - 1)
    health, speed, attack_interval = _endless_scales(tick)
    boards, crossings = tick.definitions[BoardPlan], tick.definitions[CrossingPlan]
    if depth := depth_of(boards, crossings, tick[BoardStack].route):
        if Boss in parts:
            health *= depth.guardian_health
        else:
            health *= depth.health * (1 + depth.health_per_seat * extra_seats)
            attack_interval *= depth.attack_interval
    if Motion in parts:
        parts[Motion].speed *= tuning.enemy_speed * speed
    for attack in parts.keys() & {Weapon, Melee}:
        parts[attack].interval_scale *= tuning.attack_interval * attack_interval
    if Health in parts:
        unique = parts.get(Boss) or parts.get(Marked)
        per_seat = unique.health_per_seat if unique else parts[Health].per_seat
        scale = health * enemy_health_factor(tick) * (1 + per_seat * extra_seats)
        if Marked in parts and Boss not in parts:
            scale *= tuning.enemy_count  # It always comes alone, so it gains health instead of numbers.
        parts[Health].points *= scale
        parts[Health].full *= scale


def _endless_scales(tick: Tick) -> tuple[float, float, float]:
    """What the depth of an endless run multiplies health, speed and the time between attacks by."""
    if (rules := tick.mode.endless) is None:
        return 1.0, 1.0, 1.0
    wave = waves_before(rules, round_index(tick)) + 1
    return rules.health.at(wave), rules.speed.at(wave), rules.attack_interval.at(wave)
