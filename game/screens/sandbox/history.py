"""Keeps snapshots of the sandbox's latest ticks, so that time can run backwards."""

from collections import deque

from components.bullets import BulletPool
from components.units import ticks
from game.match import Match
from game.simulation.snapshots import Snapshot

MAX_SNAPSHOTS = ticks(10.0)
MAX_BYTES = 100_000_000
"""With a great many bullets or bodies, this limit is reached first and the history is shorter."""
BYTES_PER_ENTITY = 4000
"""A generous estimate for one entity's components."""


class History:
    """A stack of snapshots that drops its oldest to stay within the limits."""

    def __init__(self) -> None:
        self._snapshots: deque[Snapshot] = deque()
        self._bytes = 0

    def __len__(self) -> int:
        return len(self._snapshots)

    def record(self, match: Match) -> None:
        """Remember the match as it is now."""
        self._snapshots.append(match.snapshot())
        self._bytes += _estimated_bytes(self._snapshots[-1])
        while len(self._snapshots) > MAX_SNAPSHOTS or self._bytes > MAX_BYTES:
            self._bytes -= _estimated_bytes(self._snapshots.popleft())

    def rewind(self, match: Match, count: int) -> bool:
        """Go back by `count` snapshots, or by as many as there are. Return whether the match changed."""
        dropped = [self._snapshots.pop() for _ in range(min(count, len(self._snapshots)))]
        self._bytes -= sum(map(_estimated_bytes, dropped))
        if dropped:
            match.restore(dropped[-1])
        return bool(dropped)


def _estimated_bytes(snapshot: Snapshot) -> int:
    bullets = sum(each.table.nbytes for each in snapshot.resources if isinstance(each, BulletPool))
    return bullets + BYTES_PER_ENTITY * len(snapshot.entities)
