"""A camera that the viewer moves."""

from components.scene import Terrain, View
from game.render import Renderer

NARROWEST, WIDEST = 8.0, 120.0
"""Tiles across."""


class FreeCamera:
    """Any pan or zoom takes it off the party, from wherever it is at the time."""

    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer

    @property
    def is_free(self) -> bool:
        return self._renderer.free_camera is not None

    def toggle(self) -> None:
        self._renderer.free_camera = None if self.is_free else self._renderer.view

    def follow(self) -> None:
        self._renderer.free_camera = None

    def pan(self, right: float, down: float, terrain: Terrain) -> None:
        """By so many tiles, but never off the board."""
        view, (rows, columns) = self._view(), terrain.tiles.shape
        x, y = min(max(view.x + right, 0), columns), min(max(view.y + down, 0), rows)
        self._renderer.free_camera = view._replace(x=x, y=y)

    def zoom(self, factor: float) -> None:
        """Above 1 is closer."""
        view = self._view()
        width = min(max(view.width / factor, NARROWEST), WIDEST)
        self._renderer.free_camera = view._replace(width=width, height=view.height * width / view.width)

    def _view(self) -> View:
        return self._renderer.free_camera or self._renderer.view
