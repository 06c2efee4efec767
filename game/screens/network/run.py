"""The screen that shows a run which several machines share."""

from components.scene import Scene
from game.content.words import say
from game.devices.device import Device, Press
from game.devices.labels import play_labels
from game.play.loop import Seats
from game.play.network.host_link import HostLink
from game.play.network.link import NetworkLink, NetworkPlay
from game.play.network.seats import NetworkSeats
from game.play.run_source import RunSource
from game.render import Canvas
from game.screens.free_camera import WHEEL_ZOOMS, FreeCamera
from game.screens.network.pause import NetworkPause, NetworkVersusPause
from game.screens.network.results import NetworkResults, NetworkVersusResults, start_hosted_run
from game.screens.network.status import ConnectionStatus, draw_name_tags
from game.screens.play_hints import draw_clear_of_hud
from game.screens.run import Run
from game.screens.ui.hints import Hint
from game.screens.ui.screen import Window
from game.storage.saved_runs import SavedRun

NAME_TAG_SECONDS = 5.0
"""Names show under the knights for this long after the run opens, and after anyone changes seat."""


class NetworkRun(Run):
    """A machine with no seat watches, and its players move the camera instead of a knight."""

    play: NetworkPlay

    def __init__(self, window: Window, link: NetworkLink, play: NetworkPlay) -> None:
        self.link, self.play = link, play
        super().__init__(window, play.match.settings, at_once=True)
        self.status = ConnectionStatus(link, play)
        self._camera = FreeCamera(window)
        self._tagged, self._tag_seconds = link.names, NAME_TAG_SECONDS
        play.is_loading = True

    @property
    def people(self) -> dict[int, Device]:
        return self.link.people

    @property
    def names(self) -> dict[int, str]:
        return self._tagged

    def retry(self) -> None:
        if isinstance(self.link, HostLink):
            start_hosted_run(self.window, self.link)

    def on_close(self) -> None:
        self._camera.follow()
        super().on_close()

    def on_focus_lost(self) -> None:
        """Open the menu only if that would pause the match. Otherwise it would just hide the fight."""
        if self.link.is_host and self.play.can_pause:
            super().on_focus_lost()

    def on_press(self, press: Press) -> None:
        if not self.people and press.control in WHEEL_ZOOMS:
            self._camera.zoom(WHEEL_ZOOMS[press.control])
        elif not self.people and press.menu == "accept" and press.action != "pause":
            self._camera.follow()
        else:
            super().on_press(press)

    def update(self, seconds: float) -> None:
        if self.people:
            self._camera.follow()
        else:
            self._camera.steer(seconds, self.scene.terrain)
        if self.loader.is_done:
            self._tag_seconds -= seconds
        super().update(seconds)

    def draw(self, canvas: Canvas) -> None:
        if self.loader.is_done and (self._tag_seconds > 0 or not self.people):
            draw_name_tags(canvas, self.window.renderer, self.scene, self.names)
        super().draw(canvas)

    def draw_with_hud(self, canvas: Canvas) -> None:
        super().draw_with_hud(canvas)
        if not self.scene.result:
            self.status.draw(canvas)
            if not self.people:
                self._draw_spectator_hints(canvas)

    def _open(self, resumed: SavedRun | None) -> tuple[RunSource, Seats]:
        return self.play, NetworkSeats(self.link, self._cursor)

    def _speed(self) -> float:
        """Everyone plays at the host's speed, so the game speed option does not apply."""
        return self.play.speed

    def _advance(self, seconds: float) -> None:
        if self.link.names != self._tagged and not self.scene.result:
            self._tagged, self._tag_seconds = self.link.names, NAME_TAG_SECONDS
        self.play.is_loading = not self.loader.is_done
        self.status.update(seconds)
        super()._advance(seconds)

    def _show(self, scene: Scene, *, is_new_board: bool) -> None:
        super()._show(scene, is_new_board=is_new_board)
        self.play.is_loading = not self.loader.is_done
        if is_new_board:
            self._camera.follow()

    def _pause(self) -> None:
        self.window.audio.play("pause")
        self.window.audio.set_paused(self.play.can_pause)
        pause = NetworkVersusPause if self.scene.hud.versus else NetworkPause
        self.window.push(pause(self.window, self, self.link))

    def _show_results(self) -> None:
        results = NetworkVersusResults if self.scene.hud.versus else NetworkResults
        self.window.push(results(self.window, self, self.link))

    def _draw_spectator_hints(self, canvas: Canvas) -> None:
        labels = play_labels(self.window.devices.latest, self.session.options)
        hints = [
            Hint(labels["move"], say("hints.look")),
            self.hint("accept", "follow"),
            Hint(labels["pause"], say("online.menu")),
        ]
        draw_clear_of_hud(canvas, self.window, self.scene, hints)
