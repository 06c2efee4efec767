"""The seat cards, and the menu under them, from which any device can join."""

from functools import partial

from components.units import COLOURS, PARTY_TEAM
from game.content.words import colour_name, say
from game.devices.device import Device, Press
from game.devices.labels import menu_labels, play_labels
from game.render import Canvas
from game.render.layout import Box
from game.render.palette import CREAM, INK, MUTED, SEATS
from game.screens.joining import device_icon, device_name, ways_to_join
from game.screens.knight_cards import draw_figure, knight_line, knight_name, look_of
from game.screens.knight_picker import KnightPicker, PartyChoices
from game.screens.ui.chrome import CENTRE, caption
from game.screens.ui.hints import Hint, cap_width, hint_line, hints_width, key_cap
from game.screens.ui.menu import Menu
from game.screens.ui.rows import Row, cycled

CARD_TOP, CARD_WIDTH, CARD_HEIGHT, CARD_GAP = 100, 252, 196, 16


def card_boxes(seats: int) -> list[Box]:
    """A centred row of cards, one for each seat."""
    step = CARD_WIDTH + CARD_GAP
    left = CENTRE - (seats * step - CARD_GAP) / 2
    return [Box(left + step * seat, CARD_TOP, CARD_WIDTH, CARD_HEIGHT) for seat in range(seats)]


