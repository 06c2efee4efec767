"""The bottom bar in versus: a card for each seat, with Sun's on the left and Moon's on the right."""

import math

from components.hud import SeatView
from components.units import COLOURS, MAX_SEATS, TEAM_NAMES, TICK_RATE
from game.content.words import colour_name, say, translated
from game.render.hud.context import HudContext
from game.render.hud.versus_layout import BOTTOM_BAR, MAX_CARD_WIDTH
from game.render.layout import Box
from game.render.palette import CREAM, GOLD, INK, MUTED, NIGHT, SEATS, SPENT, TEAMS, WHITE

HAND_LEFT, SLOT_WIDTH, SLOT_HEIGHT, SLOT_STEP = 57, 22, 30, 25
HAND_ROOM = 3 * SLOT_STEP
MAX_DASH_PIPS = 4


def draw_seat_cards(context: HudContext) -> None:
    """Each seat has a place of its own, so that a card does not move when someone joins."""
    canvas = context.canvas
    top, across = canvas.bottom - BOTTOM_BAR, canvas.right - canvas.left
    canvas.rect(*canvas.layout.reserve(Box(canvas.left, top, across, BOTTOM_BAR)), INK)
    width = min(MAX_CARD_WIDTH * canvas.text_growth, (across - 12) / MAX_SEATS)
    middle = canvas.left + across / 2
    for team, colours in enumerate(TEAMS):
        canvas.rect(canvas.left + team * across / 2, top, across / 2, 2, colours.body)
    for seat in context.scene.seats:
        place = seat.seat // len(TEAM_NAMES)
        left = middle + 6 + place * width if seat.team else middle - 6 - (place + 1) * width
        SeatCard(context, seat, left + 2, top + 5, width - 4).draw()


class SeatCard:
    """One seat's portrait, health, hand, kills and dash charges."""

    def __init__(self, context: HudContext, seat: SeatView, x: float, y: float, width: float) -> None:
        self._context, self._canvas, self._seat = context, context.canvas, seat
        self._x, self._y, self._width = x, y, width
        self._colours = SEATS[seat.colour]

    def draw(self) -> None:
        canvas, seat, team = self._canvas, self._seat, TEAMS[self._seat.team]
        box = self._x, self._y, self._width, BOTTOM_BAR - 8
        canvas.rect(*box, NIGHT, 7)
        canvas.rect(*box, team.deep, 7, alpha=0.6 if seat.body else 0.15)
        edge = team.body if seat.bot else self._colours.body
        canvas.rect(*box, edge, 7, 1 if seat.bot else 2.2, 0.4 if seat.bot else 1)
        self._portrait()
        self._caption()
        self._hand()
        self._kills_and_dashes()

    def _portrait(self) -> None:
        canvas, seat, x, y = self._canvas, self._seat, self._x + 28, self._y + 26
        name, tint = COLOURS[seat.colour], WHITE if seat.body else SPENT
        canvas.sprite(
            canvas.atlas.portrait(seat.sprite, name), x, y - 3, 50, time=self._context.seconds, tint=tint
        )
        canvas.sprite(f"emblem_{name}", x + 16, y + 14, 17)
        if seat.bot:
            canvas.sprite("device_bot", x - 16, y + 14, 17)
        canvas.rect(x - 22, y + 24, 44, 5, SPENT)
        if seat.body:
            left = max(0.0, seat.health) / max(seat.full_health, seat.health, 1)
            canvas.rect(x - 22, y + 24, 44 * left, 5, TEAMS[seat.team].body)
        elif seat.respawn_ticks > 0 and not self._context.scene.result:
            canvas.text(
                str(math.ceil(seat.respawn_ticks / TICK_RATE)), x, y, 24, CREAM, "center", outline=True
            )

    def _caption(self) -> None:
        """The cause of the seat's death, or else the card that it would play, or else its name."""
        seat, context = self._seat, self._context
        text, colour = colour_name(seat.colour), self._colours.body
        room = self._width - HAND_LEFT - 6
        if not seat.body and seat.killed_by:
            name, colour = context.effects.killer_name(seat.killed_by, seat.seat), CREAM
            wordings = (say(key, cause=name) for key in ("hud.killed_by", "versus.killed_by"))
            text = next((each for each in wordings if self._canvas.measure(each, 16) <= room), name)
        elif seat.hand:
            text, colour = translated("card", seat.hand[seat.selected_card % len(seat.hand)]).title, GOLD
        self._canvas.text(text, self._x + HAND_LEFT, self._y + 12, 16, colour, outline=True, max_width=room)

    def _hand(self) -> None:
        """The cards, and after them a slot that fills as the next one comes."""
        canvas, seat, y = self._canvas, self._seat, self._y + 39
        slots = max(HAND_ROOM // SLOT_STEP, len(seat.hand))
        for index in range(slots):
            x = self._x + HAND_LEFT + SLOT_WIDTH / 2 + index * HAND_ROOM / slots
            left, top = x - SLOT_WIDTH / 2, y - SLOT_HEIGHT / 2
            if index >= len(seat.hand):
                filled = SLOT_HEIGHT * min(1.0, seat.next_card) * (index == len(seat.hand))
                canvas.rect(left, top, SLOT_WIDTH, SLOT_HEIGHT, INK, 3)
                canvas.rect(left, top + SLOT_HEIGHT - filled, SLOT_WIDTH, filled, MUTED, 3, alpha=0.45)
                canvas.rect(left, top, SLOT_WIDTH, SLOT_HEIGHT, SPENT, 3, 1)
            elif index == seat.selected_card:
                canvas.rect(left - 2, top - 3, SLOT_WIDTH + 4, SLOT_HEIGHT + 6, CREAM, 4)
                canvas.sprite(seat.hand[index].icon, x, y, 35 + 8 * self._context.pulse("card", seat.seat))
            else:
                canvas.sprite(seat.hand[index].icon, x, y, 31, tint="#b8b4c8")

    def _kills_and_dashes(self) -> None:
        canvas, seat = self._canvas, self._seat
        left, right = self._x + HAND_LEFT + HAND_ROOM, self._x + self._width - 4
        middle, room = (left + right) / 2, right - left
        has_icon = room > 48
        if has_icon:
            canvas.sprite("hud_kill", middle - 15, self._y + 34, 18)
        canvas.text(str(seat.kills), middle + 10 * has_icon, self._y + 34, 20, CREAM, "center", outline=True)
        count = min(seat.dash_capacity, MAX_DASH_PIPS) if seat.body else 0
        for index in range(count):
            x = middle + (index - (count - 1) / 2) * min(12, room / count)
            if index < seat.dash_charges:
                canvas.diamond(x, self._y + 51, 5, self._colours.hot)
            else:
                canvas.circle(
                    x, self._y + 51, 4.5, MUTED, 1.5, seat.dash_refill * (index == seat.dash_charges)
                )
