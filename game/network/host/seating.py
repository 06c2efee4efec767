"""Who sits where. Only the host decides it."""

from collections.abc import Collection, Mapping

from game.network.fields import plain_name
from game.network.lobby import LobbySeat, seats_by_player

BOT = LobbySeat()


class Seating:
    """The seats of the lobby. A player whose machine has gone may still have one held for them."""

    def __init__(self, count: int) -> None:
        self.seats: list[LobbySeat | None] = [None] * count

    def of(self, machine: int) -> dict[int, int]:
        """The seat of each of a machine's players."""
        return seats_by_player(self.seats, machine)

    @property
    def bots(self) -> list[int]:
        """The seats that belong to bots. A seat that a bot only holds for someone is not among them."""
        return [seat for seat, who in enumerate(self.seats) if who and who.machine is None]

    def resize(self, count: int) -> None:
        """People in seats that go move to those that stay, as far as there is room."""
        cut, self.seats = self.seats[count:], [*self.seats, *[None] * count][:count]
        for who in cut:
            if who and who != BOT and (seat := self._free_seat()) is not None:
                self.seats[seat] = who

    def place(self, machine: int, players: Mapping[int, str], absent: Collection[int] = ()) -> None:
        """Seat a machine's players as far as there is room, and unseat those that it no longer has.

        A player takes back the seat that an `absent` machine has under the same name.
        """
        seated = self.of(machine)
        for player in seated.keys() - players.keys():
            self.seats[seated[player]] = None
        for player, name in sorted(players.items()):
            held = [
                seat
                for seat, who in enumerate(self.seats)
                if who and who.machine is not None and who.machine in absent and who.name == name
            ]
            if player not in seated and held:
                seated[player] = held[0]
            if (seat := seated[player] if player in seated else self._free_seat()) is not None:
                self.seats[seat] = LobbySeat(machine=machine, player=player, name=plain_name(name))

    def choose_knights(self, machine: int, knights: Mapping[int, str]) -> None:
        """Note the knight that each of a machine's seated players has chosen."""
        for seat, who in enumerate(self.seats):
            if who and who.machine == machine:
                self.seats[seat] = who.model_copy(update={"knight": knights.get(who.player, "")})

    def swap(self, first: int, second: int) -> None:
        self.seats[first], self.seats[second] = self.seats[second], self.seats[first]

    def vacate(self, machine: int, successor: LobbySeat | None = None) -> None:
        for seat in self.of(machine).values():
            self.seats[seat] = successor

    def is_free(self, seat: int) -> bool:
        """Whether a person may take it. Bots give way."""
        return seat < len(self.seats) and self.seats[seat] in (None, BOT)

    def _free_seat(self) -> int | None:
        free = [seat for seat in range(len(self.seats)) if self.is_free(seat)]
        return min(free, key=lambda seat: self.seats[seat] is not None, default=None)
