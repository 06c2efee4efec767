"""The co-op lobby, in which players join and choose the run's settings."""

from dataclasses import replace
from functools import partial

from game.content.knight_checks import check_knights
from game.content.words import name_of, say
from game.devices.device import Device
from game.errors import BadInputError
from game.play.choices import TUTORIAL
from game.play.seeds import daily_seed
from game.render import Canvas
from game.render.layout import Box
from game.screens.lobby.mode_cards import card_height, draw_card, level_note
from game.screens.lobby.seed import SeedEntry
from game.screens.posters import Posters
from game.screens.progress.daily import daily_note
from game.screens.progress.vows import vows_row
from game.screens.run import start_run
from game.screens.seats import SeatMenu
from game.screens.summaries import level_name
from game.screens.ui.hints import Hint
from game.screens.ui.question import Question
from game.screens.ui.rows import Row, cycled
from game.screens.ui.screen import Window

POSTER = Box(115, 311, 228, card_height(228))


class CoopLobby(SeatMenu):
    """The lobby's menu. Start has the focus, so a solo player is one press from the fight."""

    title = "lobby.title"
    area = Box(386, 330, 760, 280)

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._posters = Posters(self.session.library)

    def on_close(self) -> None:
        self.remember()

    def on_click(self, x: float, y: float) -> None:
        if POSTER.holds(x, y):
            self._change_level(-1 if x < POSTER.x + POSTER.width / 4 else 1)
            self.window.audio.play("menu_change")
        else:
            super().on_click(x, y)

    def boxes(self, count: int) -> dict[int, Box]:
        """The rows spread out to fill their panel."""
        self.row_height = int(self.area.height // count)
        return super().boxes(count)

    def draw_page(self, canvas: Canvas, rows: list[Row]) -> None:
        super().draw_page(canvas, rows)
        level = self.session.choices.level
        is_daily = self.session.choices.seed == "daily"
        poster, name = ("daily", say("progress.daily")) if is_daily else (level, level_name(level))
        draw_card(canvas, self._posters, poster, name, POSTER, seconds=self.window.seconds + 1)

    def rows(self) -> list[Row]:
        choices = self.session.choices
        about = daily_note(self.session) if choices.seed == "daily" else level_note(choices.level)
        rows = [
            Row(say("lobby.start"), self._start, note=about),
            self.knights_row(),
            Row(
                say("lobby.level"),
                value=level_name(choices.level),
                adjust=self._change_level,
                note=level_note(choices.level),
            ),
            Row(
                say("lobby.difficulty"),
                value=name_of("difficulties", choices.difficulty),
                adjust=self._change_difficulty,
            ),
            vows_row(self.window),
            self._switch("dynamic"),
            self.bots_row(),
            self._switch("tutorial"),
        ]
        return [*rows, self._seed_row()] if choices.level in self.session.library.content.boards else rows

    def hints(self) -> list[Hint]:
        leave = self.hint("back", "leave" if len(self.session.party.people) > 1 else "back")
        return [*super().hints()[:-1], *self.knight_hints(), self.hint("other", "colour"), leave]

    def update(self, seconds: float) -> None:
        for seat in self.session.party.lost:
            self.leave(seat)
        self.session.party.forget_departures()

    def back(self, device: Device) -> None:
        party = self.session.party
        seat = party.seat_of(device)
        if seat is not None and len(party.people) > 1:
            self.leave(seat)
        else:
            super().back(device)

    def _switch(self, name: str) -> Row:
        choices = self.session.choices
        on = getattr(choices, name)
        return Row(
            say(f"lobby.{name}"),
            value=say("menu.on" if on else "menu.off"),
            adjust=lambda _: setattr(choices, name, not on),
            note=say(f"lobby.{name}_note"),
        )

    def _seed_row(self) -> Row:
        seed = self.session.choices.seed
        return Row(
            say("lobby.seed"),
            lambda _: self.window.push(SeedEntry(self.window)),
            value=str(seed) if isinstance(seed, int) else say(f"lobby.{seed}", seed=daily_seed()),
            adjust=self._change_seed,
            note=say("lobby.seed_note"),
        )

    def _change_seed(self, _: int) -> None:
        self.session.choices.seed = "daily" if self.session.choices.seed == "random" else "random"

    def _change_level(self, steps: int) -> None:
        choices = self.session.choices
        choices.level, choices.seed = (
            cycled(self.session.levels(choices.mode), choices.level, steps),
            "random",
        )

    def _change_difficulty(self, steps: int) -> None:
        choices = self.session.choices
        choices.difficulty = cycled(self.session.difficulties(), choices.difficulty, steps)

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
