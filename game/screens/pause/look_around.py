"""The screen that lets a player move the camera round the board while paused."""

from components.scene import Scene
from game.content.words import say
from game.devices.device import Press
from game.devices.labels import play_labels
from game.screens.free_camera import WHEEL_ZOOMS, FreeCamera
from game.screens.ui.hints import Hint
from game.screens.ui.screen import Screen, Window

ZOOMS = (0.6, 2.5, 1 / 1.5)
"""The zoom factors that the zoom button cycles through: out, close in, and back to the start."""


class LookAround(Screen):
    """Pans with any device's movement controls. The mouse can also drag and zoom."""

    def __init__(self, window: Window, scene: Scene) -> None:
        super().__init__(window)
        self._camera = FreeCamera(window)
        self._terrain = scene.terrain
        self._zoom = 0

    def hints(self) -> list[Hint]:
        move = play_labels(self.window.devices.latest, self.session.options)["move"]
        return [Hint(move, say("hints.look")), self.hint("other", "zoom"), self.hint("back", "back")]

    def on_close(self) -> None:
        self._camera.follow()

    def on_press(self, press: Press) -> None:
        if press.control in WHEEL_ZOOMS:
            self._camera.zoom(WHEEL_ZOOMS[press.control])
        elif press.menu == "other":
            self._camera.zoom(ZOOMS[self._zoom])
            self._zoom = (self._zoom + 1) % len(ZOOMS)
        elif press.menu in ("back", "accept"):
            self.go_back()

    def on_click(self, x: float, y: float) -> None:
        self._camera.drag_anchor = (x, y)

    def on_pointer(self, x: float, y: float, dragging: bool) -> None:
        if dragging:
            self._camera.drag(x, y, self._terrain)
        else:
            self._camera.drag_anchor = None

    def update(self, seconds: float) -> None:
        self._camera.steer(seconds, self._terrain)
