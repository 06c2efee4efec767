"""Finding the way on: the next room, the edge of what has been seen, and the stairs."""

from random import Random

from components.level import Rect
from components.scene import ExitView
from components.units import LONG_AGO, NEVER, Vec
from game.bots.cells import cells_of
from game.bots.ground_map import DRY
from game.bots.pathfinder import DASH_TILES
from game.bots.perception import Observation
from game.bots.plan import Plan
from game.bots.puzzles import PuzzleSolver
from game.bots.shopping import FEW_LIVES
from game.bots.timeouts import ITEM_TIMEOUT, TRAVEL_TIMEOUT, TaskTimeouts
from game.bots.walking import Walker
from systems.physics.geometry import contains

STAIRS_PREFERENCE = ("vault", "down", "back")
"""The kinds of stairs, in the order in which a bot takes them."""
REWARD_PREFERENCE = ("rare_relic", "relic", "life")
"""The rewards for which a bot chooses an exit of a crossing, best first."""


class Explorer:
    """Leads a party of bots round one board."""

    def __init__(self, walker: Walker, solver: PuzzleSolver, timeouts: TaskTimeouts, rng: Random) -> None:
        self._walker = walker
        self._ground_map = walker.ground_map
        self._solver = solver
        self._timeouts = timeouts
        self._rng = rng
        self._patrol: Vec | None = None
        self._patrol_ends_at = LONG_AGO
        self._vault: Vec | None = None
        self._frontier = self._viewpoints = self._frontier_found_for = 0

    def note_departure(self) -> None:
        """Note that the party has left this board, so that the vault that it entered is not entered again."""
        if self._vault:
            self._timeouts.postpone(self._vault, NEVER)

    def search(self, seen: Observation) -> Plan | None:
        """Look for what is left in the room: first in its unseen parts, then at random spots."""
        me, room = seen.me, seen.room
        if room is None:
            return None
        self._find_frontier()
        if plan := self._walker.to_cells(seen, self._frontier & cells_of(room.area, self._ground_map.grid)):
            return plan
        if self._patrol is None or not contains(room.area, self._patrol) or seen.tick > self._patrol_ends_at:
            self._patrol_ends_at = seen.tick + ITEM_TIMEOUT
            area, roll = room.area, self._rng.random
            self._patrol = (area.x + int(roll() * area.width) + 0.5, area.y + int(roll() * area.height) + 0.5)
        x, y = self._patrol
        plan = self._walker.to_point(seen, (x, y)) if self._ground_map.ground_at(x, y) == DRY else None
        if plan is None or abs(x - me.x) + abs(y - me.y) < 2:
            self._patrol = None
        return plan

    def explore(self, seen: Observation) -> Plan | None:
        """Go to the nearest unseen ground or uncleared room, solving a puzzle only if one is in the way.

        A player can also tell which seen rooms are open, so this is no unfair knowledge.
        """
        me, grid = seen.me, self._ground_map.grid
        waiting = [room for room in seen.rooms if room.open and not room.cleared]
        task = ("explore", self._ground_map.known.bit_count(), len(waiting))
        if self._timeouts.is_postponed(seen.tick, task):
            return None
        self._find_frontier()
        likely, last_resort = self._frontier, self._viewpoints
        for room in waiting:
            inner = _inner_part(room.area)
            if contains(inner, (me.x, me.y)):
                return self.search(seen)
            likely |= cells_of(inner, grid)
            last_resort |= cells_of(room.area, grid)
        plan = self._solver.reach(seen, likely) or self._solver.reach(seen, last_resort)
        return self._timeouts.track(seen.tick, task, plan, TRAVEL_TIMEOUT)

    def take_stairs(self, seen: Observation) -> Plan | None:
        """Go to the best stairs that have been seen: into a vault first, then down, and otherwise back."""
        stairs = [
            (STAIRS_PREFERENCE.index(way), (x, y))
            for room in seen.rooms
            for way, x, y in room.landmarks
            if not self._timeouts.is_postponed(seen.tick, (x, y))
        ]
        if not stairs:
            return None
        way, at = min(stairs)
        if exits := [each for room in seen.rooms for each in room.exits if (way, each.at) in stairs]:
            at = min(exits, key=lambda each: _exit_rank(each, seen)).at
        self._vault = at if STAIRS_PREFERENCE[way] == "vault" else None
        return self._timeouts.track(seen.tick, at, self._solver.use(seen, at), TRAVEL_TIMEOUT)

    def _find_frontier(self) -> None:
        """Update the open cells that border unseen ones, and the cells within a dash of those."""
        ground_map = self._ground_map
        if self._frontier_found_for != ground_map.known:
            self._frontier_found_for = ground_map.known
            self._frontier = self._viewpoints = (
                ground_map.grid.beside(~ground_map.known) & ground_map.unwalled
            )
            for _ in range(int(DASH_TILES / ground_map.grid.spacing)):
                self._viewpoints |= ground_map.grid.beside(self._viewpoints) & ground_map.unwalled


def _exit_rank(way_out: ExitView, seen: Observation) -> int:
    """A lower number is a better exit. A life comes first when few are left."""
    reward = way_out.reward.name if way_out.reward else ""
    if reward == "life" and seen.hud.lives <= FEW_LIVES:
        return -1
    return REWARD_PREFERENCE.index(reward) if reward in REWARD_PREFERENCE else len(REWARD_PREFERENCE)


def _inner_part(area: Rect) -> Rect:
    """The part of a room that is well past its doorways."""
    inset = min(2, (min(area.width, area.height) - 1) // 2)
    return Rect(area.x + inset, area.y + inset, area.width - 2 * inset, area.height - 2 * inset)
