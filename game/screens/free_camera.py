"""A camera that the player moves, from pause or in a replay."""

from collections.abc import Set

from components.scene import Terrain, View
from components.units import Vec
from game.devices.commands import heading
from game.screens.ui.screen import Window
from systems.physics.grids import grid_of

MIN_WIDTH, MAX_WIDTH = 8.0, 80.0
"""The limits on the view's width, in tiles. A wider view has more terrain than the renderer keeps baked."""
VIEWS_A_SECOND = 0.7
WHEEL_ZOOMS = {"WHEEL_UP": 1.15, "WHEEL_DOWN": 1 / 1.15}


class FreeCamera:
    """A camera that follows the party until the player first pans or zooms it."""

    def __init__(self, window: Window) -> None:
        self._window, self._renderer = window, window.renderer
        self.drag_anchor: Vec | None = None
        """The point on the canvas at which the mouse is dragging the picture."""

    @property
    def is_free(self) -> bool:
        return self._renderer.free_camera is not None

    def toggle(self) -> None:
        if self.is_free:
            self.follow()
        else:
            self._renderer.free_camera = self._renderer.view

    def follow(self) -> None:
        self._renderer.leave_free_camera()

    def steer(self, seconds: float, terrain: Terrain, ignoring: Set[str] = frozenset()) -> None:
        """Pan the camera with any device's movement controls."""
        options, stride = self._window.session.options, self._view().width * VIEWS_A_SECOND * seconds
        for device in self._window.devices.all:
            x, y = heading(device, options, device.actions(device.held - ignoring, options.bindings))
            if x or y:
                self._pan(x * stride, y * stride, terrain)

    def drag(self, x: float, y: float, terrain: Terrain) -> None:
        """During a drag, pan so that the grabbed point stays under the mouse."""
        if self.drag_anchor:
            scale = self._renderer.canvas_per_tile
            self._pan((self.drag_anchor[0] - x) / scale, (self.drag_anchor[1] - y) / scale, terrain)
            self.drag_anchor = (x, y)

    def zoom(self, factor: float) -> None:
        """Zoom by a factor. Above 1 moves closer."""
        view = self._view()
        width = min(max(view.width / factor, MIN_WIDTH), MAX_WIDTH)
        self._renderer.free_camera = view._replace(width=width, height=view.height * width / view.width)

    def _pan(self, right: float, down: float, terrain: Terrain) -> None:
        view, (width, height) = self._view(), grid_of(terrain).size
        x, y = min(max(view.x + right, 0), width), min(max(view.y + down, 0), height)
        self._renderer.free_camera = view._replace(x=x, y=y)

    def _view(self) -> View:
        return self._renderer.free_camera or self._renderer.view
