"""Check the mods' `words.toml` files and fonts, and merge them over the game's own."""

import unicodedata
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any

from components.level import Level
from game.content import limits
from game.content.catalogue import Catalogue
from game.content.definitions import DecodedFiles
from game.content.files import Source, check_once
from game.content.folders import WORDS
from game.content.font_files import checked_copy
from game.content.letter_case import respelled
from game.content.problems import ContentError, Problem, quote, suggest
from game.content.words import BUTTON_PLACEHOLDERS, PLACEHOLDER, Language, Tables, built_in_tables
from systems.content import Content

RETIRED_KEYS = {
    "bindings": ("presets", "qwerty", "azerty"),
    "notices": ("cannot_continue", "missing"),
    "results": ("players", "zones", "sources", "others", "nowhere", "nothing"),
    "replay": ("step_keys", "zoom_keys"),
}
"""Keys that an earlier release had. They are skipped, so that a mod made for it still loads."""
NOUNS_WITH_A_TEXT = ("card", "relic", "reward", "feat", "vow", "twist")
FOLDERS_OF_TABLE = {
    "archetypes": ("archetypes", "relics", "statuses"),
    **dict.fromkeys(
        ("epithets", "codex_notes", "knights", "knight_notes", "knight_details"), ("archetypes",)
    ),
    **dict.fromkeys(("levels", "level_notes"), ("levels", "boards", "crossings")),
    **{f"{noun}s": (f"{noun}s",) for noun in NOUNS_WITH_A_TEXT},
    **{f"{noun}_texts": (f"{noun}s",) for noun in NOUNS_WITH_A_TEXT},
    **{folder: (folder,) for folder in ("biomes", "currencies", "modes", "stories")},
}
"""The folders whose files' names a table of words takes as keys."""


def read_language(definitions: DecodedFiles, content: Content, problems: list[Problem]) -> Language:
    """Return the words and fonts with the mods applied. Any mistakes are added to `problems`."""
    catalogue = definitions.catalogue
    merger = _Merger(definitions, content)
    for source in catalogue.singles[WORDS][1:]:
        merger.merge(source)
    problems += merger.problems
    names = [name for mod in reversed(catalogue.names_by_mod.values()) for name in mod["fonts"]]
    fonts = []
    for name in dict.fromkeys(names):
        try:
            fonts.append(check_once(checked_copy, catalogue.layers["fonts"][name][-1]))
        except ContentError as error:
            problems += error.problems
    return Language(merger.tables, tuple(fonts), _entries_for_new_content(merger.tables, catalogue))


def _entries_for_new_content(tables: Tables, catalogue: Catalogue) -> Tables:
    """The entries whose key names a file that only a mod has."""
    layers = catalogue.layers
    entries = {
        table: {
            key: text
            for key, text in tables[table].items()
            if any(key in layers[folder] and layers[folder][key][0].mod for folder in folders)
        }
        for table, folders in FOLDERS_OF_TABLE.items()
    }
    return {table: texts for table, texts in entries.items() if texts}


