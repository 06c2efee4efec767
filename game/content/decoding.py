"""Turn plain tables into dataclasses, noting every fault on the way."""

import dataclasses
import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Final

from pydantic import ConfigDict, TypeAdapter, ValidationError

from game.content import limits
from game.content.catalogue import Catalogue
from game.content.folders import fold
from game.content.letter_case import respelled, with_known_keys
from game.content.problems import closest, quote, suggest
from game.content.shapes import (
    TINT_PATTERN,
    ListShape,
    MappingShape,
    ScalarShape,
    Shape,
    TableShape,
    TupleShape,
    VariantShape,
    describe,
    fields_of,
    kinds_of,
)

Trail = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""

MAX_FAULTS = 200
"""Decoding a file stops after this many faults."""

BAD: Final = object()
"""Stands for a value that could not be decoded."""


@dataclass(frozen=True, slots=True)
class Fault:
    """A problem with one field. The caller works out which file is to blame."""

    trail: Trail
    cause: str
    missing: bool = False
    """True for a missing field, which a parent file could have supplied."""
    about: tuple[str, str] | None = None
    """The folder and name of another definition that shares the blame."""


def spell_trail(trail: Trail) -> str:
    """Format the path to a field, as in `Hurtboxes.boxes[0].radius`."""
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step[:60]}" for step in trail).lstrip(".")


@cache
def validator(shape: ScalarShape) -> TypeAdapter[Any]:
    """Checks a scalar's type and range."""
    limit = shape.bounds or shape.length
    hint: Any = Annotated[shape.base, limit] if limit else shape.base
    return TypeAdapter(hint, config=ConfigDict(strict=not shape.choices, allow_inf_nan=False))


