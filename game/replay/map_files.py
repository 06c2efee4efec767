"""The copy of a map that a replay carries when its level was given as a file.

The map, its tilesets and its templates are each stored in Tiled's JSON form. The map is number 0, and they
refer to each other by number, so that no path from the recording machine is kept.
"""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from game.content import limits
from game.content.files import Source
from game.content.tiled.formats import read_tiled
from game.errors import BadInputError
from game.replay.tables import as_json

MAX_MAP_BYTES = limits.MAP_BYTES
"""A map whose files add up to more than this is not carried."""
MISSING = -1
"""The number of a file that could not be read. A map can list a lost tileset if it uses no tile from it."""

_REFERENCES = {"source": "tileset", "template": "template"}
"""The keys whose values name another file, and the kind of file."""
_EDITOR_ONLY = ("image", "editorsettings")
"""Keys that hold paths, and that the game does not read."""


def pack_map(path: Path) -> list[bytes]:
    """The files of a map, by number. It is empty if the map is too large, or has gone since it was loaded."""
    numbers: dict[Source, int] = {}
    tables: list[Any] = []

    def add(source: Source, kind: str) -> int:
        if source not in numbers:
            if len(tables) > limits.MAP_FILES:
                return MISSING
            try:
                table = read_tiled(source, kind)
            except BadInputError:
                return MISSING
            number = numbers[source] = len(tables)
            tables.append(None)
            tables[number] = _rewrite(table, lambda name, kind: str(add(source.beside(name), kind)))
        return numbers[source]

    add(Source(path), "map")
    files = [as_json(table).encode() for table in tables]
    return files if sum(map(len, files)) <= MAX_MAP_BYTES else []


def unpack_map(files: Sequence[bytes], level: str) -> dict[str, bytes]:
    """The files by name, to be written into one folder. The first is the map, named after its level."""
    if Path(level).name != level:
        raise ValueError("not the name of a level")
    # `int` refuses any reference but a number, so a replay cannot make the game open some other file.
    tables = [_rewrite(json.loads(data), lambda number, _: f"{int(number)}.json") for data in files]
    return {
        f"{number}.json" if number else f"{level}.tmj": as_json(table).encode()
        for number, table in enumerate(tables)
    }


def _rewrite(value: Any, replace_reference: Callable[[str, str], str]) -> Any:
    """A copy of a Tiled table with each reference to a file replaced, and every other path removed."""
    if isinstance(value, list):
        return [_rewrite(item, replace_reference) for item in value]
    if not isinstance(value, dict):
        return value
    if value.get("type") == "file" and "value" in value:
        return value | {"value": str(value["value"]).replace("\\", "/").rpartition("/")[2]}
    return {
        key: replace_reference(str(item), _REFERENCES[key])
        if key in _REFERENCES
        and not str(item).startswith(":")  # A colon marks a tileset inside Tiled itself.
        else _rewrite(item, replace_reference)
        for key, item in value.items()
        if key not in _EDITOR_ONLY
    }