class _Merger:
    def __init__(self, definitions: DecodedFiles, content: Content) -> None:
        self._definitions, self._content = definitions, content
        self.tables = {name: dict(table) for name, table in built_in_tables().items()}
        self.problems: list[Problem] = []

    def merge(self, source: Source) -> None:
        try:
            file = source.read_toml()
        except ContentError as error:
            self.problems += error.problems
            return
        self.problems += [Problem(str(source), where, cause) for where, cause in self._merge_tables(file)]

    def _merge_tables(self, file: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
        seen = set()
        for typed_table, entries in file.items():
            table = typed_table if typed_table in self.tables else respelled(typed_table, self.tables)
            if not isinstance(entries, dict):
                homes = [f"[{name}]" for name, keys in self.tables.items() if typed_table in keys]
                yield typed_table, f"must stand under a heading such as {' or '.join(homes or ['[title]'])}"
            elif table not in self.tables:
                yield typed_table, f"the game's words have no such table{suggest(table, self.tables)}"
            elif len(entries) > limits.LIST_ITEMS:
                yield typed_table, f"has more than the limit of {limits.LIST_ITEMS} keys"
            else:
                for typed_key, text in entries.items():
                    if typed_key in RETIRED_KEYS.get(table, ()):
                        continue
                    key = self._key(table, typed_key)
                    if key is None:
                        known = [*built_in_tables()[table], *self._content_keys(table)]
                        cause = f"the game has no such words{suggest(typed_key, known)}"
                    elif (table, key) in seen:
                        cause = "is given twice, in different letter cases; keep one"
                    elif not (cause := _why_wrong(table, key, text)):
                        seen.add((table, key))
                        self.tables[table][key] = unicodedata.normalize("NFC", text)
                        continue
                    yield f"{typed_table}.{typed_key}", cause

    def _key(self, table: str, typed: str) -> str | None:
        """Return a key in the game's own spelling, or None if the game never looks it up."""
        if typed in built_in_tables()[table] or (table == "controls" and typed.isupper()):
            return typed  # Any key of the keyboard may be given a name.
        known = [*built_in_tables()[table], *self._content_keys(table)]
        key = typed if typed in known else respelled(typed, known)
        return key if key in known else None

    def _content_keys(self, table: str) -> Collection[str]:
        """The extra keys that a table accepts because it names content, such as a mod's enemies."""
        names = self._definitions.catalogue.layers
        keys = [name for folder in FOLDERS_OF_TABLE.get(table, ()) for name in names[folder]]
        match table:
            case "archetypes":
                return [*keys, *(f"{biome}_water" for biome in names["biomes"])]
            case "story_lines":
                stories = self._content.stories
                return [f"{name}_{page + 1}" for name in stories for page in range(len(stories[name].pages))]
            case "rounds":
                modes = self._content.modes.values()
                return [each.title for mode in modes if mode.endless for each in mode.endless.rounds]
            case "difficulties":
                return self._content.difficulties
            case "zones":
                return [zone.name for level in self._maps for zone in level.zones]
            case "prompts" | "use":
                return self._texts
        return keys

    @cached_property
    def _maps(self) -> list[Level]:
        found = []
        for maps in (self._content.levels, self._content.rooms):
            for name in maps:
                with suppress(ContentError):  # A broken map is reported where the maps are checked.
                    found.append(maps[name])
        return found

    @cached_property
    def _texts(self) -> list[str]:
        """Every text in the content, since a prompt may be either a key or the words themselves."""
        tables = [draft.table for draft in self._definitions.drafts.values()]
        prompts = [zone.prompt for level in self._maps for zone in level.zones]
        prompts += [area.prompt for level in self._maps for area in level.areas]
        return list(dict.fromkeys([*_texts_in(tables), *prompts]))


def _texts_in(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        for key, each in value.items():
            if isinstance(each, str) and key.lower() in ("text", "label", "prompt"):
                yield each
            yield from _texts_in(each)
    elif isinstance(value, list):
        for each in value:
            yield from _texts_in(each)


def _why_wrong(table: str, key: str, text: object) -> str:
    if not isinstance(text, str):
        return f"must be text in quotes, not {quote(text)}"
    if len(text) > limits.TEXT_LENGTH:
        return f"is longer than the limit of {limits.TEXT_LENGTH} characters"
    original = built_in_tables()[table].get(key, "")
    if not text:
        return "is empty; leave the line out to keep the game's words"
    needed = set() if table == "prompts" else set(PLACEHOLDER.findall(original))
    allowed = BUTTON_PLACEHOLDERS if table == "prompts" else sorted(needed)
    used = PLACEHOLDER.findall(text)
    if unknown := [name for name in used if name not in allowed]:
        choices = ", ".join(f"{{{name}}}" for name in allowed)
        return f"has the unknown placeholder {{{unknown[0]}}}; it takes {choices or 'none'}"
    if missing := sorted(needed.difference(used)):
        return f"lacks the placeholder {{{missing[0]}}}; the game's words are {quote(original)}"
    if allowed and {"{", "}"}.intersection(PLACEHOLDER.sub("", text)):
        return f"has a brace that is no part of a placeholder such as {{{allowed[0]}}}"
    return ""
