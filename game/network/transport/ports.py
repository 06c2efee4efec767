"""Where packets leave and arrive: a UDP socket, or a stand-in for one."""

import errno
import socket
import time
from contextlib import suppress
from typing import Protocol

from game.formats.files import cause
from game.network.errors import NetworkError

Address = tuple[str, int]
"""An IP address and a port number."""

MAX_PACKETS_PER_POLL = 512
"""The rest wait in the system's buffer, so that a flood cannot hold up a frame for long."""
MAX_PACKET_BYTES = 2048
HEADER_BYTES = 28
"""What IPv4 and UDP add to each packet."""


class Port(Protocol):
    """Sends and receives packets without blocking, and tells the time."""

    @property
    def address(self) -> Address:
        """Where it listens."""

    def now(self) -> float:
        """Seconds on a clock that never goes back."""

    def send(self, packet: bytes, to: Address) -> None:
        """Send a packet, which may be lost."""

    def receive(self) -> list[tuple[bytes, Address]]:
        """The packets that have arrived, each with its sender."""

    def close(self) -> None:
        """Stop listening."""


class UdpPort:
    """A real socket. Port number 0 takes any free one."""

    def __init__(self, address: Address) -> None:
        family = socket.AF_INET6 if ":" in address[0] else socket.AF_INET
        try:
            self._socket = socket.socket(family, socket.SOCK_DGRAM)
        except OSError as error:
            raise NetworkError("cannot_listen", address=address[0], cause=cause(error)) from None
        try:
            self._socket.bind(address)
        except OSError as error:
            self._socket.close()
            if error.errno == errno.EADDRINUSE:
                raise NetworkError("port_in_use", port=address[1]) from None
            raise NetworkError("cannot_listen", address=address[0], cause=cause(error)) from None
        self._socket.setblocking(False)
        self.address: Address = self._socket.getsockname()[:2]

    def now(self) -> float:
        return time.perf_counter()  # On Windows, `monotonic` moves in steps as long as a tick.

    def send(self, packet: bytes, to: Address) -> None:
        with suppress(OSError):  # A full buffer or a pulled cable loses the packet, as the network might.
            self._socket.sendto(packet, to)

    def receive(self) -> list[tuple[bytes, Address]]:
        packets = []
        for _ in range(MAX_PACKETS_PER_POLL):
            try:
                packet, sender = self._socket.recvfrom(MAX_PACKET_BYTES)
            except BlockingIOError:
                break
            except OSError:  # Windows reports here that an earlier packet met a closed port.
                continue
            packets.append((packet, sender[:2]))
        return packets

    def close(self) -> None:
        self._socket.close()
