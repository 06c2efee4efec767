"""A digest of a match's state that is the same on every machine."""

import dataclasses
import hashlib
from collections import deque
from collections.abc import Collection
from enum import Enum
from functools import cache
from random import Random
from types import FunctionType
from typing import Any

import numpy as np

from components.board import Board
from components.bullets import BulletPool
from components.level import Level
from components.resource import BoardResource, Resources
from components.scene import Terrain
from game.simulation.copying import copied
from systems.bullets.pool import live
from systems.support.entity_ids import next_id
from systems.support.query import components_by_entity
from systems.support.tick import Tick

_SCALARS = {int, float, bool, str, type(None)}


def state_hash(tick: Tick) -> str:
    """A digest of the current esper world and the tick's resources."""
    # The current board's resources are reached through the board stack.
    resources = [each for each in _in_order(tick) if not isinstance(each, BoardResource)]
    return _digest(repr(as_tuples((tick.now, next_id(), resources, components_by_entity()))).encode())


def as_tuples(value: Any) -> object:
    """A piece of state as nested tuples, less the fields that are declared `compare=False`."""
    kind: type = type(value)
    if kind in _SCALARS:
        return value
    if isinstance(value, tuple | list | deque):
        items = tuple([item if type(item) in _SCALARS else as_tuples(item) for item in value])
        return items if kind is tuple or kind is list else _with_attributes(items, value)
    if kind is Board:
        return as_tuples(_in_order(value))
    if isinstance(value, dict):
        return _with_attributes(as_tuples(list(value.items())), value)
    if kind in (Level, Terrain):
        return value.name  # These never change, and what they hold is covered by the content's fingerprint.
    if dataclasses.is_dataclass(kind):
        parts = [getattr(value, name) for name in _compared_fields(kind)]
        if kind is BulletPool:
            parts[0] = live(value)  # The unused columns hold leftovers.
        return _with_attributes((kind.__name__, as_tuples(parts)), value, _field_names(kind))
    if kind is Random:
        return copied(value, {}).random()
    if isinstance(value, bytes | bytearray | np.ndarray | np.generic):
        return _digest(bytes(value) if isinstance(value, bytes | bytearray) else value.tobytes())
    if isinstance(value, set | frozenset):
        return tuple(sorted(map(as_tuples, value), key=repr))
    if isinstance(value, Enum):
        return value.name
    if isinstance(value, type | FunctionType):
        return value.__qualname__
    # For any other class, take what pickle would need to make it again.
    return kind.__name__, as_tuples(value.__reduce_ex__(4)[1:3])


def _with_attributes(result: object, value: object, skipped: Collection[str] = ()) -> object:
    """The result, and any attributes that the value has besides its items or its fields."""
    attributes = getattr(value, "__dict__", None)
    others = attributes and [pair for pair in attributes.items() if pair[0] not in skipped]
    return (result, as_tuples(others)) if others else result


@cache
def _field_names(kind: type) -> frozenset[str]:
    return frozenset(field.name for field in dataclasses.fields(kind))


def _in_order(resources: Resources) -> list[object]:
    return sorted(resources.values(), key=lambda resource: type(resource).__name__)


@cache
def _compared_fields(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in dataclasses.fields(kind) if field.compare)


def _digest(data: bytes) -> str:
    return hashlib.blake2b(data, digest_size=8).hexdigest()
