"""Each seat's corner: portrait, score, multiplier, dash charges, relics, buffs and cards."""

import math

from components.hud import BuffView, SeatView
from components.run import MULTIPLIER_ONE
from components.units import COLOURS, TICK_RATE
from game.content.words import say, translated
from game.render.canvas import Align
from game.render.effects.timers import MAX_TIMER_SECONDS
from game.render.hud.context import HudContext
from game.render.layout import Box
from game.render.palette import CREAM, GOLD, INK, MUTED, SEATS, SPENT, WHITE

# Lengths are in canvas units. Each X, and `PANEL_MIDDLE` and `FIRST_ROW`, is measured inward from the corner.
PANEL_X, PANEL_MIDDLE = 128, 38
PORTRAIT_X, EMBLEM_X, BOT_ICON_X, SCORE_X, MULTIPLIER_X = 42, 63, 20, 80, 202
PIPS_X, PIPS_WIDTH, PIPS_DOWN = 81, 84, 12
"""The row of dash charges. `PIPS_DOWN` is its distance below the panel's middle."""
PIP_GAP, MAX_PIP_STEP, MAX_PIPS = 9, 42.0, 12
FIRST_ROW = 92.0
"""Where the rows beside the panel begin: the relics, the cause of death, the cards, and then the buffs."""
DEATH_ROW_HEIGHT, DEATH_TEXT_WIDTH, CARD_ROW_HEIGHT = 22, 240, 60
FIRST_ICON_X = 28
CARD_STEP, CARD_SIZE, CHOSEN_CARD_SIZE, CARD_LINE_HEIGHT = 35, 40, 51, 23
TEXT_SIZE, CARD_TEXT_WIDTH, HAND_MARGIN, LABEL_REACH = 16, 280, 14, 90
UNCHOSEN_CARD_TINT = "#b8b4c8"
BUFF_STEP, BUFFS_IN_A_ROW = 40, 6
RELIC_SIZE, RELICS_WIDTH, RELICS_IN_A_ROW, MAX_RELIC_ROWS = 27, 243, 9, 2
"""Past the last row, the icons close up and overlap."""
NEW_RELIC_SECONDS, NEW_CARD_SECONDS = MAX_TIMER_SECONDS, 3


