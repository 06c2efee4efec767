"""A hosted game. It answers the guests' messages, and starts and ends runs."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count
from typing import Self

from components.run import RunSettings
from game.content import Library
from game.content.knight_checks import check_knights
from game.errors import BadInputError
from game.match import Match
from game.network.addresses import is_loopback, reachable_at
from game.network.discovery import Announcer
from game.network.errors import ProtocolError
from game.network.fields import plain_name
from game.network.host.admission import Admission
from game.network.host.member import Member
from game.network.host.mod_zips import pack_content
from game.network.host.participants import Participants
from game.network.host.pings import Pings
from game.network.host.run import HostRun
from game.network.host.seating import BOT
from game.network.join_code import new_code, normal_code
from game.network.lobby import HOST, MAX_MACHINES, Lobby, Machine
from game.network.map_file import map_file_of
from game.network.transport.endpoints import Listener
from game.network.transport.ports import Address, Port
from game.network.wire.codec import Message, decode
from game.network.wire.commands import seat_occupants
from game.network.wire.messages import Fetch, LobbyChanged, Move, Ready, Refusal, Resync, Sit, Welcome
from game.network.wire.packets import Inputs, Ping
from game.simulation.run_checks import check_run, checked_mode

LOBBY_SECONDS = 0.1
"""The shortest time between two sendings of the lobby."""
GONE_SECONDS = 5.0
"""A guest that is silent for this long no longer counts for `has_guests`."""
LOBBY_SILENCE_SECONDS = 15.0
"""Between runs, a guest that is silent for this long gives up its seats."""


class Host:
    """Call `poll` once a frame on every screen, and `close` at the end. It owns the port."""

    machine = HOST

    def __init__(
        self,
        port: Port,
        library: Library,
        settings: RunSettings,
        *,
        name: str,
        seats: int | None = None,
        code: str | None = None,
        announce: bool = False,
    ) -> None:
        self.library = library
        self.run: HostRun | None = None
        self._name, self._port = plain_name(name), port
        self._participants = Participants(library.content.knights)
        self._seating = self._participants.seating
        self._pings = Pings()
        self._runs = count()
        self._sent_lobby: Lobby | None = None
        self._lobby_sent_at = 0.0
        try:
            self.choose(settings, seats)
            # A run that cannot start is refused now, before anyone has joined it.
            party = tuple(seat_occupants(settings, len(self._seating.seats)))
            Match(replace(settings, party=party), library.content).close()
            self._zips = pack_content(library)
            self._listener = Listener(port)
            self._admission = Admission(
                new_code() if code is None else normal_code(code), self._listener.certificate
            )
        except BaseException:
            port.close()
            raise
        announces = announce and not is_loopback(port.address[0])
        self._announcer = Announcer(port.address, self.lobby) if announces else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def code(self) -> str:
        return self._admission.code

    @property
    def addresses(self) -> list[Address]:
        """What guests can type."""
        return reachable_at(self._port.address)

    @property
    def has_guests(self) -> bool:
        """Whether any guest is still answering."""
        return any(member.connection.silence < GONE_SECONDS for member in self._participants.members.values())

    @property
    def lobby(self) -> Lobby:
        away, pings = self.run.away if self.run else (), self._pings.milliseconds
        guests = [
            Machine(id=each.id, name=each.request.name, ready=each.ready, ping=pings.get(each.id, 0))
            for each in self._participants.members.values()
            if each.request
        ]
        path = map_file_of(self.library)
        looks = seat_occupants(self.settings, len(self._seating.seats))
        return Lobby(
            mode=self.settings.mode,
            level=path.stem if path and self._is_on_sent_map() else self.settings.level,
            difficulty=self.settings.difficulty,
            vow_count=len(self.settings.vows),
            twist=self.settings.twist,
            teams=self._teams,
            seats=tuple(
                who and who.model_copy(update={"away": seat in away, "knight": who.knight or look.knight})
                for seat, (who, look) in enumerate(zip(self._seating.seats, looks, strict=True))
            ),
            machines=(Machine(id=HOST, name=self._name, ready=True), *guests),
            playing=self.run is not None,
        )

    def choose(self, settings: RunSettings, seats: int | None = None) -> None:
        """Set what the next run plays, and its number of seats, by default as many as it allows.

        The lobby decides who sits where. `settings.party` only gives each seat's colour and default knight.
        """
        mode = checked_mode(settings, self.library.content)
        if seats is None:
            seats = self.library.content.seats_for(settings.mode, settings.level)
        check_run(replace(settings, party=tuple(seat_occupants(settings, seats))), self.library.content)
        self.settings, self._teams = settings, mode.teams
        if seats != len(self._seating.seats):
            self.end_run()
            self._seating.resize(seats)
            self._participants.fill_seats()

    def set_players(self, players: Mapping[int, str], knights: Mapping[int, str] | None = None) -> None:
        """Name this machine's players and knights, each under a number from 0 to 5 that stays theirs."""
        self._participants.set_hosts_players(players, knights or {})

    def move(self, player: int, seat: int) -> None:
        """Move one of this machine's players to an empty seat or a bot's, between runs."""
        self._move(HOST, player, seat)

    def swap_seats(self, first: int, second: int) -> None:
        """Exchange any two seats, between runs."""
        if not self.run:
            self._seating.swap(first, second)

    def set_bot(self, seat: int, *, present: bool = True) -> None:
        """Put a bot in an empty seat, or take one out."""
        if self._seating.is_free(seat):
            self._seating.seats[seat] = BOT if present else None

    def remove(self, machine: int) -> None:
        """Send a guest away, with all its players. The code changes, so that it cannot come back."""
        if member := self._participants.members.get(machine):
            self._turn_away(member, "removed")
            # The same player could have a second copy of the game waiting at the question about mods.
            for other in list(self._participants.members.values()):
                if not other.request and other.connection.address[0] == member.connection.address[0]:
                    self._turn_away(other, "wrong_code")
        elif machine not in self._participants.departed:
            return
        self._seating.vacate(machine, BOT if self.run else None)
        self._admission.change_code(new_code(), self._port.now())
        self._participants.fill_seats()

    def start(self) -> HostRun:
        """Begin a run with those who are seated, in place of any earlier one.

        It raises BadInputError, and changes nothing, if they could not play the mode or finish the level.
        """
        if not any(seats := self._seating.seats):
            raise BadInputError("a run needs someone in a seat")
        looks = seat_occupants(self.settings, len(seats))
        party = tuple(
            replace(look, bot=who == BOT, knight=who.knight or look.knight) if who else None
            for who, look in zip(seats, looks, strict=True)
        )
        settings = replace(self.settings, party=party)
        check_knights(settings, self.library)
        match = Match(settings, self.library.content)
        self._close_run()
        number = next(self._runs) % 256
        self.run = HostRun(match, number, self._seating, self._listener, on_sent_map=self._is_on_sent_map())
        self._send_lobby()
        for member in self._participants.in_lobby:
            self.run.add(member)
        self._listener.flush()
        return self.run

    def end_run(self) -> None:
        """Go back to the lobby. Finish storing the run first, since this closes its match."""
        if self.run:
            self._close_run()
            self._participants.release_held_seats()
            for member in self._participants.members.values():
                member.ready = False

    def poll(self) -> None:
        """Read and answer whatever has arrived. It never blocks."""
        for connection in self._listener.receive():
            self._admission.add(connection)
        now = self._port.now()
        for connection in self._admission.update(now):
            member = self._participants.add(connection)
            offer = tuple(download for download, _ in self._zips)
            member.send(Welcome(machine=member.id, fingerprint=self.library.fingerprint, downloads=offer))
        for member in list(self._participants.members.values()):
            self._serve(member, now)
        if self.run:
            self.run.update()
        self._pings.update(self._participants.members.values(), now)
        if now - self._lobby_sent_at >= LOBBY_SECONDS:
            self._participants.fill_seats()
            self._send_lobby()
        self._listener.flush(unless_recent=self.run is not None)

    def close(self) -> None:
        """Tell the guests, and stop listening."""
        self._close_run()
        self._listener.flush()
        self._listener.close()
        if self._announcer:
            self._announcer.close()

    def _is_on_sent_map(self) -> bool:
        level = self.library.content.levels.get(self.settings.level)
        return bool(level and level.name != self.settings.level and map_file_of(self.library))

    def _close_run(self) -> None:
        if self.run:
            self.run.close()
            self.run = None

    def _serve(self, member: Member, now: float) -> None:
        connection = member.connection
        try:
            for data in connection.take_messages():
                if member.id in self._participants.members:
                    self._handle(member, decode(data), now)
        except ProtocolError:
            connection.close()
        if not self.run and member.request and connection.silence > LOBBY_SILENCE_SECONDS:
            connection.close()
        if connection.is_closed:
            self._forget(member)
        else:
            member.send_downloads()

    def _handle(self, member: Member, message: Message, now: float) -> None:
        if not isinstance(message, Inputs | Ping) and not member.requests.take(now):
            raise ProtocolError("too many requests")
        match message:
            case Inputs():
                if self.run:
                    self.run.receive(member.id, message)
            case Ping():
                self._pings.receive(member, message, now)
            case Fetch(wanted=wanted) if not member.has_fetched and not member.request:
                member.queue_downloads(data for place, (_, data) in enumerate(self._zips) if place in wanted)
            case Sit():
                self._sit(member, message)
            case Move(player=player, seat=seat):
                self._move(member.id, player, seat)
            case Ready(ready=ready):
                member.ready = ready
            case Resync(run=number):
                if self.run and self.run.number == number:
                    self.run.resync(member.id)
            case _:
                raise ProtocolError("a message that guests do not send")

    def _sit(self, member: Member, request: Sit) -> None:
        is_new = member.request is None
        self._participants.seat_guest(member, request)
        is_crowded = len(self._participants.in_lobby) >= MAX_MACHINES
        if is_new and (is_crowded or not (self._seating.of(member.id) or request.may_watch)):
            self._seating.vacate(member.id, BOT if self.run else None)
            self._turn_away(member, "full")
            return
        self._participants.fill_seats()
        if is_new:
            self._sent_lobby = None
            self._send_lobby()
            if self.run:
                self.run.add(member)

    def _move(self, machine: int, player: int, seat: int) -> None:
        if (old := self._seating.of(machine).get(player)) is not None and self._seating.is_free(seat):
            self.swap_seats(old, seat)

    def _turn_away(self, member: Member, reason: Refusal) -> None:
        self._admission.turn_away(member.connection, reason, self._port.now())
        self._forget(member)

    def _forget(self, member: Member) -> None:
        if member.id in self._participants.members:
            self._participants.remove(member.id, hold_seats=self.run is not None)
            if self.run:
                self.run.remove(member.id)

    def _send_lobby(self) -> None:
        self._lobby_sent_at = self._port.now()
        if (lobby := self.lobby) != self._sent_lobby:
            self._sent_lobby = lobby
            for member in self._participants.in_lobby:
                member.send(LobbyChanged(lobby=lobby))
            if self._announcer:
                self._announcer.update(lobby)
