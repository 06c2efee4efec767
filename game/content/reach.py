"""Where a party can get to on a level, found by a flood fill that opens gates as it goes."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from components import Dash, Footing, Motion, Switch, Traversal, Usable
from components.level import Barrier, Level, Mechanism, Prop, Tide, Tile, Zone, cells
from components.units import Vec
from game.content.bundles import part
from systems.content import Content
from systems.dash.traversal import MAX_RUBBLE_DEPTH

OPEN, SOLID, WATER, RUBBLE = range(4)
"""What a tile is to a knight."""
SIGHT_STEP = 0.25
"""Tiles between the samples of a line of sight."""

Gate = Barrier | Mechanism | Tide


def _beyond_rubble(grid: bytes, rubble: int, step: int) -> int:
    """Where a vault would land. That is still rubble if there is too much of it."""
    for _ in range(MAX_RUBBLE_DEPTH):
        if grid[rubble] == RUBBLE:
            rubble += step
    return rubble


class Reach:
    """Floods out from the start, clearing zones and working switches as it reaches them.

    A knight walks, slides under arches, vaults narrow rubble and dashes over narrow water.
    """

    def __init__(self, level: Level, content: Content, *, orb: bool) -> None:
        self._level, self._archetypes = level, content.archetypes
        knight = content.rules.lives.knight
        dash, motion = part(self._archetypes, knight, Dash), part(self._archetypes, knight, Motion)
        footing = part(self._archetypes, knight, Footing)
        self._dash_reach = dash.speed * dash.duration if dash and footing else 0.0
        # A knight can also wade for a moment before the dash and after it.
        self._dash_reach += 2 * footing.grace * motion.speed if footing and motion else 0.0
        self._orb_range = content.rules.orb.range if orb else None

        ground = np.full(len(Tile), OPEN, np.uint8)
        ground[[Tile.WALL, Tile.WATER]] = SOLID, WATER
        can_vault = part(self._archetypes, knight, Traversal) is not None
        ground[[Tile.RUBBLE_LOW, Tile.RUBBLE_HIGH]] = RUBBLE if can_vault else SOLID
        ground[Tile.ARCH] = OPEN if can_vault and dash else SOLID
        self._ground = ground[level.tiles]
        self._width = level.tiles.shape[1]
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
        self._play()

    def near(self, at: Vec, radius: float) -> bool:
        """Whether a knight can stand within a distance of a point, with no wall between."""
        span = math.ceil(radius)
        left, top = max(int(at[0]) - span, 0), max(int(at[1]) - span, 0)
        window = self.reached[top : max(int(at[1]) + span + 1, 0), left : max(int(at[0]) + span + 1, 0)]
        for row, column in np.argwhere(window).tolist():
            x = min(max(at[0], left + column), left + column + 0.99)
            y = min(max(at[1], top + row), top + row + 0.99)
            if math.dist(at, (x, y)) <= radius and self._in_sight(at, (x, y)):
                return True
        return False

    def _in_sight(self, start: Vec, end: Vec) -> bool:
        steps = int(math.dist(start, end) / SIGHT_STEP) + 1
        xs, ys = (np.linspace(start[axis], end[axis], steps + 1).astype(int) for axis in (0, 1))
        return not (self._grid.take(ys * self._width + xs, mode="clip") == SOLID).any()

    def _play(self) -> None:
        x, y = self._level.start
        self._seen[int(y) * self._width + int(x)] = True
        self._flood([int(y) * self._width + int(x)])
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
        switch = part(self._archetypes, prop.archetype, Switch)
        if switch is None:
            return False
        if switch.works_by == "orb":
            return self._orb_range is not None and self.near(prop.at, self._orb_range + switch.radius)
        usable = part(self._archetypes, prop.archetype, Usable) if switch.works_by == "use" else None
        return self.near(prop.at, (usable or switch).radius)

    def _clear_zones(self) -> bool:
        done = set(map(id, self.cleared))
        waiting = [zone for zone in self._level.zones if id(zone) not in done]
        turn = min((zone.order for zone in waiting), default=0)
        ready = [zone for zone in waiting if zone.order == turn and self.reached[cells(zone.area)].any()]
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
            patch = grid[cells(gate.area)]
            if isinstance(gate, Tide):
                patch[patch == OPEN] = WATER
            elif isinstance(gate, Barrier) or gate.kind == "door":
                patch[:] = SOLID
        for bridge in self._bridges:
            patch = grid[cells(bridge.area)]
            patch[patch == WATER] = OPEN
        return grid

    def _open(self, gates: list[Gate]) -> None:
        """Take gates away, and flood on from the ground near them."""
        opened = set(gates)
        self.shut = [gate for gate in self.shut if gate not in opened]
        self._bridges += [gate for gate in gates if isinstance(gate, Mechanism) and gate.kind == "bridge"]
        self._grid = self._with_gates()
        nearby = np.zeros_like(self.reached)
        span = math.ceil(self._dash_reach) + 2
        for x, y, width, height in (gate.area for gate in gates):
            nearby[max(y - span, 0) : y + height + span, max(x - span, 0) : x + width + span] = True
        self._flood(np.flatnonzero(nearby & self.reached).tolist())

    def _flood(self, frontier: list[int]) -> None:
        grid, seen, width = self._grid.tobytes(), self._seen, self._width
        while frontier:
            here = frontier.pop()
            shore = False
            for there in (here - 1, here + 1, here - width, here + width):
                if grid[there] == RUBBLE:
                    there = _beyond_rubble(grid, there, there - here)
                if grid[there] == WATER:
                    shore = True
                elif grid[there] == OPEN and not seen[there]:
                    seen[there] = True
                    frontier.append(there)
            if shore:
                for there in self._landings(grid, here):
                    if not seen[there]:
                        seen[there] = True
                        frontier.append(there)

    def _landings(self, grid: bytes, shore: int) -> Iterator[int]:
        """The dry tiles that a dash from the water's edge can land on, in each of eight directions."""
        width = self._width
        for across in (-1, 0, 1):
            for down in (-width, 0, width):
                here = shore
                for _ in range(int(self._dash_reach / (math.sqrt(2) if across and down else 1)) + 1):
                    if grid[here + across] == grid[here + down] == SOLID:
                        break
                    here += across + down
                    if grid[here] != WATER:
                        if grid[here] == OPEN:
                            yield here
                        break
