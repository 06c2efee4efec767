"""Converts a Scene's objects to JSON values and back, under the names in `schema`."""

from collections.abc import Callable
from functools import cache
from math import isfinite
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

import numpy as np
from pydantic import ConfigDict, TypeAdapter

from components.events import Event
from game.replay.schema import EVENTS, LAYOUTS, StoredFields

DECIMALS = 3

_EVENT_NAMES: dict[type, str] = {event.cls: name for name, event in EVENTS.items()}


def encode(value: Any) -> Any:
    """A value as JSON holds it. Defaults are written too, so that changing one alters no old replay."""
    if isinstance(value, float):
        return round(float(value), DECIMALS) if isfinite(value) else 0.0
    if value is None or isinstance(value, (str, int)):
        return value
    if layout := LAYOUTS.get(type(value)):
        return {name: encode(getattr(value, attribute)) for name, attribute in layout.attributes.items()}
    if isinstance(value, np.generic):
        return encode(value.item())
    return [encode(item) for item in value]


def decode(annotation: Any, stored: Any) -> Any:
    """A JSON value as the given type. Raises ValueError or another built-in error if it does not fit."""
    return _validator(annotation).validate_python((_renamer(annotation)(stored),))[0]


def decode_fields(cls: type, stored: StoredFields) -> dict[str, Any]:
    """Keyword arguments for a class whose other arguments are stored elsewhere."""
    layout, types = LAYOUTS[cls], field_types(cls)
    stored = layout.upgrade(stored) if layout.upgrade else stored
    return {
        attribute: decode(types[name], stored[name])
        for name, attribute in layout.attributes.items()
        if name in stored
    }


@cache
def field_types(cls: type) -> dict[str, Any]:
    """The annotation of each of a class's stored fields, by stored name."""
    hints = get_type_hints(cls)
    return {name: hints[attribute] for name, attribute in LAYOUTS[cls].attributes.items()}


def event_name(cls: type[Event]) -> str:
    """The name that events of a class are stored under, or the empty string if they are not recorded.

    A plugin's event is stored as the built-in event that it extends, if there is one.
    """
    return next((_EVENT_NAMES[base] for base in cls.__mro__ if base in _EVENT_NAMES), "")


def encode_events(events: tuple[Event, ...]) -> list[StoredFields]:
    return [
        {"type": name}
        | {field: encode(getattr(event, held)) for field, held in EVENTS[name].layout.attributes.items()}
        for event in events
        if (name := event_name(type(event)))
    ]


def decode_events(stored: list[StoredFields]) -> tuple[Event, ...]:
    """Events that only a later release knows are left out."""
    return tuple(decode(EVENTS[event["type"]].cls, event) for event in stored if event["type"] in EVENTS)


@cache
def _validator(annotation: Any) -> TypeAdapter[Any]:
    # The type is wrapped in a tuple because pydantic takes no configuration for a bare dataclass.
    return TypeAdapter(tuple[annotation], config=ConfigDict(allow_inf_nan=False))


def _unchanged(stored: Any) -> Any:
    return stored


@cache
def _renamer(annotation: Any) -> Callable[[Any], Any]:
    """A function that puts attribute names in place of stored names, at every depth of a JSON value.

    It drops fields that only a later release knows. Validation then gives missing fields their defaults.
    """
    if layout := LAYOUTS.get(annotation):
        types, upgrade = field_types(annotation), layout.upgrade or _unchanged
        fields = {name: (attribute, _renamer(types[name])) for name, attribute in layout.attributes.items()}
        return lambda stored: {
            fields[name][0]: fields[name][1](value)
            for name, value in upgrade(stored).items()
            if name in fields
        }
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin not in (tuple, Union, UnionType):
        return _unchanged
    inner = [_renamer(each) for each in arguments if each not in (..., NoneType)]
    if all(each is _unchanged for each in inner):
        return _unchanged
    if origin is not tuple:
        (present,) = inner  # A class can share a union only with None: nothing stored says which it is.
        return lambda stored: None if stored is None else present(stored)
    if ... in arguments:
        return lambda stored: [inner[0](item) for item in stored]
    return lambda stored: [rename(item) for rename, item in zip(inner, stored, strict=True)]
