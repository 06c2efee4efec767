"""Decides which part of the world the window shows from above."""

from collections.abc import Callable

import arcade

from components.scene import Scene, View
from game.render.camera import Camera, between, widened
from game.render.hud.versus_layout import between_bars
from game.render.quads import ViewRect
from game.render.shape_canvas import pixels_of

RETURN_SECONDS = 0.4
"""How long the glide back from the free camera takes."""


class Framing:
    """Chooses between the shared camera and the free one, and fits the view to the window."""

    def __init__(self, window: arcade.Window, hud_size: Callable[[], float]) -> None:
        self._window, self._hud_size = window, hud_size
        self.camera = Camera()
        self.free_camera: View | None = None
        self._is_versus = False
        self._returning_from: View | None = None
        self._return_seconds = 0.0

    def jump(self, scene: Scene) -> None:
        """Cut to a Scene's view."""
        self.camera.jump(scene.view)
        self._is_versus, self._returning_from = scene.hud.versus is not None, None

    def follow(self, scene: Scene) -> None:
        """Take one tick's step toward a Scene's view."""
        self.camera.follow(scene.view)
        self._is_versus = scene.hud.versus is not None

    def leave_free_camera(self) -> None:
        """Start to glide back from the free camera, if it is in use."""
        if self.free_camera:
            self._returning_from, self._return_seconds, self.free_camera = self.free_camera, 0.0, None

    def update(self, seconds: float) -> None:
        """Move that glide on. It goes by the clock, since the game may be paused."""
        self._return_seconds += seconds
        if self._return_seconds >= RETURN_SECONDS:
            self._returning_from = None

    def view(self, blend: float) -> View:
        """What the window shows between two ticks, without shake."""
        width, height = pixels_of(self._window)
        view = self._clear_of_hud(self.camera.view(blend))
        if self._returning_from:
            view = between(view, self._returning_from, (1 - self._return_seconds / RETURN_SECONDS) ** 3)
        return widened(self.free_camera or view, width / height)

    def shown_rect(self, blend: float, seconds: float, shake: float) -> ViewRect:
        """The rectangle to draw in a frame. `shake` is the player's option, from 0 to 1."""
        view, (dx, dy) = self.view(blend), (0, 0) if self.free_camera else self.camera.shake(seconds)
        return self.rect_of(view._replace(x=view.x + dx * shake, y=view.y + dy * shake))

    def resting_rect(self, scene: Scene) -> ViewRect:
        """The rectangle that the shared camera shows once it has caught up with a Scene."""
        return self.rect_of(self._clear_of_hud(scene.view))

    def rect_of(self, view: View) -> ViewRect:
        """The rectangle for a view, snapped to whole pixels so that scrolling ground does not shimmer."""
        width, height = pixels_of(self._window)
        view = widened(view, width / height)
        pixel = view.width / width
        left, top = view.x - view.width / 2, view.y - view.height / 2
        return round(left / pixel) * pixel, round(top / pixel) * pixel, view.width, view.height

    def _clear_of_hud(self, view: View) -> View:
        """In versus the view is enlarged, so that the arena lies between the HUD's two bars."""
        return between_bars(view, pixels_of(self._window), self._hud_size()) if self._is_versus else view
