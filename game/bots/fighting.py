"""Whom to shoot, where to aim, and where to stand meanwhile."""

from random import Random

from components.units import Vec
from game.bots.ground_map import DRY
from game.bots.knights import hints_for
from game.bots.perception import Observation, SeenEnemy
from game.bots.plan import Plan
from game.bots.skill import DASH_LENGTH, WALK_SPEED, Skill
from game.bots.vectors import direction_and_length
from game.bots.walking import Walker

FLANKING_RANGE = 2.2
"""Tiles that a bot keeps from a guarded target, where circling is quick enough to get behind it."""
HUNTED_BONUS = 5.0
"""A marked enemy counts as this many tiles nearer when a bot picks its target."""
MOMENTUM = 0.8
"""How strongly it keeps to its last direction."""
MAX_CANDIDATES = 4
"""Enemies that it tests for a clear shot in one decision."""
WALL_PROBES = (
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
    """Picks a target, aims at it, and circles it while keeping away from walls and water."""

    def __init__(self, skill: Skill, rng: Random) -> None:
        self._skill = skill
        self._rng = rng
        self.last_direction: Vec = (1.0, 0.0)
        """The direction of the last move. Moving steadily makes aimed shots miss."""
        self._target = 0

    def choose(self, seen: Observation) -> SeenEnemy | None:
        """The nearest enemy with a clear shot. The last target is favoured, and guarded ones are put last."""
        me = seen.me

        def cost(enemy: SeenEnemy) -> float:
            stickiness = 1.0 if enemy.actor.id == self._target else 0.0
            is_near = enemy.distance < hints_for(seen).closes_in_from
            hunted = HUNTED_BONUS if "marked" in enemy.actor.marks and is_near else 0.0
            return enemy.distance - hunted - stickiness + (6.0 if guards_against(enemy, seen) else 0.0)

        for enemy in sorted(seen.enemies, key=cost)[:MAX_CANDIDATES]:
            if seen.ground_map.can_shoot(me.x, me.y, enemy.actor.x, enemy.actor.y):
                self._target = enemy.actor.id
                return enemy
        return None

    def aim(self, seen: Observation, plan: Plan, target: SeenEnemy, speed_factor: float = 1.0) -> Vec:
        """The direction to the target or its nearest weak point, with the bot's lead and aiming error."""
        skill, me, actor = self._skill, seen.me, target.actor
        shot_speed = hints_for(seen).shot_speed * speed_factor
        ahead = (seen.age + target.distance / shot_speed) * skill.lead
        if target.distance < 3:
            ahead = min(ahead, seen.age / 2)
        moved = min(plan.distance, WALK_SPEED * skill.interval) / 2
        x = actor.x + target.vx * ahead - me.x - plan.direction[0] * moved
        y = actor.y + target.vy * ahead - me.y - plan.direction[1] * moved
        if actor.weak_points:
            weak_x, weak_y, _ = min(actor.weak_points, key=lambda point: point[0] * x + point[1] * y)
            x, y = x + weak_x, y + weak_y
        error = (self._rng.random() - self._rng.random()) * skill.aim_error
        return x - y * error, y + x * error

    def reposition(self, seen: Observation, walker: Walker, target: SeenEnemy | None) -> Plan | None:
        """Where to move in a fight. None if the enemies in view can be neither shot nor reached."""
        me = seen.me
        focus = target or seen.enemies[0]
        shielded = guards_against(focus, seen)
        hints = hints_for(seen)
        if target is None or target.distance > (hints.preferred_range if shielded else hints.closes_in_from):
            plan = walker.to_point(seen, (focus.actor.x, focus.actor.y), slack=1)
            if plan or target is None:
                return plan
        dx, dy, distance = direction_and_length(focus.x - me.x, focus.y - me.y)
        if plan := self._dash_at(seen, focus, shielded):
            return plan
        circling = 1.0 if self.last_direction[0] * dy >= self.last_direction[1] * dx else -1.0
        if seen.ground_map.clear_distance(me.x, me.y, dy * circling, -dx * circling, 1.5) < 1.0:
            circling = -circling
        liked = (FLANKING_RANGE if shielded else hints.preferred_range) + focus.actor.radius
        closing = max(-1.5, min(1.0, (distance - liked) / 2))
        x, y = dx * closing + dy * circling, dy * closing - dx * circling
        for enemy in seen.enemies[: self._skill.max_tracked]:
            if enemy.distance < 4 and enemy is not focus:
                push = (4 - enemy.distance) / (2 * enemy.distance + 0.1)
                x, y = x + (me.x - enemy.x) * push, y + (me.y - enemy.y) * push
        for reach_x, reach_y in WALL_PROBES:
            if seen.ground_map.ground_at(me.x + reach_x, me.y + reach_y) != DRY:
                x, y = x - reach_x * 0.2, y - reach_y * 0.2
        if distance > FLANKING_RANGE + 1:
            x, y = x + self.last_direction[0] * MOMENTUM, y + self.last_direction[1] * MOMENTUM
        x, y, _ = direction_and_length(x, y)
        return Plan(direction=(x, y), distance=3.0)

    def _dash_at(self, seen: Observation, enemy: SeenEnemy, shielded: bool) -> Plan | None:
        """Dash through an enemy: to kill it with an enhanced dash, or to get behind its guard."""
        me = seen.me
        if not (shielded or "lethal_dash" in me.marks) or not seen.seat.dash_charges:
            return None
        dx, dy, distance = direction_and_length(enemy.x - me.x, enemy.y - me.y)
        if distance > DASH_LENGTH - 1.3 or self._rng.random() > self._skill.dash_chance / 2:
            return None
        if seen.ground_map.dash_length(me.x, me.y, dx, dy) < distance + 1:
            return None
        return Plan(direction=(dx, dy), distance=DASH_LENGTH, dash=True, committed=True)


def guards_against(enemy: SeenEnemy, seen: Observation) -> bool:
    """Whether an enemy's guard would block a shot from where the bot stands."""
    if "guarded" not in enemy.actor.marks:
        return False
    dx, dy, _ = direction_and_length(seen.me.x - enemy.x, seen.me.y - enemy.y)
    return dx * enemy.actor.facing[0] + dy * enemy.actor.facing[1] > 0.25
