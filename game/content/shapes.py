"""Describe the TOML that each type hint accepts. The decoder, schemas and reference all use these shapes."""

import dataclasses
import inspect
import types
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cache, cached_property
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from annotated_types import Interval, Len

from components.markers import Variant, kind_name
from components.units import ContentRef, Tint
from game.content import limits

TINT_MARK = get_args(Tint)[1]
TINT_PATTERN = "#[0-9a-fA-F]{6}"


@dataclass(frozen=True)
class ScalarShape:
    """A number, a switch, some text, or one of a few words."""

    base: Any
    bounds: Interval | None = None
    refers: str = ""
    """The folder whose content it names."""
    tint: bool = False
    length: Len | None = None
    """How many characters a text may have, not counting spaces at its ends."""

    @cached_property
    def choices(self) -> tuple[Any, ...]:
        """The only values allowed, if they are so limited."""
        if get_origin(self.base) is Literal:
            return get_args(self.base)
        return tuple(member.value for member in self.base) if issubclass(self.base, Enum) else ()


@dataclass(frozen=True)
class ListShape:
    """A list of one kind of thing."""

    item: "Shape"
    min_items: int
    max_items: int
    container: type


@dataclass(frozen=True)
class TupleShape:
    """A list of a fixed length, such as a point."""

    items: tuple["Shape", ...]


@dataclass(frozen=True)
class MappingShape:
    """A table whose keys the author chooses."""

    key: "Shape"
    value: "Shape"
    min_items: int
    max_items: int


@dataclass(frozen=True)
class TableShape:
    """A table with a dataclass's fields."""

    cls: type


@dataclass(frozen=True)
class VariantShape:
    """A table whose `kind` picks one of a `Variant`'s dataclasses."""

    cls: type


Shape = ScalarShape | ListShape | TupleShape | MappingShape | TableShape | VariantShape


@dataclass(frozen=True)
class Field:
    """A dataclass field that a file may set."""

    attribute: str
    shape: Shape
    default: Any
    """`dataclasses.MISSING` when it is required."""

    @property
    def required(self) -> bool:
        return self.default is dataclasses.MISSING


def shape_of(hint: Any, marks: tuple[Any, ...] = ()) -> Shape:
    """The shape of a type hint. `X | None` is X, since a file says None by leaving the field out."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return shape_of(arguments[0], (*marks, *arguments[1:]))
    if origin in (Union, types.UnionType):
        (only,) = (argument for argument in arguments if argument is not types.NoneType)
        return shape_of(only, marks)
    length = next((mark for mark in marks if isinstance(mark, Len)), Len())
    min_items, max_items = length.min_length, length.max_length or limits.LIST_ITEMS
    if origin is tuple and arguments[-1] is not Ellipsis:
        return TupleShape(tuple(shape_of(argument) for argument in arguments))
    if origin in (tuple, list, Sequence):
        return ListShape(shape_of(arguments[0]), min_items, max_items, list if origin is list else tuple)
    if origin in (dict, Mapping):
        return MappingShape(shape_of(arguments[0]), shape_of(arguments[1]), min_items, max_items)
    if origin is None and Variant in hint.__bases__:
        return VariantShape(hint)
    if origin is None and dataclasses.is_dataclass(hint):
        return TableShape(hint)  # type: ignore[arg-type]
    return ScalarShape(
        hint,
        bounds=next((mark for mark in marks if isinstance(mark, Interval)), None),
        refers=next((mark.folder for mark in marks if isinstance(mark, ContentRef)), ""),
        tint=TINT_MARK in marks,
        length=None if length == Len() else length,
    )


@cache
def fields_of(cls: type) -> dict[str, Field]:
    """The fields that a file may set, by their names in it."""
    hints = get_type_hints(cls, include_extras=True)
    return {
        field.name.removesuffix("_"): Field(
            field.name,
            shape_of(hints[field.name]),
            field.default_factory() if callable(field.default_factory) else field.default,
        )
        for field in dataclasses.fields(cls)
        if field.init
    }


def kinds_of(family: type) -> dict[str, type]:
    """A family's members by kind."""
    kinds: dict[str, type] = {}
    # `slots=True` leaves the class that it replaced in this list, ahead of the real one.
    members: list[type] = family.__subclasses__()
    for member in members:
        if dataclasses.is_dataclass(member) and not inspect.isabstract(member):
            kinds[kind_name(member)] = member
        kinds |= kinds_of(member)
    return kinds


def describe(shape: Shape) -> str:
    """What a shape takes, in words that can follow "must be"."""
    match shape:
        case ScalarShape():
            return _describe_scalar(shape)
        case ListShape(item=item):
            return f"a list, each {describe(item)}"
        case TupleShape(items=items):
            each = dict.fromkeys(describe(item) for item in items)
            return f"a list of {len(items)}: {'each ' * (len(each) == 1)}{', then '.join(each)}"
        case MappingShape(value=value):
            return f"a table, each value {describe(value)}"
        case TableShape(cls=cls) | VariantShape(cls=cls):
            return f"a table ({cls.__name__})"


def _describe_scalar(shape: ScalarShape) -> str:
    if shape.choices:
        return "one of " + ", ".join(f'"{choice}"' for choice in shape.choices)
    if shape.base is bool:
        return "true or false"
    if shape.base is str:
        if shape.refers:
            places = {
                "places": "boards/ or levels/",
                "floors": "boards/ or crossings/",
                "destinations": "boards/, crossings/ or levels/",
                "enemies": "archetypes/, or ARCHETYPE+ELITE",
            }
            return f"a name from {places.get(shape.refers, f'{shape.refers}/')}"
        if shape.length:
            limit = shape.length.max_length
            return (
                f"text of {shape.length.min_length} to {limit} characters"
                if limit
                else "text that is not blank"
            )
        return 'a colour such as "#ffaa00"' if shape.tint else "text"
    noun = "a whole number" if shape.base is int else "a number"
    bounds = shape.bounds or Interval()
    if bounds.ge is not None and bounds.le is not None:
        return f"{noun} from {bounds.ge} to {bounds.le}"
    sides = {"above": bounds.gt, "at least": bounds.ge, "below": bounds.lt, "at most": bounds.le}
    limited = " and ".join(f"{side} {bound}" for side, bound in sides.items() if bound is not None)
    return f"{noun} {limited}".strip()
