"""The co-op lobby, in which players join and choose the run's settings."""

from dataclasses import replace
from functools import partial

from game.content.knight_checks import check_knights
from game.content.words import say
from game.devices.device import Device
from game.errors import BadInputError
from game.play.choices import TUTORIAL
from game.render import Canvas
from game.render.layout import Box
from game.screens.lobby.local_lobby import LocalLobby
from game.screens.lobby.mode_cards import card_height, draw_card, level_note
from game.screens.posters import Posters
from game.screens.progress.daily import daily_note
from game.screens.run import start_run
from game.screens.summaries import level_name
from game.screens.ui.question import Question
from game.screens.ui.rows import Row
from game.screens.ui.screen import Window

POSTER = Box(115, 311, 228, card_height(228))


class CoopLobby(LocalLobby):
    """The lobby's menu. Start has the focus, so a solo player is one press from the fight."""

    title = "lobby.title"
    area = Box(386, 330, 760, 280)
    scrolls = False

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._posters = Posters(self.session.library)

    def on_click(self, x: float, y: float) -> None:
        if POSTER.holds(x, y):
            self.choice_rows.change_level(-1 if x < POSTER.x + POSTER.width / 4 else 1)
            self.window.audio.play("menu_change")
        else:
            super().on_click(x, y)

    def draw_page(self, canvas: Canvas, rows: list[Row]) -> None:
        super().draw_page(canvas, rows)
        level = self.session.choices.level
        is_daily = self.session.choices.seed == "daily"
        poster, name = ("daily", say("progress.daily")) if is_daily else (level, level_name(level))
        draw_card(canvas, self._posters, poster, name, POSTER, self.window.seconds, lit=True)

    def rows(self) -> list[Row]:
        choices = self.session.choices
        about = daily_note(self.session) if choices.seed == "daily" else level_note(choices.level)
        rows = self.choice_rows
        return [
            Row(say("lobby.start"), self._start, note=about),
            self.knights_row(),
            rows.level(),
            rows.difficulty(),
            rows.vows(),
            rows.switch("dynamic"),
            self.bots_row(),
            rows.switch("tutorial"),
            *rows.seed(),
        ]

    def _start(self, device: Device) -> None:
        session = self.session
        if not session.party.people:
            self.join(device)
        try:
            check_knights(session.next_run(), session.library)
        except BadInputError as error:
            self.window.notices.post(str(error))
            return
        offered = session.options.tutorial_offered or TUTORIAL not in session.library.content.levels
        if offered or session.choices.tutorial:
            self._begin(tutorial=session.choices.tutorial)
        else:
            # The fight has the focus here too, which keeps it three presses from the title.
            fight, teach = (partial(self._begin, tutorial=tutorial) for tutorial in (False, True))
            self.window.push(Question(self.window, "fight_now", fight, teach))

    def _begin(self, *, tutorial: bool) -> None:
        session = self.session
        settings, session.choices.tutorial = replace(session.next_run(), tutorial=tutorial), False
        self.window.set_options(session.options.changed("tutorial_offered", True))
        start_run(self.window, settings)
