"""Getting somewhere: finding a route, keeping to it, and vaulting or dashing where it breaks."""

from components.level import Rect
from components.units import LONG_AGO, Vec
from game.bots.cells import cells_of
from game.bots.chart import DRY, RUBBLE, WET, Chart, heading
from game.bots.plan import Plan
from game.bots.routes import Routes
from game.bots.senses import Sight

LOOK_AHEAD = 4
"""Cells of the route that a straight walk may cut across."""
PLAIN_WALK = 7.0
"""Tiles within which a clear line needs no route."""
RETRY_TICKS = 40
MOST_DEAD_ENDS = 64


class Walker:
    """Remembers the route to one goal."""

    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self.avoid = 0
        """The set of cells that no route may use."""
        self._routes = Routes(chart.ground, chart.width)
        self._goal = 0
        self._square = Rect(0, 0, 0, 0)
        """The cells round the point that it last set out for."""
        self._path: list[int] = []
        self._order: dict[int, int] = {}
        self._reached = 0
        self._dead_ends: dict[int, int] = {}

    @property
    def routes(self) -> Routes:
        """Routes over the ground as it is now."""
        if self._routes.ground is not self.chart.ground:
            self._routes, self._goal = Routes(self.chart.ground, self.chart.width), 0
            self._dead_ends.clear()
        return self._routes

    def to_point(self, sight: Sight, at: Vec, slack: int = 0) -> Plan | None:
        """The next stretch toward a point, or to within `slack` cells of it. None if there is no way."""
        me, (x, y) = sight.me, at
        dx, dy, distance = heading(x - me.x, y - me.y)
        if distance < PLAIN_WALK and self.chart.can_walk(me.x, me.y, x, y):
            return Plan(direction=(dx, dy), distance=distance)
        square = Rect(max(0, int(x) - slack), max(0, int(y) - slack), 2 * slack + 1, 2 * slack + 1)
        kept = self._square
        barely_moved = kept.width == square.width and abs(kept.x - square.x) + abs(kept.y - square.y) <= 2
        if not (slack and barely_moved and self._reached + LOOK_AHEAD < len(self._path)):
            self._square = square
        return self.to_cells(sight, cells_of(self._square, self.chart.width))

    def to_cells(self, sight: Sight, goal: int) -> Plan | None:
        """The next stretch toward the nearest dry cell of a set. None if there is no way."""
        if not goal:
            return None
        routes = self.routes
        if goal == self._goal and (plan := self._follow(sight)):
            return plan
        if sight.tick < self._dead_ends.get(goal, LONG_AGO):
            return None
        start = self.chart.cell(sight.me.x, sight.me.y)
        path = routes.find(start, goal, avoid=self.avoid)
        if path is None:
            if len(self._dead_ends) > MOST_DEAD_ENDS:
                self._dead_ends.clear()
            self._dead_ends[goal] = sight.tick + RETRY_TICKS
            return None
        self._goal, self._path = goal, path
        self._order = {cell: index for index, cell in enumerate(path)}
        return self._follow(sight)

    def ashore(self, sight: Sight) -> Plan | None:
        """The quickest way off a tide that is coming in, or out of the water."""
        me, routes = sight.me, self.routes
        path = routes.find(self.chart.cell(me.x, me.y), routes.no_worse_than(DRY), worst=WET)
        if path is None:
            return None
        x, y = self.chart.centre(path[min(2, len(path) - 1)])
        dx, dy, distance = heading(x - me.x, y - me.y)
        sinking = self.chart.under(me.x, me.y) == WET
        dash = sinking and len(path) > 2 and self.chart.landing(me.x, me.y, dx, dy) > 0
        return Plan(direction=(dx, dy), distance=distance, dash=dash, committed=sinking)

    def _follow(self, sight: Sight) -> Plan | None:
        """None once the knight has strayed out of reach of the route."""
        chart, path, me = self.chart, self._path, sight.me
        on_route = self._order.get(chart.cell(me.x, me.y))
        last = first = self._reached = self._reached if on_route is None else on_route
        while last < min(first + LOOK_AHEAD, len(path) - 1) and not self._is_leap(last):
            last += 1
        if on_route is not None and last == first < len(path) - 1:
            return self._leap(sight, path[first], path[first + 1])
        for index in range(last, first - 1, -1):
            x, y = chart.centre(path[index])
            if index == on_route or chart.can_walk(me.x, me.y, x, y):
                dx, dy, distance = heading(x - me.x, y - me.y)
                if distance > LOOK_AHEAD + 2:
                    return None
                if on_route is None:
                    self._reached = max(first, index - 2)
                return Plan(direction=(dx, dy), distance=distance)
        return None

    def _is_leap(self, index: int) -> bool:
        return abs(self._path[index + 1] - self._path[index]) not in (1, self.chart.width)

    def _leap(self, sight: Sight, start: int, end: int) -> Plan:
        """Line up on the middle of the cell, and then go."""
        me, (x, y), (end_x, end_y) = sight.me, self.chart.centre(start), self.chart.centre(end)
        dx, dy, _ = heading(end_x - x, end_y - y)
        back_x, back_y, off = heading(x - me.x, y - me.y)
        if self.chart.under(x + dx, y + dy) == RUBBLE:
            if abs(back_x * dy - back_y * dx) * off < 0.25:
                return Plan(direction=(dx, dy), distance=2.0, committed=True)
        elif off < 0.3 and sight.seat.dash_charges:
            return Plan(direction=(dx, dy), distance=2.0, committed=True, dash=True)
        return Plan(direction=(back_x, back_y), distance=off)
