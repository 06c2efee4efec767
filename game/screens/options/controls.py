"""Rebind every action on both halves of the keyboard, the mouse and pads."""

from functools import partial

from game.content.words import say
from game.devices.device import Device, Press
from game.devices.labels import control_label
from game.render import Canvas
from game.render.layout import Box
from game.render.palette import GOLD, INK
from game.screens.ui.chrome import CENTRE, caption, progress_bar
from game.screens.ui.hints import Hint
from game.screens.ui.menu import Menu
from game.screens.ui.rows import Row
from game.screens.ui.screen import Screen, Window
from game.storage.bindings import (
    ACTIONS,
    KEY_SCHEMES,
    SCHEMES,
    Bindings,
    BindingSlot,
    Scheme,
    find_slot,
    is_bindable,
    rebind,
    with_defaults,
)

CELLS = [BindingSlot(scheme, action) for action in ACTIONS for scheme in SCHEMES]
"""The table's cells, row by row."""
RESETS: dict[str, tuple[Scheme, ...]] = {"reset_keys": KEY_SCHEMES, "reset_pad": ("pad",), "reset": SCHEMES}
LISTENING_SECONDS = 5.0
"""Rebinding is cancelled after this long. No pad button can cancel it, since any of them can be bound."""


class Controls(Menu):
    """A table with a row for each action and a column for each scheme."""

    title = "bindings.title"
    area = Box(340, 160, 790, 480)
    row_height = 40
    columns = len(SCHEMES)

    def rows(self) -> list[Row]:
        bindings = self.session.options.bindings
        cells = [Row(_bound_label(self.window, slot) or "–", partial(self._listen, slot)) for slot in CELLS]
        resets = [
            Row(say(f"bindings.{name}"), partial(self._use, with_defaults(bindings, schemes)))
            for name, schemes in RESETS.items()
        ]
        return [*cells, *resets, self.back_row()]

    def hints(self) -> list[Hint]:
        return [*super().hints(), *([self.hint("other", "clear")] if self._clearable() else [])]

    def other(self, device: Device) -> None:
        if self._clearable():
            self._use(rebind(self.session.options.bindings, CELLS[self.focus], ""), device)

    def draw_page(self, canvas: Canvas, rows: list[Row]) -> None:
        canvas.panel(126, 104, 1028, 552)
        boxes = self.boxes(len(rows))
        for column, scheme in enumerate(SCHEMES):
            x = boxes[column].x + boxes[column].width / 2
            canvas.text(say(f"devices.{scheme}"), x, 136, size=21, colour=GOLD, align="center", max_width=170)
        for line, key in enumerate([*(f"actions.{action}" for action in ACTIONS), "bindings.defaults"]):
            box = boxes[line * self.columns]
            canvas.text(say(key), 156, box.y + box.height / 2, size=21, colour=GOLD, max_width=170)
        # The last row holds buttons, which are not bindings of the columns above them.
        canvas.rect(150, boxes[len(CELLS)].y - 4, 980, 2, GOLD, alpha=0.6)

    def _clearable(self) -> bool:
        return self.focus < len(CELLS) and CELLS[self.focus].scheme == "mouse"

    def _listen(self, slot: BindingSlot, _: Device) -> None:
        self.window.push(Listening(self.window, slot))

    def _use(self, bindings: Bindings, _: Device) -> None:
        self.window.set_options(self.session.options.changed("bindings", bindings))


class Listening(Screen):
    """Waits for the player to press the control that they want to bind."""

    def __init__(self, window: Window, slot: BindingSlot) -> None:
        super().__init__(window)
        self._slot = slot
        self._seconds_left = LISTENING_SECONDS

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self.window.pop()

    def hints(self) -> list[Hint]:
        on_keys = self.window.devices.latest.kind != "pad"
        return [self.hint("back", "cancel")] if on_keys or self._slot.scheme != "pad" else []

    def on_press(self, press: Press) -> None:
        if press.control and is_bindable(self._slot.scheme, press.control):
            self._bind(press.control)
            self.window.audio.play("menu_accept")
            self.window.pop()
        elif press.menu == "back":
            self.go_back()
        elif press.control and press.control != "MOUSE_LEFT":
            self.window.audio.play("menu_refuse")

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(INK, alpha=0.72)
        canvas.panel(350, 250, 580, 200)
        canvas.text(say(f"actions.{self._slot.action}"), CENTRE, 300, size=34, colour=GOLD, align="center")
        canvas.text(
            say(f"bindings.press_{self._slot.scheme}"), CENTRE, 348, size=22, align="center", bold=False
        )
        progress_bar(canvas, Box(440, 382, 400, 6), self._seconds_left / LISTENING_SECONDS)
        caption(canvas, say("bindings.wait"), 414)

    def _bind(self, control: str) -> None:
        # From here on every key goes by position, so that a symbol and a position cannot name the same key.
        bindings = self.window.devices.keyboard.layout.resolve_all(self.session.options.bindings)
        other = find_slot(bindings, control)
        self.window.set_options(
            self.session.options.changed("bindings", rebind(bindings, self._slot, control))
        )
        if other and other != self._slot:
            now = _bound_label(self.window, other)
            message = say(
                "bindings.swapped" if now else "bindings.taken",
                control=_bound_label(self.window, self._slot),
                action=say(f"actions.{other.action}"),
                device=say(f"devices.{other.scheme}"),
                now=now,
            )
            self.window.notices.post(message)


def _bound_label(window: Window, slot: BindingSlot) -> str:
    device = window.devices.latest_pad if slot.scheme == "pad" else window.devices.keyboard
    return control_label(window.session.options.bindings[slot.scheme][slot.action], device)
