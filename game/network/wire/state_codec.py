"""Game state as typed data: compressed JSON, in which everything but a scalar is `[tag, *contents]`.

Decoding makes instances of the classes in `state_types` alone, runs none of their code, and checks every
field against its type hint. So a new component needs no code here.
"""

import dataclasses
import json
import math
import zlib
from base64 import b64decode, b64encode
from collections import deque
from enum import Enum
from random import Random
from typing import Any

import numpy as np

from components.run import RunSettings
from game.content.limits import MEGABYTE
from game.network.errors import ProtocolError
from game.network.wire.state_types import (
    class_name,
    container_hint,
    field_hints,
    fits,
    is_cache,
    state_classes,
)
from game.simulation.snapshots import Snapshot

MAX_JSON_BYTES = 64 * MEGABYTE
MAX_VALUES = 4_000_000
"""Counting a shared object each time that it is referred to, as hashing the state would."""
MAX_DEPTH = 64
MAX_INTEGER = 2**64
BYTES_PER_VALUE = 64

_SCALARS = (int, float, bool, str, type(None))
_CONTAINERS: dict[str, type] = {kind.__name__: kind for kind in (tuple, list, dict, set, frozenset, deque)}
_DTYPES = {name: np.dtype(name) for name in ("|b1", "|u1", "|i1", "<i2", "<i4", "<i8", "<f4", "<f8")}
_SNAPSHOT = tuple[int, tuple[object, ...], tuple[tuple[int, tuple[object, ...]], ...], int]


def encode_snapshot(snapshot: Snapshot) -> bytes:
    return _encode((snapshot.tick, snapshot.resources, snapshot.entities, snapshot.next_entity))


def decode_snapshot(data: bytes) -> Snapshot:
    """Raises ProtocolError unless every value is of the type and in the range that its place requires."""
    snapshot = Snapshot(*_decode(data, _SNAPSHOT))
    parts = [*snapshot.resources, *(part for _, entity in snapshot.entities for part in entity)]
    ids = [entity for entity, _ in snapshot.entities]
    if any(class_name(type(part)) not in state_classes() for part in parts):
        raise ProtocolError("a component or a resource of no known class")
    if not 0 <= snapshot.tick < 2**31 or len(set(ids)) < len(ids):
        raise ProtocolError("a bad tick or entity id")
    return snapshot


def encode_settings(settings: RunSettings) -> bytes:
    return _encode(settings)


def decode_settings(data: bytes) -> RunSettings:
    try:
        settings: RunSettings = dataclasses.replace(_decode(data, RunSettings))  # This runs its own checks.
    except ValueError as error:
        raise ProtocolError("bad settings") from error
    return settings


def _encode(value: object) -> bytes:
    return zlib.compress(json.dumps(_Writer().write(value), separators=(",", ":")).encode())


def _decode(data: bytes, hint: Any) -> Any:
    try:
        inflater = zlib.decompressobj()
        text = inflater.decompress(data, MAX_JSON_BYTES)
        if not inflater.eof or text.count(b",") + text.count(b"[") > MAX_VALUES:
            raise ValueError("cut short, or too large")
        return _checked(_Reader().read(json.loads(text), 0), hint, "the whole")
    except (ValueError, TypeError, LookupError, OverflowError, RecursionError, zlib.error) as error:
        raise ProtocolError(f"bad game state: {error}") from error


def _checked(value: Any, hint: Any, place: str) -> Any:
    if not fits(value, hint):
        raise ValueError(f"{place} is of the wrong type or out of range")
    return value


class _Writer:
    def __init__(self) -> None:
        self._numbers: dict[int, int] = {}
        """Each object written so far, by its `id`. A second mention refers to the first."""

    def write(self, value: Any) -> Any:
        if type(value) in _SCALARS:
            return value
        if id(value) in self._numbers:
            return ["ref", self._numbers[id(value)]]
        written = self._write_new(value)
        self._numbers[id(value)] = len(self._numbers)
        return written

    def _write_new(self, value: Any) -> list[Any]:
        kind = type(value)
        if isinstance(value, type):
            return ["type", class_name(value)]
        if kind is bytes:
            return ["bytes", b64encode(value).decode()]
        if kind is Random:
            return ["random", *value.getstate()[1]]
        if isinstance(value, np.ndarray | np.generic):
            return ["array", value.dtype.str, value.shape, b64encode(value.tobytes()).decode()]
        if isinstance(value, Enum):
            return [class_name(kind), value.name]
        if dataclasses.is_dataclass(kind):
            contents = [getattr(value, name) for name in field_hints(kind)]
        else:
            contents = [part for pair in value.items() for part in pair] if isinstance(value, dict) else value
        return [
            kind.__name__ if kind in _CONTAINERS.values() else class_name(kind),
            *map(self.write, contents),
        ]


class _Reader:
    def __init__(self) -> None:
        self._objects: list[tuple[Any, int]] = []
        """Each finished object, with the number of values in it. Nothing can refer to itself."""
        self._values = 0

    def read(self, node: Any, depth: int) -> Any:
        self._count(1)
        if type(node) is not list:
            return _scalar(node)
        if depth > MAX_DEPTH:
            raise ValueError("nested too deeply")
        tag, *contents = node
        if tag == "ref":
            value, size = self._objects[contents[0]]
            self._count(size)
            return value
        before = self._values
        value = self._read_new(tag, contents, depth)
        self._objects.append((value, self._values - before))
        return value

    def _count(self, values: int) -> None:
        self._values += values
        if self._values > MAX_VALUES:
            raise ValueError("too many values")

    def _read_new(self, tag: str, contents: list[Any], depth: int) -> Any:
        if tag == "type":
            return state_classes()[contents[0]]
        if tag in ("bytes", "array"):
            data = b64decode(contents[-1], validate=True)
            self._count(len(data) // BYTES_PER_VALUE)
            return data if tag == "bytes" else _array(contents[0], contents[1], data)
        if tag == "random":
            stream = Random(0)
            stream.setstate((Random.VERSION, tuple(contents), None))
            return stream
        kind = _CONTAINERS.get(tag) or state_classes()[tag]
        if issubclass(kind, Enum):
            return kind[contents[0]]
        return _instance(kind, [self.read(each, depth + 1) for each in contents])


def _scalar(node: Any) -> Any:
    if type(node) not in _SCALARS or (type(node) is int and abs(node) > MAX_INTEGER):
        raise ValueError("a number that is too large, or an object without a tag")
    if type(node) is float and math.isnan(node):
        raise ValueError("not a number")
    return node


def _array(dtype: str, shape: list[int], data: bytes) -> Any:
    array = np.frombuffer(data, _DTYPES[dtype]).reshape(shape).copy()
    return array if array.ndim else array[()]


def _instance(kind: Any, items: list[Any]) -> Any:
    is_dataclass = hasattr(kind, "__dataclass_fields__")
    if not (is_dataclass or hasattr(kind, "_fields")):
        value = kind(zip(items[::2], items[1::2], strict=True)) if issubclass(kind, dict) else kind(items)
        return _checked(value, container_hint(kind), kind.__name__)
    hints = field_hints(kind)
    for (name, hint), item in zip(hints.items(), items, strict=True):
        _checked(item, hint, f"{kind.__name__}.{name}")
    if not is_dataclass:
        return kind._make(items)
    value = object.__new__(kind)
    for name, item in zip(hints, items, strict=True):
        object.__setattr__(value, name, item)
    for field in filter(is_cache, dataclasses.fields(kind)):
        default = field.default if field.default_factory is dataclasses.MISSING else field.default_factory()
        object.__setattr__(value, field.name, default)
    return value
