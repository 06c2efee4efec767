"""Measuring the round trip to each guest, for the lobby to show."""

from collections.abc import Collection

from game.network.host.member import Member
from game.network.wire.packets import Ping

PING_SECONDS = 0.25
SHOWN_SECONDS = 3.0
"""How often the figures change, since each change is sent to everyone."""
MAX_ROUND_TRIP_SECONDS = 5.0
SMOOTHING = 0.2
"""The fraction of the way that each new sample moves a guest's mean."""


class Pings:
    """The host sends its clock, and each guest sends it straight back."""

    def __init__(self) -> None:
        self.milliseconds: dict[int, int] = {}
        """The figures to show, by machine."""
        self._sent_at = self._shown_at = 0.0

    def update(self, members: Collection[Member], now: float) -> None:
        if now - self._sent_at >= PING_SECONDS:
            self._sent_at = now
            for member in members:
                member.send_unreliable(Ping(now))
        latest = {each.id: round(each.round_trip * 1000) for each in members if each.round_trip}
        if now - self._shown_at >= SHOWN_SECONDS or latest.keys() != self.milliseconds.keys():
            self._shown_at, self.milliseconds = now, latest

    def receive(self, member: Member, echo: Ping, now: float) -> None:
        if 0 <= (sample := now - echo.sent_at) < MAX_ROUND_TRIP_SECONDS:
            member.round_trip += (sample - member.round_trip) * (SMOOTHING if member.round_trip else 1)
