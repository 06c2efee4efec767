"""What hosting and joining have in common."""

from dataclasses import replace
from typing import Protocol

from components.units import COLOURS, MAX_SEATS
from game.content.words import say
from game.devices.device import Device
from game.network.fields import MAX_NAME_LENGTH, plain_name
from game.network.guest.client import Guest
from game.network.host.server import Host
from game.network.lobby import HOST, Lobby, Machine
from game.network.wire.packets import Hold
from game.play.choices import COOP
from game.play.run_source import RunSource
from game.play.session import Session


class NetworkPlay(RunSource, Protocol):
    """A run that several machines share."""

    is_loading: bool
    """Set by the screen while it paints a new board."""

    @property
    def speed(self) -> float:
        """How fast to play, to keep in step with the host."""

    @property
    def hold(self) -> Hold:
        """Why the host is not stepping, if it is not."""


class NetworkLink:
    """This machine's part in a game over the network. Call `poll` once a frame, and `close` at the end.

    While it is open, the session's party holds only the people on this machine. A place in the party is then
    a player's number, and the host decides which seat that player has.
    """

    peer: Host | Guest

    def __init__(self, session: Session, name: str) -> None:
        self.session, self.name = session, plain_name(name)
        self.lobby = Lobby()
        session.party.set_layout(MAX_SEATS, teams=1)

    @property
    def play(self) -> NetworkPlay | None:
        """The latest run. It is a new object for each."""
        raise NotImplementedError

    @property
    def is_host(self) -> bool:
        return self.peer.machine == HOST

    @property
    def people(self) -> dict[int, Device]:
        """The device of each person on this machine who has a seat, by seat."""
        seats = self.lobby.seats_of(self.peer.machine)
        return {seats[player]: it for player, it in self.session.party.people.items() if player in seats}

    @property
    def names(self) -> dict[int, str]:
        """The name of each person in the game, by seat."""
        return {
            seat: who.name for seat, who in enumerate(self.lobby.seats) if who and who.machine is not None
        }

    def machine(self, number: int | None) -> Machine | None:
        """A machine in the game. It is None for one that has left."""
        return next((each for each in self.lobby.machines if each.id == number), None)

    def colours(self) -> dict[int, int]:
        """The colour of each seat whose knight this machine chooses."""
        return {seat: seat for seat in sorted(self.people)}

    def knight_in(self, seat: int) -> str:
        """The archetype that a seat will play. Choices made here show before the host confirms them."""
        content, who = self.session.library.content, dict(enumerate(self.lobby.seats)).get(seat)
        own = self.session.party.knights.get(who.player) if who and seat in self.people else None
        chosen = own if own in content.archetypes else who and who.knight
        return chosen or content.rules.lives.knight

    def choose_knight(self, seat: int, name: str) -> None:
        """Choose for one of this machine's people."""
        if seat in self.people and (who := self.lobby.seats[seat]):
            self.session.choose_knight(who.player, name)

    def change_team(self, device: Device) -> bool:
        """Ask for a seat on the next team. False if people fill it."""
        lobby, player = self.lobby, self.session.party.seat_of(device)
        seat = next((seat for seat, its in self.people.items() if its is device), None)
        if player is None or seat is None:
            return False
        for other in range((seat + 1) % lobby.teams, len(lobby.seats), lobby.teams):
            if other not in self.names:
                self.peer.move(player, other)
                return True
        return False

    def poll(self) -> list[str]:
        """Exchange messages, and return a line for each machine that has joined or left."""
        self.peer.set_players(self._players(), self.session.party.knights)
        self.peer.poll()
        before, self.lobby = self.lobby, self.peer.lobby
        self._copy_seat_colours()
        if not before.machines:
            return []
        was, now = ({each.id: each.name for each in lobby.machines} for lobby in (before, self.lobby))
        joined = [say("online.joined", name=name) for number, name in now.items() if number not in was]
        return joined + [say("online.left", name=name) for number, name in was.items() if number not in now]

    def close(self) -> None:
        """Leave the game, and return the session to local play."""
        self.peer.close()
        self.session.return_to_menus()
        self.session.choose_mode(COOP)

    def _players(self) -> dict[int, str]:
        """The local players' names. They are numbered, since the host knows a returning player by name."""
        short = self.name[: MAX_NAME_LENGTH - 2]
        return {
            player: f"{short} {player + 1}" if player else self.name for player in self.session.party.people
        }

    def _copy_seat_colours(self) -> None:
        """Give the local party the colours of its network seats, which a message about a lost pad names."""
        party, seats = self.session.party, self.lobby.seats_of(self.peer.machine)
        spare = (colour for colour in range(len(COLOURS)) if colour not in seats.values())
        party.seats = [
            member and replace(member, colour=seats[player] if player in seats else next(spare))
            for player, member in enumerate(party.seats)
        ]
