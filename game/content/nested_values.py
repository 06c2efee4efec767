"""Visits the values inside a definition."""

from collections.abc import Iterator
from dataclasses import is_dataclass
from typing import Any

from game.content.decoding import Trail
from game.content.shapes import fields_of


def walk(value: Any, trail: Trail = ()) -> Iterator[tuple[Trail, Any]]:
    """Every value nested in a definition, with the keys and indices that lead to it."""
    yield trail, value
    if isinstance(value, int | float | str | None):  # Most values are, and this is the quickest test.
        return
    if is_dataclass(value):
        cls: type = type(value)
        for key, field in fields_of(cls).items():
            yield from walk(getattr(value, field.attribute), (*trail, key))
    elif isinstance(value, tuple | list):
        for index, item in enumerate(value):
            yield from walk(item, (*trail, index))
