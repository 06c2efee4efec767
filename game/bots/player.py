"""The bot that plays to win. It decides a few times a second, and repeats its last Command in between."""

from dataclasses import replace
from random import Random

from components.command import Command, quantised_aim
from components.scene import Scene
from components.units import LONG_AGO, TEAM_NAMES, ticks
from game.bots.choosing import RelicChooser
from game.bots.fighting import Fighter, guards_against
from game.bots.ground_map import DRY, GroundMap
from game.bots.knights import KnightPlay
from game.bots.lessons import PracticeTargets, is_lesson_for_a_human
from game.bots.perception import Observation, Perception, SeenEnemy
from game.bots.plan import Plan
from game.bots.reflexes import Reflexes
from game.bots.skill import Skill
from game.bots.tasks import TaskPlanner
from game.bots.teamwork import go_to_wick, join_flare
from game.bots.threats import threats
from game.bots.versus.tactics import VersusTactics

SAFE_DISTANCE = 3.5
"""A bot goes for pickups only when no enemy is within this many tiles."""
MELEE_REACH = 1.5
HEAVY_TICKS = ticks(0.4)
CARD_INTERVAL = ticks(5)
USE_INTERVAL = ticks(0.9)
"""Long enough to see what the last press did."""
AIRBORNE = ("dash", "vault", "slide")


class PlayerBot:
    """The `skilled` and `novice` bots, which differ only in their `Skill`."""

    def __init__(self, seat: int, skill: Skill, rng: Random) -> None:
        self._skill = skill
        self._rng = rng
        self._perception = Perception(seat, skill.delay)
        self._fighter = Fighter(skill, rng)
        self._reflexes = Reflexes(skill, rng)
        self._versus = VersusTactics(seat, skill, rng)
        self._knight_play = KnightPlay(skill, rng)
        self._chooser = RelicChooser(seat, rng)
        self._practice_targets = PracticeTargets()
        self._tasks_by_map: dict[GroundMap, TaskPlanner] = {}
        self._current_tasks: TaskPlanner | None = None
        self._held = Command()
        self._seat = seat
        self._decides_at: int | None = None
        self._used_at = self._played_card_at = self._melee_until = LONG_AGO

    def command(self, scene: Scene) -> Command:
        self._perception.add_scene(scene)
        if scene.hud.offers:
            self._held = Command()
            return self._chooser.command(scene)
        if self._decides_at is None:
            # Bots take turns, to spread their work. Opposite seats share a turn, so neither starts first.
            self._decides_at = self._seat - (self._seat % len(TEAM_NAMES) if scene.hud.versus else 0)
        if scene.tick < self._decides_at:
            return self._held
        self._decides_at = scene.tick + self._skill.interval
        seen = self._perception.observation()
        command = self._decide(seen) if seen else Command()
        pressed = command.dash or command.use or command.play_card or command.next_card
        self._held = (
            replace(command, dash=False, use=False, play_card=False, next_card=False) if pressed else command
        )
        return command

    def _decide(self, seen: Observation) -> Command:
        if seen.hud.versus:
            airborne = seen.me.pose in AIRBORNE
            return self._in_the_air(seen) if airborne else self._versus.decide(seen, self._held)
        tasks = self._tasks_for(seen)
        self._practice_targets.leave_to_people(seen)
        watching = is_lesson_for_a_human(seen)
        target = self._fighter.choose(seen) if seen.enemies and not watching else None
        if seen.me.pose in AIRBORNE:
            return self._in_the_air(seen)
        tasks.keep_out_of_new_fights(seen)
        plan = tasks.follow_or_lead(seen) if watching else self._plan(seen, tasks, target)
        plan = self._reflexes.react(plan, seen, may_dash=not watching and seen.seat.dash_charges > 0)
        if plan.distance:
            self._fighter.last_direction = plan.direction
        aim = plan.aim or (self._fighter.aim(seen, plan, target) if target else plan.direction)
        use = plan.use and seen.tick >= self._used_at + USE_INTERVAL
        if use:
            self._used_at = seen.tick
        command = Command(
            move=plan.stick(self._skill.interval),
            aim=quantised_aim(*aim) if target or plan.aim or plan.distance else (0, 0),
            fire=target is not None,
            melee=self._swings(seen, target),
            dash=plan.dash,
            play_card=target is not None and self._plays_card(seen),
            use=use,
        )
        return self._knight_play.adjust(command, seen, target)

    def _in_the_air(self, seen: Observation) -> Command:
        """Let go of the stick during a dash, vault or slide, and be ready to steer as it ends."""
        self._decides_at = seen.tick + 2
        return replace(self._held, move=(0, 0), melee=self._parries(seen))

    def _tasks_for(self, seen: Observation) -> TaskPlanner:
        if seen.ground_map not in self._tasks_by_map:
            self._tasks_by_map[seen.ground_map] = TaskPlanner(seen.ground_map, self._rng)
        tasks = self._tasks_by_map[seen.ground_map]
        if self._current_tasks and self._current_tasks is not tasks:
            self._current_tasks.explorer.note_departure()
        self._current_tasks = tasks
        return tasks

    def _plan(self, seen: Observation, tasks: TaskPlanner, target: SeenEnemy | None) -> Plan:
        """The first of these that applies: get to dry ground, relight, flare, collect, fight, or move on."""
        plan = None
        if seen.ground_map.ground_at(seen.me.x, seen.me.y) != DRY:
            plan = tasks.walker.to_dry_ground(seen)
        plan = plan or go_to_wick(seen, tasks.walker)
        plan = plan or join_flare(seen, tasks.walker, self._fighter.last_direction)
        if not plan and (not seen.enemies or seen.enemies[0].distance > SAFE_DISTANCE):
            plan = tasks.collect(seen)
        if not plan and seen.enemies and seen.hud.fighting:
            plan = self._fighter.reposition(seen, tasks.walker, target)
        return plan or tasks.follow_or_lead(seen)

    def _swings(self, seen: Observation, target: SeenEnemy | None) -> bool:
        """Whether to press melee: a tap for an enemy in reach, or a hold for a heavy attack on a guard."""
        if seen.tick < self._melee_until:
            return True
        if not seen.hud.melee or target is None or self._held.melee:
            return False
        if target.distance > MELEE_REACH + target.actor.radius:
            return False
        if guards_against(target, seen):
            self._melee_until = seen.tick + HEAVY_TICKS
        return True

    def _parries(self, seen: Observation) -> bool:
        """Whether to press melee during a dash, which reflects the shots nearby."""
        if not seen.hud.melee or seen.me.pose != "dash" or self._held.melee:
            return False
        return sum(threat.is_shot for threat in threats(seen, self._skill)) > 1

    def _plays_card(self, seen: Observation) -> bool:
        if not seen.seat.hand or seen.tick < self._played_card_at + CARD_INTERVAL:
            return False
        if len(seen.enemies) < 3 and seen.hud.boss is None:
            return False
        self._played_card_at = seen.tick
        return True


class CardlessBot:
    """Plays as another bot does, but never plays a card. It measures what cards are worth."""

    def __init__(self, bot: PlayerBot) -> None:
        self._bot = bot

    def command(self, scene: Scene) -> Command:
        command = self._bot.command(scene)
        return replace(command, play_card=False) if command.play_card else command
