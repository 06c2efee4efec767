"""The last tie-break between teammates."""

from math import ceil

from systems.support.tick import Tick


def turn_of(tick: Tick, seat: int) -> int:
    """A seat's place in its team on this tick. The places rotate, so that no seat is always first."""
    per_team = ceil(tick.mode.seats / tick.mode.teams)
    return (seat // tick.mode.teams + tick.now) % per_team
