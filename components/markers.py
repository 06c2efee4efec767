"""Markers that tell the content loader how data files may use a class."""

import re
from dataclasses import is_dataclass
from functools import cache
from types import ModuleType
from typing import TypeVar


class Variant:
    """Marks a family of definitions, such as tree nodes.

    A field whose type is the family takes a table whose `kind` is a subclass's name in snake case.
    """

    __slots__ = ()


@cache
def kind_name(member: type) -> str:
    """What a file calls a member of a family: `KeepRange` is `keep_range`.

    A class may end with its family's name to keep clear of another, so `DashNode` is `dash`.
    """
    family = next(base for base in member.__mro__ if Variant in base.__bases__)
    name = member.__name__.removesuffix(family.__name__)
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name).lower()


_Class = TypeVar("_Class", bound=type)
_INTERNAL: set[type] = set()


def internal(cls: _Class) -> _Class:
    """Mark a dataclass that archetype files cannot name: the game adds it, or it is part of another."""
    _INTERNAL.add(cls)
    return cls


def is_internal(cls: type) -> bool:
    """Whether a dataclass is marked `@internal`."""
    return cls in _INTERNAL


def components_in(*modules: ModuleType) -> tuple[type, ...]:
    """The dataclasses that these modules define, less the internal ones."""
    return tuple(
        cls
        for module in modules
        for cls in vars(module).values()
        if isinstance(cls, type) and cls.__module__ == module.__name__
        if is_dataclass(cls) and cls not in _INTERNAL
    )
