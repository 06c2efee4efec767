"""Who is in a hosted game, and which of their players get seats."""

from collections.abc import Collection, Mapping
from itertools import count

from game.network.host.member import Member
from game.network.host.seating import Seating
from game.network.lobby import HOST
from game.network.transport.connection import Connection
from game.network.wire.messages import Sit

ABSENT_SECONDS = 1.0
"""After this long a silence, a newcomer with the same name and key is the same player, coming back."""


class Participants:
    """The host's own players, its guests, and the seats that are held for guests who have left a run."""

    def __init__(self, playable_knights: Collection[str]) -> None:
        self.seating = Seating(0)
        self.members: dict[int, Member] = {}
        self.departed: set[int] = set()
        """The machines that have left this run. Their seats are held for them."""
        self._playable_knights = playable_knights
        self._hosts_players: dict[int, str] = {}
        self._hosts_knights: dict[int, str] = {}
        self._ids = count(HOST + 1)

    @property
    def in_lobby(self) -> list[Member]:
        """The guests that have loaded the content and asked for seats."""
        return [member for member in self.members.values() if member.request]

    def add(self, connection: Connection) -> Member:
        member = Member(next(self._ids), connection)
        self.members[member.id] = member
        return member

    def remove(self, machine: int, *, hold_seats: bool) -> None:
        del self.members[machine]
        if hold_seats:
            self.departed = {each for each in (*self.departed, machine) if self.seating.of(each)}
        else:
            self.seating.vacate(machine)
            self.fill_seats()

    def release_held_seats(self) -> None:
        for machine in self.departed:
            self.seating.vacate(machine)
        self.departed.clear()
        self.fill_seats()

    def set_hosts_players(self, players: Mapping[int, str], knights: Mapping[int, str]) -> None:
        self._hosts_players, self._hosts_knights = dict(players), dict(knights)
        self.fill_seats()

    def seat_guest(self, member: Member, request: Sit) -> None:
        """Seat a guest's players as far as there is room. The rest wait for `fill_seats`."""
        member.request = request
        self._place(member.id, request.players, request.knights, self._absent_for(request))

    def fill_seats(self) -> None:
        """Give any free seats to the players who have none, in the order in which they came."""
        self._place(HOST, self._hosts_players, self._hosts_knights)
        for member in self.members.values():
            if member.request and member.connection.silence <= ABSENT_SECONDS:
                self.seat_guest(member, member.request)

    def _place(
        self,
        machine: int,
        players: Mapping[int, str],
        knights: Mapping[int, str],
        absent: Collection[int] = (),
    ) -> None:
        """A knight that this game does not have counts as no choice."""
        self.seating.place(machine, players, absent)
        known = {player: name for player, name in knights.items() if name in self._playable_knights}
        self.seating.choose_knights(machine, known)

    def _absent_for(self, request: Sit) -> set[int]:
        """Whose seats a guest may claim by name: machines that have left, and its own silent ones."""
        return self.departed | {
            each.id
            for each in self.members.values()
            if request.key and each.request and each.request.key == request.key
            if each.connection.silence > ABSENT_SECONDS
        }
