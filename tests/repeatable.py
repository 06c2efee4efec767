"""Fix the things that would otherwise make one run of a test differ from the next."""

import secrets
from datetime import datetime
from random import Random

from game.storage import daily


class FixedDay(datetime):
    @classmethod
    def now(cls, tz=None):
        return datetime(2030, 1, 15, 12, tzinfo=tz)


def fix_seeds_and_date(set_attribute, seed):
    """A run with a "random" seed is always the same run, and so is the daily one."""
    set_attribute(secrets, "randbelow", Random(seed).randrange)
    set_attribute(daily, "datetime", FixedDay)
