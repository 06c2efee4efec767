"""The six seat cards of versus, and the menu between them that anyone may join."""

from functools import partial

from game.content.keycaps import keycaps
from game.content.words import say, team_name
from game.devices.device import Device
from game.devices.labels import menu_labels, play_labels
from game.devices.party import BOT
from game.render import Canvas
from game.screens.joining import device_icon, device_name, ways_to_join
from game.screens.seats import SeatMenu
from game.screens.ui.chrome import caption
from game.screens.ui.hints import Hint, hints_width
from game.screens.ui.rows import Row
from game.screens.versus import cards

NOTE_Y = 656


class TeamMenu(SeatMenu):
    """A click on a card adds or removes its bot, or changes its person's colour."""

    def team_rows(self) -> list[Row]:
        """The rows that change who is on which side."""
        party = self.session.party
        rows = [Row(say("versus.change_team"), self.change_team, note=say("versus.change_team_note"))]
        for team in range(party.teams):
            count = party.bot_count(team)
            rows.append(
                Row(
                    say("versus.bots", team=team_name(team)),
                    value=str(count) if count else say("lobby.no_bots"),
                    adjust=partial(self.change_bots, team),
                    note=say("versus.bots_note"),
                )
            )
        return rows

    def change_team(self, device: Device) -> None:
        """Move a device's player to the other side, or say why not."""
        party = self.session.party
        if (seat := party.seat_of(device)) is None:
            self.join(device)
        elif party.change_team(seat) is None:
            self.window.notices.post(say("versus.team_full"))

    def seat_at(self, x: float, y: float) -> int | None:
        seats = range(len(self.session.party.seats))
        return next((seat for seat in seats if cards.card_box(seat).holds(x, y)), None)

    def click_seat(self, seat: int) -> None:
        party, keyboard = self.session.party, self.window.devices.keyboard
        team = seat % party.teams
        if seat in party.people or party.seat_of(keyboard) is None:
            super().click_seat(seat)
        elif seat in party.free:
            party.hand_over(seat, BOT)
            self.window.audio.play("menu_join")
        elif party.bot_count(team) - 1 in party.allowed_bot_counts(team):
            self.leave(seat)
        else:
            self.window.audio.play("menu_refuse")

    def draw_page(self, canvas: Canvas, rows: list[Row]) -> None:
        party = self.session.party
        for team in range(party.teams):
            cards.draw_team_heading(canvas, team)
        for seat in range(len(party.seats)):
            self._draw_card(canvas, seat)
        self.draw_panel(canvas, len(rows))
        caption(canvas, self.note(), NOTE_Y)

    def _draw_card(self, canvas: Canvas, seat: int) -> None:
        party, options = self.session.party, self.session.options
        ways = ways_to_join(self.window) if seat == party.seat_for_newcomer else []
        if seat in party.free:
            title = say("lobby.join" if ways else "versus.open_seat")
            cards.draw_vacancy(canvas, seat, title, ways)
            return
        if device := party.people.get(seat):
            controller = device_name(device)
            hints = [
                Hint(play_labels(device, options)["move"], say("actions.move")),
                Hint(menu_labels(device, options, own_keys=True)["other"], say("hints.colour")),
            ]
        else:
            controller = say("versus.bot")
            controls = keycaps(hint.control for hint in ways)
            hints = [Hint(controls, say("versus.take_seat"))] if controls else []
        if hints_width(canvas, hints, 6) > cards.CARD_WIDTH - 20:
            hints = hints[:1] if device else [Hint(ways[0].control, say("versus.take_seat"))]
        knight = cards.ShownKnight.of(self.session.library.content, self.session.knight_in(seat))
        colour, icon = party.colour_of(seat), device_icon(device)
        cards.draw_member(canvas, seat, colour, knight, icon, controller, hints, self.window.seconds)
