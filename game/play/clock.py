"""Turn frames of any length into whole ticks."""

from components.units import TICK_RATE

LONGEST_FRAME = 0.1
"""Seconds. Time past this is dropped, so a stall slows the game and never fast-forwards it."""


class TickClock:
    """A clamped accumulator."""

    def __init__(self) -> None:
        self.blend = 0.0
        """How far the present lies between the last tick and the next."""

    def advance(self, seconds: float, speed: float = 1.0) -> int:
        """The number of ticks that fall due in this frame."""
        due, self.blend = divmod(self.blend + min(seconds, LONGEST_FRAME) * speed * TICK_RATE, 1.0)
        return int(due)
