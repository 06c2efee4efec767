"""Keeping a guest just far enough ahead of the host that its Commands arrive in time."""

from collections import deque

from components.units import TICK_RATE
from game.network.wire.packets import MAX_STAMP

SAMPLES = 90
PERCENTILE = 0.9
"""The guest leads by enough for this fraction of its packets, so jitter lengthens the lead."""
MARGIN_TICKS = 3
"""A further lead, so that a Command is still in time when its first copies are lost."""
MAX_STAMPS_IN_FLIGHT = 2 * TICK_RATE
GAIN = 0.02
MAX_SPEED_CHANGE = 0.05


class ClockSync:
    """Each packet is stamped, and the host says on which tick it first had that stamp.

    That gives the tick that a packet would be in time for if it were sent now, whatever the delay each way.
    """

    def __init__(self) -> None:
        self._stamp = 0
        self._sent_at: dict[int, float] = {}
        self._offsets: deque[float] = deque(maxlen=SAMPLES)

    def stamp(self, now: float) -> int:
        """The stamp for a packet that leaves now."""
        self._stamp = self._stamp % (MAX_STAMP - 1) + 1
        self._sent_at[self._stamp] = now
        if len(self._sent_at) > MAX_STAMPS_IN_FLIGHT:
            del self._sent_at[next(iter(self._sent_at))]
        return self._stamp

    def echo(self, stamp: int, host_tick: int) -> None:
        if (sent_at := self._sent_at.pop(stamp, None)) is not None:
            self._offsets.append(host_tick - sent_at * TICK_RATE)

    def reset(self) -> None:
        """Forget the host's clock, because it has stopped for a while."""
        self._offsets.clear()

    def ticks_behind(self, tick: int, now: float) -> float:
        """How late a Command for this tick would be, were it sent now. It is 0 until that is known."""
        if not self._offsets:
            return 0.0
        offset = sorted(self._offsets)[int(len(self._offsets) * PERCENTILE)]
        return now * TICK_RATE + offset + MARGIN_TICKS - tick


def speed_for(ticks_behind: float) -> float:
    """The speed of play that closes a small gap without being noticed."""
    return 1 + max(-MAX_SPEED_CHANGE, min(MAX_SPEED_CHANGE, ticks_behind * GAIN))
