"""The base class of menus: a screen of rows that works with keys, the mouse and pads."""

import math

from game.content.words import say
from game.devices.device import Device, Press
from game.render import Canvas
from game.render.layout import Box
from game.render.palette import INK
from game.screens.ui.chrome import caption, heading, index_at, scroll_bar
from game.screens.ui.hints import Hint
from game.screens.ui.rows import Row, draw_row, steps_to
from game.screens.ui.screen import Screen, Window

GAP = 6
PADDING = 22


class Menu(Screen):
    """A list of rows with one in focus.

    `rows` is called each time it is needed, so no value is ever stale.
    """

    title = ""
    """The heading, as a key of `words.toml`."""
    area = Box(290, 140, 700, 450)
    """Where the rows are drawn."""
    row_height = 50
    scrolls = True
    """Whether rows that do not fit scroll. If not, they are made lower until they all show."""
    columns = 1
    framed = True
    """Whether rows that are not in focus have a background."""
    dimming = 0.72

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.focus = 0
        self._scroll = 0
        self._dragged: int | None = None

    def rows(self) -> list[Row]:
        """Return the rows, from left to right and then downwards. There must be at least one."""
        raise NotImplementedError

    def back(self, device: Device) -> None:
        """Handle the back button."""
        self.go_back()

    def other(self, device: Device) -> None:
        """Handle the secondary button."""

    def back_row(self) -> Row:
        """Return a Back row, for players who use the mouse."""
        return Row(say("menu.back"), lambda _: self.window.pop())

    @property
    def focused(self) -> Row:
        """The row that has the focus."""
        rows = self.rows()
        return rows[min(self.focus, len(rows) - 1)]

    def hints(self) -> list[Hint]:
        row = self.focused
        if row.fraction is not None:
            use = self.direction_hint("right", "change")
        else:
            use = self.hint("accept", "change" if row.adjust and not row.activate else "select")
        return [self.hint("down", "choose"), use, self.hint("back", "back")]

    def on_press(self, press: Press) -> None:
        rows = self.rows()
        self.focus = min(self.focus, len(rows) - 1)
        row, self._dragged = rows[self.focus], None
        match press.menu:
            case "up" | "down":
                stride = self.columns if self.columns < len(rows) else 1
                self._set_focus((self.focus + (stride if press.menu == "down" else -stride)) % len(rows))
            case "left" | "right":
                step = 1 if press.menu == "right" else -1
                if self.columns > 1:
                    first = self.focus - self.focus % self.columns
                    self._set_focus(first + (self.focus + step) % self.columns)
                else:
                    self._adjust(row, step)
            case "accept":
                self._activate(row, press.device)
            case "back":
                self.back(press.device)
            case "other":
                self.other(press.device)

    def on_pointer(self, x: float, y: float, dragging: bool) -> None:
        rows = self.rows()
        boxes = self.boxes(len(rows))
        if dragging and self._dragged in boxes:
            self._adjust(rows[self._dragged], steps_to(rows[self._dragged], boxes[self._dragged], x))
        elif (index := index_at(boxes, x, y)) is not None:
            self._set_focus(index)

    def on_click(self, x: float, y: float) -> None:
        rows = self.rows()
        boxes = self.boxes(len(rows))
        if (index := index_at(boxes, x, y)) is None:
            return
        self.focus, row = index, rows[index]
        self._dragged = index if row.fraction is not None else None
        steps = steps_to(row, boxes[index], x) if row.adjust else 0
        if row.adjust and (steps < 0 or not row.activate):
            self._adjust(row, steps)
        else:
            self._activate(row, self.window.devices.keyboard)

    def boxes(self, count: int) -> dict[int, Box]:
        """Where each visible row is, scrolling as far as the focus needs."""
        height = self._fitted_row_height(count)
        lines, fit = math.ceil(count / self.columns), int(self.area.height // height)
        line = min(self.focus, count - 1) // self.columns
        self._scroll = max(0, min(max(self._scroll, line - fit + 1), line, lines - fit))
        width, first = (self.area.width + GAP) / self.columns, self._scroll * self.columns
        return {
            index: Box(
                self.area.x + index % self.columns * width,
                self.area.y + (index - first) // self.columns * height,
                width - GAP,
                height - GAP,
            )
            for index in range(first, min(count, first + fit * self.columns))
        }

    def draw(self, canvas: Canvas) -> None:
        rows = self.rows()
        self.focus = min(self.focus, len(rows) - 1)
        if self.dimming:
            canvas.fill(INK, alpha=self.dimming)
        if self.title:
            heading(canvas, say(self.title))
        self.draw_page(canvas, rows)
        boxes = self.boxes(len(rows))
        for index, box in boxes.items():
            self.draw_row(canvas, index, rows[index], box)
        track = Box(self.area.x + self.area.width + 8, self.area.y, 5, self.area.height - GAP)
        scroll_bar(canvas, track, boxes, len(rows))

    def draw_row(self, canvas: Canvas, index: int, row: Row, box: Box) -> None:
        """Draw one row."""
        draw_row(canvas, row, box, focused=index == self.focus, framed=self.framed)

    def draw_page(self, canvas: Canvas, rows: list[Row]) -> None:
        """Draw everything but the rows. By default, that is a panel round them and the focused row's note."""
        bottom = self.draw_panel(canvas, len(rows))
        caption(canvas, rows[self.focus].note, bottom + 26)

    def draw_panel(self, canvas: Canvas, count: int) -> float:
        """A panel round this many rows. Returns where it ends."""
        x, y, width, max_height = self.area
        height = min(max_height, math.ceil(count / self.columns) * self._fitted_row_height(count)) - GAP
        canvas.panel(x - PADDING, y - PADDING, width + 2 * PADDING, height + 2 * PADDING)
        return y + height + PADDING

    def _fitted_row_height(self, count: int) -> int:
        return self.row_height if self.scrolls else min(self.row_height, int(self.area.height // count))

    def _set_focus(self, index: int) -> None:
        if index != self.focus:
            self.focus = index
            self.window.audio.play("menu_move")

    def _adjust(self, row: Row, steps: int) -> None:
        if row.adjust and steps:
            row.adjust(steps)
            self.window.audio.play("menu_change")

    def _activate(self, row: Row, device: Device) -> None:
        if row.activate:
            self.window.audio.play("menu_accept")
            row.activate(device)
        elif row.adjust:
            self._adjust(row, 1)
        else:
            self.window.audio.play("menu_refuse")
