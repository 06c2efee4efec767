"""The base class of screens that show a grid of pictures, with the focused one described beside it."""

import math

from game.content.words import say
from game.devices.device import Press
from game.render import Canvas
from game.render.layout import Box
from game.render.palette import INK, MUTED
from game.screens.progress.tiles import GalleryEntry, draw_details, draw_tile
from game.screens.ui.chrome import heading, index_at, scroll_bar
from game.screens.ui.hints import Hint
from game.screens.ui.screen import Screen, Window

PANEL = Box(40, 150, 790, 506)
GRID = Box(58, 168, 756, 448)
DETAILS = Box(850, 150, 390, 506)
GAP = 8
LAYOUTS = ((3, 2), (4, 2), (4, 3), (6, 3), (7, 4))
"""Columns and rows. The first that holds every entry is used, and the last one scrolls."""


class Gallery(Screen):
    """Subclasses fill in `entries` and `footer`."""

    title = ""
    """The heading, as a key of `words.toml`."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.entries: list[GalleryEntry] = []
        self.footer = ""
        self.focus = 0
        """An index into the entries, or -1 while something else has the focus."""
        self._first_row = 0

    @property
    def layout(self) -> tuple[int, int]:
        """The number of columns, and of rows that show."""
        return next((each for each in LAYOUTS if math.prod(each) >= len(self.entries)), LAYOUTS[-1])

    def activate(self) -> None:
        """The focused entry was pressed or clicked."""

    def hints(self) -> list[Hint]:
        return [self.hint("down", "choose"), self.hint("back", "back")]

    def on_press(self, press: Press) -> None:
        columns, last = self.layout[0], len(self.entries) - 1
        match press.menu:
            case "back":
                self.go_back()
            case "left" | "right" if self.entries:
                self.set_focus((self.focus + (1 if press.menu == "right" else -1)) % len(self.entries))
            case "up" if self.focus >= columns:
                self.set_focus(self.focus - columns)
            case "down" if self.focus // columns < last // columns:
                self.set_focus(min(last, self.focus + columns))
            case "accept" if self.entries:
                self.activate()

    def on_pointer(self, x: float, y: float, dragging: bool) -> None:
        if (index := index_at(self.boxes(), x, y)) is not None:
            self.set_focus(index)

    def on_click(self, x: float, y: float) -> None:
        if (index := index_at(self.boxes(), x, y)) is not None:
            self.focus = index
            self.activate()

    def set_focus(self, index: int) -> None:
        if index != self.focus:
            self.focus = index
            self.window.audio.play("menu_move")

    def boxes(self) -> dict[int, Box]:
        """Where each visible entry is, scrolling as far as the focus needs."""
        columns, rows = self.layout
        row = max(0, self.focus) // columns
        self._first_row = min(max(self._first_row, row - rows + 1), row)
        first, width, height = (
            self._first_row * columns,
            (GRID.width + GAP) / columns,
            (GRID.height + GAP) / rows,
        )
        return {
            first + n: Box(
                GRID.x + n % columns * width, GRID.y + n // columns * height, width - GAP, height - GAP
            )
            for n in range(min(columns * rows, len(self.entries) - first))
        }

    def draw(self, canvas: Canvas) -> None:
        seconds, boxes = self.window.seconds, self.boxes()
        canvas.fill(INK, alpha=0.9)
        heading(canvas, say(self.title), y=48)
        canvas.panel(*PANEL)
        for index, box in boxes.items():
            draw_tile(canvas, self.entries[index], box, seconds, focused=index == self.focus)
        scroll_bar(canvas, Box(GRID.x + GRID.width + 3, GRID.y, 5, GRID.height), boxes, len(self.entries))
        middle, y = PANEL.x + PANEL.width / 2, GRID.y + GRID.height + 18
        canvas.text(self.footer, middle, y, 20, MUTED, "center", bold=False, max_width=GRID.width)
        if self.entries:
            draw_details(canvas, self.entries[max(0, self.focus)], DETAILS, seconds)
