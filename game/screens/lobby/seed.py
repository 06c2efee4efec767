"""A keypad for the seed, which can also be typed."""

from collections.abc import Callable
from functools import partial

from components.run import MAX_SEED
from game.content.words import say
from game.devices.device import Device, Press
from game.render import Canvas
from game.render.layout import Box
from game.render.palette import CREAM, INK, MUTED
from game.screens.ui.chrome import CENTRE
from game.screens.ui.hints import Hint
from game.screens.ui.menu import Menu
from game.screens.ui.rows import Row
from game.screens.ui.screen import Window


class SeedEntry(Menu):
    """The seed keypad. Typing a digit moves the focus to Done, so that Enter confirms it."""

    title = "seed.title"
    area = Box(450, 280, 380, 264)
    row_height = 66
    columns = 3

    def __init__(self, window: Window, done: Callable[[int], object]) -> None:
        super().__init__(window)
        self._done = done
        self.digits = ""

    def rows(self) -> list[Row]:
        one_to_nine, zero = [self._key(digit) for digit in "123456789"], self._key("0")
        return [*one_to_nine, Row(say("seed.erase"), self.other), zero, Row(say("seed.done"), self._finish)]

    def hints(self) -> list[Hint]:
        return [*super().hints(), self.hint("other", "erase")]

    def other(self, device: Device) -> None:
        self.digits = self.digits[:-1]

    def on_press(self, press: Press) -> None:
        if press.control == "BACKSPACE":
            self.other(press.device)
        else:
            super().on_press(press)

    def on_text(self, text: str) -> None:
        if text.isdecimal():
            self._enter(text)
            self.focus = len(self.rows()) - 1

    def draw_page(self, canvas: Canvas, rows: list[Row]) -> None:
        canvas.panel(420, 150, 440, 418)
        canvas.rect(450, 180, 380, 76, INK, radius=8)
        if self.digits:
            canvas.text(self.digits, CENTRE, 218, size=44, colour=CREAM, align="center")
        else:
            canvas.text(
                say("seed.empty"),
                CENTRE,
                218,
                size=22,
                colour=MUTED,
                align="center",
                bold=False,
                max_width=300,
            )

    def _key(self, digit: str) -> Row:
        return Row(digit, partial(self._enter, digit))

    def _enter(self, digit: str, _: Device | None = None) -> None:
        if (seed := int(self.digits + digit)) <= MAX_SEED:
            self.digits = str(seed)
        else:
            self.window.audio.play("menu_refuse")
            self.window.notices.post(say("seed.too_large", most=MAX_SEED))

    def _finish(self, _: Device) -> None:
        if self.digits:
            self._done(int(self.digits))
        self.window.pop()
