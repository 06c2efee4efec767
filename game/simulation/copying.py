"""Copying game state quickly, whatever classes it is made of.

`copy.deepcopy` would do, but is some twenty times too slow for rollback. The saving comes from type hints: a
field whose hint is immutable, as most are, is shared without being looked at.
"""

import copy
import dataclasses
from collections.abc import Callable, Iterable
from enum import Enum
from random import Random
from types import NoneType, UnionType
from typing import Any, ClassVar, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from components.level import Level
from components.markers import Variant
from components.scene import Terrain

Value = TypeVar("Value")
Memo = dict[int, Any]
"""The copy of each object so far, by its `id`, so that two references to one object stay that way."""
Copier = Callable[[Any, Memo], Any]

_SCALARS = frozenset((int, float, bool, str, bytes, NoneType))


def copied(value: Value, memo: Memo) -> Value:
    """A copy that shares nothing mutable with the value."""
    copier = _copiers[type(value)]
    if copier is None:
        return value
    clone: Value | None = memo.get(id(value))
    if clone is None:
        clone = memo[id(value)] = copier(value, memo)
    return clone


def each_copied(values: Iterable[Any], memo: Memo) -> list[Any]:
    """`copied` for each value, without the cost of a call for each."""
    clones = []
    for value in values:
        if (copier := _copiers[type(value)]) is None:
            clones.append(value)
        elif (key := id(value)) in memo:
            clones.append(memo[key])
        else:
            clone = memo[key] = copier(value, memo)
            clones.append(clone)
    return clones


class _Copiers(dict[type, Copier | None]):
    """How to copy each class, worked out when it is first met. None stands for sharing it."""

    def __missing__(self, kind: type) -> Copier | None:
        self[kind] = _copier_for(kind)
        return self[kind]


_copiers = _Copiers()


def _copier_for(kind: Any) -> Copier | None:
    if _is_immutable(kind):
        return None
    is_container = issubclass(kind, list | dict | set)
    if dataclasses.is_dataclass(kind):
        return copy.deepcopy if is_container else _dataclass_copier(kind)
    if kind is tuple:
        return lambda value, memo: tuple(each_copied(value, memo))
    if issubclass(kind, list) and kind.__init__ is list.__init__:
        return _with_attributes(kind, lambda value, memo: kind(each_copied(value, memo)))
    if issubclass(kind, dict) and kind.__init__ is dict.__init__:
        return _with_attributes(kind, _copy_dict)
    if kind is Random:
        return _copy_stream
    return copy.deepcopy


def _with_attributes(kind: type, copier: Copier) -> Copier:
    """Extend a copier to the attributes that are not fields, if the class can have any."""
    if not kind.__dictoffset__:
        return copier

    def copy_all(value: Any, memo: Memo) -> Any:
        clone = copier(value, memo)
        for name, attribute in value.__dict__.items():
            if name not in clone.__dict__:
                clone.__dict__[name] = copied(attribute, memo)
        return clone

    return copy_all


def _copy_dict(value: dict[Any, Any], memo: Memo) -> dict[Any, Any]:
    clone = type(value)()
    for key, item in value.items():
        clone[key] = copied(item, memo)
    return clone


def _copy_stream(stream: Random, memo: Memo) -> Random:
    clone = Random.__new__(Random)  # `Random()` would first spend time on a seed from the system.
    clone.setstate(stream.getstate())
    return clone


def _dataclass_copier(kind: Any) -> Copier:
    """Write a function with one line for each field, as `dataclasses` does for `__init__`."""
    hints, lines = get_type_hints(kind), ["def copy(value, memo):", "clone = memo[id(value)] = new(kind)"]
    for each in dataclasses.fields(kind):
        hint, source = hints[each.name], f"value.{each.name}"
        if get_origin(hint) in (list, dict, set) and all(map(_is_immutable, get_args(hint) or [Any])):
            source += ".copy()"
        elif not (each.metadata.get("shared") or _is_immutable(hint)):
            if get_origin(hint) in (list, dict):  # Most are empty.
                source = f"copied({source}, memo) if {source} else {source}.copy()"
            else:
                source = f"copied({source}, memo)"
        frozen = kind.__dataclass_params__.frozen
        lines.append(f"assign(clone, {each.name!r}, {source})" if frozen else f"clone.{each.name} = {source}")
    names = {"kind": kind, "copied": copied, "new": object.__new__, "assign": object.__setattr__}
    if not any("copied(" in line for line in lines):  # Nothing in it can lead back to it.
        lines[1] = "clone = new(kind)"
    exec("\n    ".join([*lines, "return clone"]), names)
    return _with_attributes(kind, names["copy"])


def _is_immutable(hint: Any, within: tuple[type, ...] = ()) -> bool:
    """Whether no value of a type can ever change. `within` stops a class that holds itself from looping."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType, tuple, frozenset):
        return all(each is ... or _is_immutable(each, within) for each in arguments or [Any])
    if origin is not None or not isinstance(hint, type):
        return origin is Literal
    if hint in _SCALARS or hint in within or issubclass(hint, Enum | Variant | Level | Terrain):
        return True
    is_frozen = dataclasses.is_dataclass(hint) and hint.__dataclass_params__.frozen  # type: ignore[attr-defined]
    is_named_tuple = issubclass(hint, tuple) and hasattr(hint, "_fields")
    if is_frozen or (is_named_tuple and get_type_hints(hint)):
        fields = [
            each
            for each in get_type_hints(hint).values()
            if get_origin(each) is not ClassVar and each is not ClassVar
        ]
        return all(_is_immutable(each, (*within, hint)) for each in fields)
    return False
