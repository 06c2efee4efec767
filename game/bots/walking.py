"""Follow a route, with a vault or a dash wherever it crosses rubble, water or an arch."""

from math import ceil

from components.level import Rect
from components.units import LONG_AGO, Vec
from game.bots.cells import cells_of
from game.bots.ground_map import DRY, RUBBLE, WET, GroundMap
from game.bots.pathfinder import Pathfinder
from game.bots.perception import Observation
from game.bots.plan import Plan
from game.bots.vectors import direction_and_length
from systems.physics.hex_grid import HexGrid

LOOK_AHEAD = 4
"""Cells of the route that a straight walk may cut across."""
MAX_DIRECT_WALK = 7.0
"""Tiles within which a clear line needs no route."""
RETRY_TICKS = 40
MAX_DEAD_ENDS = 64

TIE_BREAK = 1e-6
"""Tiles by which a point is nudged, in case it lies on the edge between two hexagons."""


class Walker:
    """Remembers the route to one goal. `handedness` breaks ties, as it does for a `Pathfinder`."""

    def __init__(self, ground_map: GroundMap, handedness: int = 1) -> None:
        self.ground_map = ground_map
        self._handedness = handedness
        self.avoid = 0
        """The set of cells that no route may use."""
        self._pathfinder = Pathfinder(ground_map.ground, ground_map.grid, handedness)
        self._goal = 0
        self._square = Rect(0, 0, 0, 0)
        """The cells round the point that it last set out for."""
        self._path: list[int] = []
        self._order: dict[int, int] = {}
        self._reached = 0
        self._dead_ends: dict[int, int] = {}

    @property
    def pathfinder(self) -> Pathfinder:
        """A pathfinder for the ground as it is now."""
        if self._pathfinder.ground is not self.ground_map.ground:
            self._pathfinder = Pathfinder(self.ground_map.ground, self.ground_map.grid, self._handedness)
            self._goal = 0
            self._dead_ends.clear()
        return self._pathfinder

    def to_point(self, seen: Observation, at: Vec, slack: int = 0) -> Plan | None:
        """The next stretch toward a point, or to within `slack` cells of it. None if there is no way."""
        me, (x, y) = seen.me, at
        dx, dy, distance = direction_and_length(x - me.x, y - me.y)
        if distance < MAX_DIRECT_WALK and self.ground_map.can_walk(me.x, me.y, x, y):
            return Plan(direction=(dx, dy), distance=distance)
        # A point on the line between two cells, such as the middle of an arena, is a tie too.
        grid = self.ground_map.grid
        if isinstance(grid, HexGrid):
            goal = 1 << grid.cell_at(x + TIE_BREAK * self._handedness, y + TIE_BREAK * self._handedness)
            for _ in range(ceil(slack / grid.spacing)):
                goal |= grid.beside(goal)
            return self.to_cells(seen, goal)
        column, row = (int(x), int(y)) if self._handedness > 0 else (ceil(x) - 1, ceil(y) - 1)
        square = Rect(max(0, column - slack), max(0, row - slack), 2 * slack + 1, 2 * slack + 1)
        kept = self._square
        barely_moved = kept.width == square.width and abs(kept.x - square.x) + abs(kept.y - square.y) <= 2
        if not (slack and barely_moved and self._reached + LOOK_AHEAD < len(self._path)):
            self._square = square
        return self.to_cells(seen, cells_of(self._square, grid))

    def to_cells(self, seen: Observation, goal: int) -> Plan | None:
        """The next stretch toward the nearest dry cell of a set. None if there is no way."""
        if not goal:
            return None
        pathfinder = self.pathfinder
        if goal == self._goal and (plan := self._follow(seen)):
            return plan
        if seen.tick < self._dead_ends.get(goal, LONG_AGO):
            return None
        start = self.ground_map.cell(seen.me.x, seen.me.y)
        path = pathfinder.find(start, goal, avoid=self.avoid)
        if path is None:
            if len(self._dead_ends) > MAX_DEAD_ENDS:
                self._dead_ends.clear()
            self._dead_ends[goal] = seen.tick + RETRY_TICKS
            return None
        self._goal, self._path = goal, path
        self._order = {cell: index for index, cell in enumerate(path)}
        return self._follow(seen)

    def to_dry_ground(self, seen: Observation) -> Plan | None:
        """The quickest way off a tide that is coming in, or out of the water."""
        me, pathfinder = seen.me, self.pathfinder
        path = pathfinder.find(self.ground_map.cell(me.x, me.y), pathfinder.no_worse_than(DRY), worst=WET)
        if path is None:
            return None
        two_tiles_on = int(2 / self.ground_map.grid.spacing)
        x, y = self.ground_map.centre(path[min(two_tiles_on, len(path) - 1)])
        dx, dy, distance = direction_and_length(x - me.x, y - me.y)
        sinking = self.ground_map.ground_at(me.x, me.y) == WET
        dash = sinking and len(path) > 2 and self.ground_map.dash_length(me.x, me.y, dx, dy) > 0
        return Plan(direction=(dx, dy), distance=distance, dash=dash, committed=sinking)

    def _follow(self, seen: Observation) -> Plan | None:
        """The next stretch of the stored route. None once the knight has strayed too far from it."""
        ground_map, path, me = self.ground_map, self._path, seen.me
        on_route = self._order.get(ground_map.cell(me.x, me.y))
        last = first = self._reached = self._reached if on_route is None else on_route
        while last < min(first + LOOK_AHEAD, len(path) - 1) and not self._is_leap(last):
            last += 1
        if on_route is not None and last == first < len(path) - 1:
            return self._leap(seen, path[first], path[first + 1])
        for index in range(last, first - 1, -1):
            x, y = ground_map.centre(path[index])
            if index == on_route or ground_map.can_walk(me.x, me.y, x, y):
                dx, dy, distance = direction_and_length(x - me.x, y - me.y)
                if distance > (LOOK_AHEAD + 2) * ground_map.grid.spacing:
                    return None
                if on_route is None:
                    self._reached = max(first, index - 2)
                return Plan(direction=(dx, dy), distance=distance)
        return None

    def _is_leap(self, index: int) -> bool:
        return self._path[index + 1] - self._path[index] not in self.ground_map.grid.steps(self._path[index])

    def _leap(self, seen: Observation, start: int, end: int) -> Plan:
        """Line up on the middle of the start cell, and then vault or dash."""
        me, (x, y), (end_x, end_y) = seen.me, self.ground_map.centre(start), self.ground_map.centre(end)
        dx, dy, _ = direction_and_length(end_x - x, end_y - y)
        spacing = self.ground_map.grid.spacing
        back_x, back_y, off = direction_and_length(x - me.x, y - me.y)
        if self.ground_map.ground_at(x + dx * spacing, y + dy * spacing) == RUBBLE:
            if abs(back_x * dy - back_y * dx) * off < 0.25:
                return Plan(direction=(dx, dy), distance=2.0, committed=True)
        elif off < 0.3 and seen.seat.dash_charges:
            return Plan(direction=(dx, dy), distance=2.0, committed=True, dash=True)
        return Plan(direction=(back_x, back_y), distance=off)
