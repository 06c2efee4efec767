"""The screen on which players join, leave, and change knight or colour during a run."""

from game.content.words import say
from game.devices.device import Device
from game.screens.seats import SeatMenu
from game.screens.ui.hints import Hint
from game.screens.ui.rows import Row
from game.screens.ui.screen import Window


class Players(SeatMenu):
    """Each row acts for the player who presses it. The match gets the changes as Commands on resuming."""

    title = "party.title"
    picker_note = "knight_picker.next_life"

    def __init__(self, window: Window, fallen: set[int]) -> None:
        """`fallen` lists the seats that are waiting to respawn. Their players may not take over a bot."""
        super().__init__(window)
        self._fallen = fallen

    def rows(self) -> list[Row]:
        party = self.session.party
        take_over = self._take_over if party.bots else None
        leave = self._leave if len(party.people) > 1 else None
        return [
            Row(say("party.done"), lambda _: self.window.pop()),
            self.knights_row(),
            Row(say("party.colour"), self.other),
            Row(say("party.take_over"), take_over, note=say("party.take_over_note")),
            Row(say("party.leave"), leave, note=say("party.leave_note")),
            self.bots_row(),
        ]

    def hints(self) -> list[Hint]:
        return [*super().hints(), *self.seat_hints()]

    def _take_over(self, device: Device) -> None:
        party = self.session.party
        seat = party.seat_of(device)
        if (party.former_seat(device) if seat is None else seat) in self._fallen:
            self.window.notices.post(say("party.still_down"))
            return
        if seat is not None:
            party.leave(seat)
        party.hand_over(party.bots[0], device)

    def _leave(self, device: Device) -> None:
        if (seat := self.session.party.seat_of(device)) is not None:
            self.leave(seat)
