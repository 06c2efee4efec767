"""A snapshot and the state hash cover each way in which a new component might hold its state."""

import typing
from collections import Counter, defaultdict, deque, namedtuple
from dataclasses import dataclass, field
from fractions import Fraction

import numpy as np
import pytest

from systems.support.query import attach, query


@dataclass
class Holder:
    value: object


@dataclass
class Derived:
    def __post_init__(self):
        self.items = []


@dataclass
class BareHint:
    rows: typing.List  # noqa: UP006


@dataclass
class CountedQueue(list):
    total: int = 0


@dataclass
class Keyed:
    rows: dict[str, list[int]] = field(default_factory=lambda: {"a": []})


class Queue(list):
    pass


class Slotted:
    __slots__ = ("items",)

    def __init__(self):
        self.items = []


Pair = namedtuple("Pair", "name items")

KINDS = {
    "an attribute that is not a field": (Derived, lambda value: value.items.append(1)),
    "a list with a bare hint": (lambda: BareHint([[]]), lambda value: value.rows[0].append(1)),
    "the items of a dataclass that is a list": (CountedQueue, lambda value: value.append(1)),
    "the fields of a dataclass that is a list": (CountedQueue, lambda value: setattr(value, "total", 1)),
    "an attribute of a list": (Queue, lambda value: setattr(value, "total", 1)),
    "a named tuple with no hints": (lambda: Pair("a", []), lambda value: value.items.append(1)),
    "a plain class with slots": (Slotted, lambda value: value.items.append(1)),
    "lists in a dict": (Keyed, lambda value: value.rows["a"].append(1)),
    "a defaultdict": (lambda: defaultdict(list), lambda value: value["a"].append(1)),
    "a Counter": (Counter, lambda value: value.update("a")),
    "a deque": (lambda: deque(maxlen=2), lambda value: value.append(1)),
    "a Fraction": (lambda: [Fraction(1, 3)], lambda value: value.__setitem__(0, Fraction(1, 4))),
    "an array": (lambda: np.zeros(2), lambda value: value.fill(1)),
    "a numpy generator": (lambda: np.random.default_rng(1), lambda value: value.random()),
}


@pytest.mark.parametrize("kind", KINDS)
def test_a_change_shows_in_the_hash_and_a_restore_undoes_it(arena, kind):
    make, change = KINDS[kind]
    attach(arena.knight(), Holder(make()))
    snapshot, before = arena.match.snapshot(), arena.match.state_hash()

    for _ in range(2):
        ((_, (holder,)),) = query(Holder)
        change(holder.value)
        assert arena.match.state_hash() != before
        arena.match.restore(snapshot)
        assert arena.match.state_hash() == before
