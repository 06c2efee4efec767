"""Remembers when things last happened, so that a body can flinch or a score can pulse afterwards."""

import math
from typing import Literal

TimerName = Literal[
    "arrived",
    "blocked",
    "card",
    "dealt",
    "fired",
    "flare",
    "hurt",
    "joined",
    "life_gained",
    "life_lost",
    "offer",
    "quest",
    "refilled",
    "relic",
    "refused",
    "scored",
    "sky",
    "used",
    "wave",
    "won",
]
"""The timers that `world/` and `hud/` animate from. A recipe's `timer` step starts one."""

MAX_TIMER_SECONDS = 5.0
"""A timer that is older than this may be forgotten, so nothing may animate from one for longer."""


class Timers:
    """Start times, by name and by owner. The owner is a body's id, a seat, or 0 for the whole party."""

    def __init__(self) -> None:
        self._started: dict[tuple[object, int], float] = {}

    def start(self, name: TimerName, owner: int, now: float) -> None:
        """Start a timer, or start it again."""
        self._started[name, owner] = now

    def progress(self, name: TimerName, owner: int, duration: float, now: float) -> float:
        """The fraction of `duration` that has passed since the start. It is 1 if the timer never started."""
        return min(1.0, max(0.0, (now - self._started.get((name, owner), -math.inf)) / duration))

    def start_cooldown(self, key: object, owner: int, duration: float, now: float) -> bool:
        """Start a cooldown, unless it is still running. Returns whether it started."""
        if ready := now - self._started.get((key, owner), -math.inf) >= duration:
            self._started[key, owner] = now
        return ready

    def forget_old(self, now: float) -> None:
        """Drop the timers that have run out, since most belong to bodies that are gone."""
        self._started = {key: when for key, when in self._started.items() if now - when < MAX_TIMER_SECONDS}
