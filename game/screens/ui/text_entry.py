"""An on-screen keypad for a line of text, which can also be typed."""

from collections.abc import Callable
from functools import partial
from string import ascii_uppercase, digits
from typing import NamedTuple

from game.content.words import say
from game.devices.device import Device, Press
from game.devices.input_router import MENU_CONTROLS
from game.render import Canvas
from game.render.layout import Box
from game.render.palette import CREAM, GOLD, INK, MUTED
from game.screens.ui.chrome import CENTRE, caption
from game.screens.ui.hints import Hint
from game.screens.ui.menu import Menu
from game.screens.ui.rows import Row
from game.screens.ui.screen import Window

KEY_WIDTH = 116


class Keypad(NamedTuple):
    """A keypad's layout. Its words are `NAME` and `NAME_note` under `[entry]`.

    `keys`, with the three that every keypad adds, must fill whole rows.
    """

    name: str
    keys: str
    columns: int
    max_length: int


NAME_KEYPAD = Keypad("name", f"{ascii_uppercase}{digits} ", 8, 20)
CODE_KEYPAD = Keypad("code", f"{ascii_uppercase}{digits}-", 8, 64)
ADDRESS_KEYPAD = Keypad("address", "123456789.0:", 3, 100)


class TextEntry(Menu):
    """A screen for entering a line of text.

    Typing moves the focus to Done, so that Enter confirms. The first character replaces a `suggestion`.
    """

    row_height = 58

    def __init__(
        self, window: Window, keypad: Keypad, done: Callable[[str], object], suggestion: str = ""
    ) -> None:
        super().__init__(window)
        self.text, self._is_suggestion = suggestion, bool(suggestion)
        self._keypad, self._done = keypad, done
        self.title, self.columns = f"entry.{keypad.name}", keypad.columns
        width = KEY_WIDTH * keypad.columns
        self.area = Box(CENTRE - width / 2, 262, width, 5 * self.row_height)
        self.focus = len(self.rows()) - 1 if suggestion else 0
        self._has_settled = False
        """False during the first frame, when any typed text comes from the key that opened this screen."""

    def rows(self) -> list[Row]:
        keys = [Row(key.strip() or say("entry.space"), partial(self._tap, key)) for key in self._keypad.keys]
        finish = self._finish if self.text.strip() else None
        return [*keys, Row(say("seed.erase"), self.other), self.back_row(), Row(say("seed.done"), finish)]

    def hints(self) -> list[Hint]:
        return [*super().hints(), self.hint("other", "erase")]

    def update(self, seconds: float) -> None:
        self._has_settled = True

    def other(self, device: Device) -> None:
        self.text, self._is_suggestion = self.text[:-1], False

    def on_press(self, press: Press) -> None:
        """A key that types a character does not also work the menu, as W or Space does elsewhere."""
        is_menu_key = press.control in MENU_CONTROLS and press.control != "SPACE"
        is_arrow_repeat = not press.control and bool(press.device.held & {"UP", "DOWN", "LEFT", "RIGHT"})
        if press.control == "BACKSPACE":
            self.other(press.device)
        elif press.device.kind == "pad" or is_menu_key or is_arrow_repeat or _is_hint_click(press):
            super().on_press(press)

    def on_text(self, text: str) -> None:
        if self._has_settled and text.isprintable():
            self._enter(text)
            self.focus = len(self.rows()) - 1

    def draw_page(self, canvas: Canvas, rows: list[Row]) -> None:
        width = max(self.area.width, 560)
        box = Box(CENTRE - width / 2, 160, width, 76)
        canvas.panel(box.x - 26, 134, width + 52, 438)
        canvas.rect(*box, INK, radius=8)
        shown = self.text.upper() if self._keypad is CODE_KEYPAD else self.text
        colour = MUTED if self._is_suggestion else CREAM
        used = canvas.text(shown, CENTRE, 198, size=40, colour=colour, align="center", max_width=width - 40)
        if self.window.seconds % 1 < 0.6:
            canvas.rect(CENTRE + used / 2 + 4, 178, 3, 40, GOLD)
        caption(canvas, say(f"{self.title}_note"), 600)

    def _tap(self, key: str, _: Device) -> None:
        """The keypad has only capitals, so it spells a name with one at the start of each word."""
        is_in_a_word = self._keypad is NAME_KEYPAD and not self._is_suggestion and self.text[-1:].isalpha()
        self._enter(key.lower() if is_in_a_word else key)

    def _enter(self, more: str) -> None:
        text = more if self._is_suggestion else self.text + more
        if len(text) <= self._keypad.max_length:
            self.text, self._is_suggestion = text, False
        else:
            self.window.audio.play("menu_refuse")

    def _finish(self, _: Device) -> None:
        self._done(self.text.strip())


def _is_hint_click(press: Press) -> bool:
    return not press.control and press.menu in ("accept", "back", "other")
