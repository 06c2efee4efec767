"""Whom to shoot, where to aim, and where to stand meanwhile."""

from random import Random

from components.units import Vec
from game.bots.chart import DRY, heading
from game.bots.plan import Plan
from game.bots.senses import Foe, Sight
from game.bots.skill import DASH_LENGTH, SHOT_SPEED, WALK, Skill
from game.bots.walking import Walker

RANGE = 5.5
"""Tiles that it likes between itself and its target."""
FLANKING_RANGE = 2.2
FAR = 9.5
"""Tiles beyond which it closes in rather than circling."""
MOMENTUM = 0.8
MOST_CANDIDATES = 4
FEELERS = (
    (2.0, 0.0),
    (-2.0, 0.0),
    (0.0, 2.0),
    (0.0, -2.0),
    (1.0, 1.0),
    (-1.0, 1.0),
    (1.0, -1.0),
    (-1.0, -1.0),
)


class Fighter:
    """Circles its target at a distance, and keeps its back off the walls."""

    def __init__(self, skill: Skill, dice: Random) -> None:
        self._skill = skill
        self._dice = dice
        self.going: Vec = (1.0, 0.0)
        """The way that the knight last moved. Keeping on is what makes an aimed shot miss."""
        self._target = 0

    def choose(self, sight: Sight) -> Foe | None:
        """The nearest enemy with a clear shot, with a liking for the last one and a dislike of shields."""
        me = sight.me

        def effort(foe: Foe) -> float:
            loyalty = 1.0 if foe.actor.id == self._target else 0.0
            return foe.distance - loyalty + (6.0 if guards_against(foe, sight) else 0.0)

        for foe in sorted(sight.foes, key=effort)[:MOST_CANDIDATES]:
            if sight.chart.can_shoot(me.x, me.y, foe.actor.x, foe.actor.y):
                self._target = foe.actor.id
                return foe
        return None

    def aim(self, sight: Sight, plan: Plan, target: Foe) -> Vec:
        """Toward the target or its nearest weak point, partly led, and a little off."""
        skill, me, actor = self._skill, sight.me, target.actor
        ahead = (sight.age + target.distance / SHOT_SPEED) * skill.lead
        if target.distance < 3:
            ahead = min(ahead, sight.age / 2)
        moved = min(plan.distance, WALK * skill.interval) / 2
        x = actor.x + target.vx * ahead - me.x - plan.direction[0] * moved
        y = actor.y + target.vy * ahead - me.y - plan.direction[1] * moved
        if actor.weak_points:
            weak_x, weak_y, _ = min(actor.weak_points, key=lambda point: point[0] * x + point[1] * y)
            x, y = x + weak_x, y + weak_y
        error = (self._dice.random() - self._dice.random()) * skill.aim_error
        return x - y * error, y + x * error

    def footwork(self, sight: Sight, walker: Walker, target: Foe | None) -> Plan | None:
        """None if the enemies in view can be neither shot nor reached."""
        me = sight.me
        quarry = target or sight.foes[0]
        shielded = guards_against(quarry, sight)
        if target is None or target.distance > FAR or (shielded and target.distance > RANGE):
            plan = walker.to_point(sight, (quarry.actor.x, quarry.actor.y), slack=1)
            if plan or target is None:
                return plan
        dx, dy, distance = heading(quarry.x - me.x, quarry.y - me.y)
        if plan := self._dash_at(sight, quarry, shielded):
            return plan
        circling = 1.0 if self.going[0] * dy >= self.going[1] * dx else -1.0
        if sight.chart.run(me.x, me.y, dy * circling, -dx * circling, 1.5) < 1.0:
            circling = -circling
        liked = (FLANKING_RANGE if shielded else RANGE) + quarry.actor.radius
        closing = max(-1.5, min(1.0, (distance - liked) / 2))
        x, y = dx * closing + dy * circling, dy * closing - dx * circling
        for foe in sight.foes[: self._skill.attention]:
            if foe.distance < 4 and foe is not quarry:
                push = (4 - foe.distance) / (2 * foe.distance + 0.1)
                x, y = x + (me.x - foe.x) * push, y + (me.y - foe.y) * push
        for reach_x, reach_y in FEELERS:
            if sight.chart.under(me.x + reach_x, me.y + reach_y) != DRY:
                x, y = x - reach_x * 0.2, y - reach_y * 0.2
        if distance > FLANKING_RANGE + 1:
            x, y = x + self.going[0] * MOMENTUM, y + self.going[1] * MOMENTUM
        x, y, _ = heading(x, y)
        return Plan(direction=(x, y), distance=3.0)

    def _dash_at(self, sight: Sight, foe: Foe, shielded: bool) -> Plan | None:
        """Dash through an enemy: to kill it with an enhanced dash, or to get behind its guard."""
        me = sight.me
        if not (shielded or "lethal_dash" in me.marks) or not sight.seat.dash_charges:
            return None
        dx, dy, distance = heading(foe.x - me.x, foe.y - me.y)
        if distance > DASH_LENGTH - 1.3 or self._dice.random() > self._skill.dash_reflex / 2:
            return None
        if sight.chart.landing(me.x, me.y, dx, dy) < distance + 1:
            return None
        return Plan(direction=(dx, dy), distance=DASH_LENGTH, dash=True, committed=True)


def guards_against(foe: Foe, sight: Sight) -> bool:
    """Whether a shot from here would meet its guard."""
    if "guarded" not in foe.actor.marks:
        return False
    dx, dy, _ = heading(sight.me.x - foe.x, sight.me.y - foe.y)
    return dx * foe.actor.facing[0] + dy * foe.actor.facing[1] > 0.25
