"""Bend a plan as little as it takes to stay out of harm's way."""

from math import sqrt

from game.bots.chart import DRY, WARNED
from game.bots.plan import Plan
from game.bots.senses import Sight
from game.bots.skill import DASH_TICKS, WALK
from game.bots.threats import HORIZON, LETHAL, Threat, danger

_COS_30 = sqrt(3) / 2
TURNS = (
    (1.0, 0.0),
    *((cos, side * sin) for cos, sin in ((_COS_30, 0.5), (0.5, _COS_30)) for side in (1, -1)),
    *((cos, side * sin) for cos, sin in ((0.0, 1.0), (-0.5, _COS_30), (-_COS_30, 0.5)) for side in (1, -1)),
    (-1.0, 0.0),
)
"""The cosine and sine of every 30 degrees, least turn first."""

STUBBORNNESS = 0.06
"""The danger that a right-angle turn from the plan is worth."""
DOOMED = 0.3
"""Lethal danger, even on the best walk, above which a dash is called for."""
STRIDE = WALK * HORIZON


def dodge(plan: Plan, sight: Sight, found: list[Threat], *, may_dash: bool) -> None:
    """Change the plan's movement to the best of walking twelve ways, standing still and dashing."""
    x, y, (ahead_x, ahead_y) = sight.me.x, sight.me.y, plan.direction
    worst = DRY if sight.chart.under(x, y) == DRY else WARNED
    wanted = min(plan.distance, STRIDE)
    least = danger(found, 0.0, 0.0, 0.0) + (2.5 * STUBBORNNESS if wanted else 0.0) + worst
    best = (ahead_x, ahead_y, 0.0)
    for cos, sin in TURNS:
        cost = STUBBORNNESS * (1 - cos if wanted else 1)
        if cost >= least:
            break
        dx, dy = ahead_x * cos - ahead_y * sin, ahead_x * sin + ahead_y * cos
        most = wanted if cos == 1 and wanted else STRIDE
        run = sight.chart.run(x, y, dx, dy, most, worst)
        if run:
            cost += STUBBORNNESS * (1 - run / most) + danger(found, dx * WALK, dy * WALK, run / WALK)
            if cost < least:
                least, best = cost, (dx, dy, run)
    dx, dy, run = best
    plan.direction, plan.distance = (dx, dy), run
    if may_dash and least > DOOMED:
        lethal = [threat for threat in found if threat.weight == LETHAL]
        if least > 2 * DOOMED or danger(lethal, dx * WALK, dy * WALK, run / WALK) > DOOMED:
            _dash_clear(plan, sight, found, least)


def _dash_clear(plan: Plan, sight: Sight, found: list[Threat], least: float) -> None:
    ahead_x, ahead_y = plan.direction
    for cos, sin in TURNS:
        dx, dy = ahead_x * cos - ahead_y * sin, ahead_x * sin + ahead_y * cos
        if length := sight.chart.landing(sight.me.x, sight.me.y, dx, dy):
            pace = length / DASH_TICKS
            cost = STUBBORNNESS * (2 - cos) + danger(found, dx * pace, dy * pace, DASH_TICKS, DASH_TICKS)
            if cost < least:
                least, plan.direction, plan.distance, plan.dash = cost, (dx, dy), length, True
