"""Turning the jumps that a rollback makes into glides."""

from collections.abc import Collection
from dataclasses import replace

from components.scene import Scene
from components.units import Vec
from game.network.rollback.shot_smoothing import MIN_GLIDE, ShotSmoothing

DECAY = 0.8
"""The fraction of a correction that is left after each tick."""
MAX_GLIDE = 4.0
"""Tiles. A larger correction is shown at once."""
CAMERA = -1
"""Stands for the view among the actors' ids."""


class Smoothing:
    """Draws each corrected body and bullet where it was, and closes the gap over a few ticks."""

    def __init__(self) -> None:
        self._offsets: dict[int, Vec] = {}
        self._shots = ShotSmoothing(DECAY)

    def correct(self, before: Scene, after: Scene) -> None:
        """Take the same tick as it was predicted before and after a rollback."""
        if before.terrain.key != after.terrain.key:
            self._offsets.clear()
            self._shots.clear()
            return
        self._shots.correct(before.shots, after.shots)
        was = _places(before)
        for body, (kind, x, y) in _places(after).items():
            if body in was and was[body][0] == kind:
                dx, dy = self._offsets.get(body, (0.0, 0.0))
                self._offsets[body] = dx + was[body][1] - x, dy + was[body][2] - y

    def apply(self, scene: Scene, own_seats: Collection[int]) -> Scene:
        """The Scene to show. Call it once a tick."""
        knights = [
            (each.x, each.y) for each in scene.actors if each.role == "knight" and each.seat in own_seats
        ]
        if (shots := self._shots.apply(scene.shots, knights)) is not scene.shots:
            scene = replace(scene, shots=shots)
        self._offsets = offsets = {
            body: (dx * DECAY, dy * DECAY)
            for body, (dx, dy) in self._offsets.items()
            if MIN_GLIDE < max(abs(dx), abs(dy)) < MAX_GLIDE
        }
        if not offsets:
            return scene
        actors = tuple(
            replace(actor, x=actor.x + offset[0], y=actor.y + offset[1])
            if (offset := offsets.get(actor.id))
            else actor
            for actor in scene.actors
        )
        dx, dy = offsets.get(CAMERA, (0.0, 0.0))
        return replace(
            scene, actors=actors, view=scene.view._replace(x=scene.view.x + dx, y=scene.view.y + dy)
        )


def _places(scene: Scene) -> dict[int, tuple[str, float, float]]:
    places = {actor.id: (actor.archetype, actor.x, actor.y) for actor in scene.actors}
    return places | {CAMERA: ("", scene.view.x, scene.view.y)}
