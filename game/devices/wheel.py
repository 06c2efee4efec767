"""Count the notches in a scroll, which a trackpad reports as many small fractions."""

FIRST_NOTCH = 0.099
"""A scroll's first notch comes early, because macOS reports one slow click of a real wheel as 0.1."""
REST_SECONDS = 0.15
"""A pause this long ends a scroll."""


class Wheel:
    """Adds up one scroll in one direction."""

    def __init__(self) -> None:
        self._direction = 0
        self._to_next_notch = FIRST_NOTCH
        self._resting = 0.0

    def turn(self, amount: float) -> bool:
        """Scroll by this many notches, and say whether that reached another."""
        if not amount:
            return False
        direction = 1 if amount > 0 else -1
        if direction != self._direction or self._resting > REST_SECONDS:
            self._direction, self._to_next_notch = direction, FIRST_NOTCH
        self._resting = 0.0
        self._to_next_notch -= abs(amount)
        reached = self._to_next_notch < 0
        self._to_next_notch %= 1
        return reached

    def update(self, seconds: float) -> None:
        """A frame passed."""
        self._resting += seconds
