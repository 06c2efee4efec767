"""The bot that plays to win: it looks, decides, and holds its hands still until the next decision."""

from dataclasses import replace
from random import Random

from components.command import Command, quantised_aim, quantised_move
from components.scene import Scene
from components.units import LONG_AGO, TICK_RATE, ticks
from game.bots.chart import DRY, Chart, heading
from game.bots.dodging import dodge
from game.bots.errands import Errands
from game.bots.fighting import Fighter, guards_against
from game.bots.lessons import PracticeTargets, dash_through_a_shot, is_a_persons_lesson
from game.bots.plan import Plan
from game.bots.senses import Foe, Senses, Sight
from game.bots.skill import WALK, Skill
from game.bots.threats import threats

BREATHING_ROOM = 3.5
"""Tiles from the nearest enemy that it wants before it thinks of pickups."""
MELEE_REACH = 1.5
HEAVY_TICKS = ticks(0.4)
CARD_INTERVAL = ticks(5)
USE_INTERVAL = ticks(0.9)
"""Long enough to see what the last press did."""
LAPSE_TICKS = ticks(0.5)
AIRBORNE = ("dash", "vault", "slide")


class PlayerBot:
    """The `skilled` and `novice` bots, which differ only in their `Skill`."""

    def __init__(self, seat: int, skill: Skill, dice: Random) -> None:
        self._skill = skill
        self._dice = dice
        self._senses = Senses(seat, skill.delay)
        self._fighter = Fighter(skill, dice)
        self._practice_targets = PracticeTargets()
        self._boards: dict[Chart, Errands] = {}
        self._board: Errands | None = None
        self._held = Command()
        self._decides_at = seat
        self._used_at = self._carded_at = self._melee_until = self._heedless_until = LONG_AGO

    def command(self, scene: Scene) -> Command:
        self._senses.take_in(scene)
        if scene.tick < self._decides_at:
            return self._held
        self._decides_at = scene.tick + self._skill.interval
        sight = self._senses.look()
        command = self._decide(sight) if sight else Command()
        pressed = command.dash or command.use or command.play_card
        self._held = replace(command, dash=False, use=False, play_card=False) if pressed else command
        return command

    def _decide(self, sight: Sight) -> Command:
        errands = self._errands(sight)
        self._practice_targets.leave_to_people(sight)
        watching = is_a_persons_lesson(sight)
        target = self._fighter.choose(sight) if sight.foes and not watching else None
        if sight.me.pose in AIRBORNE:
            self._decides_at = sight.tick + 2
            return replace(self._held, move=(0, 0), melee=self._parries(sight))
        errands.keep_out_of_new_fights(sight)
        plan = errands.carry_on(sight) if watching else self._plan(sight, errands, target)
        plan = self._react(plan, sight, may_dash=not watching and sight.seat.dash_charges > 0)
        if plan.distance:
            self._fighter.going = plan.direction
        aim = plan.aim or (self._fighter.aim(sight, plan, target) if target else plan.direction)
        tilt = min(1.0, plan.distance / (WALK * self._skill.interval))
        use = plan.use and sight.tick >= self._used_at + USE_INTERVAL
        if use:
            self._used_at = sight.tick
        return Command(
            move=quantised_move(plan.direction[0] * tilt, plan.direction[1] * tilt),
            aim=quantised_aim(*aim) if target or plan.aim or tilt else (0, 0),
            fire=target is not None,
            melee=self._swings(sight, target),
            dash=plan.dash,
            play_card=target is not None and self._plays_card(sight),
            use=use,
        )

    def _errands(self, sight: Sight) -> Errands:
        if sight.chart not in self._boards:
            self._boards[sight.chart] = Errands(sight.chart, self._dice)
        errands = self._boards[sight.chart]
        if self._board and self._board is not errands:
            self._board.explorer.note_departure()
        self._board = errands
        return errands

    def _plan(self, sight: Sight, errands: Errands, target: Foe | None) -> Plan:
        """The most pressing thing: dry land, a pickup, the fight, and then the way on."""
        plan = None
        if sight.chart.under(sight.me.x, sight.me.y) != DRY:
            plan = errands.walker.ashore(sight)
        if not plan and (not sight.foes or sight.foes[0].distance > BREATHING_ROOM):
            plan = errands.collect(sight)
        if not plan and sight.foes and sight.hud.fighting:
            plan = self._fighter.footwork(sight, errands.walker, target)
        return plan or errands.carry_on(sight)

    def _react(self, plan: Plan, sight: Sight, *, may_dash: bool) -> Plan:
        """Dodge, as well as its attention and its thumbs allow."""
        if plan.committed:
            return plan
        skill, roll = self._skill, self._dice.random
        if sight.foes and roll() < skill.lapses * skill.interval / TICK_RATE:
            self._heedless_until = sight.tick + LAPSE_TICKS
        found = threats(sight, skill) if sight.tick >= self._heedless_until else []
        if may_dash and (lesson := dash_through_a_shot(sight, found)):
            return lesson
        dodge(plan, sight, found, may_dash=may_dash and roll() < skill.dash_reflex)
        if sight.foes:
            (x, y), veer = plan.direction, (roll() - roll()) * skill.stick_error
            plan.direction = heading(x - y * veer, y + x * veer)[:2]
        return plan

    def _swings(self, sight: Sight, target: Foe | None) -> bool:
        """Tap at whatever is in reach, or hold for a heavy blow if it is guarded."""
        if sight.tick < self._melee_until:
            return True
        if not sight.hud.melee or target is None or self._held.melee:
            return False
        if target.distance > MELEE_REACH + target.actor.radius:
            return False
        if guards_against(target, sight):
            self._melee_until = sight.tick + HEAVY_TICKS
        return True

    def _parries(self, sight: Sight) -> bool:
        """In a dash among shots, turn them back."""
        if not sight.hud.melee or sight.me.pose != "dash" or self._held.melee:
            return False
        return sum(threat.is_shot for threat in threats(sight, self._skill)) > 1

    def _plays_card(self, sight: Sight) -> bool:
        if not sight.seat.hand or sight.tick < self._carded_at + CARD_INTERVAL:
            return False
        if len(sight.foes) < 3 and sight.hud.boss is None:
            return False
        self._carded_at = sight.tick
        return True
