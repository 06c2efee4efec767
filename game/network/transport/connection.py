"""One QUIC connection, as whole messages: reliable ones on a stream, and unreliable ones as datagrams."""

import struct
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from qh3.quic import events
from qh3.quic.connection import QuicConnection, QuicConnectionError

from game.network.rate_limit import RateLimit
from game.network.transport.ports import Address, Port

STREAM = 0
LENGTH = struct.Struct("!I")
MAX_BACKLOG_BYTES = 32 * 1024 * 1024
RECENT_SECONDS = 0.04
QUIET_SECONDS = 0.4
"""After this long a silence, datagrams are thinned out, or QUIC would queue them to arrive stale."""


class MessageLimits(NamedTuple):
    """What the other end may send."""

    max_bytes: int
    per_second: int
    burst: int


class Connection:
    """It never raises for what the other end does: it closes, and says so in `is_closed`."""

    def __init__(self, quic: QuicConnection, port: Port, address: Address, limits: MessageLimits) -> None:
        self.address = address
        self.limits = limits
        self.opened_at = self._heard_at = self._flushed_at = port.now()
        self.has_received = False
        """Whether any packet has arrived."""
        self.is_established = False
        """Whether the TLS handshake is done."""
        self.is_closed = False
        self.broke_limits = False
        self.ids = {quic.host_cid}
        """The connection ids by which the other end addresses this one."""
        self._quic, self._port = quic, port
        self._rate = RateLimit(limits.per_second, limits.burst)
        self._rate_while_quiet = RateLimit(4, 1)
        self._stream = bytearray()
        self._messages: list[bytes] = []

    @property
    def silence(self) -> float:
        """Seconds since the other end last sent any data."""
        return self._port.now() - self._heard_at

    @property
    def backlog(self) -> int:
        """Bytes of reliable messages that have yet to leave."""
        return self._quic.get_send_buffer_size()

    @property
    def peer_certificate(self) -> bytes:
        """The certificate whose key the host has proved that it holds, as DER."""
        certificate = self._quic.get_peercert()
        return certificate.public_bytes() if certificate else b""

    def send(self, message: bytes) -> None:
        """Queue a message that will arrive once, in order."""
        if self.backlog > MAX_BACKLOG_BYTES:
            self.close()
        if not self.is_closed:
            with self._closing_on_error():
                self._quic.send_stream_data(STREAM, LENGTH.pack(len(message)) + message)

    def send_unreliable(self, message: bytes) -> None:
        """Queue a message that may be lost or overtaken."""
        if self.is_closed or not self.is_established:
            return
        if self.silence < QUIET_SECONDS or self._rate_while_quiet.take(self._port.now()):
            with self._closing_on_error():
                self._quic.send_datagram_frame(message)

    def take_messages(self) -> list[bytes]:
        """The messages of both kinds that have arrived since the last call."""
        messages, self._messages = self._messages, []
        return messages

    def receive(self, packet: bytes, sender: Address) -> None:
        """Take in one UDP packet."""
        self.has_received = True
        with self._closing_on_error():
            self._quic.receive_datagram(packet, sender, self._port.now())
        self._handle_events()

    def flush(self, *, unless_recent: bool = False) -> None:
        """Run QUIC's timers, and send all that it allows.

        While ticks are being sent, `unless_recent` leaves acknowledgements to share the next tick's packet.
        """
        now = self._port.now()
        if unless_recent and now - self._flushed_at < RECENT_SECONDS and not self.backlog:
            return
        self._flushed_at = now
        with self._closing_on_error():
            if (due := self._quic.get_timer()) is not None and due <= now:
                self._quic.handle_timer(now)
            for packet, to in self._quic.datagrams_to_send(now):
                self._port.send(packet, to[:2])
        self._handle_events()

    def close(self) -> None:
        """Tell the other end, once, and stop."""
        if not self.is_closed:
            self.is_closed = True
            with self._closing_on_error():
                self._quic.close()
            self.flush()

    @contextmanager
    def _closing_on_error(self) -> Iterator[None]:
        try:
            yield
        except (QuicConnectionError, ValueError):
            self.is_closed = True

    def _handle_events(self) -> None:
        while event := self._quic.next_event():
            match event:
                case events.DatagramFrameReceived(data=data):
                    self._heard_at = self._port.now()
                    if len(data) <= self.limits.max_bytes and self._rate.take(self._heard_at):
                        self._messages.append(data)
                case events.StreamDataReceived(data=data, stream_id=stream) if not self.is_closed:
                    self._heard_at = self._port.now()
                    if stream != STREAM or not self._read_stream(data):
                        self.broke_limits = True
                        self.close()
                case events.HandshakeCompleted():
                    self.is_established = True
                case events.ConnectionIdIssued(connection_id=issued):
                    self.ids.add(issued)
                case events.ConnectionIdRetired(connection_id=retired):
                    self.ids.discard(retired)
                case events.ConnectionTerminated():
                    self.is_closed = True

    def _read_stream(self, data: bytes) -> bool:
        """Split off each whole message. False if one is too large, or they come too fast."""
        self._stream += data
        while len(self._stream) >= LENGTH.size:
            (size,) = LENGTH.unpack_from(self._stream)
            if size > self.limits.max_bytes:
                return False
            if len(self._stream) < LENGTH.size + size:
                break
            if not self._rate.take(self._heard_at):
                return False
            self._messages.append(bytes(self._stream[LENGTH.size : LENGTH.size + size]))
            del self._stream[: LENGTH.size + size]
        return True
