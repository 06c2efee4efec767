"""The host's lobby: the address, the code, and the choice of what to play."""

from functools import partial

from game.content.words import name_of, say
from game.devices.device import Device
from game.network.errors import NetworkError
from game.play.level_lists import offered_modes
from game.play.network.host_link import HostLink
from game.render import Canvas
from game.render.palette import CREAM, GOLD, MUTED
from game.screens.lobby.choice_rows import ChoiceRows
from game.screens.network.lobby import INFO, NetworkLobby
from game.screens.network.results import start_hosted_run
from game.screens.summaries import continue_note
from game.screens.ui.chrome import CENTRE
from game.screens.ui.question import Question
from game.screens.ui.rows import Row, cycled
from game.screens.ui.screen import Window
from game.storage.continuing import Continuation

MAX_OTHER_ADDRESSES = 2


def host_game(window: Window) -> None:
    """Open the port and the lobby, or say why not."""
    try:
        link = HostLink(window.session, window.session.options.player_name)
    except NetworkError as error:
        window.notices.post(str(error))
    else:
        window.switch(lambda: HostLobby(window, link))


class HostLobby(NetworkLobby):
    """The host's lobby.

    With `starts_when_full`, as for the `host` command, the first run starts by itself.
    """

    title = "online.host_title"
    link: HostLink
    scrolls = False

    def __init__(self, window: Window, link: HostLink, *, starts_when_full: bool = False) -> None:
        super().__init__(window, link)
        self._starts_when_full = starts_when_full
        self._choice_rows = ChoiceRows(window, link.publish_choices)
        self._saved: Continuation | None = None

    def on_close(self) -> None:
        self.session.remember_choices()
        super().on_close()

    def rows(self) -> list[Row]:
        link, rows = self.link, self._choice_rows
        level, fills = rows.level(), link.fills_with_bots
        start_note = level.note if link.lobby.is_ready else say("online.not_all_ready")
        if self.session.mode.versus:
            mode_rows = rows.limits()
        else:
            mode_rows = [rows.difficulty(), rows.vows(), rows.switch("dynamic"), *rows.seed()]
        return [
            Row(say("lobby.start"), self._start, note=start_note),
            *self._continue_rows(),
            Row(
                say("online.mode"),
                value=name_of("modes", self.session.choices.mode),
                adjust=self._change_mode,
            ),
            level,
            *mode_rows,
            Row(
                say("online.seats"),
                value=str(len(link.lobby.seats)),
                adjust=self._change_seats,
                note=say("online.seats_note"),
            ),
            Row(
                say("online.bots"),
                value=say("menu.on" if fills else "menu.off"),
                adjust=lambda _: link.fill_with_bots(not fills),
                note=say("online.bots_note"),
            ),
            *self.shared_rows(),
        ]

    def on_show(self) -> None:
        self._saved = self.link.saved_run()

    def follow_link(self) -> None:
        if self._starts_when_full and self.link.lobby.is_full:
            self._starts_when_full = False
            start_hosted_run(self.window, self.link)
        super().follow_link()

    def draw_info(self, canvas: Canvas) -> None:
        first, *others = self.link.addresses or [""]
        left, right, y = INFO.x + 180, INFO.x + 450, INFO.y
        canvas.text(say("entry.address"), left, y + 28, 17, MUTED, "center", False, max_width=300)
        canvas.text(first, left, y + 66, 28, CREAM, "center", max_width=320)
        canvas.text(say("entry.code"), right, y + 28, 17, MUTED, "center", False, max_width=190)
        canvas.text(self.link.peer.code, right, y + 66, 40, GOLD, "center", max_width=190)
        also = say("online.also_at", addresses=", ".join(others[:MAX_OTHER_ADDRESSES]))
        line = also if others else say("online.how_to_join")
        canvas.text(line, CENTRE, y + 112, 17, MUTED, "center", False, max_width=INFO.width - 40)

    def _continue_rows(self) -> list[Row]:
        run = self._saved
        if not (run and run.saved.settings.resume):
            return []
        note = continue_note(run.saved, self.session)
        return [Row(say("title.continue"), partial(self._start, resumed=run), note=note)]

    def _change_mode(self, steps: int) -> None:
        session = self.session
        session.recall_choices(cycled(offered_modes(session.library), session.choices.mode, steps))
        self.link.seats = None
        self.link.publish_choices()

    def _change_seats(self, steps: int) -> None:
        """Change the number of seats, but never to fewer than there are people seated."""
        link = self.link
        counts = range(min(max(2, len(link.names)), link.max_seats), link.max_seats + 1)
        link.seats = cycled(counts, len(link.lobby.seats), steps)
        link.publish_choices()

    def _start(self, _: Device, resumed: Continuation | None = None) -> None:
        self._starts_when_full = False
        start = partial(start_hosted_run, self.window, self.link, resumed)
        if self.link.lobby.is_ready:
            start()
        else:
            self.window.push(Question(self.window, "start_anyway", start))
