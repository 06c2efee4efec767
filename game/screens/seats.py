"""The four seat cards, and the menu under them, from which any device can join."""

from functools import partial

from components.units import COLOURS, PARTY_TEAM, SEAT_COUNT
from game.content.words import colour_name, say
from game.devices.device import Device, Press
from game.devices.labels import join_label, menu_labels, play_labels
from game.render import Canvas
from game.render.palette import CREAM, INK, MUTED, SEATS
from game.screens.chrome import Box, caption
from game.screens.hints import Hint, cap_width, hint_line, hints_width, key_cap
from game.screens.menu import Menu
from game.screens.rows import Row, cycled

CARDS = [Box(112 + 268 * seat, 100, 252, 196) for seat in range(SEAT_COUNT)]


class SeatMenu(Menu):
    """A menu with seats. Accept on a new device joins, and the secondary button changes a player's colour."""

    area = Box(310, 330, 660, 294)
    row_height = 42
    dimming = 0.78

    def on_press(self, press: Press) -> None:
        unseated = self.session.party.seat_of(press.device) is None
        if unseated and press.menu == "accept" and self.session.party.has_room:
            self.join(press.device)
        else:
            super().on_press(press)

    def on_click(self, x: float, y: float) -> None:
        if (seat := self.seat_at(x, y)) is None:
            super().on_click(x, y)
        else:
            self.click_seat(seat)

    def seat_at(self, x: float, y: float) -> int | None:
        """The seat whose card is at a spot on the canvas."""
        return next((seat for seat, card in enumerate(CARDS) if card.holds(x, y)), None)

    def click_seat(self, seat: int) -> None:
        """Answer a click on a seat's card."""
        party, keyboard = self.session.party, self.window.devices.keyboard
        if seat not in party.people and party.seat_of(keyboard) is None:
            self.join(keyboard)
        elif party.seats[seat]:
            self._recolour(seat)

    def unseated_devices(self) -> list[Device]:
        """A pad, which stands for all pads, and each half of the keyboard that has no seat."""
        party, devices = self.session.party, self.window.devices
        keys = [device for device in (devices.keyboard, devices.arrows) if party.seat_of(device) is None]
        pad = next((pad for pad in devices.pads.connected if party.seat_of(pad) is None), devices.latest_pad)
        return [pad, *keys]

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

    def bots_row(self) -> Row:
        """How many bot allies there are."""
        count = len(self.session.party.bots)
        value = str(count) if count else say("lobby.no_bots")
        adjust = partial(self.change_bots, PARTY_TEAM)
        return Row(say("lobby.bots"), value=value, adjust=adjust, note=say("lobby.bots_note"))

    def draw_page(self, canvas: Canvas, rows: list[Row]) -> None:
        for seat, card in enumerate(CARDS):
            if self.session.party.seats[seat]:
                self._draw_member(canvas, seat, card)
            else:
                self._draw_vacancy(canvas, card)
        caption(canvas, rows[self.focus].note, self.draw_panel(canvas, len(rows)) + 18)

    def _recolour(self, seat: int) -> None:
        self.session.party.next_colour(seat)
        self.window.audio.play("menu_change")

    def change_bots(self, team: int, steps: int) -> None:
        """Step through the numbers of bots that a team may have."""
        party = self.session.party
        party.set_bots(team, cycled(party.bot_counts(team), len(party.seats_in(team, party.bots)), steps))

    def _draw_member(self, canvas: Canvas, seat: int, card: Box) -> None:
        party, options = self.session.party, self.session.options
        colour, device = party.colour_of(seat), party.people.get(seat)
        name, shades = COLOURS[colour], SEATS[colour]
        canvas.panel(*card, accent=shades.body)
        canvas.circle(card.x + 62, card.y + 66, 46, shades.deep, alpha=0.35)
        canvas.sprite(
            f"knight_{name}", card.x + 62, card.y + 78, scale=1.15, clip="idle_s", time=self.window.seconds
        )
        x = card.x + 120
        canvas.text(colour_name(colour), x, card.y + 40, size=28, colour=shades.hot, max_width=88)
        canvas.sprite(f"emblem_{name}", card.x + card.width - 28, card.y + 40, size=24)
        kind = device.kind if device else "bot"
        canvas.sprite(f"device_{'keyboard' if kind == 'arrows' else kind}", x + 22, card.y + 76, size=42)
        what = say(f"devices.{kind}" if not device or device.connected else "devices.unplugged")
        canvas.text(what, x, card.y + 106, size=17, colour=MUTED, bold=False, max_width=120)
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
        for number, device in enumerate(self.unseated_devices()):
            y, label, kind = card.y + 90 + 34 * number, join_label(device, self.session.options), device.kind
            key_cap(canvas, label, card.x + 96 - cap_width(canvas, label), y)
            canvas.text(
                say(f"devices.{kind}"), card.x + 106, y, size=18, colour=MUTED, bold=False, max_width=136
            )
