"""Decide when frames are due, and turn frames of any length into whole ticks."""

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


class FramePacer:
    """Keeps frames to a rate. Times are in seconds, on any one clock."""

    def __init__(self, now: float) -> None:
        self._last = self._due = now

    def wait(self, now: float) -> float:
        """How long it is until the next frame."""
        return max(0.0, self._due - now)

    def begin_frame(self, now: float, interval: float) -> float:
        """Schedule the frame after this one, and return the time since the one before.

        The schedule may fall one frame behind and no more. Then a frame that has waited for vsync does
        not wait again here, and a stall is not followed by a burst.
        """
        self._due = max(self._due + interval, now)
        seconds, self._last = now - self._last, now
        return seconds