class SeatPanel:
    """Draws one seat. Positions are measured inward from its corner, so that one layout serves all four."""

    def __init__(self, context: HudContext, seat: SeatView) -> None:
        self._context, self._canvas, self._seat = context, context.canvas, seat
        self._flame, self._colour = SEATS[seat.colour], COLOURS[seat.colour]
        self._right, self._low = seat.seat % 2 == 1, seat.seat >= 2
        self._align: Align = "right" if self._right else "left"
        self._pip_step = min(MAX_PIP_STEP, PIPS_WIDTH / max(1, seat.dash_capacity))
        self._alpha = self._faded(5, 250, 70)
        self._hand_row = self._below = 0.0
        self._buff_alpha = 1.0
        self._placed_buffs: list[tuple[BuffView, float, float]] = []

    def _faded(self, top: float, width: float, height: float) -> float:
        """Reserve a row of the panel, and return its alpha. It fades when the fight comes under it."""
        box = self._canvas.layout.reserve(self._box(0, top, width, height))
        alpha = self._context.fade_alpha(*box.centre, width, height)
        return alpha * (1 - self._context.pulse("joined", self._seat.seat))

    def _box(self, x: float, y: float, width: float, height: float) -> Box:
        return Box.around(self._x(x + width / 2), self._y(y + height / 2), width, height)

    def _x(self, inward: float) -> float:
        return self._canvas.right - inward if self._right else self._canvas.left + inward

    def _y(self, inward: float) -> float:
        return self._canvas.bottom - inward if self._low else self._canvas.top + inward

    def draw(self) -> None:
        """Draw the panel and the rows next to it."""
        self._panel()
        seat, row = self._seat, FIRST_ROW
        if seat.relics:
            row += self._relics(row - 17)
        if not seat.body:
            width, height = (
                DEATH_TEXT_WIDTH * self._canvas.text_growth,
                DEATH_ROW_HEIGHT * self._canvas.text_growth,
            )
            if seat.killed_by:
                alpha, cause = (
                    self._faded(row - 17, width + 16, height),
                    self._context.effects.killed_by(seat.killed_by),
                )
                self._line(cause, 14, row - 17 + height / 2, 17, width=width, alpha=alpha)
            row += height
        if seat.hand:
            self._hand(row + 12)
            row += CARD_ROW_HEIGHT
        if seat.buffs or seat.shield:
            self._buffs(row + 4)
            row += BUFF_STEP
        self._below = row - 14

    def charge_markers(self) -> None:
        """Mark each full dash charge with a diamond, so that it differs by more than colour."""
        seat, y = self._seat, self._y(PANEL_MIDDLE) + PIPS_DOWN
        for index in range(min(seat.dash_charges, seat.dash_capacity, MAX_PIPS) if seat.body else 0):
            x = self._x(PIPS_X - PIP_GAP + (index + 1) * self._pip_step)
            self._canvas.diamond(x, y, 6, self._flame.hot, self._alpha)

    def _line(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: str = CREAM,
        width: float = 240,
        alpha: float | None = None,
    ) -> None:
        place = self._x(x), self._y(y)
        self._canvas.text(text, *place, size, colour, self._align, True, True, width, alpha or self._alpha)

    def _panel(self) -> None:
        canvas, seat, alpha, x, y = self._canvas, self._seat, self._alpha, self._x, self._y(PANEL_MIDDLE)
        canvas.sprite("hud_panel", x(PANEL_X), y, scale=0.95, mirror=self._right, alpha=alpha)
        tint, seconds = WHITE if seat.body else SPENT, self._context.seconds
        portrait = canvas.atlas.portrait(seat.sprite, self._colour)
        canvas.sprite(portrait, x(PORTRAIT_X), y - 3, 58, time=seconds, tint=tint, alpha=alpha)
        canvas.sprite(f"emblem_{self._colour}", x(EMBLEM_X), y + 21, 22, alpha=alpha)
        if seat.bot:
            canvas.sprite("device_bot", x(BOT_ICON_X), y + 20, 23, alpha=alpha)
        beat = 1 + 0.14 * self._context.pulse("scored", seat.seat, 0.2)
        score = f"{seat.score:,}"
        canvas.text(score, x(SCORE_X), y - 8, 23, CREAM, self._align, max_width=92, alpha=alpha, zoom=beat)
        times = f"×{seat.multiplier // (MULTIPLIER_ONE // 10) / 10:g}"
        colour = self._flame.hot if seat.multiplier > MULTIPLIER_ONE else MUTED
        canvas.text(times, x(MULTIPLIER_X), y, 24, colour, "center", max_width=50, alpha=alpha, zoom=beat)
        if seat.body:
            self._pips(y + PIPS_DOWN)
        elif seat.respawn_ticks > 0 and not self._context.scene.result:
            left = math.ceil(seat.respawn_ticks / TICK_RATE)
            canvas.text(str(left), x(PORTRAIT_X), y, 32, CREAM, "center", outline=True, alpha=alpha)
            words = say("hud.respawn", seconds=left)
            if canvas.text_growth == 1:  # A small panel has room only for the number on the portrait.
                canvas.text(
                    words, x(SCORE_X), y + 14, 16, self._flame.hot, self._align, max_width=96, alpha=alpha
                )

    def _pips(self, y: float) -> None:
        """A bar for each dash charge."""
        canvas, seat, step = self._canvas, self._seat, self._pip_step
        for index in range(min(seat.dash_capacity, MAX_PIPS)):
            full = index < seat.dash_charges
            fraction = 1.0 if full else seat.dash_refill * (index == seat.dash_charges)
            ready = self._flame.hot if self._context.pulse("refilled", seat.seat, 0.15) else self._flame.body
            for part, colour in (1.0, SPENT), (fraction, ready if full else MUTED):
                start, width = PIPS_X + index * step, (step - PIP_GAP) * part
                left = min(self._x(start), self._x(start + width))
                canvas.rect(left, y - 3, width, 6, colour, alpha=self._alpha)

    def _relics(self, top: float) -> float:
        """Rows of small icons. Returns their height."""
        relics = self._seat.relics
        in_a_row = max(RELICS_IN_A_ROW, math.ceil(len(relics) / MAX_RELIC_ROWS))
        step, height = (
            (RELICS_WIDTH - RELIC_SIZE) / (in_a_row - 1),
            RELIC_SIZE * math.ceil(len(relics) / in_a_row),
        )
        alpha = self._faded(top, 8 + RELIC_SIZE + step * (min(len(relics), in_a_row) - 1), height)
        for index, relic in enumerate(relics):
            down, across = divmod(index, in_a_row)
            x, y = 8 + RELIC_SIZE / 2 + across * step, top + RELIC_SIZE * (down + 0.5)
            self._canvas.sprite(relic.icon, self._x(x), self._y(y), RELIC_SIZE, alpha=alpha)
        return height + 2

    def relic_label(self) -> None:
        """Below the panel, for a few seconds: the relic that the seat has just gained, and what it does."""
        seat = self._seat
        newest = next((relic for relic in reversed(seat.relics) if relic.kind != "pair"), None)
        if newest and self._context.pulse("relic", seat.seat, NEW_RELIC_SECONDS):
            relic = translated("relic", newest)
            self._label([(relic.title, GOLD), *self._wrapped(relic.text)], 4, self._below, 2 * LABEL_REACH)

    def _buffs(self, row: float) -> None:
        canvas, seat, count = self._canvas, self._seat, len(self._seat.buffs) + bool(self._seat.shield)
        # The icons close up rather than leave this seat's half of the screen.
        top = row - BUFF_STEP / 2
        max_rows = max(1, int(((canvas.bottom - canvas.top) / 2 - top) // BUFF_STEP))
        in_a_row = max(BUFFS_IN_A_ROW, math.ceil(count / max_rows))
        step = BUFF_STEP * (BUFFS_IN_A_ROW - 1) / (in_a_row - 1)
        width = 8 + BUFF_STEP * min(count, BUFFS_IN_A_ROW)
        alpha = self._faded(top, width, BUFF_STEP * math.ceil(count / in_a_row))
        if seat.shield:
            canvas.sprite("shield", self._x(FIRST_ICON_X), self._y(row), 36, alpha=alpha)
            if seat.shield > 1:
                self._line(str(seat.shield), 36, row + 10, 16, alpha=alpha)
        self._buff_alpha = alpha
        for index, buff in enumerate(seat.buffs, 1 if seat.shield else 0):
            down, across = divmod(index, in_a_row)
            x, y = self._x(FIRST_ICON_X + across * step), self._y(row + down * BUFF_STEP)
            self._placed_buffs.append((buff, x, y))

    def buff_dials(self) -> None:
        """Behind each buff's icon, a disc with a ring that runs down. Call it after `draw`."""
        canvas, alpha = self._canvas, self._buff_alpha
        for buff, x, y in self._placed_buffs:
            canvas.circle(x, y, 19, INK, alpha=0.85 * alpha)
            fraction = buff.ticks_left / max(1, buff.ticks_total)
            canvas.circle(x, y, 18, WHITE if buff.ending else GOLD, 3, fraction, alpha)

    def buff_icons(self) -> None:
        """Each buff's icon, with a countdown if it is ending. Call it after `buff_dials`."""
        canvas, alpha = self._canvas, self._buff_alpha
        for buff, x, y in self._placed_buffs:
            throb = 1 + 0.14 * math.sin(self._context.seconds * 12) * buff.ending
            canvas.sprite(buff.icon, x, y, 27 * throb, alpha=alpha * (0.55 if buff.ending else 1))
            if buff.ending:
                left = str(math.ceil(buff.ticks_left / TICK_RATE))
                canvas.text(left, x, y, 23, WHITE, "center", outline=True, alpha=alpha, zoom=throb)

    def _hand(self, row: float) -> None:
        canvas, seat, y = self._canvas, self._seat, self._y(row)
        alpha = self._faded(row - 26, HAND_MARGIN + len(seat.hand) * CARD_STEP, 52)
        for index, card in enumerate(seat.hand):
            chosen, x = index == seat.selected_card, self._x(FIRST_ICON_X + index * CARD_STEP)
            if chosen:
                canvas.rect(x - 19, y - 26, 38, 52, CREAM, 5, alpha=alpha)
            canvas.sprite(
                card.icon,
                x,
                y,
                CHOSEN_CARD_SIZE if chosen else CARD_SIZE,
                tint=WHITE if chosen else UNCHOSEN_CARD_TINT,
                alpha=alpha,
            )
        self._hand_row = row

    def card_label(self) -> None:
        """Beside the hand: the chosen card's name, its buttons, and while it is new, what it does."""
        seat = self._seat
        if not seat.hand:
            return
        card = translated("card", seat.hand[seat.selected_card % len(seat.hand)])
        lines = [(card.title, GOLD)]
        if not seat.bot:
            if seat.seat in self._context.buttons:  # A player on another machine has none here.
                buttons = say("hud.card_buttons" if len(seat.hand) > 1 else "hud.card_button")
                lines.append((self._context.with_buttons(buttons, seat.seat), CREAM))
            if self._context.pulse("card", seat.seat, NEW_CARD_SECONDS):
                lines += self._wrapped(card.text)
        self._label(lines, HAND_MARGIN + len(seat.hand) * CARD_STEP + 2, self._hand_row - 25, LABEL_REACH)

    def _wrapped(self, text: str) -> list[tuple[str, str]]:
        width = CARD_TEXT_WIDTH * self._canvas.text_growth
        return [(line, CREAM) for line in self._canvas.wrap(text, width, TEXT_SIZE)[:3]]

    def _label(self, lines: list[tuple[str, str]], inward: float, top: float, reach: float) -> None:
        """Lines of text, each with its colour. If they have no room, the first alone may."""
        canvas = self._canvas
        max_width, step = CARD_TEXT_WIDTH * canvas.text_growth, CARD_LINE_HEIGHT * canvas.text_growth
        for shown in lines, lines[:1]:
            across = min(max(canvas.measure(text, TEXT_SIZE) for text, _ in shown), max_width) + 10
            height = step * len(shown) + 2
            if box := canvas.layout.place(self._box(inward, top, across, height), reach):
                alpha = self._context.fade_alpha(*box.centre, box.width, box.height)
                canvas.rect(*box, INK, alpha=0.6 * alpha)
                x = box.x + box.width - 5 if self._right else box.x + 5
                for index, (text, colour) in enumerate(shown):
                    y = box.y + 1 + step * (index + 0.5)
                    canvas.text(text, x, y, TEXT_SIZE, colour, self._align, True, True, max_width, alpha)
                return
