"""Opening the way: follow the wires from what blocks a route to its switches, and work them."""

from components.level import Rect
from components.scene import Fixture
from components.units import LONG_AGO, Vec
from game.bots.chart import DRY, RUBBLE, heading
from game.bots.plan import Plan
from game.bots.routes import Routes
from game.bots.senses import Sight
from game.bots.walking import Walker
from systems.support.geometry import contains, distance

DEEPEST = 4
"""Switches behind doors whose switches are behind doors, and so on."""
RETHINK_TICKS = 90
ARM = 1.1
"""Tiles from which it uses a thing."""
ON_THE_SPOT = 0.08
THROW = 8.0
"""Tiles from which it trusts a throw of the orb."""


class Puzzler:
    """Walks where it can, and otherwise deals with the first door, bridge or tide in the way."""

    def __init__(self, walker: Walker) -> None:
        self._walker = walker
        self._obstacles: dict[int, tuple[Rect, Vec] | None] = {}
        self._vantages: dict[Vec, Vec | None] = {}
        self._forgets_at = LONG_AGO
        self._marks: dict[Vec, tuple[str, ...]] = {}
        """What each switch that it has seen looked like."""

    def reach(self, sight: Sight, goal: int) -> Plan | None:
        """The next thing to do to get to any of a set of cells. None if nothing would help."""
        return self._walker.to_cells(sight, goal) or self._unblock(sight, goal, 0)

    def approach(self, sight: Sight, at: Vec, slack: int = 0, depth: int = 0) -> Plan | None:
        """The same for a point."""
        walker = self._walker
        return walker.to_point(sight, at, slack) or self._unblock(sight, 1 << walker.chart.cell(*at), depth)

    def use(self, sight: Sight, at: Vec, depth: int = 0) -> Plan | None:
        """Walk up to a thing and press use."""
        me = sight.me
        if distance((me.x, me.y), at) < ARM and self._walker.chart.can_shoot(me.x, me.y, *at):
            return Plan(use=True)
        return self.approach(sight, at, depth=depth)

    def _unblock(self, sight: Sight, goal: int, depth: int) -> Plan | None:
        if sight.tick >= self._forgets_at:
            self._obstacles.clear()
            self._vantages.clear()
            self._forgets_at = sight.tick + RETHINK_TICKS
        if goal not in self._obstacles:
            self._obstacles[goal] = self._first_obstacle(sight, goal)
        obstacle = self._obstacles[goal]
        if obstacle is None or depth > DEEPEST:
            return None
        area, brink = obstacle
        plans = (self._power(sight, each, depth) for each in self._walker.chart.fixtures if each.area == area)
        return next(filter(None, plans), None) or self._walker.to_point(sight, brink) or Plan()

    def _first_obstacle(self, sight: Sight, goal: int) -> tuple[Rect, Vec] | None:
        """Where the fixture is, and where to wait for it."""
        chart = self._walker.chart
        start = chart.cell(sight.me.x, sight.me.y)
        path = Routes(chart.hoped_for(), chart.width).find(start, goal, avoid=self._walker.avoid) or []
        for step, cell in enumerate(path):
            if chart.ground[cell] != DRY:
                for fixture in chart.fixtures:
                    if fixture.kind != "barrier" and contains(fixture.area, chart.centre(cell)):
                        return fixture.area, chart.centre(path[max(0, step - 1)])
        return None

    def _power(self, sight: Sight, fixture: Fixture, depth: int) -> Plan | None:
        """Work the nearest of its switches that is off."""
        me = sight.me
        off = sorted((abs(x - me.x) + abs(y - me.y), x, y) for x, y, on in fixture.wires if not on)
        for _, x, y in off:
            seen = [thing for thing in sight.things if (thing.x, thing.y) == (x, y) and thing.role == "prop"]
            marks = self._marks[x, y] = seen[0].marks if seen else self._marks.get((x, y), ())
            if "orb" in marks:
                plan = self._seat_orb(sight, (x, y), depth)
            elif "use" in marks:
                plan = self.use(sight, (x, y), depth + 1)
            elif "weight" in marks:
                plan = self.approach(sight, (x, y), depth=depth + 1)
            else:
                plan = self._close_in(sight, (x, y), depth)
            if plan:
                return plan
        return None

    def _seat_orb(self, sight: Sight, receptacle: Vec, depth: int) -> Plan | None:
        """One press calls the orb, if it is elsewhere, and the next throws it."""
        me = sight.me
        dx, dy, gap = heading(receptacle[0] - me.x, receptacle[1] - me.y)
        if gap > THROW or not self._has_clear_throw((me.x, me.y), receptacle):
            plan = self._close_in(sight, receptacle, depth)
            # A knight is never exactly on a spot, and from the spot itself the throw is clear.
            spot = self._vantages[receptacle]
            if spot is None or distance((me.x, me.y), spot) > ON_THE_SPOT:
                return plan
        if any(thing.role == "prop" and thing.seat == sight.seat.seat for thing in sight.things):
            return Plan(direction=(dx, dy), distance=1.0)  # Here the button would use that instead.
        return Plan(aim=(dx, dy), use=True)

    def _has_clear_throw(self, start: Vec, end: Vec) -> bool:
        """With room to spare, since a throw that clips a corner would be tried for ever."""
        return self._walker.chart.can_walk(*start, *end, worst=RUBBLE)

    def _close_in(self, sight: Sight, switch: Vec, depth: int) -> Plan | None:
        """Make for the nearest place with a view of a switch, which may be on an island."""
        if switch not in self._vantages:
            self._vantages[switch] = self._vantage(sight, switch)
        spot = self._vantages[switch]
        return self._walker.to_point(sight, spot) if spot else self.approach(sight, switch, depth=depth + 1)

    def _vantage(self, sight: Sight, switch: Vec) -> Vec | None:
        chart, reach, spots = self._walker.chart, int(THROW), 0
        for row in range(int(switch[1]) - reach, int(switch[1]) + reach + 1):
            for column in range(int(switch[0]) - reach, int(switch[0]) + reach + 1):
                x, y = column + 0.5, row + 0.5
                near = chart.under(x, y) == DRY and distance((x, y), switch) < THROW - 0.5
                if near and self._has_clear_throw((x, y), switch):
                    spots |= 1 << chart.cell(x, y)
        path = self._walker.routes.find(chart.cell(sight.me.x, sight.me.y), spots, avoid=self._walker.avoid)
        return chart.centre(path[-1]) if path else None
