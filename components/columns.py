"""The columns of a hexagonal board that are about to rise or sink, or have done so."""

from typing import NamedTuple

from components.resource import BoardResource

TRAVEL_TICKS = 10
"""The length of a column's animation. The column blocks or drowns throughout it, so one that looks level with
the floor is always safe."""


class Column(NamedTuple):
    """One column's move: a warning, a time up or down, and then a return. Times are ticks."""

    cell: int
    rises: bool
    """True if it rises into cover, and False if it sinks under the water."""
    warned_at: int
    moves_at: int
    ends_at: int

    def warning(self, now: float) -> float:
        """From 0 to 1 while it warns, and otherwise 0."""
        if not self.warned_at <= now < self.moves_at:
            return 0.0
        return (now - self.warned_at) / (self.moves_at - self.warned_at)

    def height(self, now: float) -> float:
        """1 when it is raised, 0 when it is level with the floor, and -1 when it is sunk."""
        moved = min(1.0, max(0.0, min(now - self.moves_at + 1, self.ends_at - now) / TRAVEL_TICKS))
        return moved if self.rises else -moved


class Columns(dict[int, Column], BoardResource):
    """Each column that is warning, raised or sunk, by its cell."""
