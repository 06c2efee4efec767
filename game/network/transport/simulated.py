"""A network in memory, with its own clock and seeded faults, for tests and measurements."""

import heapq
from dataclasses import dataclass
from itertools import count
from random import Random

from game.network.transport.ports import HEADER_BYTES, Address


@dataclass(frozen=True, slots=True, kw_only=True)
class LinkQuality:
    """How a link treats each packet."""

    round_trip: float = 0.0
    """Seconds."""
    jitter: float = 0.0
    """Each packet takes up to this many seconds more or less than usual, which also reorders them."""
    loss: float = 0.0
    """The fraction of packets lost, in each direction."""

    def delay(self, random: Random) -> float | None:
        """The seconds that one packet takes, or None if it is lost."""
        if random.random() < self.loss:
            return None
        return max(0.0, self.round_trip / 2 + random.uniform(-self.jitter, self.jitter))


class SimulatedNetwork:
    """Joins any number of ports. Time passes only when `now` is changed."""

    def __init__(self, quality: LinkQuality, seed: int = 0) -> None:
        self.quality = quality
        self.now = 1.0
        self.random = Random(seed)
        self.ports: dict[Address, SimulatedPort] = {}

    def port(self, ip: str | None = None) -> "SimulatedPort":
        """A new port, by default on a machine of its own."""
        number = len(self.ports) + 1
        address = ip or f"127.0.0.{number}", 1000 + number
        self.ports[address] = SimulatedPort(self, address)
        return self.ports[address]


class SimulatedPort:
    """A `Port` on a simulated network. While `is_cut_off`, all that it sends or is sent is lost."""

    def __init__(self, network: SimulatedNetwork, address: Address) -> None:
        self.address = address
        self.is_cut_off = False
        self.bytes_sent = self.bytes_received = 0
        """With IP and UDP headers. Packets lost on the way count too."""
        self._network = network
        self._arriving: list[tuple[float, int, bytes, Address]] = []
        self._order = count()

    def now(self) -> float:
        return self._network.now

    def send(self, packet: bytes, to: Address) -> None:
        network = self._network
        self.bytes_sent += len(packet) + HEADER_BYTES
        if (other := network.ports.get(to)) is None:
            return
        other.bytes_received += len(packet) + HEADER_BYTES
        delay = network.quality.delay(network.random)
        if delay is not None and not (self.is_cut_off or other.is_cut_off):
            heapq.heappush(other._arriving, (network.now + delay, next(other._order), packet, self.address))

    def receive(self) -> list[tuple[bytes, Address]]:
        packets = []
        while self._arriving and self._arriving[0][0] <= self.now():
            packets.append(heapq.heappop(self._arriving)[2:])
        return packets

    def close(self) -> None:
        self.is_cut_off = True
