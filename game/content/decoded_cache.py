"""Remembers the built-in definitions, so that loading again decodes only what mods have changed."""

from typing import Any, NamedTuple

from game.content.catalogue import Catalogue
from game.content.decoding import Decoder
from game.content.inheritance import Draft

CacheKey = tuple[str, str, str]


class _Entry(NamedTuple):
    value: Any
    spellings: dict[tuple[str, str], str]
    kinds: dict[tuple[type, str], type]


_entries: dict[CacheKey, _Entry] = {}


def cache_key(folder: str, name: str, draft: Draft) -> CacheKey | None:
    """None if a mod had a part in the draft, since its table has yet to be checked against the limits."""
    if not draft.whole or any(source.mod for source in draft.origins.values()):
        return None
    return folder, name, draft.text


def recall(key: CacheKey, catalogue: Catalogue) -> Any | None:
    """The definition as it was decoded before, if each name and kind in it still means the same."""
    entry = _entries.get(key)
    if (
        entry
        and all(catalogue.spelling(*typed) == name for typed, name in entry.spellings.items())
        and all(catalogue.kinds_of(family).get(kind) is cls for (family, kind), cls in entry.kinds.items())
    ):
        return entry.value
    return None


def remember(key: CacheKey, value: object, decoder: Decoder) -> None:
    """Keep a definition that has no faults. Definitions never change, so libraries can share them."""
    _entries[key] = _Entry(value, decoder.spellings, decoder.kinds)
