"""Timeouts, so that a bot gives up on a task that is not working and tries another."""

from collections import Counter
from collections.abc import Hashable

from components.units import LONG_AGO, ticks
from game.bots.plan import Plan

ITEM_TIMEOUT = ticks(6)
TRAVEL_TIMEOUT = ticks(60)
MAX_TICKS_PER_DECISION = ticks(0.2)
"""The most time that one decision is charged, so that a break for a fight does not count."""
POSTPONE_TICKS = ticks(20)
"""How long a task is left alone after the bot gives up on it."""
MAX_TASKS = 200
"""Past this many, old tasks are forgotten. Most are for pickups that are long gone."""


class TaskTimeouts:
    """The time spent on each task. A task's key is anything that identifies it, such as an id or a place."""

    def __init__(self) -> None:
        self._postponed_until: dict[Hashable, int] = {}
        self._spent: Counter[Hashable] = Counter()
        self._busy_at = LONG_AGO

    def track(self, now: int, task: Hashable, plan: Plan | None, limit: int) -> Plan | None:
        """Return a task's plan, and postpone the task if it has no plan or has taken over `limit` ticks.

        The time adds up across interruptions, so that two tasks cannot take turns for ever.
        """
        self._spent[task] += min(now - self._busy_at, MAX_TICKS_PER_DECISION)
        self._busy_at = now
        if len(self._spent) + len(self._postponed_until) > MAX_TASKS:
            self._forget_oldest(now)
        if plan is None or self._spent[task] > limit:
            self.postpone(task, now + POSTPONE_TICKS)
        return plan

    def postpone(self, task: Hashable, until: int) -> None:
        """Leave a task alone until a tick, and forget the time spent on it."""
        self._postponed_until[task] = until
        del self._spent[task]

    def is_postponed(self, now: int, task: Hashable) -> bool:
        """Whether a task is being left alone."""
        return now < self._postponed_until.get(task, LONG_AGO)

    def _forget_oldest(self, now: int) -> None:
        self._postponed_until = {task: until for task, until in self._postponed_until.items() if now < until}
        for task in list(self._spent)[: -MAX_TASKS // 2]:
            del self._spent[task]
