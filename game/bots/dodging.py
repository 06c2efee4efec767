"""Change a plan's movement as little as it takes to avoid being hit."""

from math import sqrt

from game.bots.ground_map import DRY, WARNED
from game.bots.lanes import Lanes
from game.bots.perception import Observation
from game.bots.plan import Plan
from game.bots.skill import DASH_TICKS, WALK_SPEED
from game.bots.threats import HORIZON, LETHAL, Threat, danger

_COS_30 = sqrt(3) / 2
TURNS = (
    (1.0, 0.0),
    *((cos, side * sin) for cos, sin in ((_COS_30, 0.5), (0.5, _COS_30)) for side in (1, -1)),
    *((cos, side * sin) for cos, sin in ((0.0, 1.0), (-0.5, _COS_30), (-_COS_30, 0.5)) for side in (1, -1)),
    (-1.0, 0.0),
)
"""The cosine and sine of every 30 degrees, smallest turn first."""

TURN_COST = 0.06
"""The cost of turning a right angle from the plan, in the units of `danger`."""
DASH_THRESHOLD = 0.3
"""The bot thinks of dashing when even its best walk has more lethal danger than this."""
MAX_WALK = WALK_SPEED * HORIZON
"""Tiles that a knight walks in the time that a bot looks ahead."""
SIDESTEPS = (0.6, 1.3, 2.1, MAX_WALK)
"""The lengths of the walks that it considers among the shots of a pattern, in tiles."""
LANE_CROSSING_FRACTION = 0.3
"""The fraction of a lane's cost that is paid for walking across it."""


def dodge(
    plan: Plan, seen: Observation, found: list[Threat], lanes: Lanes | None = None, *, may_dash: bool
) -> None:
    """Pick the safest of walking in twelve directions, standing still and dashing, and put it in the plan.

    Among the lanes of a pattern it also tries short steps, and weighs where each would leave it.
    """
    x, y, (ahead_x, ahead_y) = seen.me.x, seen.me.y, plan.direction
    worst = DRY if seen.ground_map.ground_at(x, y) == DRY else WARNED
    wanted = min(plan.distance, MAX_WALK)
    best_cost = danger(found, 0.0, 0.0, 0.0) + (2.5 * TURN_COST if wanted else 0.0) + worst
    best_cost += lanes.cost(0.0, 0.0) if lanes else 0.0
    best = (ahead_x, ahead_y, 0.0)
    for cos, sin in TURNS:
        cost = TURN_COST * (1 - cos if wanted else 1)
        if cost >= best_cost:
            break
        dx, dy = ahead_x * cos - ahead_y * sin, ahead_x * sin + ahead_y * cos
        longest = wanted if cos == 1 and wanted else MAX_WALK
        room = seen.ground_map.clear_distance(x, y, dx, dy, longest, worst)
        for limit in (SIDESTEPS if lanes else (longest,)) if room else ():
            walked = min(room, limit)
            there = lanes.cost(dx * walked, dy * walked) if lanes else 0.0
            total = cost + there + TURN_COST * (1 - walked / limit)
            if total < best_cost:
                total += danger(found, dx * WALK_SPEED, dy * WALK_SPEED, walked / WALK_SPEED)
                if total < best_cost:
                    best_cost, best = total, (dx, dy, walked)
            if walked < limit:
                break
            cost += LANE_CROSSING_FRACTION * there
    dx, dy, walked = best
    plan.direction, plan.distance = (dx, dy), walked
    if may_dash and best_cost > DASH_THRESHOLD:
        lethal = [threat for threat in found if threat.weight == LETHAL]
        if (
            best_cost > 2 * DASH_THRESHOLD
            or danger(lethal, dx * WALK_SPEED, dy * WALK_SPEED, walked / WALK_SPEED) > DASH_THRESHOLD
        ):
            _dash_clear(plan, seen, found, lanes, best_cost)


def _dash_clear(
    plan: Plan, seen: Observation, found: list[Threat], lanes: Lanes | None, best_cost: float
) -> None:
    """Make the plan a dash, if one in any direction costs less than the best walk."""
    ahead_x, ahead_y = plan.direction
    for cos, sin in TURNS:
        dx, dy = ahead_x * cos - ahead_y * sin, ahead_x * sin + ahead_y * cos
        if length := seen.ground_map.dash_length(seen.me.x, seen.me.y, dx, dy):
            pace = length / DASH_TICKS
            cost = TURN_COST * (2 - cos) + danger(found, dx * pace, dy * pace, DASH_TICKS, DASH_TICKS)
            cost += lanes.cost(dx * length, dy * length) if lanes else 0.0
            if cost < best_cost:
                best_cost, plan.direction, plan.distance, plan.dash = cost, (dx, dy), length, True
