"""Finds the tables inside a definition."""

from typing import Any

from game.content.decoding import Trail
from game.content.shapes import fields_of

Parts = list[tuple[Trail, Any]]
"""A definition and each table nested in it, with the keys and indices that lead there."""

SCALARS = frozenset({str, int, float, bool, type(None)})


def parts_of(value: Any, trail: Trail = ()) -> Parts:
    """Every dataclass in a value, each before those that it holds."""
    parts: Parts = []
    inner: list[tuple[str | int, Any]] = []
    if hasattr(value, "__dataclass_fields__"):
        cls: type = type(value)
        parts.append((trail, value))
        inner = [(key, getattr(value, field.attribute)) for key, field in fields_of(cls).items()]
    elif isinstance(value, tuple | list):
        inner = list(enumerate(value))
    for key, each in inner:
        if type(each) not in SCALARS and each != ():
            parts += parts_of(each, (*trail, key))
    return parts
