"""Look round the board from pause."""

from typing import TYPE_CHECKING

from components.scene import Scene
from components.units import Vec
from game.devices.device import Press
from game.devices.labels import play_labels
from game.devices.steering import heading
from game.screens.replay.free_camera import FreeCamera
from game.screens.screen import Hint, Screen
from game.words import say

if TYPE_CHECKING:
    from game.screens.window import GameWindow

ZOOMS = (0.6, 2.5, 1 / 1.5)
"""Out, right in, and back to where it began."""
VIEWS_A_SECOND = 0.7


class LookAround(Screen):
    """Any device steers it as it would a knight, and the mouse drags it."""

    def __init__(self, window: "GameWindow", scene: Scene) -> None:
        super().__init__(window)
        self._camera = FreeCamera(window.renderer)
        self._terrain = scene.terrain
        self._zoom = 0
        self._grabbed: Vec | None = None

    def hints(self) -> list[Hint]:
        move = play_labels(self.window.devices.latest, self.session.options)["move"]
        return [Hint(move, say("hints.look")), self.hint("other", "zoom"), self.hint("back", "back")]

    def on_close(self) -> None:
        self._camera.follow()

    def on_press(self, press: Press) -> None:
        if press.menu == "other":
            self._camera.zoom(ZOOMS[self._zoom])
            self._zoom = (self._zoom + 1) % len(ZOOMS)
        elif press.menu in ("back", "accept"):
            self.window.audio.play("menu_back")
            self.window.pop()

    def on_pointer(self, x: float, y: float, dragging: bool) -> None:
        if dragging and self._grabbed:
            scale = self.window.renderer.canvas_per_tile
            self._camera.pan((self._grabbed[0] - x) / scale, (self._grabbed[1] - y) / scale, self._terrain)
        self._grabbed = (x, y)

    def update(self, seconds: float) -> None:
        options, stride = self.session.options, self.window.renderer.view.width * VIEWS_A_SECOND * seconds
        for device in self.window.devices.all:
            x, y = heading(device, options, device.actions(device.held, options.bindings))
            self._camera.pan(x * stride, y * stride, self._terrain)