class SeatMenu(Menu):
    """A menu with seats. Accept on a new device joins, and the secondary button changes a player's colour.

    On a row that has no use for left and right, they change the presser's knight.
    """

    area = Box(310, 330, 660, 294)
    row_height = 36
    dimming = 0.78

    picker_note = ""
    """A key of `words.toml`, for a line under the knights' pictures."""
    _changed_seat: int | None = None
    """The seat whose knight was changed by the last press."""

    def on_press(self, press: Press) -> None:
        party, self._changed_seat = self.session.party, None
        seat = party.seat_of(press.device)
        chooser = party.solo_seat if seat is None else seat  # A lone player may use the arrow keys too.
        if seat is None and press.menu == "accept" and party.has_room:
            self.join(press.device)
        elif chooser is not None and press.menu in ("left", "right") and not self.focused.adjust:
            self._change_knight(chooser, 1 if press.menu == "right" else -1)
        else:
            super().on_press(press)

    def on_click(self, x: float, y: float) -> None:
        if (seat := self.seat_at(x, y)) is None:
            super().on_click(x, y)
        else:
            self.click_seat(seat)

    def seat_at(self, x: float, y: float) -> int | None:
        """The seat whose card is at a spot on the canvas."""
        cards = card_boxes(len(self.session.party.seats))
        return next((seat for seat, card in enumerate(cards) if card.holds(x, y)), None)

    def click_seat(self, seat: int) -> None:
        """Answer a click on a seat's card."""
        party, keyboard = self.session.party, self.window.devices.keyboard
        if seat not in party.people and party.seat_of(keyboard) is None:
            self.join(keyboard)
        elif party.seats[seat]:
            self._recolour(seat)

    def other(self, device: Device) -> None:
        if (seat := self.session.party.seat_of(device)) is not None:
            self._recolour(seat)

    def join(self, device: Device) -> None:
        """Seat a person."""
        self.session.party.join(device)
        self.window.audio.play("menu_join")

    def leave(self, seat: int) -> None:
        """Empty a seat."""
        self.session.party.leave(seat)
        self.window.audio.play("menu_leave")

    def knights_row(self) -> Row:
        """Opens the pictures of the knights."""
        seats = self.session.party.people
        value = knight_name(self.session.knight_in(next(iter(seats)))) if len(seats) == 1 else ""
        return Row(
            say("knight_picker.row"), self.pick_knights, value=value, note=say("knight_picker.row_note")
        )

    def pick_knights(self, device: Device) -> None:
        """Let everyone choose a knight."""
        if not self.session.party.people:
            self.join(device)
        note = say(self.picker_note) if self.picker_note else ""
        self.window.push(KnightPicker(self.window, PartyChoices(self.window), note))

    def seat_hints(self) -> list[Hint]:
        """How to change colour and, when the focus allows it, knight."""
        knight = [] if self.focused.adjust else [self.direction_hint("right", "knight")]
        return [*knight, self.hint("other", "colour")]

    def note(self) -> str:
        """The line under the rows: how a knight just chosen plays, or else the focused row's note."""
        seat = self._changed_seat
        return self.focused.note if seat is None else knight_line(self.session.knight_in(seat))

    def _change_knight(self, seat: int, steps: int) -> None:
        session, self._changed_seat = self.session, seat
        session.choose_knight(seat, cycled(session.knights, session.knight_in(seat), steps))
        self.window.audio.play("menu_change")

    def bots_row(self) -> Row:
        """How many bot allies there are."""
        count = len(self.session.party.bots)
        value = str(count) if count else say("lobby.no_bots")
        adjust = partial(self.change_bots, PARTY_TEAM)
        return Row(say("lobby.bots"), value=value, adjust=adjust, note=say("lobby.bots_note"))

    def draw_page(self, canvas: Canvas, rows: list[Row]) -> None:
        for seat, card in enumerate(card_boxes(len(self.session.party.seats))):
            if self.session.party.seats[seat]:
                self._draw_member(canvas, seat, card)
            else:
                self._draw_vacancy(canvas, card)
        caption(canvas, self.note(), self.draw_panel(canvas, len(rows)) + 18)

    def _recolour(self, seat: int) -> None:
        self.session.party.next_colour(seat)
        self.window.audio.play("menu_change")

    def change_bots(self, team: int, steps: int) -> None:
        """Step through the numbers of bots that a team may have."""
        party = self.session.party
        party.set_bots(team, cycled(party.allowed_bot_counts(team), party.bot_count(team), steps))

    def _draw_member(self, canvas: Canvas, seat: int, card: Box) -> None:
        party, options = self.session.party, self.session.options
        colour, device = party.colour_of(seat), party.people.get(seat)
        name, shades = COLOURS[colour], SEATS[colour]
        canvas.panel(*card, accent=shades.body)
        canvas.circle(card.x + 62, card.y + 66, 46, shades.deep, alpha=0.35)
        knight, x = self.session.knight_in(seat), card.x + 120
        look = look_of(self.session.library.content, knight)
        draw_figure(canvas, look, colour, (card.x + 62, card.y + 78), 1.15, self.window.seconds)
        canvas.text(colour_name(colour), x, card.y + 32, size=26, colour=shades.hot, max_width=88)
        canvas.sprite(f"emblem_{name}", card.x + card.width - 28, card.y + 32, size=24)
        canvas.text(knight_name(knight), x, card.y + 63, size=21, colour=CREAM, max_width=120)
        canvas.sprite(device_icon(device), x + 15, card.y + 97, size=30)
        what = device_name(device) if device else say("devices.bot")
        canvas.text(what, x + 36, card.y + 97, size=16, colour=MUTED, bold=False, max_width=90)
        if not device:
            caption(canvas, say("lobby.bot_card"), card.y + 156, card.x + card.width / 2, card.width - 30)
            return
        play, menu = play_labels(device, options), menu_labels(device, options, own_keys=True)
        middle, room = card.x + card.width / 2, card.width - 20
        hint_line(canvas, [Hint(play["move"], say("actions.move"))], card.y + 139, middle, room)
        others = [Hint(play["fire"], say("actions.fire")), Hint(menu["other"], say("hints.colour"))]
        fit = hints_width(canvas, others, 6) <= room
        hint_line(canvas, others if fit else others[:1], card.y + 171, middle, room)

    def _draw_vacancy(self, canvas: Canvas, card: Box) -> None:
        canvas.rect(*card, INK, radius=12, alpha=0.6)
        canvas.rect(*card, MUTED, radius=12, outline=1.5, alpha=0.5)
        middle = card.x + card.width / 2
        canvas.text(
            say("lobby.join"),
            middle,
            card.y + 42,
            size=24,
            colour=CREAM,
            align="center",
            max_width=card.width - 20,
        )
        for number, way in enumerate(ways_to_join(self.window)):
            y = card.y + 90 + 34 * number
            key_cap(canvas, way.control, card.x + 96 - cap_width(canvas, way.control), y)
            canvas.text(way.text, card.x + 106, y, size=18, colour=MUTED, bold=False, max_width=136)
