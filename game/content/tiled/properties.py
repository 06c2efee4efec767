"""Read Tiled's custom properties, whatever type the author gave them."""

import re
from contextlib import suppress
from typing import Any

from components.level import Wave
from game.content import limits
from game.content.catalogue import Catalogue
from game.content.decoding import BAD, Decoder, Fault
from game.content.files import Table
from game.content.folders import fold
from game.content.problems import closest, quote, suggest
from game.content.shapes import ListShape, ScalarShape, Shape, TableShape, fields_of
from game.content.tiled.classes import MapProperties
from game.content.tiled.flat_map import ObjectId

NOTE_PROPERTIES = ("comment", "description", "note", "notes")
"""Properties that any object may have, for its author's own use."""
NEAR_MISS = 0.8
"""A map may have properties of its own, unless a name is this similar to one of the game's."""
WAVE_MEMBER = re.compile(r"([^*×]+)(?:[*×]\s*(\d{1,9}))?")


def decode_properties(
    cls: type, properties: Table, names: dict[int, str], catalogue: Catalogue
) -> tuple[Any, list[Fault]]:
    """An instance in which each bad property has its default, or None if a required one is bad."""
    fields = fields_of(cls)
    decoder = Decoder(catalogue)
    values = {}
    for key, raw in properties.items():
        if key not in fields:
            if closest(key, fields, NEAR_MISS) if cls is MapProperties else key not in NOTE_PROPERTIES:
                decoder.faults.append(Fault((key,), f"is not a property here{suggest(key, fields)}"))
        elif key == "waves" and isinstance(raw, str):
            values[key] = raw  # It may be longer than other text, and `parse_waves` checks it.
        elif (typed := _as_typed(fields[key].shape, raw, names)) != "":
            values[key] = decoder.decode(fields[key].shape, typed, (key,))
    if any(field.required and key not in values for key, field in fields.items()):
        decoder.decode(TableShape(cls), {})
    good = {key: value for key, value in values.items() if value is not BAD}
    complete = all(key in good for key, field in fields.items() if field.required)
    return cls(**good) if complete else None, decoder.faults


def _as_typed(shape: Shape, raw: Any, names: dict[int, str]) -> Any:
    """Convert a property to its field's type.

    Text is accepted for any type, because a new property in Tiled is a string and XML has nothing else.
    """
    if isinstance(raw, ObjectId):
        raw = names.get(raw.number, f"object {raw.number}") if raw.number else ""
    if isinstance(shape, ListShape) and isinstance(raw, str | list):
        parts = re.split("[,\n]", raw) if isinstance(raw, str) else raw
        return [typed for each in parts if (typed := _as_typed(shape.item, each, names)) != ""]
    if not isinstance(shape, ScalarShape):
        return raw
    if not isinstance(raw, str):
        return str(raw) if shape.base is str and type(raw) is int else raw
    text = raw.strip()
    if shape.base is bool:
        return {"true": True, "false": False}.get(text.lower(), text)
    if shape.base in (int, float):
        with suppress(ValueError):
            return int(text) if text.lstrip("-").isdecimal() else float(text)
    return fold(text) if shape.choices else text


def parse_waves(text: str, catalogue: Catalogue) -> tuple[tuple[Wave, ...], list[str]]:
    """The waves of a zone, and what is wrong with them."""
    lines = [line for line in text.splitlines() if line.strip(", \t\xa0")]
    if len(lines) > limits.ZONE_WAVES:
        return (), [f"{len(lines)} waves are over the limit of {limits.ZONE_WAVES}"]
    waves, causes = [], []
    unknown: dict[str, None] = {}
    for number, line in enumerate(lines, 1):
        members = []
        entries = [entry.strip() for entry in line.split(",") if entry.strip()]
        for entry in entries[: limits.WAVE_ENEMIES + 1]:
            match = WAVE_MEMBER.fullmatch(entry)
            if match and (count := int(match[2] or 1)) > 0:
                name = catalogue.spelling("enemies", match[1])
                if name is None:
                    unknown[match[1].strip()] = None
                members.append((name or match[1].strip(), count))
            else:
                causes.append(f"wave {number}: {quote(entry)} must be NAME or NAME*COUNT, as in crawler*4")
        if (total := sum(count for _, count in members)) > limits.WAVE_ENEMIES:
            causes.append(f"wave {number} has {total} enemies, over the limit of {limits.WAVE_ENEMIES}")
        waves.append(tuple(members))
    causes += [catalogue.explain_unknown("enemies", name) for name in list(unknown)[: limits.ZONE_WAVES]]
    return tuple(waves), causes
