"""Finds state that a system keeps outside the components and resources, where no snapshot would reach it."""

import dataclasses
import random
import sys
from collections import deque
from collections.abc import Iterator
from copy import copy

from systems.support.system import System
from systems.support.tick import Tick

_CONTAINERS = list, dict, set, deque


def outside_state(system: System, tick: Tick) -> dict[str, object]:
    """What a system must leave as it found it. Each key is the fault to report if its value changes.

    Containers are copied one level deep, which is quick and catches the usual mistakes.
    """
    kind = type(system)
    places = {
        "keeps state in the global ": vars(sys.modules[kind.__module__]),
        "keeps state in self.": {**vars(kind), **vars(system)},
    }
    return {
        "changes a constant of the Tick": [getattr(tick, name) for name in Tick.__slots__],
        "changes the definitions": {
            key: [*map(id, table.values())] if isinstance(table, dict) else id(table)
            for key, table in tick.definitions.items()
        },
        "uses the global random generator": random.getstate(),
        **{
            fault + name: [copy(value) if isinstance(value, _CONTAINERS) else value]
            for fault, names in places.items()
            for name, value in names.items()
            if not name.startswith("__")
        },
    }


def changes(before: dict[str, object], after: dict[str, object]) -> Iterator[str]:
    """The faults that two results of `outside_state` show."""
    for fault in before.keys() | after.keys():
        try:
            if before.get(fault) != after.get(fault):
                yield fault
        except ValueError:  # Two different numpy arrays were compared.
            yield fault


def stray_attributes(state: object) -> Iterator[str]:
    """A fault for each attribute that is not a field. Network play sends only the fields."""
    fields = {each.name for each in dataclasses.fields(state)} if dataclasses.is_dataclass(state) else set()
    for name in getattr(state, "__dict__", {}).keys() - fields:
        yield f"keeps state in {type(state).__name__}.{name}, which is not a dataclass field"
