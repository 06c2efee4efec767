"""Chooses the seed of a run."""

import re
import secrets
from typing import Literal

from game.storage.daily import seed_of_day, today
from game.storage.saved_runs import SavedRun

RANDOM_SEEDS = 1_000_000
"""A random seed is below this, so that it is short enough to read out to a friend."""


def random_seed() -> int:
    return secrets.randbelow(RANDOM_SEEDS)


def daily_seed() -> int:
    """The seed of today's daily run."""
    return seed_of_day(today())


def seed_for_retry(saved: SavedRun) -> int | Literal["random", "daily"]:
    """The seed choice that a saved run was started with."""
    seed, choice = saved.settings.seed, saved.conditions.seed_choice
    if choice is None:
        # A version 1 save does not say, but a daily seed is a date and a random one is never that large.
        is_date = re.fullmatch(r"2\d{3}(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])", str(seed))
        choice = "daily" if is_date else "fixed" if seed >= RANDOM_SEEDS else "random"
    return seed if choice == "fixed" else choice
