"""What to do when there is nobody to shoot: collect pickups, follow the leader, shop and explore."""

from random import Random

from components.level import Rect
from components.scene import Actor
from components.units import ticks
from game.bots.cells import cells_of
from game.bots.exploring import Explorer
from game.bots.ground_map import GroundMap
from game.bots.lessons import human_seats, is_lesson_for_a_human, required_quest
from game.bots.perception import Observation
from game.bots.plan import Plan
from game.bots.puzzles import PuzzleSolver
from game.bots.shopping import best_purchase
from game.bots.timeouts import ITEM_TIMEOUT, POSTPONE_TICKS, TaskTimeouts
from game.bots.vectors import gap_between
from game.bots.walking import Walker
from systems.physics.geometry import contains

SHORT_LIVED = ("power_shot", "enhanced_dash")
"""Pickups that would be wasted between fights."""
FOLLOW_DISTANCE = 2.5
"""Tiles from the leader at which a follower stops."""
PICKUP_RANGE = 9.0
"""Tiles that a bot will walk for a pickup between fights."""
PICKUP_RANGE_IN_A_FIGHT = 6.0
TOUCH_DISTANCE = 0.7
PICKUP_RETRY_TICKS = ticks(1)
"""How long a bot ignores a pickup that it has touched in a fight, since it sees the result late."""


class TaskPlanner:
    """Chooses a bot's tasks on one board. Only the leader picks where to go, so the party stays together."""

    def __init__(self, ground_map: GroundMap, rng: Random) -> None:
        self.walker = Walker(ground_map)
        self._solver = PuzzleSolver(self.walker)
        self._timeouts = TaskTimeouts()
        self.explorer = Explorer(self.walker, self._solver, self._timeouts, rng)
        self._unstarted_rooms: list[Rect] = []

    def keep_out_of_new_fights(self, seen: Observation) -> None:
        """Keep routes out of rooms whose fight has not begun, so that a human is the one to start it."""
        with_a_human = human_seats(seen) and not seen.hud.fighting
        rooms = seen.rooms if with_a_human else ()
        unstarted = [
            room.area
            for room in rooms
            if room.open
            and not room.cleared
            and not any(contains(room.area, (k.x, k.y)) for k in seen.knights)
        ]
        if unstarted != self._unstarted_rooms:
            self._unstarted_rooms, self.walker.avoid = unstarted, 0
            for area in unstarted:
                self.walker.avoid |= cells_of(area, seen.ground_map.grid)

    def collect(self, seen: Observation) -> Plan | None:
        """Go for the nearest useful pickup. In a room with a quest, any pickup in the room is in range."""
        me = seen.me
        reach = PICKUP_RANGE_IN_A_FIGHT if seen.enemies and seen.hud.fighting else PICKUP_RANGE
        lesson = seen.room if required_quest(seen) else None
        if lesson:
            reach = lesson.area.width + lesson.area.height
        best = None
        for thing in seen.things:
            if thing.role == "pickup" and "absent" not in thing.marks:
                if lesson and not contains(lesson.area, (thing.x, thing.y)):
                    continue
                distance = gap_between(me, thing)
                if distance < reach and self._wants(seen, thing):
                    reach, best = distance, thing
        if best is None:
            return None
        if reach < TOUCH_DISTANCE:
            self._timeouts.postpone(
                best.id, seen.tick + (PICKUP_RETRY_TICKS if seen.hud.fighting else POSTPONE_TICKS)
            )
        plan = self.walker.to_point(seen, (best.x, best.y))
        return self._timeouts.track(seen.tick, best.id, plan, ITEM_TIMEOUT)

    def _wants(self, seen: Observation, pickup: Actor) -> bool:
        seat = seen.seat
        return not (
            self._timeouts.is_postponed(seen.tick, pickup.id)
            or (pickup.archetype == "shield" and seat.shield)
            or (pickup.archetype in SHORT_LIVED and not (seen.hud.fighting or required_quest(seen)))
            or any(buff.name == pickup.archetype for buff in seat.buffs)
            or any(contains(area, (pickup.x, pickup.y)) for area in self._unstarted_rooms)
        )

    def follow_or_lead(self, seen: Observation) -> Plan:
        """Follow the leader or, as the leader, get on with the level."""
        humans = human_seats(seen)
        leaders = [knight for knight in seen.knights if knight.seat in humans or not humans]
        leader = min(leaders, key=lambda knight: knight.seat, default=None)
        if leader and leader.seat != seen.seat.seat:
            return self._follow(seen, leader)
        if (seen.hud.fighting or required_quest(seen)) and not is_lesson_for_a_human(seen):
            return self.explorer.search(seen) or Plan()
        if humans or leader is None:
            return Plan()
        if any(room.exits and room.seen for room in seen.rooms) and (plan := self.explorer.take_stairs(seen)):
            return plan  # A crossing has nothing more to find.
        return self._shop(seen) or self.explorer.explore(seen) or self.explorer.take_stairs(seen) or Plan()

    def _follow(self, seen: Observation, leader: Actor) -> Plan:
        me = seen.me
        distance = gap_between(me, leader)
        if distance < FOLLOW_DISTANCE and seen.ground_map.can_walk(me.x, me.y, leader.x, leader.y):
            return Plan()
        return self._solver.approach(seen, (leader.x, leader.y), slack=1) or Plan()

    def _shop(self, seen: Observation) -> Plan | None:
        """Go to the best thing on screen that can be bought or opened, and use it."""
        stairs = [(x, y) for room in seen.rooms for _, x, y in room.landmarks]
        usable = [
            thing
            for thing in seen.things
            if thing.role == "prop"
            and thing.label
            and not ("spent" in thing.marks or "use" in thing.marks or (thing.x, thing.y) in stairs)
            and not self._timeouts.is_postponed(seen.tick, thing.id)
        ]
        if not (best := best_purchase(usable, seen.seat, seen.hud)):
            return None
        return self._timeouts.track(
            seen.tick, best.id, self._solver.use(seen, (best.x, best.y)), ITEM_TIMEOUT
        )
