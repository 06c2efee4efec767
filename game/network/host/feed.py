"""Sending a run's ticks to one guest.

Every tick goes on the reliable stream, a few at a time. The newest also go at once in a datagram, so that
the guest seldom has to wait for a lost packet to be sent again.
"""

from collections import deque
from statistics import median_low

from game.network.host.member import Member
from game.network.host.row_log import RowLog
from game.network.rate_limit import RateLimit
from game.network.wire.packets import MAX_ROWS, MAX_STAMP, UNKNOWN_LAG, Hold, Inputs, Ticks

LEAD_SAMPLES = 120
DATAGRAM_TICKS = 2
STREAM_TICKS = 6
HISTORY_TICKS = 30
"""A late joiner is sent this many earlier ticks with each batch of new ones, for its replay."""


class Feed:
    """`rows` is the run's own log."""

    def __init__(self, member: Member, run: int, seats: int, rows: RowLog) -> None:
        self.member = member
        self.confirmed = -1
        """The last tick that the guest has said it has run."""
        self.wants_state = False
        self.states = RateLimit(per_second=0.5, burst=1)
        self._run, self._seats, self._rows = run, seats, rows
        self._joined_at = self._streamed = len(rows)
        self._history_sent = 0
        self._stamp = 0
        self._leads: deque[int] = deque(maxlen=LEAD_SAMPLES)

    @property
    def lead(self) -> int:
        """By how many ticks the guest's picture usually runs ahead of its last confirmed tick."""
        return median_low(self._leads) if self._leads else 0

    def note(self, inputs: Inputs) -> None:
        """Take the guest's clock and progress from one of its packets."""
        if inputs.stamp and (not self._stamp or (inputs.stamp - self._stamp) % MAX_STAMP < MAX_STAMP // 2):
            self._stamp = inputs.stamp
        if inputs.lag != UNKNOWN_LAG:
            self.confirmed = max(self.confirmed, inputs.first_tick + len(inputs.rows) - inputs.lag)
            if inputs.rows:
                self._leads.append(max(0, inputs.lag - 1))

    def send_latest(self, hold: Hold) -> None:
        """Call it after each tick, and now and then while there are none."""
        tick = len(self._rows)
        latest = self._rows.between(max(0, tick - DATAGRAM_TICKS), tick)
        first = tick - len(latest) + 1
        self.member.send_unreliable(
            Ticks(
                run=self._run, first_tick=first, seats=self._seats, rows=latest, stamp=self._stamp, hold=hold
            )
        )
        if hold or tick - self._streamed >= STREAM_TICKS:
            if not self.member.connection.backlog:
                self._send_history(HISTORY_TICKS)
            self.send_unsent()

    def send_unsent(self) -> None:
        self._stream(self._streamed, len(self._rows))
        self._streamed = len(self._rows)

    def send_all_history(self) -> None:
        self._send_history(self._joined_at)

    def _send_history(self, ticks: int) -> None:
        end = min(self._joined_at, self._history_sent + ticks)
        self._stream(self._history_sent, end)
        self._history_sent = end

    def _stream(self, start: int, end: int) -> None:
        for first in range(start, end, MAX_ROWS):
            rows = self._rows.between(first, min(end, first + MAX_ROWS))
            self.member.send(Ticks(run=self._run, first_tick=first + 1, seats=self._seats, rows=rows))
