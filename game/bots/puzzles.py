"""Solve puzzles: follow the wires from whatever blocks a route to its switches, and work them."""

from components.level import Rect
from components.scene import Fixture
from components.units import LONG_AGO, Vec
from game.bots.cells import cells_of
from game.bots.ground_map import DRY, RUBBLE
from game.bots.pathfinder import Pathfinder
from game.bots.perception import Observation
from game.bots.plan import Plan
from game.bots.vectors import direction_and_length
from game.bots.walking import Walker
from systems.physics.geometry import contains, distance

MAX_DEPTH = 4
"""How long a chain it follows of switches that are themselves behind doors."""
RETHINK_TICKS = 90
USE_DISTANCE = 1.1
"""Tiles from a thing within which it presses use."""
ARRIVED_DISTANCE = 0.08
THROW_RANGE = 8.0
"""Tiles from a receptacle within which it throws the orb."""


class PuzzleSolver:
    """Walks where it can, and otherwise deals with the first door, bridge or tide in the way."""

    def __init__(self, walker: Walker) -> None:
        self._walker = walker
        self._obstacles: dict[int, tuple[Rect, Vec] | None] = {}
        self._viewpoints: dict[Vec, Vec | None] = {}
        self._given_up = 0
        """The set of cells of the bridges that it has found no way to raise."""
        self._forgets_at = LONG_AGO
        self._marks: dict[Vec, tuple[str, ...]] = {}
        """The marks of each switch that it has seen, which say how the switch is worked."""

    def reach(self, seen: Observation, goal: int) -> Plan | None:
        """The next thing to do to get to any of a set of cells. None if nothing would help."""
        return self._walker.to_cells(seen, goal) or self._unblock(seen, goal, 0)

    def approach(self, seen: Observation, at: Vec, slack: int = 0, depth: int = 0) -> Plan | None:
        """Like `reach`, for a point."""
        walker = self._walker
        return walker.to_point(seen, at, slack) or self._unblock(
            seen, 1 << walker.ground_map.cell(*at), depth
        )

    def use(self, seen: Observation, at: Vec, depth: int = 0) -> Plan | None:
        """Walk up to a thing and press use."""
        me = seen.me
        if distance((me.x, me.y), at) < USE_DISTANCE and self._walker.ground_map.can_shoot(me.x, me.y, *at):
            return Plan(use=True)
        return self.approach(seen, at, depth=depth)

    def _unblock(self, seen: Observation, goal: int, depth: int) -> Plan | None:
        if seen.tick >= self._forgets_at:
            self._obstacles.clear()
            self._viewpoints.clear()
            self._given_up = 0
            self._forgets_at = seen.tick + RETHINK_TICKS
        if goal not in self._obstacles:
            self._obstacles[goal] = self._first_obstacle(seen, goal)
        obstacle = self._obstacles[goal]
        if obstacle is None or depth > MAX_DEPTH:
            return None
        area, waiting_spot = obstacle
        ground_map = self._walker.ground_map
        fixtures = [each for each in ground_map.fixtures if each.area == area]
        if plan := next(filter(None, (self._power(seen, each, depth) for each in fixtures)), None):
            return plan
        if all(map(_is_unworked_bridge, fixtures)):
            # Its switches are out of reach, as beyond a leap, so waiting will not help. Look for another way.
            if depth or (cells := cells_of(area, ground_map.grid)) & self._given_up:
                return None
            self._given_up |= cells
            del self._obstacles[goal]
            return self._unblock(seen, goal, depth)
        return self._walker.to_point(seen, waiting_spot) or Plan()

    def _first_obstacle(self, seen: Observation, goal: int) -> tuple[Rect, Vec] | None:
        """The area of the first fixture that blocks the route, and a spot in front of it."""
        ground_map = self._walker.ground_map
        start = ground_map.cell(seen.me.x, seen.me.y)
        path = (
            Pathfinder(ground_map.with_everything_open(), ground_map.grid).find(
                start, goal, avoid=self._walker.avoid | self._given_up
            )
            or []
        )
        for step, cell in enumerate(path):
            if ground_map.ground[cell] != DRY:
                for fixture in ground_map.fixtures:
                    if fixture.kind != "barrier" and contains(fixture.area, ground_map.centre(cell)):
                        return fixture.area, ground_map.centre(path[max(0, step - 1)])
        return None

    def _power(self, seen: Observation, fixture: Fixture, depth: int) -> Plan | None:
        """Work the nearest of a fixture's switches that is off."""
        me = seen.me
        off = sorted((abs(x - me.x) + abs(y - me.y), x, y) for x, y, on in fixture.wires if not on)
        for _, x, y in off:
            visible = [
                thing for thing in seen.things if (thing.x, thing.y) == (x, y) and thing.role == "prop"
            ]
            marks = self._marks[x, y] = visible[0].marks if visible else self._marks.get((x, y), ())
            if "orb" in marks:
                plan = self._throw_orb(seen, (x, y), depth)
            elif "use" in marks:
                plan = self.use(seen, (x, y), depth + 1)
            elif "weight" in marks:
                plan = self.approach(seen, (x, y), depth=depth + 1)
            else:
                plan = self._close_in(seen, (x, y), depth)
            if plan:
                return plan
        return None

    def _throw_orb(self, seen: Observation, receptacle: Vec, depth: int) -> Plan | None:
        """Get a clear throw at a receptacle and press use. If the orb is elsewhere, the press recalls it."""
        me = seen.me
        dx, dy, gap = direction_and_length(receptacle[0] - me.x, receptacle[1] - me.y)
        if gap > THROW_RANGE or not self._has_clear_throw((me.x, me.y), receptacle):
            plan = self._close_in(seen, receptacle, depth)
            # A knight is never exactly on a spot, and from the spot itself the throw is clear.
            spot = self._viewpoints[receptacle]
            if spot is None or distance((me.x, me.y), spot) > ARRIVED_DISTANCE:
                return plan
        if any(thing.role == "prop" and thing.seat == seen.seat.seat for thing in seen.things):
            return Plan(direction=(dx, dy), distance=1.0)  # Step away, or the press would use that prop.
        return Plan(aim=(dx, dy), use=True)

    def _has_clear_throw(self, start: Vec, end: Vec) -> bool:
        """Whether a throw is clear by a margin. One that clipped a corner would be retried for ever."""
        return self._walker.ground_map.can_walk(*start, *end, worst=RUBBLE)

    def _close_in(self, seen: Observation, switch: Vec, depth: int) -> Plan | None:
        """Go to the nearest spot with a clear throw at a switch, which may be on an island."""
        if switch not in self._viewpoints:
            self._viewpoints[switch] = self._find_viewpoint(seen, switch)
        spot = self._viewpoints[switch]
        return self._walker.to_point(seen, spot) if spot else self.approach(seen, switch, depth=depth + 1)

    def _find_viewpoint(self, seen: Observation, switch: Vec) -> Vec | None:
        ground_map, reach, spots = self._walker.ground_map, int(THROW_RANGE), 0
        for row in range(int(switch[1]) - reach, int(switch[1]) + reach + 1):
            for column in range(int(switch[0]) - reach, int(switch[0]) + reach + 1):
                x, y = column + 0.5, row + 0.5
                near = ground_map.ground_at(x, y) == DRY and distance((x, y), switch) < THROW_RANGE - 0.5
                if near and self._has_clear_throw((x, y), switch):
                    spots |= 1 << ground_map.cell(x, y)
        path = self._walker.pathfinder.find(
            ground_map.cell(seen.me.x, seen.me.y), spots, avoid=self._walker.avoid
        )
        return ground_map.centre(path[-1]) if path else None


def _is_unworked_bridge(fixture: Fixture) -> bool:
    return fixture.kind == "bridge" and bool(fixture.wires) and not any(on for *_, on in fixture.wires)
