"""A guest's connection to a host, from the first packet to the last."""

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum, auto
from typing import Self

from game import VERSION
from game.content import Library
from game.errors import BadInputError
from game.network.addresses import as_text
from game.network.errors import NetworkError, ProtocolError
from game.network.guest.run import GuestRun
from game.network.join_code import HANDSHAKE_SECONDS, CodeExchange, normal_code
from game.network.lobby import Lobby
from game.network.mod_transfer import Downloads, loose_map
from game.network.player_key import player_key
from game.network.transport.endpoints import FROM_HOST, dial
from game.network.transport.ports import Address, Port
from game.network.wire.codec import Message, decode, encode
from game.network.wire.messages import (
    Challenge,
    Check,
    Download,
    Fetch,
    Hello,
    JoinRefused,
    LobbyChanged,
    Move,
    Proof,
    Ready,
    Sit,
    Start,
    State,
    Welcome,
    this_build,
)
from game.network.wire.packets import Piece, Ping, Ticks
from game.network.wire.state_codec import decode_settings
from game.storage.folders import Folders

ANSWER_SECONDS = 8.0
REDIAL_SECONDS = 2.5
"""QUIC doubles its wait after each lost packet of a handshake, so a slow one is quicker to begin again."""
HOST_SILENCE_SECONDS = 4.5


class Stage(Enum):
    """How far a guest has got."""

    CONNECTING = auto()
    ASKING = auto()
    """The host has mods. Show `offer`, and call `accept_mods` or `close`."""
    DOWNLOADING = auto()
    JOINED = auto()
    """`lobby` and `library` are there, and so is `run` once the host has started one."""
    CLOSED = auto()
    """`problem` says why, unless this machine left."""


