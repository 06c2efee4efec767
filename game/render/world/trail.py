"""Arrows on the floor that lead from the party toward the exit, or to the zone that must be cleared next."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from components.events import FixtureKind
from components.level import Rect, Tile, cells
from components.scene import Room, Scene
from components.units import TICK_RATE, Vec
from game.render.draw_list import DrawList
from game.render.grid import spread
from game.render.palette import GOLD, INK, paint
from game.render.tile_map import tile_map
from systems.physics.geometry import contains
from systems.physics.grids import grid_of

STEPS_A_TICK = 6
"""Steps of the search, which is spread over ticks so that it never causes a hitch."""

ARROWS = 4
SIDE_STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))
UNREACHED = 30_000
MAX_DASHED_TILES = 4
"""The arrows never point at more water than this, since a knight who followed them would drown."""


class Trail:
    """Knows how far each tile is from the way on, over dry ground where there is any."""

    def __init__(self) -> None:
        self._searched_for: object = None
        """The goals and fixtures for which the search began, or None while no trail is wanted."""
        self._searching = False
        self._seconds_shown = 0.0

    def observe(self, scene: Scene) -> None:
        """Search a little further, starting again if the goals or the ways have changed."""
        waiting = [room.area for room in scene.rooms if room.open and not room.cleared]
        if scene.hud.fighting or scene.result or not waiting:
            self._searched_for, self._seconds_shown = None, 0.0
            return
        self._tides = [
            each.area for each in scene.fixtures if each.kind == "tide" and (each.active or each.warning)
        ]
        self._grid, self._columns = grid_of(scene.terrain), {column.cell for column in scene.columns}
        # A tide with no switches drains by itself, so it does not change the route.
        active = [each[:2] for each in scene.fixtures if each.active and (each.kind != "tide" or each.wires)]
        if (waiting, active) != self._searched_for:
            self._searched_for = waiting, active
            self._mark_obstacles(tile_map(scene.terrain), active)
            exits = _exits(scene.rooms)
            self._fallback = waiting if exits else []
            self._start_search(exits or waiting)
        knights = [actor for actor in scene.actors if actor.role == "knight"]
        furthest = max((self._steps[int(knight.y), int(knight.x)] for knight in knights), default=-UNREACHED)
        if furthest == UNREACHED and not self._searching and self._fallback:
            # A barrier shuts the exit off until some other room is cleared.
            self._start_search(self._fallback)
            self._fallback = []
        for _ in range(STEPS_A_TICK if self._searching and furthest >= self._depth - STEPS_A_TICK else 0):
            self._search()
        self._seconds_shown += 1 / TICK_RATE

    def _mark_obstacles(self, tiles: NDArray[np.uint8], active: list[tuple[FixtureKind, Rect]]) -> None:
        self._open, self._wet = tiles != Tile.WALL, tiles == Tile.WATER
        self._doors = np.zeros(tiles.shape, bool)
        for kind, area in active:
            self._open[cells(area)] &= kind != "barrier"
            self._wet[cells(area)] = kind == "tide"
            self._doors[cells(area)] = kind == "door"
        self._avoided = self._wet | self._doors

    def _start_search(self, goals: list[Rect]) -> None:
        self._searching, self._depth = True, 0
        self._reached = np.zeros(self._open.shape, bool)
        for area in goals:
            self._reached[cells(area)] = self._open[cells(area)] & ~self._avoided[cells(area)]
        self._steps = np.where(self._reached, 0, UNREACHED).astype(np.int32)

    def _search(self) -> None:
        frontier = spread(self._reached) & self._open & ~self._reached
        dry = frontier & ~self._avoided
        fresh = dry if dry.any() else frontier
        self._depth += 1
        self._steps[fresh] = self._depth
        self._reached |= fresh
        self._searching = bool(fresh.any())

    def route(self, start: Vec, length: int) -> list[Vec]:
        """The middles of the next tiles on the way from a point, stopping short of whatever is in the way.

        It is empty if the water is too wide to dash over, as at a puzzle that is still to be solved.
        """
        way = self._way_from(int(start[0]), int(start[1]))
        points: list[Vec] = []
        for x, y in islice(way, length):
            if self._wet[y, x]:
                wet = sum(self._wet[row, column] for column, row in islice(way, 2 * MAX_DASHED_TILES))
                return points if 1 + wet <= MAX_DASHED_TILES else []
            if self._doors[y, x] or any(contains(tide, (x, y)) for tide in self._tides):
                break
            if self._grid.cell_at(x + 0.5, y + 0.5) in self._columns:
                break
            points.append((x + 0.5, y + 0.5))
        return points

    def _way_from(self, x: int, y: int) -> Iterator[tuple[int, int]]:
        while self._searched_for and 0 < self._steps[y, x] < UNREACHED:
            steps = self._steps
            ways = [
                (dx, dy)
                for dx, dy in SIDE_STEPS
                if max(steps[y, x + dx], steps[y + dy, x]) <= steps[y, x] + 1
            ]
            dx, dy = min(ways or SIDE_STEPS[:4], key=lambda way: steps[y + way[1], x + way[0]])
            x, y = x + dx, y + dy
            yield x, y

    def draw(self, draw_list: DrawList, start: Vec) -> None:
        """A few arrows, with a pulse running along them."""
        points = [start, *self.route(start, 2 * ARROWS + 2)]
        strength = min(1.0, max(0.0, self._seconds_shown - 1))
        for index in range(2, len(points) - 1, 2) if strength else ():
            (back_x, back_y), (on_x, on_y) = points[index - 1], points[index + 1]
            x, y, heading = (back_x + on_x) / 2, (back_y + on_y) / 2, math.atan2(on_y - back_y, on_x - back_x)
            alpha = strength * (0.65 + 0.35 * math.sin(draw_list.seconds * 5 - index * 0.6))
            for width, colour in (0.2, INK), (0.11, GOLD):
                for side in -2.4, 2.4:
                    wing = x + math.cos(heading + side) * 0.4, y + math.sin(heading + side) * 0.4
                    draw_list.warnings.stroke(wing, (x, y), width, paint(colour, alpha))


def _exits(rooms: Sequence[Room]) -> list[Rect]:
    """The rooms where the board is won or left, unless others must be cleared before them."""
    exits = [room for room in rooms if room.goal]
    exits = exits or [room for room in rooms if any(way != "vault" for way, _, _ in room.landmarks)]
    return [room.area for room in exits if room.open or room.cleared]
