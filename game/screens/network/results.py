"""The results of a network run, and what each machine may do next."""

from game.content.words import say
from game.devices.device import Device
from game.errors import BadInputError
from game.play.network.guest_link import GuestLink
from game.play.network.host_link import HostLink
from game.play.network.link import NetworkLink
from game.screens.results.screen import Results
from game.screens.run_in_play import RunInPlay
from game.screens.ui.hints import Hint
from game.screens.ui.question import Question
from game.screens.ui.rows import Row
from game.screens.ui.screen import Window
from game.screens.versus.results import VersusResults
from game.storage.continuing import Continuation


def start_hosted_run(window: Window, link: HostLink, resumed: Continuation | None = None) -> None:
    """Start a run for everyone, or say why the seats do not suit it. The lobby then opens its screen."""
    try:
        link.start(resumed)
    except BadInputError as error:
        link.end_run()
        window.notices.post(str(error))


class NetworkResults(Results):
    """The host starts the next run with one press, and the guests are taken into it."""

    def __init__(self, window: Window, run: RunInPlay, link: NetworkLink) -> None:
        self._link = link
        super().__init__(window, run)

    def rows(self) -> list[Row]:
        save = self._save if self.run.play.finish().replay else None
        question = "stop_hosting" if self._link.is_host else "leave_game"
        leave = Row(
            say("online.stop_hosting" if self._link.is_host else "online.leave"),
            lambda _: self.window.push(Question(self.window, question, self.window.go_home)),
        )
        return [
            self._again_row(),
            Row(say("online.to_lobby"), self.back),
            Row(say("results.save"), save),
            leave,
        ]

    def hints(self) -> list[Hint]:
        return [*super().hints()[:-1], self.hint("back", "lobby")]

    def back(self, device: Device) -> None:
        """Return to the lobby. If the host does, so does every guest who has left the results."""
        self.window.audio.play("menu_back")
        if isinstance(self._link, HostLink):
            self._link.end_run()
        while len(self.window.screens) > 1:
            self.window.pop()

    def _again_row(self) -> Row:
        link = self._link
        again = say("versus.rematch" if self.run.scene.hud.versus else "results.retry")
        if not isinstance(link, GuestLink):
            return Row(again, lambda _: self.run.retry())
        if link.peer.problem:
            return Row(say("online.host_gone"))
        return Row(say("online.host_decides" if link.lobby.playing else "online.host_in_lobby"))


class NetworkVersusResults(NetworkResults, VersusResults):
    """The same choices, under the scoreboards."""
