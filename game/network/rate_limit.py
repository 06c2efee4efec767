"""Token buckets."""

MAX_REMEMBERED_ADDRESSES = 1024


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


class AddressRateLimit:
    """A strict limit for each IP address, and a looser one for all, so that one cannot shut out the rest."""

    def __init__(self, *, each: tuple[float, float], overall: tuple[float, float]) -> None:
        """Each limit is a rate a second, and a burst."""
        self._each, self._overall = each, RateLimit(*overall)
        self._by_ip: dict[str, RateLimit] = {}

    def has_room(self, ip: str, now: float) -> bool:
        return self._overall.has_room(now) and (ip not in self._by_ip or self._by_ip[ip].has_room(now))

    def take(self, ip: str, now: float) -> bool:
        """Count an action, if it is allowed."""
        if allowed := self.has_room(ip, now):
            self._overall.take(now)
            self._by_ip.setdefault(ip, RateLimit(*self._each)).take(now)
            if len(self._by_ip) > MAX_REMEMBERED_ADDRESSES:
                del self._by_ip[next(iter(self._by_ip))]
        return allowed
