"""Arrows on the floor that lead from the party to the next open zone."""

import math

import numpy as np

from components.level import Tile, cells
from components.scene import Scene
from components.units import Vec
from game.render.draw_list import DrawList
from game.render.grid import spread
from game.render.palette import GOLD, INK, paint

STEPS_A_TICK = 6
"""Of the search, which is spread over ticks so that it never causes a hitch."""

ARROWS = 4
SIDE_STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))
UNREACHED = 30_000


class Trail:
    """Knows how far each tile is from the nearest open zone, over dry ground where there is any."""

    def __init__(self) -> None:
        self._asked: object = None
        self._searching = False
        self._shown = 0.0

    def observe(self, scene: Scene) -> None:
        """Search a little further, starting again if the goals or the ways have changed."""
        goals = [room.area for room in scene.rooms if room.open and not room.cleared]
        if scene.hud.fighting or scene.result or not goals:
            self._asked, self._shown = None, 0.0
            return
        self._tides = [
            each.area for each in scene.fixtures if each.kind == "tide" and (each.active or each.warning)
        ]
        shut = [each[:2] for each in scene.fixtures if each.active and each.kind != "tide"]
        if (goals, shut) != self._asked:
            self._asked, self._searching, self._depth = (goals, shut), True, 0
            tiles = scene.terrain.tiles
            self._open, self._awkward = tiles != Tile.WALL, tiles == Tile.WATER
            self._reached = np.zeros(tiles.shape, bool)
            for kind, area in shut:
                self._open[cells(area)] &= kind != "barrier"
                self._awkward[cells(area)] = kind == "door"
            for area in goals:
                self._reached[cells(area)] = self._open[cells(area)] & ~self._awkward[cells(area)]
            self._steps = np.where(self._reached, 0, UNREACHED).astype(np.int32)
        knights = [actor for actor in scene.actors if actor.role == "knight"]
        found = all(
            self._steps[int(knight.y), int(knight.x)] < self._depth - STEPS_A_TICK for knight in knights
        )
        for _ in range(STEPS_A_TICK if self._searching and not found else 0):
            self._search()
        self._shown += 1 / 60

    def _search(self) -> None:
        frontier = spread(self._reached) & self._open & ~self._reached
        dry = frontier & ~self._awkward
        fresh = dry if dry.any() else frontier
        self._depth += 1
        self._steps[fresh] = self._depth
        self._reached |= fresh
        self._searching = bool(fresh.any())

    def route(self, start: Vec, length: int) -> list[Vec]:
        """The middles of the next tiles on the way from a point, stopping short of water and shut doors."""
        x, y = int(start[0]), int(start[1])
        points: list[Vec] = []
        while self._asked and len(points) < length and 0 < self._steps[y, x] < UNREACHED:
            steps = self._steps
            ways = [
                (dx, dy)
                for dx, dy in SIDE_STEPS
                if max(steps[y, x + dx], steps[y + dy, x]) <= steps[y, x] + 1
            ]
            dx, dy = min(ways or SIDE_STEPS[:4], key=lambda way: steps[y + way[1], x + way[0]])
            x, y = x + dx, y + dy
            if self._awkward[y, x] or any(
                0 <= x - at.x < at.width and 0 <= y - at.y < at.height for at in self._tides
            ):
                break
            points.append((x + 0.5, y + 0.5))
        return points

    def draw(self, draw_list: DrawList, start: Vec) -> None:
        """A few arrows, with a pulse running along them."""
        points = [start, *self.route(start, 2 * ARROWS + 2)]
        strength = min(1.0, max(0.0, self._shown - 1))
        for index in range(2, len(points) - 1, 2) if strength else ():
            (back_x, back_y), (on_x, on_y) = points[index - 1], points[index + 1]
            x, y, heading = (back_x + on_x) / 2, (back_y + on_y) / 2, math.atan2(on_y - back_y, on_x - back_x)
            alpha = strength * (0.65 + 0.35 * math.sin(draw_list.seconds * 5 - index * 0.6))
            for width, colour in (0.2, INK), (0.11, GOLD):
                for side in -2.4, 2.4:
                    wing = x + math.cos(heading + side) * 0.4, y + math.sin(heading + side) * 0.4
                    draw_list.warnings.stroke(wing, (x, y), width, paint(colour, alpha))
