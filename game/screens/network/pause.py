"""The menu during a network run."""

from game.content.words import say
from game.devices.device import Device
from game.play.network.host_link import HostLink
from game.play.network.link import NetworkLink
from game.screens.first_person.view_row import view_row
from game.screens.knight_picker import KnightPicker
from game.screens.network.roster import Roster
from game.screens.options.settings import Settings
from game.screens.pause.look_around import LookAround
from game.screens.pause.screen import Pause
from game.screens.pause.travel import destinations
from game.screens.run_in_play import RunInPlay
from game.screens.summaries import run_line
from game.screens.ui.question import Question
from game.screens.ui.rows import Row
from game.screens.ui.screen import Window
from game.screens.versus.pause import VersusPause


class NetworkPause(Pause):
    """Only the host's menu stops the run, and only when everyone is on one side."""

    def __init__(self, window: Window, run: RunInPlay, link: NetworkLink) -> None:
        super().__init__(window, run)
        self._link = link

    @property
    def heading_text(self) -> str:
        return super().heading_text if self.run.play.can_pause else say("online.not_paused")

    def rows(self) -> list[Row]:
        window, link, party = self.window, self._link, self.session.party
        rows = super().rows()[:1]
        has_room = party.has_room and len(link.names) < len(link.lobby.seats)
        if has_room and party.seat_of(self._opener) is None and self._opener.connected:
            rows.append(Row(say("pause.join"), self._join))
        if link.people and destinations(self.run.scene):
            rows.append(Row(say("pause.travel"), self._open_travel))
        if link.people:
            rows.append(Row(say("knight_picker.row"), self._pick_knights))
        rows += [
            *self.relics_row(),
            Row(say("pause.players"), lambda _: self.open_players()),
            *view_row(window, len(self.run.people)),
            Row(say("pause.look"), lambda _: window.push(LookAround(window, self.run.scene))),
            Row(say("pause.options"), lambda _: window.push(Settings(window))),
        ]
        if not isinstance(link, HostLink):
            return [
                *rows,
                Row(
                    say("online.leave"), lambda _: window.push(Question(window, "leave_game", window.go_home))
                ),
            ]
        return [
            *rows,
            Row(say("online.to_lobby"), lambda _: self.quit(link.end_run, "end_run")),
            Row(say("online.stop_hosting"), lambda _: self.quit(window.go_home, "stop_hosting")),
        ]

    def update(self, seconds: float) -> None:
        """The match may go on behind this menu, and may even end."""
        if self.run.scene.result:
            self.window.pop()
        else:
            self._so_far = run_line(self.run.play.match.summary(), self.session)

    def _pick_knights(self, _: Device) -> None:
        self.window.push(KnightPicker(self.window, self._link, say("knight_picker.next_life")))

    def open_players(self) -> None:
        self.window.push(Roster(self.window, self._link))


class NetworkVersusPause(NetworkPause, VersusPause):
    """The same menu, beside the scores."""
