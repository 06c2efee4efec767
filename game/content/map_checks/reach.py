"""Where a party can get to on a level, found by a flood fill that opens gates as it goes."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import islice, takewhile
from typing import Any

import numpy as np
from numpy.typing import NDArray

from components import Dash, Footing, Motion, Switch, Traversal, Usable
from components.level import RUBBLE_TILES, Barrier, Level, Mechanism, Prop, Rect, Tide, Tile, Zone
from components.units import Vec
from game.content.archetype_queries import find_component
from systems.content import Content
from systems.dash.traversal import DOWNHILL, MAX_RUBBLE_DEPTH
from systems.physics.geometry import contains, nearest_on_segment
from systems.physics.grids import grid_of
from systems.physics.square_grid import SquareGrid

OPEN, SOLID, WATER, RUBBLE = range(4)
"""What a tile is to a knight."""
SIGHT_STEP = 0.25
"""Tiles between the samples of a line of sight."""
MAX_RUN_OUT = 6.0
"""How far past the foot of a slope to look for water to leap, in tiles."""

Gate = Barrier | Mechanism | Tide


class Reach:
    """Floods out from the start, clearing zones and working switches as it reaches them.

    A knight walks, slides under arches, vaults narrow rubble and dashes over narrow water. From the foot of
    a slope it leaps wider water.
    """

    def __init__(self, level: Level, content: Content, *, orb: bool) -> None:
        self._level, self._archetypes = level, content.archetypes
        knight = content.rules.lives.knight
        dash, motion = (
            find_component(self._archetypes, knight, Dash),
            find_component(self._archetypes, knight, Motion),
        )
        footing = find_component(self._archetypes, knight, Footing)
        self._dash_reach = dash.speed * dash.duration if dash and footing else 0.0
        # A knight can also wade for a moment before the dash and after it.
        self._dash_reach += 2 * footing.grace * motion.speed if footing and motion else 0.0
        self._orb_range = content.rules.orb.range if orb else None

        ground = np.full(len(Tile), OPEN, np.uint8)
        ground[[Tile.WALL, Tile.WATER]] = SOLID, WATER
        self._traversal = traversal = find_component(self._archetypes, knight, Traversal)
        can_vault = traversal is not None
        self._leap_reach = (
            dash.speed * dash.duration * traversal.leap if dash and footing and traversal else 0.0
        )
        ground[list(RUBBLE_TILES)] = RUBBLE if can_vault else SOLID
        ground[Tile.ARCH] = OPEN if can_vault and dash else SOLID
        self._ground = ground[level.tiles]
        self._layout = grid_of(level)
        self._seen = bytearray(level.tiles.size)
        self.reached = np.frombuffer(self._seen, np.bool_).reshape(level.tiles.shape)
        """Whether a knight can stand on each tile, by [row, column]."""
        self.cleared: list[Zone] = []
        self.cut_off: list[Vec] = []
        """Spawns that cannot be reached while their zone is being fought in."""
        self.switched: set[Prop] = set()
        self.shut: list[Gate] = [*level.barriers, *level.mechanisms]
        self.shut += [tide for tide in level.tides if tide.is_permanent]
        self._bridges: list[Mechanism] = []
        self._grid = self._with_gates()
        self._explore()

    def enters(self, area: Rect, margin: int = 0) -> bool:
        """Whether a knight can stand in a rectangle, or within `margin` cells of it."""
        return bool(self.reached[self._cells(area, margin * self._layout.spacing)].any())

    def near(self, at: Vec, radius: float) -> bool:
        """Whether a knight can stand within a distance of a point, with no wall between."""
        layout = self._layout
        if not radius:
            return contains(Rect(0, 0, *layout.size), at) and bool(self._seen[layout.cell_at(*at)])
        nearby = np.zeros_like(self.reached)
        nearby[self._cells(Rect(int(at[0]), int(at[1]), 1, 1), radius + layout.spacing)] = True
        spots = (self._nearest_point(cell, at) for cell in np.flatnonzero(nearby & self.reached).tolist())
        return any(math.dist(at, spot) <= radius and self._in_sight(at, spot) for spot in spots)

    def _cells(self, area: Rect, tiles: float = 0) -> tuple[Any, Any]:
        """The cells of a rectangle that has grown by some tiles on each side."""
        (x, y, width, height), by = area, math.ceil(tiles)
        return self._layout.cells(Rect(x - by, y - by, width + 2 * by, height + 2 * by))

    def _nearest_point(self, cell: int, to: Vec) -> Vec:
        """The point just inside a cell that is nearest to `to`."""
        if self._layout.cell_at(*to) == cell:
            return to
        corners, (x, y) = self._layout.corners(cell), self._layout.centre(cell)
        edges = zip(corners, corners[1:] + corners[:1], strict=True)
        edge_x, edge_y = min((nearest_on_segment(to, *edge) for edge in edges), key=partial(math.dist, to))
        return edge_x + (x - edge_x) * 1e-6, edge_y + (y - edge_y) * 1e-6

    def _in_sight(self, start: Vec, end: Vec) -> bool:
        steps = int(math.dist(start, end) / SIGHT_STEP) + 1
        columns, rows = self._layout.locate(np.linspace(start, end, steps + 1).T)
        return not (self._grid.take(rows * self._layout.columns + columns, mode="clip") == SOLID).any()

    def _explore(self) -> None:
        start = self._layout.cell_at(*self._level.start)
        self._seen[start] = True
        self._flood([start])
        while True:
            if gates := self._gates_that_open():
                self._open(gates)
            elif not (self._work_switches() or self._clear_zones()):
                return

    def _work_switches(self) -> bool:
        worked = {prop for prop in self._level.props if prop not in self.switched and self._can_work(prop)}
        self.switched |= worked
        return bool(worked)

    def _can_work(self, prop: Prop) -> bool:
        switch = find_component(self._archetypes, prop.archetype, Switch)
        if switch is None:
            return False
        if switch.works_by == "orb":
            return self._orb_range is not None and self.near(prop.at, self._orb_range + switch.radius)
        usable = (
            find_component(self._archetypes, prop.archetype, Usable) if switch.works_by == "use" else None
        )
        return self.near(prop.at, (usable or switch).radius)

    def _clear_zones(self) -> bool:
        done = set(map(id, self.cleared))
        waiting = [zone for zone in self._level.zones if id(zone) not in done]
        turn = min((zone.order for zone in waiting), default=0)
        ready = [zone for zone in waiting if zone.order == turn and self.enters(zone.area)]
        self.cleared += ready
        self.cut_off += [at for zone in ready for at in zone.spawns if not self.near(at, 0)]
        return bool(ready)

    def _gates_that_open(self) -> list[Gate]:
        uncleared = {zone.name for zone in self._level.zones} - {zone.name for zone in self.cleared}
        on = {prop.name for prop in self.switched}

        def opens(gate: Gate) -> bool:
            if isinstance(gate, Barrier):
                return gate.zone not in uncleared
            enough = any if gate.link.needs == "any" else all
            return bool(gate.link.switches) and enough(name in on for name in gate.link.switches)

        return [gate for gate in self.shut if opens(gate)]

    def _with_gates(self) -> NDArray[np.uint8]:
        """The ground as it stands with the gates that are still shut."""
        grid = self._ground.copy()
        for gate in self.shut:
            index = self._cells(gate.area)
            if isinstance(gate, Tide):
                grid[index] = np.where(grid[index] == OPEN, WATER, grid[index])
            elif isinstance(gate, Barrier) or gate.kind == "door":
                grid[index] = SOLID
        for bridge in self._bridges:
            index = self._cells(bridge.area)
            grid[index] = np.where(grid[index] == WATER, OPEN, grid[index])
        return grid

    def _open(self, gates: list[Gate]) -> None:
        """Take gates away, and flood on from the ground near them."""
        opened = set(gates)
        self.shut = [gate for gate in self.shut if gate not in opened]
        self._bridges += [gate for gate in gates if isinstance(gate, Mechanism) and gate.kind == "bridge"]
        self._grid = self._with_gates()
        nearby = np.zeros_like(self.reached)
        margin = max(self._dash_reach, self._leap_reach + MAX_RUN_OUT) + 2 * self._layout.spacing
        for gate in gates:
            nearby[self._cells(gate.area, margin)] = True
        self._flood(np.flatnonzero(nearby & self.reached).tolist())

    def _flood(self, frontier: list[int]) -> None:
        grid, seen, steps = self._grid.tobytes(), self._seen, self._layout.steps
        tiles = self._level.tiles.tobytes()
        while frontier:
            here = frontier.pop()
            shore = False
            for step in steps(here):
                there = here + step
                if grid[there] == RUBBLE:
                    there = self._beyond_rubble(grid, there, steps(here).index(step))
                if grid[there] == WATER:
                    shore = True
                elif grid[there] == OPEN and not seen[there]:
                    seen[there] = True
                    frontier.append(there)
            if shore or tiles[here] in DOWNHILL:
                for there in (*self._landings(grid, here), *self._leap_landings(grid, tiles, here)):
                    if not seen[there]:
                        seen[there] = True
                        frontier.append(there)

    def _beyond_rubble(self, grid: bytes, cell: int, direction: int) -> int:
        """Where a vault would land. That is still rubble if there is too much of it."""
        for _ in range(int(MAX_RUBBLE_DEPTH / self._layout.spacing)):
            if grid[cell] == RUBBLE:
                cell += self._layout.steps(cell)[direction]
        return cell

    def _landings(self, grid: bytes, shore: int) -> Iterator[int]:
        """The dry cells that a dash from the water's edge can land on, toward each of its neighbours."""
        layout = self._layout
        for direction in range(len(layout.directions)):
            here = shore
            for _ in range(int(self._dash_reach / layout.spacing) + 1):
                here += layout.steps(here)[direction]
                if grid[here] != WATER:
                    if grid[here] == OPEN:
                        yield here
                    break
        if isinstance(layout, SquareGrid):
            yield from self._diagonal_landings(grid, shore)

    def _leap_landings(self, grid: bytes, tiles: bytes, foot: int) -> Iterator[int]:
        """Where a leap lands, if this cell ends a slope that is long enough for a fast slide."""
        slide, layout = self._traversal, self._layout
        if not (slide and self._leap_reach and tiles[foot] in DOWNHILL):
            return
        (x, y), (dx, dy) = layout.centre(foot), DOWNHILL[tiles[foot]]

        def cells(direction: int, limit: float) -> Iterator[tuple[float, int]]:
            """The cells up or down the slope, as far as the first that would stop a dash."""
            for step in range(1, int(limit / SIGHT_STEP) + 1):
                gone = step * SIGHT_STEP
                cell = layout.cell_at(x + dx * gone * direction, y + dy * gone * direction)
                if grid[cell] in (SOLID, RUBBLE):
                    return
                yield gone, cell

        uphill = takewhile(lambda each: tiles[each[1]] == tiles[foot], cells(-1, self._leap_reach))
        run_up = max((gone for gone, _ in uphill), default=0.0)
        speed_squared = slide.slide_speed**2 + 2 * slide.slope_pull * run_up
        run_out = min(MAX_RUN_OUT, (speed_squared - slide.leap_speed**2) / (2 * slide.friction))
        shore = next((gone for gone, cell in cells(1, run_out) if grid[cell] == WATER), None)
        if shore is not None:
            # A slide stops a tile short of the water.
            beyond = cells(1, shore - 1 + self._leap_reach)
            yield from islice((cell for gone, cell in beyond if gone > shore and grid[cell] == OPEN), 1)

    def _diagonal_landings(self, grid: bytes, shore: int) -> Iterator[int]:
        """Squares that meet only at their corners also line up for a dash."""
        width = self._layout.columns
        for across in (-1, 1):
            for down in (-width, width):
                here = shore
                for _ in range(int(self._dash_reach / math.sqrt(2)) + 1):
                    if grid[here + across] == grid[here + down] == SOLID:
                        break
                    here += across + down
                    if grid[here] != WATER:
                        if grid[here] == OPEN:
                            yield here
                        break
