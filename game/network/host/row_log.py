"""Every tick's Commands since a run began, which a late joiner is sent for its replay."""

from game.replay.part_store import PartStore

BLOCK_ROWS = 1024
LENGTH_BYTES = 2


class RowLog:
    """Row 0 is tick 1. Only the latest rows are kept in memory, so that a long run does not fill it."""

    def __init__(self) -> None:
        self._blocks = PartStore()
        self._stored = 0
        """How many rows have gone into blocks."""
        self._latest: list[bytes] = []

    def __len__(self) -> int:
        return self._stored + len(self._latest)

    def append(self, row: bytes) -> None:
        self._latest.append(row)
        if len(self._latest) >= 2 * BLOCK_ROWS:
            block, self._latest = self._latest[:BLOCK_ROWS], self._latest[BLOCK_ROWS:]
            packed = b"".join(len(each).to_bytes(LENGTH_BYTES) + each for each in block)
            self._blocks[str(self._stored)] = packed
            self._stored += BLOCK_ROWS

    def between(self, start: int, end: int) -> tuple[bytes, ...]:
        """The rows from `start` up to, but not including, `end`."""
        rows: list[bytes] = []
        for first in range(start - start % BLOCK_ROWS, min(end, self._stored), BLOCK_ROWS):
            rows += _unpacked(self._blocks[str(first)])[max(0, start - first) : end - first]
        return (*rows, *self._latest[max(0, start - self._stored) : max(0, end - self._stored)])


def _unpacked(block: bytes) -> list[bytes]:
    rows, end = [], 0
    while end < len(block):
        start = end + LENGTH_BYTES
        end = start + int.from_bytes(block[end:start])
        rows.append(block[start:end])
    return rows
