"""Look round the board from pause."""

from typing import TYPE_CHECKING

from components.scene import Scene
from components.units import Vec
from game.devices.device import Press
from game.devices.labels import play_labels
from game.devices.steering import heading
from game.screens.screen import Hint, Screen
from game.words import say

if TYPE_CHECKING:
    from game.screens.window import GameWindow

ZOOMS = (1.0, 1.5, 0.6)
VIEWS_A_SECOND = 0.7


class FreeCamera(Screen):
    """Any device steers it as it would a knight, and the mouse drags it."""

    def __init__(self, window: "GameWindow", scene: Scene) -> None:
        super().__init__(window)
        self._start = self.view = scene.view
        self._rows, self._columns = scene.terrain.tiles.shape
        self._zoom = 0
        self._grabbed: Vec | None = None

    def hints(self) -> list[Hint]:
        move = play_labels(self.window.devices.latest, self.session.options)["move"]
        return [Hint(move, say("hints.look")), self.hint("other", "zoom"), self.hint("back", "back")]

    def on_close(self) -> None:
        self.window.renderer.free_camera = None

    def on_press(self, press: Press) -> None:
        if press.menu == "other":
            self._zoom = (self._zoom + 1) % len(ZOOMS)
            zoom = ZOOMS[self._zoom]
            self.view = self.view._replace(width=self._start.width * zoom, height=self._start.height * zoom)
        elif press.menu in ("back", "accept"):
            self.window.audio.play("menu_back")
            self.window.pop()

    def on_pointer(self, x: float, y: float, dragging: bool) -> None:
        if dragging and self._grabbed:
            scale = self.window.renderer.canvas_per_tile
            self._pan((self._grabbed[0] - x) / scale, (self._grabbed[1] - y) / scale)
        self._grabbed = (x, y)

    def update(self, seconds: float) -> None:
        options, stride = self.session.options, self.view.width * VIEWS_A_SECOND * seconds
        for device in self.window.devices.all:
            x, y = heading(device, options, device.actions(device.held, options.bindings))
            self._pan(x * stride, y * stride)
        self.window.renderer.free_camera = self.view

    def _pan(self, x: float, y: float) -> None:
        self.view = self.view._replace(
            x=min(self._columns, max(0.0, self.view.x + x)), y=min(self._rows, max(0.0, self.view.y + y))
        )
