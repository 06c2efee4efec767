"""Finds state that a system keeps outside the components and resources, where no snapshot would reach it."""

import dataclasses
import random
import sys
from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from copy import copy

import esper

from systems.support.tick import Tick

_CONTAINERS = frozenset((list, dict, set, deque, defaultdict, Counter))

Watched = dict[str, object]
"""Values that must not change, each under the fault to report if it does."""


def shared_state(tick: Tick) -> Watched:
    """What no system may change. It is slow to gather, so the audit compares it only once a tick."""
    tables = tick.definitions.items()
    return {
        "changes the definitions": {
            kind: [*map(id, table.values())] if isinstance(table, dict) else id(table)
            for kind, table in tables
        },
        "uses the global random generator": random.getstate(),
    }


class OwnState:
    """A copy of what a system holds in itself, its class and its module, to be compared after it has run.

    Containers are copied one level deep, which is quick and catches the usual mistakes.
    """

    def __init__(self, processor: esper.Processor) -> None:
        system = getattr(processor, "system", processor)  # A step with a run condition wraps its system.
        self._system, self._before = system, self._variables(system)
        for names in self._before.values():
            for name in [name for name, value in names.items() if type(value) in _CONTAINERS]:
                if not name.startswith("__"):
                    names[name] = copy(names[name])

    def changes(self) -> Iterator[str]:
        """A fault for each variable that has changed since the copy was made."""
        for place, now in self._variables(self._system).items():
            before = self._before[place]
            if _differ(before, now):
                for name in now:
                    if not name.startswith("__") and _differ([before.get(name)], [now[name]]):
                        yield f"keeps state in {place}{name}"

    @staticmethod
    def _variables(system: object) -> dict[str, dict[str, object]]:
        kind = type(system)
        return {
            "the global ": {**vars(sys.modules[kind.__module__])},
            "self.": {**vars(kind), **vars(system)},
        }


def _differ(before: object, after: object) -> bool:
    try:
        return before != after
    except ValueError:  # Two different numpy arrays were compared.
        return True


def stray_attributes(state: object) -> Iterator[str]:
    """A fault for each attribute that is not a field. Network play sends only the fields."""
    fields = {each.name for each in dataclasses.fields(state)} if dataclasses.is_dataclass(state) else set()
    for name in getattr(state, "__dict__", {}).keys() - fields:
        yield f"keeps state in {type(state).__name__}.{name}, which is not a dataclass field"
