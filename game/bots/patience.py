"""Giving up: how long a bot has spent on each errand, and which ones it is leaving alone."""

from collections import Counter
from collections.abc import Hashable

from components.units import LONG_AGO, ticks
from game.bots.plan import Plan

FOR_A_THING = ticks(6)
FOR_A_PLACE = ticks(60)
LONGEST_STINT = ticks(0.2)
SHELF_TICKS = ticks(20)
"""How long something that it gave up on is left alone."""


class Patience:
    """An errand is named by whatever tells it from the others: a thing's id, or a place."""

    def __init__(self) -> None:
        self._shelved: dict[Hashable, int] = {}
        self._spent: Counter[Hashable] = Counter()
        self._busy_at = LONG_AGO

    def persist(self, now: int, errand: Hashable, plan: Plan | None, most: int) -> Plan | None:
        """Keep at an errand until it proves impossible or has taken too long.

        The time adds up across interruptions, so that two errands cannot take turns for ever.
        """
        self._spent[errand] += min(now - self._busy_at, LONGEST_STINT)
        self._busy_at = now
        if plan is None or self._spent[errand] > most:
            self.shelve(errand, now + SHELF_TICKS)
        return plan

    def shelve(self, errand: Hashable, until: int) -> None:
        self._shelved[errand] = until
        del self._spent[errand]

    def is_shelved(self, now: int, errand: Hashable) -> bool:
        return now < self._shelved.get(errand, LONG_AGO)
