"""Turn frames of any length into whole ticks."""

from components.units import TICK_RATE

MAX_FRAME_SECONDS = 0.1
"""Time past this is dropped, so a stall slows the game and never fast-forwards it."""


class TickClock:
    """Adds up the frames' time, and pays it out in whole ticks."""

    def __init__(self) -> None:
        self.blend = 0.0
        """How far the present lies between the last tick and the next."""

    def advance(self, seconds: float, speed: float = 1.0) -> int:
        """The number of ticks that fall due in this frame."""
        due, self.blend = divmod(self.blend + min(seconds, MAX_FRAME_SECONDS) * speed * TICK_RATE, 1.0)
        return int(due)
