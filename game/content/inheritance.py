"""Merge a file over the one that it `extends`, remembering which file gave each value."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from game.content import limits
from game.content.catalogue import Catalogue
from game.content.decoding import Fault, Trail, spell_trail
from game.content.files import Source, Table
from game.content.folders import fold
from game.content.letter_case import respelled, with_known_keys
from game.content.problems import ContentError, Problem, quote, suggest
from game.content.shapes import Shape, TableShape, VariantShape, fields_of, kinds_of
from game.registry import COMPONENTS


@dataclass(frozen=True)
class Draft:
    """A definition with its parents merged in, not yet decoded."""

    table: Table = field(default_factory=dict)
    origins: dict[Trail, Source] = field(default_factory=dict)
    """The last file to touch each part. A dropped component is at `("without", name)`."""
    whole: bool = True
    """False if a parent could not be read. Missing fields are then not reported, since it may have them."""
    files: int = 0
    """How many files were merged to make it."""

    @cached_property
    def text(self) -> str:
        """The table written out, which tells 1 from 1.0 and from true."""
        return repr(self.table)

    def origin(self, trail: Trail) -> Source:
        """The file that gave the value at this path."""
        while trail not in self.origins:
            trail = trail[:-1]
        return self.origins[trail]

    def blame(self, faults: list[Fault]) -> list[Problem]:
        """Each fault as a problem of the file that caused it."""
        return [
            Problem(str(self.origin(fault.trail)), spell_trail(fault.trail), fault.cause)
            for fault in faults
            if self.whole or not fault.missing
        ]

    def overlaid(self, shape: Shape | None, table: Table, source: Source) -> "Draft":
        """Return this draft with a file's table merged over it. `shape` is None for an archetype."""
        origins = dict(self.origins)

        def merge(shape: Shape | None, old: Any, new: Any, trail: Trail) -> Any:
            origins[trail] = source
            parts = _mergeable_parts(shape, old, new) if len(trail) < limits.NESTING else None
            if parts is None:
                for inner in [each for each in origins if each[: len(trail)] == trail != each]:
                    del origins[inner]
                return new
            # Keys take the game's spelling first, so that `Speed` in a child replaces `speed` in its parent.
            old, new = (with_known_keys(each, ["kind", *parts]) for each in (old, new))
            merged = dict(old)
            for key, value in new.items():
                if key in parts and key in old:
                    merged[key] = merge(parts[key], old[key], value, (*trail, key))
                else:
                    merged[key], origins[*trail, key] = value, source
            for key in old.keys() - new.keys():
                origins.setdefault((*trail, key), self.origin((*trail, key)))
            return merged

        return replace(self, table=merge(shape, self.table, table, ()), origins=origins, files=self.files + 1)


def _mergeable_parts(shape: Shape | None, old: Any, new: Any) -> dict[str, Shape] | None:
    """The fields to merge one by one, or None if the new value simply replaces the old."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return None
    match shape:
        case None:
            return {name: TableShape(component) for name, component in COMPONENTS.items()}
        case TableShape(cls=cls):
            return {key: each.shape for key, each in fields_of(cls).items()}
        case VariantShape(cls=cls) if (kind := _kind_of(old)) and _kind_of(new) in (None, kind):
            member = kinds_of(cls).get(kind)
            return _mergeable_parts(TableShape(member), old, new) if member else None
    return None


def _kind_of(table: Table) -> str | None:
    kind = with_known_keys(table, ["kind"]).get("kind")
    return None if kind is None else fold(str(kind))


_last_merges: dict[Source, tuple[tuple[Draft, Table], Draft]] = {}
"""For each built-in file, the parent and the table that were last merged, and the result."""


class ParentResolver:
    """Merges each file of one folder over its parents."""

    def __init__(self, catalogue: Catalogue, folder: str, shape: Shape | None, problems: list[Problem]):
        self._catalogue = catalogue
        self._folder = folder
        self._shape = shape
        self._problems = problems
        self._drafts: dict[Source, Draft | None] = {}

    def draft(self, name: str, layer: int, children: tuple[tuple[str, int], ...] = ()) -> Draft | None:
        """One of the files called `name`, merged over its parents. None if it cannot be read."""
        source = self._catalogue.layers[self._folder][name][layer]
        if source not in self._drafts:
            try:
                table = with_known_keys(source.read_toml(), ["extends", "without"])
            except ContentError as error:
                self._problems += error.problems
                self._drafts[source] = None
            else:
                parent = Draft()
                if "extends" in table:
                    line = (*children, (name, layer))
                    parent = self._parent(table.pop("extends"), source, line) or Draft(whole=False)
                if self._shape is None and "without" in table:
                    parent = self._without(parent, table.pop("without"), source)
                self._drafts[source] = self._merged(parent, table, source)
        return self._drafts[source]

    def _merged(self, parent: Draft, table: Table, source: Source) -> Draft:
        if source.mod or any(each.mod for each in parent.origins.values()):
            return parent.overlaid(self._shape, table, source)
        # Comparing is quick, because an unchanged file's values are the very same objects as last time.
        inputs = parent, table
        if source not in _last_merges or _last_merges[source][0] != inputs:
            _last_merges[source] = inputs, parent.overlaid(self._shape, table, source)
        return _last_merges[source][1]

    def _parent(self, named: Any, source: Source, line: tuple[tuple[str, int], ...]) -> Draft | None:
        name, layer = line[-1]
        if not isinstance(named, str):
            cause = f"must be the name of one parent, not {quote(named)}"
        elif (parent := self._catalogue.spelling(self._folder, named)) is None:
            cause = self._catalogue.explain_unknown(self._folder, named)
        else:
            # A file that extends its own name builds on the file that it replaces.
            last = len(self._catalogue.layers[self._folder][parent]) - 1
            step = (parent, max(layer - 1, 0) if parent == name else last)
            if step in line:
                return self._report_cycle(line[line.index(step) :])
            if len(line) < limits.ANCESTORS:
                draft = self.draft(*step, line)
                if draft is None or draft.files < limits.ANCESTORS:
                    return draft
            cause = f"makes a chain longer than the limit of {limits.ANCESTORS} files"
        self._problems.append(Problem(str(source), "extends", cause))
        return None

    def _report_cycle(self, cycle: tuple[tuple[str, int], ...]) -> Draft | None:
        layers = self._catalogue.layers[self._folder]
        culprit = max((layers[name][layer] for name, layer in cycle), key=lambda each: each.mod is not None)
        names = " > ".join(name for name, _ in (*cycle, cycle[0]))
        self._problems.append(Problem(str(culprit), "extends", f"goes round in a cycle: {names}"))
        return None

    def _without(self, parent: Draft, names: Any, source: Source) -> Draft:
        if not (isinstance(names, list) and all(isinstance(name, str) for name in names)):
            cause = f'must be a list of components such as ["Melee"], not {quote(names)}'
            self._problems.append(Problem(str(source), "without", cause))
            return parent
        names = [respelled(name, COMPONENTS) for name in names]
        for name in names:
            if name not in COMPONENTS:
                cause = f"no component is named {quote(name)}{suggest(name, COMPONENTS)}"
                self._problems.append(Problem(str(source), "without", cause))
        table = {key: value for key, value in parent.table.items() if key not in names}
        origins = {
            trail: each for trail, each in parent.origins.items() if not trail or trail[0] not in names
        }
        origins |= {("without", name): source for name in names if name in parent.table}
        return replace(parent, table=table, origins=origins)
