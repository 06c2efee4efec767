"""Turns the lobby's choices into plain values and back."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import TypeAdapter, ValidationError

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

T = TypeVar("T", bound="DataclassInstance")

FORGOTTEN = {"mode", "tutorial", "twist"}
"""The mode is the key that the rest are stored under, and the tutorial and a twist are chosen for one run."""


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def plain_choices(choices: "DataclassInstance") -> dict[str, Any]:
    """The values to store."""
    kind: type = type(choices)
    plain: dict[str, Any] = _adapter(kind).dump_python(choices, mode="json", exclude=FORGOTTEN)
    return plain


def with_stored(choices: T, stored: Mapping[str, Any]) -> T:
    """A copy with each stored value that is valid. A bad one is left out, and the others are kept."""
    kind: type = type(choices)
    for name in plain_choices(choices).keys() & stored.keys():
        with suppress(ValidationError):
            value = getattr(_adapter(kind).validate_python({name: stored[name]}), name)
            choices = replace(choices, **{name: value})
    return choices
