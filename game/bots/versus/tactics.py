"""One decision in a versus match."""

from math import dist
from random import Random

from components.command import Command, quantised_aim
from components.grid import Grid
from components.scene import Actor
from components.units import TEAM_NAMES, TICK_RATE, Vec
from game.bots.fighting import Fighter
from game.bots.ground_map import DRY
from game.bots.knights import KnightPlay
from game.bots.perception import Observation, SeenEnemy
from game.bots.plan import Plan
from game.bots.reflexes import Reflexes
from game.bots.skill import Skill
from game.bots.versus.card_play import card_to_play, shot_speed_factor
from game.bots.versus.cover import CoverSeeker
from game.bots.versus.targets import by_priority, can_shoot
from game.bots.walking import Walker

MELEE_REACH = 1.8
PICKUP_RANGE = 12.0
"""Tiles that it will go for a pickup with nobody to shoot at."""
PICKUP_RANGE_IN_A_FIGHT = 5.0
STANDING_ON = 0.4
"""Tiles within which a knight is on top of a pickup."""
REVERSALS_PER_SECOND = 0.9
"""How many times a second it changes the way that it circles, to spoil its opponent's lead."""


class VersusTactics:
    """Hunts with its team, fights from cover when it is outgunned, and times its cards."""

    def __init__(self, seat: int, skill: Skill, rng: Random) -> None:
        # An arena is symmetric, so the second team breaks ties the opposite way and gets the same routes.
        self._handedness = -1 if seat % len(TEAM_NAMES) else 1
        self._forward = (float(self._handedness), 0.0)
        self._skill = skill
        self._rng = rng
        self._fighter = Fighter(skill, rng)
        self._fighter.last_direction = self._forward
        self._reflexes = Reflexes(skill, rng)
        self._knight_play = KnightPlay(skill, rng)
        self._cover = CoverSeeker(self._handedness)
        self._walker: Walker | None = None
        self._target = 0

    def decide(self, seen: Observation, last: Command) -> Command:
        """The next Command, given the last."""
        in_sight = [enemy for enemy in seen.enemies if can_shoot(seen, enemy)]
        wanted = by_priority(seen, self._target)
        visible = {enemy.actor.id for enemy in in_sight}
        target = next((enemy for enemy in wanted if enemy.actor.id in visible), None)
        quarry = target or next(iter(wanted), None)
        self._target = quarry.actor.id if quarry else 0

        plan = self._plan(seen, in_sight, target, quarry)
        plan = self._reflexes.react(plan, seen, may_dash=seen.seat.dash_charges > 0)
        if plan.distance:
            self._fighter.last_direction = plan.direction
        aim = self._fighter.aim(seen, plan, quarry, shot_speed_factor(seen)) if quarry else plan.direction
        card = card_to_play(seen, target, in_sight)
        command = Command(
            move=plan.stick(self._skill.interval),
            aim=quantised_aim(*aim),
            fire=target is not None,
            melee=target is not None and target.distance < MELEE_REACH and not last.melee,
            dash=plan.dash,
            play_card=card == seen.seat.selected_card,
            next_card=card not in (None, seen.seat.selected_card),
        )
        return self._knight_play.adjust(command, seen, target)

    def _plan(
        self, seen: Observation, in_sight: list[SeenEnemy], target: SeenEnemy | None, quarry: SeenEnemy | None
    ) -> Plan:
        """The first of these that applies: get to dry ground, hide, take a pickup, fight, hunt, or wait."""
        walker = self._walker = self._walker or Walker(seen.ground_map, self._handedness)
        plan = None
        if seen.ground_map.ground_at(seen.me.x, seen.me.y) != DRY:
            plan = walker.to_dry_ground(seen)
        if not plan and (spot := self._cover.spot(seen, in_sight)):
            plan = walker.to_point(seen, spot)
        if not plan and (pickup := _pickup(seen, PICKUP_RANGE_IN_A_FIGHT if target else PICKUP_RANGE)):
            plan = walker.to_point(seen, (pickup.x, pickup.y))
        if not plan and target:
            if self._rng.random() < REVERSALS_PER_SECOND * self._skill.interval / TICK_RATE:
                x, y = self._fighter.last_direction
                self._fighter.last_direction = -x, -y
            plan = self._fighter.reposition(seen, walker, target)
        if not plan and quarry:
            plan = walker.to_point(seen, (quarry.actor.x, quarry.actor.y), slack=1)
        plan = plan or walker.to_point(seen, _middle(seen.ground_map.grid), slack=2)
        return plan if plan and plan.distance else Plan(direction=self._forward)


def _middle(grid: Grid) -> Vec:
    """The point about which an arena is symmetric. On hexagons it is a little off the middle of the view."""
    (left, top), (right, bottom) = grid.centre(0), grid.centre(grid.rows * grid.columns - 1)
    return (left + right) / 2, (top + bottom) / 2


def _pickup(seen: Observation, within: float) -> Actor | None:
    """The nearest pickup that the bot can use, unless a teammate is nearer to it."""
    me, running = seen.me, {buff.name for buff in seen.seat.buffs}
    if seen.seat.shield:
        running.add("shield")
    best = None
    for thing in seen.things:
        if thing.role != "pickup" or "absent" in thing.marks or thing.label or thing.archetype in running:
            continue
        gap = dist((thing.x, thing.y), (me.x, me.y))
        rivals = (dist((thing.x, thing.y), (each.x, each.y)) for each in seen.knights if each.id != me.id)
        # A pickup that comes back under a knight's feet is refused until the knight has stepped off it.
        if STANDING_ON < gap < within and all(gap <= rival for rival in rivals):
            best, within = thing, gap
    return best