class Decoder:
    """Decodes TOML values according to their `Shape`.

    A reference to content that does not exist is reported as a fault, but its value is kept. With no
    catalogue, references are not checked.
    """

    def __init__(self, catalogue: Catalogue | None) -> None:
        self.catalogue = catalogue
        self.faults: list[Fault] = []
        self.spellings: dict[tuple[str, str], str] = {}
        """Each reference that was looked up, by folder and name as typed."""
        self.kinds: dict[tuple[type, str], type] = {}
        """The class that each `kind` stood for, by family."""

    def decode(self, shape: Shape, raw: Any, trail: Trail = (), *, required: bool = True) -> Any:
        """The value, or BAD. A name that is not `required` may be empty."""
        if len(self.faults) > MAX_FAULTS:
            return BAD
        if isinstance(raw, dict) and len(raw) > limits.LIST_ITEMS:
            return self._refuse(trail, f"has more than the limit of {limits.LIST_ITEMS} keys")
        if len(trail) > limits.NESTING and sum(isinstance(step, str) for step in trail) > limits.NESTING:
            return self._refuse(trail[:3], f"is nested deeper than the limit of {limits.NESTING}")
        match shape, raw:
            case ScalarShape() as scalar, _:
                return self._scalar(scalar, raw, trail, required)
            case ListShape() as items, list():
                if not self._fits(items, len(raw), trail):
                    return BAD
                values = [self.decode(items.item, each, (*trail, at)) for at, each in enumerate(raw)]
                return items.container(values) if _all_good(values) else BAD
            case TupleShape(items=shapes), list() if len(raw) == len(shapes):
                values = [self.decode(each, raw[at], (*trail, at)) for at, each in enumerate(shapes)]
                return tuple(values) if _all_good(values) else BAD
            case MappingShape() as lookup, dict():
                if not self._fits(lookup, len(raw), trail):
                    return BAD
                keys = [self.decode(lookup.key, key, (*trail, key)) for key in raw]
                values = [self.decode(lookup.value, each, (*trail, key)) for key, each in raw.items()]
                return dict(zip(keys, values, strict=True)) if _all_good(keys + values) else BAD
            case TableShape(cls=cls), dict():
                return self._record(cls, raw, trail)
            case VariantShape(cls=cls), dict():
                return self._member(cls, raw, trail)
            case ListShape(item=TableShape() | VariantShape()), dict():
                cure = "put it in [brackets], or double the brackets of its [[heading]]"
                return self._refuse(trail, f"must be a list of tables, not one table; {cure}")
        return self._refuse(trail, f"must be {describe(shape)}, not {quote(raw)}")

    def _refuse(self, trail: Trail, cause: str, *, missing: bool = False) -> object:
        self.faults.append(Fault(trail, cause, missing))
        return BAD

    def _fits(self, shape: ListShape | MappingShape, count: int, trail: Trail) -> bool:
        if count < shape.min_items:
            self._refuse(trail, f"has {count} items and needs at least {shape.min_items}")
        elif count > shape.max_items:
            self._refuse(trail, f"has {count} items, over the limit of {shape.max_items}")
        return shape.min_items <= count <= shape.max_items

    def _scalar(self, shape: ScalarShape, raw: Any, trail: Trail, required: bool) -> Any:
        if isinstance(raw, str) and len(raw) > limits.TEXT_LENGTH:
            return self._refuse(trail, f"is longer than the limit of {limits.TEXT_LENGTH} characters")
        if isinstance(raw, str):
            raw = unicodedata.normalize("NFC", raw)  # An accent that is stored apart is drawn out of place.
        if isinstance(raw, str) and shape.choices:
            raw = respelled(raw, map(str, shape.choices))
        if isinstance(raw, str) and shape.length:
            raw = raw.strip()
        whole = shape.base is int and isinstance(raw, float) and raw.is_integer()
        try:
            value = validator(shape).validate_python(int(raw) if whole else raw)
        except ValidationError:
            cause = f"must be {describe(shape)}, not {quote(raw)}"
            if isinstance(raw, str) and (likely := closest(raw, map(str, shape.choices))):
                cause += f"; did you mean {quote(likely)}?"
            return self._refuse(trail, cause)
        if shape.tint and not re.fullmatch(TINT_PATTERN, value):
            return self._refuse(trail, f"must be {describe(shape)}, not {quote(raw)}")
        if self.catalogue and shape.refers and (value or required):
            if spelling := self.catalogue.spelling(shape.refers, value):
                self.spellings[shape.refers, value] = spelling
                return spelling
            self._refuse(trail, self.catalogue.explain_unknown(shape.refers, value))
        return value

    def _record(self, cls: type, raw: dict[str, Any], trail: Trail) -> Any:
        fields = fields_of(cls)
        values = {}
        misspelled = set()
        raw = with_known_keys(raw, fields)
        for key, each in raw.items():
            if field := fields.get(key):
                values[field.attribute] = self.decode(
                    field.shape, each, (*trail, key), required=field.required
                )
            elif fold(key) in fields:
                self._refuse((*trail, key), "is given twice, in different letter cases; keep one")
            elif trail and fold(key) in ("extends", "without"):
                self._refuse((*trail, key), "must stand above the file's first [table]")
            elif any(state.name == key for state in dataclasses.fields(cls) if not state.init):
                self._refuse((*trail, key), "is kept by the game as it runs, and cannot be set")
            else:
                misspelled.add(closest(key, fields))
                self._refuse((*trail, key), f"{cls.__name__} has no such field{suggest(key, fields)}")
        for key, field in fields.items():
            if field.required and key not in raw:
                values[field.attribute] = BAD
                if key not in misspelled:
                    self._refuse((*trail, key), f"is missing; give {describe(field.shape)}", missing=True)
        if not _all_good(list(values.values())):
            return BAD
        try:
            return cls(**values)
        except ValueError as error:
            return self._refuse(trail, str(error), missing=True)

    def _member(self, family: type, raw: dict[str, Any], trail: Trail) -> Any:
        kinds = self.catalogue.kinds_of(family) if self.catalogue else kinds_of(family)
        raw = with_known_keys(raw, ["kind"])
        kind = raw.get("kind")
        if kind is None:
            cause = f"is missing; give one of {', '.join(sorted(kinds))}"
            return self._refuse((*trail, "kind"), cause, missing=True)
        if not (isinstance(kind, str) and fold(kind) in kinds):
            cause = f"no {family.__name__.lower()} is of kind {quote(kind)}{suggest(kind, sorted(kinds))}"
            return self._refuse((*trail, "kind"), cause)
        member = self.kinds[family, fold(kind)] = kinds[fold(kind)]
        return self._record(member, {key: each for key, each in raw.items() if key != "kind"}, trail)


def _all_good(values: list[Any]) -> bool:
    return all(value is not BAD for value in values)
