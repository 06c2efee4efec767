"""A digest of a match's state that is the same on every machine."""

import dataclasses
import hashlib
from collections import deque
from enum import Enum
from functools import cache
from random import Random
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
        return tuple([item if type(item) in _SCALARS else as_tuples(item) for item in value])
    if kind is Board:
        return as_tuples(_in_order(value))
    if isinstance(value, dict):
        return as_tuples(list(value.items()))
    if kind in (Level, Terrain):
        return value.name  # These never change, and what they hold is covered by the content's fingerprint.
    if dataclasses.is_dataclass(kind):
        parts = [getattr(value, name) for name in _compared_fields(kind)]
        if kind is BulletPool:
            parts[0] = live(value)  # The unused columns hold leftovers.
        return kind.__name__, as_tuples(parts)
    if kind is Random:
        return copied(value, {}).random()
    if isinstance(value, bytes | bytearray | np.ndarray | np.generic):
        return _digest(bytes(value) if isinstance(value, bytes | bytearray) else value.tobytes())
    if isinstance(value, set | frozenset):
        return tuple(sorted(map(as_tuples, value), key=repr))
    return value.name if isinstance(value, Enum) else (kind.__name__, as_tuples(vars(value)))


def _in_order(resources: Resources) -> list[object]:
    return sorted(resources.values(), key=lambda resource: type(resource).__name__)


@cache
def _compared_fields(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in dataclasses.fields(kind) if field.compare)


def _digest(data: bytes) -> str:
    return hashlib.blake2b(data, digest_size=8).hexdigest()
