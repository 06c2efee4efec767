"""The daily run: its seed and its twist follow from the date alone."""

from collections.abc import Iterable
from datetime import UTC, date, datetime


def today() -> date:
    """The date in UTC, so that the whole world plays the same run."""
    return datetime.now(UTC).date()


def seed_of_day(day: date) -> int:
    """The date as a number, such as 20300131."""
    return int(f"{day:%Y%m%d}")


def day_of_seed(seed: int) -> str:
    """A daily seed in the form 2030-01-31."""
    return f"{seed // 10_000}-{seed // 100 % 100:02}-{seed % 100:02}"


def twist_of_day(day: date, twists: Iterable[str]) -> str:
    """The twists take turns, in the order of their names."""
    names = sorted(twists)
    return names[day.toordinal() % len(names)]
