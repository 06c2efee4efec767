"""The page of the pause menu that explains each player's relics and pairs."""

import math

from components.hud import ItemView, SeatView
from game.content.words import colour_name, say, translated
from game.devices.device import Device
from game.render import Canvas
from game.render.hud.relic_cards import CURSE_COLOUR, PAIR_COLOUR
from game.render.layout import Box
from game.render.palette import GOLD, MUTED, SEATS
from game.screens.run_in_play import RunInPlay
from game.screens.ui.chrome import caption
from game.screens.ui.hints import Hint
from game.screens.ui.menu import Menu
from game.screens.ui.rows import Row
from game.screens.ui.screen import Window

PANEL = Box(334, 108, 916, 552)
"""With a full page. It is only as tall as its rows."""
COLUMNS, ROWS = 2, 6
PAGE_SIZE = COLUMNS * ROWS
MARGIN, ICON_SIZE, TEXT_SIZE, LINE_HEIGHT = 16, 60, 17, 21
ORDER = ("gun", "pair", "curse", "relic")
TITLE_COLOURS = {"pair": PAIR_COLOUR, "curse": CURSE_COLOUR}


class Builds(Menu):
    """A row for each seat. The panel shows the relics of the one in focus."""

    title = "builds.title"
    area = Box(48, 130, 250, 400)

    def __init__(self, window: Window, run: RunInPlay, seat: int | None) -> None:
        super().__init__(window)
        self._run, self._seats = run, run.scene.seats
        self.focus = self._shown = next((n for n, each in enumerate(self._seats) if each.seat == seat), 0)
        self._page = 0

    def rows(self) -> list[Row]:
        names = (self._run.names.get(seat.seat) or colour_name(seat.colour) for seat in self._seats)
        return [*(Row(name, self._turn_page) for name in names), self.back_row()]

    def hints(self) -> list[Hint]:
        is_long = self.focus < len(self._seats) and len(self._seats[self.focus].relics) > PAGE_SIZE
        more = [self.hint("accept", "more_relics")] if is_long else []
        return [self.hint("down", "choose"), *more, self.hint("back", "back")]

    def draw_page(self, canvas: Canvas, rows: list[Row]) -> None:
        if self.focus < len(self._seats) and self.focus != self._shown:
            self._shown, self._page = self.focus, 0
        seat = self._seats[self._shown]
        menu_bottom, inner = self.draw_panel(canvas, len(rows)), PANEL.inset(MARGIN)
        width, height = inner.width / COLUMNS, inner.height / ROWS
        lines = max(1, min(ROWS, math.ceil(len(seat.relics) / COLUMNS)))
        panel = PANEL._replace(height=2 * MARGIN + lines * height)
        canvas.panel(*panel, accent=SEATS[seat.colour].body)
        if not seat.relics:
            caption(canvas, say("builds.none"), panel.centre[1], panel.centre[0], panel.width)
            return
        first = self._page % math.ceil(len(seat.relics) / PAGE_SIZE) * PAGE_SIZE
        page = sorted(seat.relics, key=lambda relic: ORDER.index(relic.kind))[first : first + PAGE_SIZE]
        for index, relic in enumerate(page):
            row, column = divmod(index, COLUMNS)
            self._draw_relic(
                canvas, seat, relic, Box(inner.x + column * width, inner.y + row * height, width, height)
            )
        if len(seat.relics) > PAGE_SIZE:
            words = say("pause.relics", first=first + 1, last=first + len(page), count=len(seat.relics))
            caption(canvas, words, menu_bottom + 26, self.area.centre[0], self.area.width)

    def _turn_page(self, _: Device) -> None:
        self._page += 1

    def _draw_relic(self, canvas: Canvas, seat: SeatView, relic: ItemView, box: Box) -> None:
        relic, x, room = translated("relic", relic), box.x + ICON_SIZE + 12, box.width - ICON_SIZE - 20
        canvas.sprite(relic.icon, box.x + ICON_SIZE / 2 + 2, box.centre[1], ICON_SIZE)
        lines = canvas.wrap(relic.text, room, TEXT_SIZE, False)[:2]
        top = box.centre[1] - LINE_HEIGHT * (len(lines) + bool(relic.partners)) / 2
        canvas.text(relic.title, x, top, 20, TITLE_COLOURS.get(relic.kind, GOLD), max_width=room)
        for number, line in enumerate(lines, 1):
            canvas.text(line, x, top + LINE_HEIGHT * number, TEXT_SIZE, bold=False, max_width=room)
        if relic.partners:
            is_made = any(each.name in relic.partners for each in seat.relics)
            key = "made_of" if relic.kind == "pair" else "paired_with" if is_made else "pairs_with"
            words = say(f"builds.{key}", names=say("builds.and").join(map(self._title_of, relic.partners)))
            y = top + LINE_HEIGHT * (len(lines) + 1)
            canvas.text(words, x, y, 16, PAIR_COLOUR if is_made else MUTED, bold=False, max_width=room)

    def _title_of(self, name: str) -> str:
        relic = self.session.library.content.relics[name]
        return translated("relic", ItemView(name, relic.icon, relic.title, relic.text)).title
