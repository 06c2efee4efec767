"""Random choices from `Random.random()` alone, the one method that Python promises never to change."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from components.run import RandomStreams

Item = TypeVar("Item")


def new_streams(seed: int, floor: int) -> RandomStreams:
    """New streams for a floor, so that a continued run gets the same numbers as an unbroken one."""

    def stream(purpose: str) -> Random:
        return Random(f"{seed}/{floor}/{purpose}")

    return RandomStreams(
        brains=stream("brains"),
        waves=stream("waves"),
        drops=stream("drops"),
        cards=stream("cards"),
        triggers=stream("triggers"),
    )


def pick(stream: Random, items: Sequence[Item]) -> Item:
    """One of the items."""
    return items[int(stream.random() * len(items))]


def shuffled(stream: Random, items: Iterable[Item]) -> list[Item]:
    """The items in a random order."""
    return sorted(items, key=lambda _: stream.random())
