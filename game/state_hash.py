"""A match's state as text that is the same on every machine, and its digest."""

import dataclasses
import hashlib
from functools import cache
from random import Random
from typing import Any

import esper

from components.bullets import BulletPool
from systems.support.bullets.pool import live
from systems.support.tick import Tick

_SCALARS = {int, float, bool, str, type(None)}


def state_hash(tick: Tick) -> str:
    """A digest of the current world and the rest of the match's state."""
    entities: list[tuple[int, tuple[object, ...]]] = [
        (entity, esper.components_for_entity(entity)) for entity in sorted(esper.get_entities())
    ]
    return _digest(repr(snapshot((tick, entities))).encode())


def snapshot(value: Any) -> object:
    """A copy of a piece of state as nested tuples, less the fields that are declared `compare=False`."""
    kind: type = type(value)
    if kind in _SCALARS:
        return value
    if isinstance(value, tuple | list):
        return tuple([item if type(item) in _SCALARS else snapshot(item) for item in value])
    if isinstance(value, dict):
        return snapshot(list(value.items()))
    if kind is BulletPool:
        return _digest(live(value).tobytes()), snapshot(
            [getattr(value, name) for name in _compared_fields(kind)]
        )
    if kind is Random:
        twin = Random(0)
        twin.setstate(value.getstate())
        return twin.random()
    if kind is bytearray:
        return _digest(value)
    return kind.__name__, snapshot([getattr(value, name) for name in _compared_fields(kind)])


@cache
def _compared_fields(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in dataclasses.fields(kind) if field.compare)


def _digest(data: bytes | bytearray) -> str:
    return hashlib.blake2b(data, digest_size=8).hexdigest()
