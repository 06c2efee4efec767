"""What the host knows of one guest."""

from collections import deque
from dataclasses import dataclass, field

from game.network.rate_limit import RateLimit
from game.network.transport.connection import Connection
from game.network.wire.codec import Message, encode
from game.network.wire.messages import Sit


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