class Guest:
    """Call `poll` once a frame on every screen, and `close` at the end. It owns the port."""

    def __init__(
        self,
        port: Port,
        host: Address,
        code: str,
        folders: Folders,
        *,
        name: str,
        players: Mapping[int, str],
        may_watch: bool = True,
        loaded: Library | None = None,
    ) -> None:
        """`loaded` is content that this machine has ready. It is used only if it matches the host's."""
        self.stage = Stage.CONNECTING
        self.problem: NetworkError | None = None
        self.machine = -1
        """This machine's id in the lobby."""
        self.lobby = Lobby()
        self.library: Library | None = None
        """The host's content. Draw and play the run with it, not with this machine's own."""
        self.offer: list[Download] = []
        """What would have to be downloaded."""
        self.run: GuestRun | None = None
        """The latest run. It is a new object for each, and stays after it has ended."""
        self._port, self._host, self._folders, self._loaded = port, host, folders, loaded
        try:
            self._code = normal_code(code)
        except NetworkError:
            port.close()
            raise
        self._request = Sit(name=name, players=dict(players), may_watch=may_watch)
        self._connection = dial(port, host)
        self._began_at = port.now()
        self._exchange: CodeExchange | None = None
        self._expected: type[Message] | None = Challenge
        """The next message of the handshake. Nothing else from the host is heeded until that is over."""
        self._fingerprint = ""
        self._downloads: Downloads | None = None
        self._connection.flush()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def progress(self) -> float:
        """How much of the download has arrived, from 0 to 1."""
        return self._downloads.progress if self._downloads else 0.0

    @property
    def silence(self) -> float:
        """Seconds since the host was last heard."""
        return self._connection.silence

    def accept_mods(self) -> None:
        """Agree to download what the host offers."""
        if self.stage is Stage.ASKING and self._downloads:
            self.stage = Stage.DOWNLOADING
            self._send(Fetch(wanted=tuple(self._downloads.missing)))

    def set_players(self, players: Mapping[int, str], knights: Mapping[int, str] | None = None) -> None:
        """Name this machine's players and their knights, each under a number from 0 to 5 that stays theirs.

        A machine with no players watches.
        """
        changes = {"players": dict(players), "knights": dict(knights or {})}
        request = Sit.model_validate(dict(self._request) | changes)
        if request != self._request:
            self._request = request
            if self.library:
                self._send(request)

    def move(self, player: int, seat: int) -> None:
        """Ask to move one of this machine's players to an empty seat or a bot's, between runs."""
        if self.stage is Stage.JOINED:
            self._send(Move(player=player, seat=seat))

    def set_ready(self, ready: bool) -> None:
        if self.stage is Stage.JOINED:
            self._send(Ready(ready=ready))

    def poll(self) -> None:
        """Read and answer whatever has arrived. A failure is not raised: it closes, and sets `problem`."""
        if self.stage is not Stage.CLOSED:
            try:
                self._exchange_messages()
            except NetworkError as error:
                self._disconnect(error)
            except (ProtocolError, BadInputError) as error:
                problem = NetworkError("bad_data")
                problem.__cause__ = error
                self._disconnect(problem)
        if self.run:
            self.run.update()

    def close(self) -> None:
        """Leave. The run's `recorder` can still be saved."""
        self._disconnect(None)
        if self.run:
            self.run.close()

    def _send(self, message: Message) -> None:
        self._connection.send(encode(message))

    def _disconnect(self, problem: NetworkError | None) -> None:
        if self.stage is not Stage.CLOSED:
            self.stage, self.problem = Stage.CLOSED, problem
            self._connection.close()
            self._port.close()
            if self.run:
                self.run.stop()

    def _exchange_messages(self) -> None:
        connection = self._connection
        for packet, _ in self._port.receive():
            connection.receive(packet, self._host)  # A host with several addresses may answer from another.
        now, silence = self._port.now(), connection.silence  # Loading content below takes time.
        if connection.is_established and not self._exchange:
            self._exchange = CodeExchange(self._code, connection.peer_certificate, is_host=False)
            self._send(Hello(version=VERSION, build=this_build(), key_share=self._exchange.key_share))
        for data in connection.take_messages():
            if self._expected:
                self._shake_hands(decode(data))
            else:
                self._handle(decode(data))
        if connection.broke_limits:
            raise ProtocolError("too much was sent")
        if self._expected:
            patience = HANDSHAKE_SECONDS if connection.is_established else ANSWER_SECONDS
            if connection.is_closed or now - self._began_at > patience:
                raise NetworkError("no_answer", address=as_text(self._host))
            if not connection.is_established and now - connection.opened_at > REDIAL_SECONDS:
                connection.close()
                self._connection = connection = dial(self._port, self._host)
        elif connection.is_closed:
            raise NetworkError("host_left")
        elif silence > HOST_SILENCE_SECONDS:
            raise NetworkError("host_lost")
        connection.flush(unless_recent=self.run is not None)

    def _shake_hands(self, message: Message) -> None:
        if isinstance(message, Ping):  # A datagram can overtake the end of the handshake.
            return
        if isinstance(message, JoinRefused):
            raise _refusal(message)
        if type(message) is not self._expected or not self._exchange:
            raise ProtocolError("a message out of turn")
        if isinstance(message, Challenge):
            self._exchange.finish(message.key_share)
            self._send(Proof(proof=self._exchange.proof))
            self._expected = Proof
        elif isinstance(message, Proof) and self._exchange.accepts(message.proof):
            self._expected, self._connection.limits = None, FROM_HOST
        else:
            raise NetworkError("false_host")

    def _handle(self, message: Message) -> None:
        match message:
            case Ping():
                self._connection.send_unreliable(encode(message))
            case JoinRefused():
                raise _refusal(message)
            case Welcome() if not self._downloads:
                self.machine, self._fingerprint = message.machine, message.fingerprint
                self._downloads = Downloads(message.downloads, self._folders.downloads)
                if self._loaded and self._loaded.fingerprint == self._fingerprint:
                    self._sit_with(self._loaded)
                elif self._downloads.missing:
                    self.offer = [message.downloads[place] for place in self._downloads.missing]
                    self.stage = Stage.ASKING
                else:
                    self._sit_with(self._downloads.load())
            case Piece() if self.stage is Stage.DOWNLOADING and self._downloads and not self.library:
                self._downloads.add(message.data)
                if not self._downloads.missing:
                    self._sit_with(self._downloads.load())
            case LobbyChanged() if self.library:
                self.stage, self.lobby = Stage.JOINED, message.lobby
                self._tell_run_its_seats()
            case Start() if self.library and self.stage is Stage.JOINED:
                self._start(message, self.library)
            case Ticks() | Check() | State():
                if self.run and self.run.number == message.run:
                    self.run.receive(message)
            case _:
                raise ProtocolError("a message out of turn")

    def _sit_with(self, library: Library) -> None:
        if library.fingerprint != self._fingerprint:
            raise NetworkError("other_content")
        self.library = library
        key = player_key(self._folders, self._connection.peer_certificate)
        self._request = self._request.model_copy(update={"key": key})
        self._send(self._request)

    def _start(self, start: Start, library: Library) -> None:
        settings = decode_settings(start.settings)
        if start.on_sent_map and (path := loose_map(library)):
            settings = replace(settings, level=str(path))
        elif settings.level not in library.content.levels and settings.level not in library.content.boards:
            raise ProtocolError("an unknown level")
        if self.run:
            self.run.close()
        try:
            self.run = GuestRun(
                start.run, settings, library, self._connection, self._port.now, self._folders.crashes
            )
        except Exception as error:  # Well-typed settings can still fail to fit the content, in any way.
            raise ProtocolError("a run that cannot start") from error
        self._tell_run_its_seats()
        if start.state:
            self.run.receive(start.state)

    def _tell_run_its_seats(self) -> None:
        if self.run:
            self.run.seats = set(self.lobby.seats_of(self.machine).values())


def _refusal(message: JoinRefused) -> NetworkError:
    if message.reason == "other_version" and message.version == VERSION:
        return NetworkError("other_content")
    return NetworkError(message.reason, theirs=message.version, ours=VERSION)
