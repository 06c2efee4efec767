"""Decode the TOML files: archetypes, the other named definitions, the rules and the difficulties."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Any, get_args, get_type_hints

from components.definitions import Archetype, Difficulty, Rules
from game.content.catalogue import Catalogue
from game.content.decoded_cache import cache_key, recall, remember
from game.content.decoding import BAD, Decoder, Fault
from game.content.files import Source, Table
from game.content.folders import BUNDLE_FOLDERS, DEFINITION_FOLDERS, DIFFICULTIES, RULES, fold
from game.content.inheritance import Draft, ParentResolver
from game.content.letter_case import respelled, with_known_keys
from game.content.problems import ContentError, Problem, closest, quote, suggest
from game.content.shapes import Shape, TableShape, fields_of, shape_of
from game.registry import COMPONENTS
from systems.content import Content


@cache
def folder_shapes() -> dict[str, Shape]:
    """The shape of a file in each definition folder, taken from the fields of `Content`.

    The folders whose files are tables of components are left out.
    """
    hints = get_type_hints(Content, include_extras=True)
    return {
        name: shape_of(get_args(hints[name])[1]) for name in DEFINITION_FOLDERS if name not in BUNDLE_FOLDERS
    }


def needs_of(component: type) -> Iterator[type]:
    """Every component that this one needs, directly or through another."""
    for needed in getattr(component, "needs", ()):
        yield needed
        yield from needs_of(needed)


class DefinitionReader:
    """Decodes definitions one at a time, and collects their problems."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.problems: list[Problem] = []
        self.drafts: dict[tuple[str, str], Draft] = {}
        """By folder and name."""
        self._resolvers = {
            folder: ParentResolver(catalogue, folder, folder_shapes().get(folder), self.problems)
            for folder in DEFINITION_FOLDERS
        }

    def read(self, folder: str, name: str) -> Any:
        """A definition, or BAD if it cannot be decoded."""
        draft = self._resolvers[folder].draft(name, len(self.catalogue.layers[folder][name]) - 1)
        if not draft:
            return BAD
        self.drafts[folder, name] = draft
        value = self._definition(folder, name, draft)
        return value if draft.whole else BAD

    def _definition(self, folder: str, name: str, draft: Draft) -> Any:
        key = cache_key(folder, name, draft)
        if key and (known := recall(key, self.catalogue)):
            return known
        shape, decoder, before = folder_shapes().get(folder), Decoder(self.catalogue), len(self.problems)
        value = self._decode(decoder, shape, draft) if shape else self._bundle(decoder, folder, name, draft)
        if key and len(self.problems) == before:
            remember(key, value, decoder)
        return value

    def _decode(self, decoder: Decoder, shape: Shape, draft: Draft) -> Any:
        value = decoder.decode(shape, draft.table)
        self.problems += draft.blame(decoder.faults)
        return value

    def _bundle(self, decoder: Decoder, folder: str, name: str, draft: Draft) -> object:
        components = []
        present = set(draft.table)
        if folder == "elites":
            # Every elite is marked. What its components need is checked for each enemy that it is given to.
            draft = replace(draft, table={"Elite": {}} | draft.table)
        elif draft.whole and not draft.table:
            components.append(BAD)
            decoder.faults.append(Fault((), 'is empty; begin with a parent, such as extends = "crawler"'))
        for key, table in draft.table.items():
            if key in COMPONENTS:
                components.append(decoder.decode(TableShape(COMPONENTS[key]), table, (key,)))
            else:
                components.append(BAD)
                present.add(closest(key, COMPONENTS) or key)
                decoder.faults.append(Fault((key,), _explain_unknown_component(key, table)))
        self.problems += draft.blame(decoder.faults)
        if draft.whole and folder == "archetypes":
            self._check_needs(draft, present)
        return BAD if BAD in components else Archetype(name, tuple(components))

    def _check_needs(self, draft: Draft, present: set[str]) -> None:
        needers: dict[str, list[str]] = {}
        for key in draft.table:
            for name in dict.fromkeys(each.__name__ for each in needs_of(COMPONENTS.get(key, object))):
                if name not in present:
                    needers.setdefault(name, []).append(key)
        for needed, keys in needers.items():
            needer = max((draft.origin((key,)) for key in keys), key=lambda each: each == draft.origin(()))
            dropper = draft.origins.get(("without", needed))
            if dropper and (dropper == draft.origin(()) or needer != draft.origin(())):
                cause = f"drops {needed}, which is needed by {', '.join(keys)}"
                self.problems.append(Problem(str(dropper), "without", cause))
            else:
                cause = f"needs the component {needed}; add a [{needed}] table"
                self.problems.append(Problem(str(needer), ", ".join(keys), cause))

    def _tables(self, name: str) -> Iterator[tuple[Table, Source]]:
        for source in self.catalogue.singles[name]:
            try:
                yield source.read_toml(), source
            except ContentError as error:
                self.problems += error.problems

    def read_rules(self) -> Rules | None:
        """Each mod's rules merge over those before. If the result is invalid, the last valid one is used."""
        draft, rules = Draft(), None
        for table, source in self._tables(RULES):
            draft = self.drafts[RULES, ""] = draft.overlaid(TableShape(Rules), table, source)
            if (value := self._decode(Decoder(self.catalogue), TableShape(Rules), draft)) is not BAD:
                rules = value
        return rules

    def read_difficulties(self) -> dict[str, Difficulty]:
        """Each mod's rows merge over those before."""
        rows: dict[str, Difficulty] = {}
        tables: Table = {}
        for table, source in self._tables(DIFFICULTIES):
            decoder = Decoder(self.catalogue)
            for typed, row in table.items():
                name = respelled(typed, tables)
                merged = row
                if isinstance(row, dict):
                    merged = tables.get(name, {}) | with_known_keys(row, fields_of(Difficulty))
                if (value := decoder.decode(TableShape(Difficulty), merged, (typed,))) is not BAD:
                    tables[name], rows[name] = merged, value
            self.problems += Draft(origins={(): source}).blame(decoder.faults)
        self.drafts[DIFFICULTIES, ""] = Draft(tables)
        return rows


class DecodedFiles(DefinitionReader):
    """Every definition that could be decoded, and the problems of the rest."""

    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__(catalogue)
        self.named = {folder: self._read_folder(folder) for folder in DEFINITION_FOLDERS}
        self.rules = self.read_rules()
        self.difficulties = self.read_difficulties()

    def _read_folder(self, folder: str) -> dict[str, Any]:
        values = {name: self.read(folder, name) for name in self.catalogue.layers[folder]}
        return {name: value for name, value in values.items() if value is not BAD}


def _explain_unknown_component(key: str, value: Any) -> str:
    if respelled(key, COMPONENTS) in COMPONENTS:
        return "is given twice, in different letter cases; keep one"
    if not isinstance(value, dict):
        if homes := [name for name, cls in COMPONENTS.items() if fold(key) in fields_of(cls)]:
            return f"is a field, and belongs under {' or '.join(f'[{name}]' for name in homes)}"
        return f"is not a component{suggest(key, ['extends', 'without', *COMPONENTS])}"
    cause = f"no component is named {quote(key)}"
    if likely := closest(key, COMPONENTS, cutoff=0.7):
        return f"{cause}; did you mean {quote(likely)}?"
    return f"{cause}; a plugin's is known only with --plugin, and if the plugin lists it in its components"
