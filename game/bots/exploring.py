"""Finding the way on: the next room, the edge of what has been seen, and the stairs."""

from random import Random

from components.level import Rect
from components.units import LONG_AGO, NEVER, Vec
from game.bots.cells import beside, cells_of
from game.bots.chart import DRY
from game.bots.patience import FOR_A_PLACE, FOR_A_THING, Patience
from game.bots.plan import Plan
from game.bots.puzzles import Puzzler
from game.bots.routes import DASH_CELLS
from game.bots.senses import Sight
from game.bots.walking import Walker
from systems.support.geometry import contains

WAYS = ("vault", "down", "back")
"""Stairs, in the order that it likes them."""


class Explorer:
    """Leads a party of bots round one board."""

    def __init__(self, walker: Walker, puzzler: Puzzler, patience: Patience, dice: Random) -> None:
        self._walker = walker
        self._chart = walker.chart
        self._puzzler = puzzler
        self._patience = patience
        self._dice = dice
        self._patrol: Vec | None = None
        self._patrol_ends_at = LONG_AGO
        self._vault: Vec | None = None
        self._frontier = self._lookouts = self._frontier_of = 0

    def note_departure(self) -> None:
        """The party has left this board. A vault is worth one visit."""
        if self._vault:
            self._patience.shelve(self._vault, NEVER)

    def search(self, sight: Sight) -> Plan | None:
        """Comb the room for whatever is left in it, beginning with the part that it has not seen."""
        me, room = sight.me, sight.room
        if room is None:
            return None
        self._find_frontier()
        if plan := self._walker.to_cells(sight, self._frontier & cells_of(room.area, self._chart.width)):
            return plan
        if self._patrol is None or not contains(room.area, self._patrol) or sight.tick > self._patrol_ends_at:
            self._patrol_ends_at = sight.tick + FOR_A_THING
            area, roll = room.area, self._dice.random
            self._patrol = (area.x + int(roll() * area.width) + 0.5, area.y + int(roll() * area.height) + 0.5)
        x, y = self._patrol
        plan = self._walker.to_point(sight, (x, y)) if self._chart.under(x, y) == DRY else None
        if plan is None or abs(x - me.x) + abs(y - me.y) < 2:
            self._patrol = None
        return plan

    def explore(self, sight: Sight) -> Plan | None:
        """Make for the nearest unseen ground or room to be cleared, and solve a puzzle only if it must.

        Arrows on the floor tell a player, too, which room is open.
        """
        me, width = sight.me, self._chart.width
        waiting = [room for room in sight.rooms if room.open and not room.cleared]
        errand = ("explore", self._chart.known.bit_count(), len(waiting))
        if self._patience.is_shelved(sight.tick, errand):
            return None
        self._find_frontier()
        likely, last_resort = self._frontier, self._lookouts
        for room in waiting:
            heart = _heart_of(room.area)
            if contains(heart, (me.x, me.y)):
                return self.search(sight)
            likely |= cells_of(heart, width)
            last_resort |= cells_of(room.area, width)
        plan = self._puzzler.reach(sight, likely) or self._puzzler.reach(sight, last_resort)
        return self._patience.persist(sight.tick, errand, plan, FOR_A_PLACE)

    def take_stairs(self, sight: Sight) -> Plan | None:
        """Into any vault first, then down, and otherwise back."""
        stairs = [
            (WAYS.index(way), (x, y))
            for room in sight.rooms
            for way, x, y in room.landmarks
            if not self._patience.is_shelved(sight.tick, (x, y))
        ]
        if not stairs:
            return None
        way, at = min(stairs)
        self._vault = at if WAYS[way] == "vault" else None
        return self._patience.persist(sight.tick, at, self._puzzler.use(sight, at), FOR_A_PLACE)

    def _find_frontier(self) -> None:
        """The open cells beside unseen ones, and those from which to look across water or rubble at them."""
        chart = self._chart
        if self._frontier_of != chart.known:
            self._frontier_of = chart.known
            self._frontier = self._lookouts = beside(~chart.known, chart.width) & chart.unwalled
            for _ in range(DASH_CELLS):
                self._lookouts |= beside(self._lookouts, chart.width) & chart.unwalled


def _heart_of(area: Rect) -> Rect:
    """The part of a room that is well past its doorways."""
    inset = min(2, (min(area.width, area.height) - 1) // 2)
    return Rect(area.x + inset, area.y + inset, area.width - 2 * inset, area.height - 2 * inset)
