"""The host's lobby: the address, the code, and the choice of what to play."""

from collections.abc import Callable, Sequence
from functools import partial

from game.content.words import name_of, say, tables
from game.devices.device import Device
from game.network.errors import NetworkError
from game.play.network.host_link import HostLink
from game.play.seeds import daily_seed
from game.render import Canvas
from game.render.layout import Box
from game.render.palette import CREAM, GOLD, MUTED
from game.screens.lobby.seed import SeedEntry
from game.screens.lobby.versus import KILL_LIMITS, TIME_LIMITS, stepped
from game.screens.network.lobby import INFO, NetworkLobby
from game.screens.network.results import start_hosted_run
from game.screens.progress.vows import vows_row
from game.screens.summaries import continue_note, level_name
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

    def __init__(self, window: Window, link: HostLink, *, starts_when_full: bool = False) -> None:
        super().__init__(window, link)
        self._starts_when_full = starts_when_full
        self._saved: Continuation | None = None

    def on_close(self) -> None:
        self.session.remember_choices()
        super().on_close()

    def rows(self) -> list[Row]:
        session, link = self.session, self.link
        choices, fills = session.choices, link.fills_with_bots
        about = tables()["level_notes"].get(choices.level, "")
        return [
            Row(
                say("lobby.start"),
                self._start,
                note=about if link.lobby.is_ready else say("online.not_all_ready"),
            ),
            *self._continue_rows(),
            self._row("online.mode", name_of("modes", choices.mode), self._change_mode),
            self._row("lobby.level", level_name(choices.level), self._change_level, about),
            *self._mode_rows(),
            self._row(
                "online.seats", str(len(link.lobby.seats)), self._change_seats, say("online.seats_note")
            ),
            self._row(
                "online.bots",
                say("menu.on" if fills else "menu.off"),
                lambda _: link.fill_with_bots(not fills),
                say("online.bots_note"),
            ),
            *self.shared_rows(),
        ]

    def boxes(self, count: int) -> dict[int, Box]:
        """The rows close up so that all of them show."""
        self.row_height = min(NetworkLobby.row_height, int(self.area.height // count))
        return super().boxes(count)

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
        note = continue_note(run.saved.settings, self.session)
        return [Row(say("title.continue"), partial(self._start, resumed=run), note=note)]

    def _mode_rows(self) -> list[Row]:
        session = self.session
        choices = session.choices
        if rules := session.mode.versus:
            kills, seconds = choices.kill_limit or rules.kill_limit, choices.time_limit or rules.time_limit
            minutes, note = say("versus.minutes", count=f"{seconds / 60:.3g}"), say("versus.limit_note")
            return [
                self._row(
                    "versus.kill_limit",
                    str(kills),
                    partial(self._step, "kill_limit", KILL_LIMITS, kills),
                    note,
                ),
                self._row(
                    "versus.time_limit",
                    minutes,
                    partial(self._step, "time_limit", TIME_LIMITS, seconds),
                    note,
                ),
            ]
        rows = [
            self._row(
                "lobby.difficulty",
                name_of("difficulties", choices.difficulty),
                partial(self._cycle, "difficulty", session.difficulties()),
            ),
            vows_row(self.window, self.link.publish_choices),
            self._row(
                "lobby.dynamic",
                say("menu.on" if choices.dynamic else "menu.off"),
                partial(self._cycle, "dynamic", (False, True)),
                say("lobby.dynamic_note"),
            ),
        ]
        if choices.level not in session.library.content.boards:
            return rows
        seed = choices.seed
        value = str(seed) if isinstance(seed, int) else say(f"lobby.{seed}", seed=daily_seed())
        row = self._row(
            "lobby.seed", value, partial(self._cycle, "seed", ("random", "daily")), say("lobby.seed_note")
        )
        row.activate = lambda _: self.window.push(SeedEntry(self.window))
        return [*rows, row]

    def _row(self, label: str, value: str, change: Callable[[int], object], note: str = "") -> Row:
        """A choice that the guests see as soon as it changes."""

        def adjust(steps: int) -> None:
            change(steps)
            self.link.publish_choices()

        return Row(say(label), value=value, adjust=adjust, note=note)

    def _cycle(self, name: str, values: Sequence[object], steps: int) -> None:
        setattr(self.session.choices, name, cycled(values, getattr(self.session.choices, name), steps))

    def _step(self, name: str, usual: tuple[int, ...], current: int, steps: int) -> None:
        setattr(self.session.choices, name, stepped(usual, current, steps))

    def _change_mode(self, steps: int) -> None:
        session = self.session
        session.recall_choices(cycled(session.modes(), session.choices.mode, steps))
        self.link.seats = None

    def _change_level(self, steps: int) -> None:
        self._cycle("level", self.session.levels(self.session.choices.mode), steps)
        self.session.choices.seed = "random"

    def _change_seats(self, steps: int) -> None:
        """Change the number of seats, but never to fewer than there are people seated."""
        link = self.link
        counts = range(min(max(2, len(link.names)), link.max_seats), link.max_seats + 1)
        link.seats = cycled(counts, len(link.lobby.seats), steps)

    def _start(self, _: Device, resumed: Continuation | None = None) -> None:
        self._starts_when_full = False
        start = partial(start_hosted_run, self.window, self.link, resumed)
        if self.link.lobby.is_ready:
            start()
        else:
            self.window.push(Question(self.window, "start_anyway", start))
