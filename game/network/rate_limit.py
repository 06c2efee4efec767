"""A token bucket."""


class RateLimit:
    """Allows `burst` actions at once, and `per_second` of them in the long run."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._per_second, self._burst = per_second, burst
        self._tokens = burst
        self._filled_at: float | None = None

    def has_room(self, now: float) -> bool:
        """Whether an action would be allowed."""
        if self._filled_at is not None:
            self._tokens = min(self._burst, self._tokens + (now - self._filled_at) * self._per_second)
        self._filled_at = now
        return self._tokens >= 1

    def take(self, now: float) -> bool:
        """Count an action, if it is allowed."""
        if allowed := self.has_room(now):
            self._tokens -= 1
        return allowed
