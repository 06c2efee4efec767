"""A hosted game: its guests, its lobby and its run."""

from collections.abc import Collection, Mapping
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
from game.network.host.run import HostRun
from game.network.host.seating import BOT, Seating
from game.network.join_code import new_code, normal_code
from game.network.lobby import HOST, MAX_MACHINES, Lobby, Machine
from game.network.mod_transfer import loose_map, pack_content
from game.network.transport.endpoints import Listener
from game.network.transport.ports import Address, Port
from game.network.wire.codec import Message, decode
from game.network.wire.commands import seat_occupants
from game.network.wire.messages import Fetch, LobbyChanged, Move, Ready, Refusal, Resync, Sit, Welcome
from game.network.wire.packets import Inputs, Piece, Ping
from game.simulation.run_checks import check_run, checked_mode

PING_SECONDS = 0.25
PING_SHOWN_SECONDS = 3.0
"""How often the lobby's pings change, since each change is sent to everyone."""
LOBBY_SECONDS = 0.1
"""The shortest time between two sendings of the lobby."""
ABSENT_SECONDS = 1.0
"""After this long a silence, a newcomer with the same name and key is the same player, coming back."""
GONE_SECONDS = 5.0
LOBBY_SILENCE_SECONDS = 15.0
"""Between runs, a guest that is silent for this long gives up its seats."""
PIECE_BYTES = 16 * 1024
MAX_QUEUED_BYTES = 256 * 1024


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
        self._players: dict[int, str] = {}
        self._knights: dict[int, str] = {}
        self._playable = library.content.knights
        self._seating = Seating(0)
        self._members: dict[int, Member] = {}
        self._gone: set[int] = set()
        """The machines that have left this run. Their seats are held for them."""
        self._ids, self._runs = count(HOST + 1), count()
        self._pings: dict[int, int] = {}
        self._sent_lobby: Lobby | None = None
        self._pinged_at = self._pings_shown_at = self._lobby_sent_at = 0.0
        try:
            self.choose(settings, seats)
            # A run that cannot start is refused now, before anyone has joined it.
            party = tuple(seat_occupants(settings, len(self._seating.seats)))
            Match(replace(settings, party=party), library.content).close()
            self._content = pack_content(library)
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
        return any(member.connection.silence < GONE_SECONDS for member in self._members.values())

    @property
    def lobby(self) -> Lobby:
        away = self.run.away if self.run else ()
        guests = [
            Machine(id=each.id, name=each.request.name, ready=each.ready, ping=self._pings.get(each.id, 0))
            for each in self._members.values()
            if each.request
        ]
        path = loose_map(self.library)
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
            self._seat_the_waiting()

    def set_players(self, players: Mapping[int, str], knights: Mapping[int, str] | None = None) -> None:
        """Name this machine's players and knights, each under a number from 0 to 5 that stays theirs."""
        self._players, self._knights = dict(players), dict(knights or {})
        self._seat_the_waiting()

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
        if member := self._members.get(machine):
            self._turn_away(member, "removed")
            for other in list(self._members.values()):  # A second copy could be waiting at the mods question.
                if not other.request and other.connection.address[0] == member.connection.address[0]:
                    self._turn_away(other, "wrong_code")
        elif machine not in self._gone:
            return
        self._seating.vacate(machine, BOT if self.run else None)
        self._admission.change_code(new_code(), self._port.now())
        self._seat_the_waiting()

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
        for member in self._members.values():
            if member.request:
                self.run.add(member)
        self._listener.flush()
        return self.run

    def end_run(self) -> None:
        """Go back to the lobby. Finish storing the run first, since this closes its match."""
        if self.run:
            self._close_run()
            for machine in self._gone:
                self._seating.vacate(machine)
            self._gone.clear()
            for member in self._members.values():
                member.ready = False
            self._seat_the_waiting()

    def poll(self) -> None:
        """Read and answer whatever has arrived. It never blocks."""
        for connection in self._listener.receive():
            self._admission.add(connection)
        now = self._port.now()
        for connection in self._admission.update(now):
            member = Member(next(self._ids), connection)
            self._members[member.id] = member
            offer = tuple(download for download, _ in self._content)
            member.send(Welcome(machine=member.id, fingerprint=self.library.fingerprint, downloads=offer))
        for member in list(self._members.values()):
            self._serve(member, now)
        if self.run:
            self.run.update()
        self._ping(now)
        if now - self._lobby_sent_at >= LOBBY_SECONDS:
            self._seat_the_waiting()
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
        return bool(level and level.name != self.settings.level and loose_map(self.library))

    def _close_run(self) -> None:
        if self.run:
            self.run.close()
            self.run = None

    def _serve(self, member: Member, now: float) -> None:
        connection = member.connection
        try:
            for data in connection.take_messages():
                if member.id in self._members:
                    self._handle(member, decode(data), now)
        except ProtocolError:
            connection.close()
        if not self.run and member.request and connection.silence > LOBBY_SILENCE_SECONDS:
            connection.close()
        if connection.is_closed:
            self._forget(member)
        while member.unsent and not connection.is_closed and connection.backlog < MAX_QUEUED_BYTES:
            rest = member.unsent.popleft()
            member.send(Piece(bytes(rest[:PIECE_BYTES])))
            if len(rest) > PIECE_BYTES:
                member.unsent.appendleft(rest[PIECE_BYTES:])

    def _handle(self, member: Member, message: Message, now: float) -> None:
        if not isinstance(message, Inputs | Ping) and not member.requests.take(now):
            raise ProtocolError("too many requests")
        match message:
            case Inputs():
                if self.run:
                    self.run.receive(member.id, message)
            case Ping(sent_at=sent_at):
                if 0 <= (sample := now - sent_at) < GONE_SECONDS:
                    member.round_trip += (sample - member.round_trip) * (0.2 if member.round_trip else 1)
            case Fetch(wanted=wanted) if not member.has_fetched and not member.request:
                member.has_fetched = True
                member.unsent += [
                    memoryview(each[1]) for at, each in enumerate(self._content) if at in wanted
                ]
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
        is_new, member.request = member.request is None, request
        self._seating.place(member.id, request.players, self._absent_for(request))
        seated = self._seating.of(member.id)
        is_crowded = sum(bool(each.request) for each in self._members.values()) >= MAX_MACHINES
        if is_new and (is_crowded or not (seated or request.may_watch)):
            self._seating.vacate(member.id, BOT if self.run else None)
            self._turn_away(member, "full")
            return
        self._seat_the_waiting()
        if is_new:
            self._sent_lobby = None
            self._send_lobby()
            if self.run:
                self.run.add(member)

    def _seat_the_waiting(self) -> None:
        """Give any free seats to the players who have none, in the order in which they came."""
        self._place(HOST, self._players, self._knights)
        for member in self._members.values():
            if member.request and member.connection.silence <= ABSENT_SECONDS:
                request = member.request
                self._place(member.id, request.players, request.knights, self._absent_for(request))

    def _place(
        self,
        machine: int,
        players: Mapping[int, str],
        knights: Mapping[int, str],
        absent: Collection[int] = (),
    ) -> None:
        """A knight that this game does not have counts as no choice."""
        self._seating.place(machine, players, absent)
        known = {player: name for player, name in knights.items() if name in self._playable}
        self._seating.choose_knights(machine, known)

    def _absent_for(self, request: Sit) -> set[int]:
        """Whose seats a guest may claim by name: machines that have left, and its own silent ones."""
        return self._gone | {
            each.id
            for each in self._members.values()
            if request.key and each.request and each.request.key == request.key
            if each.connection.silence > ABSENT_SECONDS
        }

    def _move(self, machine: int, player: int, seat: int) -> None:
        if (old := self._seating.of(machine).get(player)) is not None and self._seating.is_free(seat):
            self.swap_seats(old, seat)

    def _turn_away(self, member: Member, reason: Refusal) -> None:
        self._admission.turn_away(member.connection, reason, self._port.now())
        self._forget(member)

    def _forget(self, member: Member) -> None:
        if self._members.pop(member.id, None) is None:
            return
        if self.run:
            self.run.remove(member.id)
            self._gone = {each for each in (*self._gone, member.id) if self._seating.of(each)}
        else:
            self._seating.vacate(member.id)
            self._seat_the_waiting()

    def _ping(self, now: float) -> None:
        if now - self._pinged_at >= PING_SECONDS:
            self._pinged_at = now
            for member in self._members.values():
                member.send_unreliable(Ping(now))
        pings = {each.id: round(each.round_trip * 1000) for each in self._members.values() if each.round_trip}
        if now - self._pings_shown_at >= PING_SHOWN_SECONDS or pings.keys() != self._pings.keys():
            self._pings_shown_at, self._pings = now, pings

    def _send_lobby(self) -> None:
        self._lobby_sent_at = self._port.now()
        if (lobby := self.lobby) != self._sent_lobby:
            self._sent_lobby = lobby
            for member in self._members.values():
                if member.request:
                    member.send(LobbyChanged(lobby=lobby))
            if self._announcer:
                self._announcer.update(lobby)
