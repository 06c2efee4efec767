"""What the host knows of one guest."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field

from game.network.rate_limit import RateLimit
from game.network.transport.connection import Connection
from game.network.wire.codec import Message, encode
from game.network.wire.messages import Sit
from game.network.wire.packets import Piece

PIECE_BYTES = 16 * 1024
MAX_QUEUED_BYTES = 256 * 1024


@dataclass(slots=True, eq=False)
class Member:
    """A guest that has given the right code."""

    id: int
    connection: Connection
    request: Sit | None = None
    """Its players. It is None until the guest has the content, and is in the lobby."""
    ready: bool = False
    round_trip: float = 0.0
    """Seconds."""
    has_fetched: bool = False
    unsent: deque[memoryview] = field(default_factory=deque)
    """What is left of the downloads that it asked for."""
    requests: RateLimit = field(default_factory=lambda: RateLimit(per_second=15, burst=100))

    def send(self, message: Message) -> None:
        self.connection.send(encode(message))

    def send_unreliable(self, message: Message) -> None:
        self.connection.send_unreliable(encode(message))

    def queue_downloads(self, zips: Iterable[bytes]) -> None:
        self.has_fetched = True
        self.unsent += map(memoryview, zips)

    def send_downloads(self) -> None:
        """Send a little at a time, so that a large mod does not hold up the guest's other messages."""
        while self.unsent and not self.connection.is_closed and self.connection.backlog < MAX_QUEUED_BYTES:
            rest = self.unsent.popleft()
            self.send(Piece(bytes(rest[:PIECE_BYTES])))
            if len(rest) > PIECE_BYTES:
                self.unsent.appendleft(rest[PIECE_BYTES:])
