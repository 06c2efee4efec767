"""What the party has explored: the rooms that it has seen, and the passages out of them."""

import numpy as np

from components.level import Tile, cells
from components.scene import Scene
from game.render.grid import Floats, Mask, grown, spread

LONGEST_PASSAGE = 96
"""Tiles of passage that are revealed at once. Walking on reveals more."""

FRINGE = (1.0, 1.0, 0.75, 0.45, 0.18)
"""How well the walls are seen at each tile from explored ground."""


def explored(scene: Scene, known: Mask) -> Mask:
    """The ground that can be reached from what is known, without entering an unseen room."""
    passable = scene.terrain.tiles != Tile.WALL
    reached = known.copy()
    for room in scene.rooms:
        if not room.seen:
            passable[cells(room.area)] = False
    for room in scene.rooms:
        if room.seen:
            passable[cells(room.area)] = scene.terrain.tiles[cells(room.area)] != Tile.WALL
            reached[cells(room.area)] = passable[cells(room.area)]
    for actor in scene.actors:
        if actor.role == "knight":
            reached[int(actor.y), int(actor.x)] = True
    for _ in range(LONGEST_PASSAGE):
        before, reached = reached, reached | spread(reached) & passable
        if np.array_equal(before, reached):
            break
    return reached


def clarity(scene: Scene, reached: Mask) -> Floats:
    """How well each tile is seen, from 0 to 1."""
    seen = reached.astype(np.float32)
    walls, near = scene.terrain.tiles == Tile.WALL, reached
    for step, strength in enumerate(FRINGE):
        near = grown(near) & (walls | near) if step else grown(near)
        seen = np.maximum(seen, near * np.float32(strength))
    return seen


class Sight:
    """Follows the party's exploring, and fades in what it finds."""

    def __init__(self, scene: Scene) -> None:
        self.reached: Mask = np.full(scene.terrain.tiles.shape, not scene.terrain.fog)
        self.seen: Floats = np.ones(self.reached.shape, np.float32)
        self._rooms: tuple[bool, ...] | None = None
        self._goal = self.seen
        self._fading = 0
        self.observe(scene)
        self.seen, self._fading = self._goal, 0

    def observe(self, scene: Scene) -> None:
        """Take in a tick. `reached` and `seen` are replaced, never changed, so that a change shows."""
        if not scene.terrain.fog:
            return
        rooms = tuple(room.seen for room in scene.rooms)
        knights = (actor for actor in scene.actors if actor.role == "knight")
        if rooms != self._rooms or not all(self.reached[int(knight.y), int(knight.x)] for knight in knights):
            self._rooms, self.reached = rooms, explored(scene, self.reached)
            self._goal, self._fading = clarity(scene, self.reached), 20
        if self._fading:
            self.seen = self.seen + (self._goal - self.seen) / self._fading
            self._fading -= 1

    def hides(self, x: float, y: float) -> bool:
        """Whether a point is under the fog."""
        rows, columns = self.seen.shape
        return bool(self.seen[min(max(int(y), 0), rows - 1), min(max(int(x), 0), columns - 1)] < 0.5)
