"""`both_ways`: a test that proves that the order of two systems matters."""

import functools
import inspect
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

from game.ordering.conflicts import Order, predecessors, stated_orders
from game.ordering.step import Step
from game.testing.arena import Arena
from game.testing.audit import Audit
from systems.support.system import System

Test = Callable[..., None]

TESTED_ORDERS: set[Order] = set()
"""Each order for which `both_ways` has marked a test."""


def reversed_order(earlier: type[System], later: type[System], pipeline: Sequence[Step]) -> tuple[Step, ...]:
    """The pipeline with `later` just before `earlier`, and every other stated order kept.

    One of the two is moved. What must stay on its side of it goes with it, which changes nothing else,
    since systems with no stated order between them share nothing. If the two are also ordered through a
    third system, no pipeline keeps every other order, and the move that breaks the fewest is taken.
    """
    steps = sorted(pipeline, key=lambda step: -step.priority)
    systems, others = [step.system for step in steps], stated_orders(steps).keys() - {(earlier, later)}
    for system in (earlier, later):
        if system not in systems:
            raise ValueError(f"{system.__name__} has no step; if it is a plugin's, see arena_fixture")
    first, last = systems.index(earlier), systems.index(later)
    if first > last:
        raise ValueError(f"{earlier.__name__} does not run before {later.__name__}")
    between, needed = systems[first + 1 : last], predecessors(steps, others)[later]
    pulled_up = [each for each in between if each in needed]
    arrangements = [
        [later, earlier, *between],
        [*between, later, earlier],
        [*pulled_up, later, earlier, *(each for each in between if each not in needed)],
    ]
    if earlier in needed:
        del arrangements[-1]
    best = min(arrangements, key=lambda each: sum((b, a) in others for a, b in combinations(each, 2)))
    systems[first : last + 1] = best
    by_system = {step.system: step for step in steps}
    return tuple(
        replace(by_system[system], priority=step.priority)
        for system, step in zip(systems, steps, strict=True)
    )


def both_ways(earlier: type[System], later: type[System]) -> Callable[[Test], Test]:
    """Mark a test that takes `arena` and `in_order`, and that asserts a different outcome for each order.

    It is run three times. With the real pipeline and `in_order` true it must pass, and no system may touch
    what it has not declared. With the two systems the other way round and `in_order` false it must pass.
    With the real pipeline and `in_order` false it must fail, or it was not the order that it tested.
    """
    import pytest

    TESTED_ORDERS.add((earlier, later))

    def decorate(test: Test) -> Test:
        @functools.wraps(test)
        def run(way: str, **fixtures: Any) -> None:
            request = (
                fixtures.get("request")
                if "request" in signature.parameters
                else fixtures.pop("request", None)
            )
            # `arena_fixture` is in use for every test near it, and its arena has that file's mods.
            is_given = request is not None and "arena" in request.fixturenames
            with request.getfixturevalue("arena") if request and is_given else Arena() as arena:
                arena.audit = Audit() if way == "in order" else None
                if way == "reversed":
                    arena.pipeline = reversed_order(earlier, later, arena.pipeline)
                if way != "told wrongly":
                    test(arena=arena, in_order=way == "in order", **fixtures)
                    return
                try:
                    test(arena=arena, in_order=False, **fixtures)
                except AssertionError:
                    return
            pytest.fail("with in_order false, it passes on the real pipeline too")

        signature = inspect.signature(test)
        added = [
            inspect.Parameter(name, inspect.Parameter.POSITIONAL_OR_KEYWORD) for name in ("way", "request")
        ]
        kept = [
            each
            for name, each in signature.parameters.items()
            if name not in ("arena", "in_order", "request")
        ]
        run.__dict__.update(
            __signature__=signature.replace(parameters=[*added, *kept]), stated_order=(earlier, later)
        )
        marked: Test = pytest.mark.parametrize("way", ["in order", "reversed", "told wrongly"])(run)
        return marked

    return decorate
