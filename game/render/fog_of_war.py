"""The fog of war. It lifts from the rooms that the party has seen, and from the passages out of them."""

import numpy as np

from components.level import Tile, cells
from components.scene import Scene
from game.render.grid import Floats, Mask, grown, spread
from game.render.tile_map import tile_map

MAX_PASSAGE = 96
"""How many tiles of a passage are revealed at once. Walking along it reveals more."""

FADE_TICKS = 20

FRINGE = (1.0, 1.0, 0.75, 0.45, 0.18)
"""The visibility of walls at 1, 2, 3 and more tiles from explored ground."""


def explored(scene: Scene, known: Mask) -> Mask:
    """Flood fill from the known ground and the knights, without entering a room that has not been seen."""
    open_ground = tile_map(scene.terrain) != Tile.WALL
    passable, reached = open_ground.copy(), known.copy()
    for room in scene.rooms:
        if not room.seen:
            passable[cells(room.area)] = False
    for room in scene.rooms:
        if room.seen:
            passable[cells(room.area)] = open_ground[cells(room.area)]
            reached[cells(room.area)] = passable[cells(room.area)]
    for actor in scene.actors:
        if actor.role == "knight":
            reached[int(actor.y), int(actor.x)] = True
    for _ in range(MAX_PASSAGE):
        before, reached = reached, reached | spread(reached) & passable
        if np.array_equal(before, reached):
            break
    return reached


def visibility(scene: Scene, reached: Mask) -> Floats:
    """How well each tile is seen, from 0 to 1."""
    seen = reached.astype(np.float32)
    walls, near = tile_map(scene.terrain) == Tile.WALL, reached
    for step, strength in enumerate(FRINGE):
        near = grown(near) & (walls | near) if step else grown(near)
        seen = np.maximum(seen, near * np.float32(strength))
    return seen


class FogOfWar:
    """Follows the party's exploring, and fades in what it finds."""

    def __init__(self, scene: Scene) -> None:
        self.reached: Mask = np.full(tile_map(scene.terrain).shape, not scene.terrain.fog)
        self.seen: Floats = np.ones(self.reached.shape, np.float32)
        self._rooms: tuple[bool, ...] | None = None
        self._goal = self.seen
        self._fading = 0
        self.observe(scene)
        self.seen, self._fading = self._goal, 0

    def observe(self, scene: Scene) -> None:
        """Update for a tick.

        `reached` and `seen` are replaced when they change, so callers can compare by `is`.
        """
        if not scene.terrain.fog:
            return
        rooms = tuple(room.seen for room in scene.rooms)
        knights = (actor for actor in scene.actors if actor.role == "knight")
        if rooms != self._rooms or not all(self.reached[int(knight.y), int(knight.x)] for knight in knights):
            self._rooms, self.reached = rooms, explored(scene, self.reached)
            self._goal, self._fading = visibility(scene, self.reached), FADE_TICKS
        if self._fading:
            self.seen = self.seen + (self._goal - self.seen) / self._fading
            self._fading -= 1

    def hides(self, x: float, y: float) -> bool:
        """Whether a point is under the fog."""
        rows, columns = self.seen.shape
        return bool(self.seen[min(max(int(y), 0), rows - 1), min(max(int(x), 0), columns - 1)] < 0.5)
