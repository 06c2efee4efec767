"""Give components and definitions that were built in Python the checks that a file gets.

Each value is turned back into the table that a file would hold, and that goes through the files' decoder.
"""

from collections import ChainMap
from collections.abc import Iterator, Mapping
from dataclasses import is_dataclass, replace
from functools import cache
from typing import Any

from components import Identity, Transform
from components.definitions import Archetype
from components.markers import is_internal, kind_name
from game.content.catalogue import Catalogue
from game.content.checks.archetypes import archetype_faults
from game.content.decoding import Decoder, Fault, spell_trail, validator
from game.content.definitions import folder_shapes, needs_of
from game.content.folders import FOLDER_GROUPS, NOUNS
from game.content.problems import Problem, quote, suggest
from game.content.shapes import (
    ListShape,
    MappingShape,
    ScalarShape,
    Shape,
    TableShape,
    TupleShape,
    VariantShape,
    fields_of,
    kinds_of,
)
from systems.content import Content


class _ContentNames(Catalogue):
    """Looks names up in a Content. Pictures and sounds are looked up in `files`, or trusted without it."""

    def __init__(self, content: Content, files: Catalogue | None) -> None:
        self.kinds_of = cache(kinds_of)
        self._content, self._files = content, files

    def _known(self, folder: str) -> Mapping[str, object] | None:
        if folder in FOLDER_GROUPS:
            return {name: None for each in FOLDER_GROUPS[folder] for name in getattr(self._content, each)}
        return getattr(self._content, folder, None)

    def spelling(self, folder: str, name: str) -> str | None:
        if (known := self._known(folder)) is not None:
            return name if name in known else None
        return name if self._files is None or self._files.spelling(folder, name) == name else None

    def explain_unknown(self, folder: str, name: str) -> str:
        known = self._known(folder)
        if known is None and self._files:
            return self._files.explain_unknown(folder, name)
        return f"no {NOUNS.get(folder, 'level')} is named {quote(name)}{suggest(name, known or ())}"


def check_definition(
    folder: str, name: str, definition: Any, content: Content, files: Catalogue | None = None
) -> list[Problem]:
    """The problems of a definition that belongs in one of a Content's folders. Maps are not checked."""
    decoder = Decoder(_ContentNames(content, files))
    if folder == "archetypes":
        _check_components(definition, decoder)
        if not decoder.faults:
            archetypes = ChainMap({name: definition}, content.archetypes)  # type: ignore[arg-type]
            decoder.faults += archetype_faults(name, replace(content, archetypes=archetypes))
    elif shape := folder_shapes().get(folder):
        decoder.decode(shape, _as_written(shape, definition))
    return [Problem(name, spell_trail(fault.trail), fault.cause) for fault in decoder.faults]


def _check_components(archetype: Archetype, decoder: Decoder) -> None:
    present = {Transform, Identity, *map(type, archetype.components)}
    for component in archetype.components:
        kind = type(component)
        if not is_dataclass(kind):
            cause = f"{component!r} is not a component; give an instance of a dataclass, such as Health()"
            decoder.faults.append(Fault((), cause))
            continue
        if not (is_internal(kind) or why_no_file_can_set(kind)):
            shape = TableShape(kind)
            decoder.decode(shape, _as_written(shape, component), (kind.__name__,))
        decoder.faults += [
            Fault((kind.__name__,), f"needs the component {needed.__name__}")
            for needed in dict.fromkeys(needs_of(kind))
            if needed not in present
        ]


def _as_written(shape: Shape, value: Any) -> Any:
    """A value as TOML would give it. One of the wrong type is left as it is, for the decoder to refuse."""
    match shape, value:
        case ListShape(item=item), tuple() | list():
            return [_as_written(item, each) for each in value]
        case TupleShape(items=items), tuple() | list() if len(items) == len(value):
            return list(map(_as_written, items, value))
        case MappingShape(value=item), Mapping():
            return {key: _as_written(item, each) for key, each in value.items()}
        case ((TableShape(cls=cls) | VariantShape(cls=cls)), _) if isinstance(value, cls):
            kind: type = type(value)
            table = {"kind": kind_name(kind)} if isinstance(shape, VariantShape) else {}
            for key, field in fields_of(kind).items():
                if (each := getattr(value, field.attribute)) != field.default:
                    table[key] = _as_written(field.shape, each)
            return table
    return value


@cache
def why_no_file_can_set(component: type) -> str:
    """Return the reason why a dataclass's fields cannot be read from TOML, if there is one."""
    advice = "use numbers, text, bools, and tuples, dicts or dataclasses of them, or field(init=False)"
    try:
        for key, field in fields_of(component).items():
            for scalar in _scalars(field.shape):
                if not (scalar.choices or scalar.base in (int, float, bool, str)):
                    return f"{component.__name__}.{key} has a type that a file cannot give; {advice}"
                validator(scalar)
    except (TypeError, ValueError, AttributeError, NameError, IndexError, RecursionError) as error:
        return f"{component.__name__} has a field whose type a file cannot give ({error}); {advice}"
    return ""


def _scalars(shape: Shape) -> Iterator[ScalarShape]:
    match shape:
        case ScalarShape():
            yield shape
        case ListShape(item=item):
            yield from _scalars(item)
        case TupleShape(items=items):
            yield from (scalar for item in items for scalar in _scalars(item))
        case MappingShape(key=key, value=value):
            yield from (*_scalars(key), *_scalars(value))
        case TableShape(cls=cls):
            yield from (scalar for field in fields_of(cls).values() for scalar in _scalars(field.shape))
