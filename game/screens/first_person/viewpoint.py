"""Glides the camera into and out of a knight's eyes, and moves the audio listener with it."""

from dataclasses import replace

from components.scene import Scene
from game.audio.cues import AudioListener
from game.render.first_person.eye import Eye, knight_of
from game.screens.first_person.head import Head
from game.screens.ui.screen import Window

GLIDE_SECONDS = 0.6
FALL_SECONDS = 0.45
"""After a death the eye sinks for this long. Then the camera rises, to show the killer and any rescue."""


class Viewpoint:
    """Sets the renderer's eye, for a run or a replay."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._head = Head()
        self._eye = Eye()
        self._blend: float | None = None
        self._dead_seconds = 0.0
        self.is_waiting = False
        """Whether the view is still from above because first person is being prepared."""

    def update(self, scene: Scene, wanted: Eye | None, seconds: float, game_speed: float) -> None:
        """Move toward the `wanted` eye, or toward the view from above. The first frame starts there."""
        window, options = self._window, self._window.session.options
        if wanted and (wanted.seat == self._eye.seat or not self._blend):
            self._eye = wanted
        knight = knight_of(scene, self._eye.seat)
        self._dead_seconds = 0.0 if knight else self._dead_seconds + seconds
        is_inside = wanted is self._eye and self._dead_seconds < FALL_SECONDS and not scene.result
        if self._blend is None:
            self._blend = float(is_inside)
        at = (knight.x, knight.y) if knight else (scene.view.x, scene.view.y)
        self.is_waiting = is_inside and not self._blend and not window.renderer.prepare_first_person(at)
        is_inside = is_inside and not self.is_waiting
        self._blend = min(1.0, max(0.0, self._blend + (seconds if is_inside else -seconds) / GLIDE_SECONDS))
        if not self._blend:
            self.close()
            return
        self._head.update(scene, knight, seconds * game_speed)
        eye = replace(self._eye, blend=self._blend, field_of_view=options.field_of_view)
        window.renderer.eye = self._head.moved(eye, options.head_motion / 100)
        projection = window.renderer.projection
        window.audio.listener = AudioListener(*projection.focus, projection.yaw) if projection else None

    def close(self) -> None:
        """Cut to the view from above."""
        self._window.renderer.eye = self._window.audio.listener = None
        self._head = Head()
