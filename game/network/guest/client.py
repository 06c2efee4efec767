"""A guest's connection to a host, from the first packet to the last."""

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum, auto
from typing import Self

from game.content import Library
from game.errors import BadInputError
from game.network.errors import NetworkError, ProtocolError
from game.network.guest.downloads import Downloads
from game.network.guest.handshake import Handshake, refusal_error
from game.network.guest.run import GuestRun
from game.network.lobby import Lobby
from game.network.map_file import map_file_of
from game.network.player_key import player_key
from game.network.transport.connection import Connection
from game.network.transport.ports import Address, Port
from game.network.wire.codec import Message, decode, encode
from game.network.wire.messages import (
    Check,
    Download,
    Fetch,
    JoinRefused,
    LobbyChanged,
    Move,
    Ready,
    Sit,
    Start,
    State,
    Welcome,
)
from game.network.wire.packets import Piece, Ping, Ticks
from game.network.wire.state_codec import decode_settings
from game.storage.folders import Folders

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
            self._handshake = Handshake(port, host, code)
        except NetworkError:
            port.close()
            raise
        self._request = Sit(name=name, players=dict(players), may_watch=may_watch)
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

    @property
    def _connection(self) -> Connection:
        return self._handshake.connection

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
        for packet, _ in self._port.receive():
            # A host with several addresses may answer from another.
            self._connection.receive(packet, self._host)
        silence = self._connection.silence  # Measured now, since loading content below takes time.
        for data in self._connection.take_messages():
            if self._handshake.is_done:
                self._handle(decode(data))
            else:
                self._handshake.receive(decode(data))
        if self._connection.broke_limits:
            raise ProtocolError("too much was sent")
        if not self._handshake.is_done:
            self._handshake.update()
        elif self._connection.is_closed:
            raise NetworkError("host_left")
        elif silence > HOST_SILENCE_SECONDS:
            raise NetworkError("host_lost")
        self._connection.flush(unless_recent=self.run is not None)

    def _handle(self, message: Message) -> None:
        match message:
            case Ping():
                self._connection.send_unreliable(encode(message))
            case JoinRefused():
                raise refusal_error(message)
            case Welcome() if not self._downloads:
                self.machine, self._fingerprint = message.machine, message.fingerprint
                self._downloads = Downloads(message.downloads, self._folders.downloads)
                if self._loaded and self._loaded.fingerprint == self._fingerprint:
                    self._ask_for_seats(self._loaded)
                elif self._downloads.missing:
                    self.offer = [message.downloads[place] for place in self._downloads.missing]
                    self.stage = Stage.ASKING
                else:
                    self._ask_for_seats(self._downloads.load())
            case Piece() if self.stage is Stage.DOWNLOADING and self._downloads and not self.library:
                self._downloads.add(message.data)
                if not self._downloads.missing:
                    self._ask_for_seats(self._downloads.load())
            case LobbyChanged() if self.library:
                self.stage, self.lobby = Stage.JOINED, message.lobby
                self._update_run_seats()
            case Start() if self.library and self.stage is Stage.JOINED:
                self._start(message, self.library)
            case Ticks() | Check() | State():
                if self.run and self.run.number == message.run:
                    self.run.receive(message)
            case _:
                raise ProtocolError("a message out of turn")

    def _ask_for_seats(self, library: Library) -> None:
        if library.fingerprint != self._fingerprint:
            raise NetworkError("other_content")
        self.library = library
        key = player_key(self._folders, self._connection.peer_certificate)
        self._request = self._request.model_copy(update={"key": key})
        self._send(self._request)

    def _start(self, start: Start, library: Library) -> None:
        settings = decode_settings(start.settings)
        if start.on_sent_map and (path := map_file_of(library)):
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
        self._update_run_seats()
        if start.state:
            self.run.receive(start.state)

    def _update_run_seats(self) -> None:
        if self.run:
            self.run.seats = set(self.lobby.seats_of(self.machine).values())
