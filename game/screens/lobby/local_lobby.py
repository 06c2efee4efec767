"""What the co-op and versus lobbies have in common."""

from game.devices.device import Device
from game.screens.lobby.choice_rows import ChoiceRows
from game.screens.seats import SeatMenu
from game.screens.ui.hints import Hint
from game.screens.ui.screen import Window


class LocalLobby(SeatMenu):
    """Back gives up the presser's seat, until only one person is left. Closing it stores its choices."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.choice_rows = ChoiceRows(window)

    def hints(self) -> list[Hint]:
        leave = self.hint("back", "leave" if len(self.session.party.people) > 1 else "back")
        return [*super().hints()[:-1], *self.seat_hints(), leave]

    def update(self, seconds: float) -> None:
        for seat in self.session.party.lost:
            self.leave(seat)
        self.session.party.forget_departures()

    def back(self, device: Device) -> None:
        party = self.session.party
        if (seat := party.seat_of(device)) is not None and len(party.people) > 1:
            self.leave(seat)
        else:
            super().back(device)

    def on_close(self) -> None:
        party = self.session.party
        self.session.choices.bot_counts = tuple(map(party.bot_count, range(party.teams)))
        self.session.remember_choices()
