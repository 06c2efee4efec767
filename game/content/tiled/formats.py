"""Read any of Tiled's files, XML or JSON, into the tables of its JSON format.

pytiled-parser is not used because it opens whatever a map refers to and inflates layers of any size.
"""

import json
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.content import limits
from game.content.files import Source, Table
from game.content.problems import refusal

LAYER_TYPES = {"layer": "tilelayer", "objectgroup": "objectgroup", "group": "group"}
OBJECT_SHAPES = ("point", "ellipse", "capsule", "polygon", "polyline", "text")


def read_tiled(source: Source, expected: str) -> Table:
    """A `map`, `tileset` or `template`. Numbers that came from XML are still text."""
    text = source.read_text(limits.MAP_BYTES).lstrip()
    try:
        if text.startswith("{"):
            table: Table = json.loads(text)
        else:
            root = ElementTree.fromstring(text)
            table = {**_table(root), "type": root.tag}
    except (ElementTree.ParseError, ValueError) as error:
        raise refusal(source, f"is not a Tiled {expected}: {error}") from error
    except RecursionError as error:
        raise refusal(source, f"is nested deeper than the limit of {limits.NESTING}") from error
    if table.get("type", expected) != expected:
        raise refusal(source, f"is not a Tiled {expected}")
    return table


def _table(element: Element) -> Table:
    table: Table = dict(element.attrib)
    for child in element:
        match child.tag:
            case "properties":
                table["properties"] = [_property(each) for each in child]
            case "data":
                table |= _cells(child, child.get("encoding"))
            case tag if tag in LAYER_TYPES:
                table.setdefault("layers", []).append({**_table(child), "type": LAYER_TYPES[tag]})
            case "tileset" | "object" if element.tag == "template":
                table[child.tag] = _table(child)
            case "tileset" | "object" | "tile":
                table.setdefault(f"{child.tag}s", []).append(_table(child))
            case "tileoffset":
                table["tileoffset"] = dict(child.attrib)
            case "image":
                table |= {f"image{side}": child.get(side, 0) for side in ("width", "height")}
            case "polygon" | "polyline":
                points = (point.split(",") for point in child.get("points", "0,0").split())
                table[child.tag] = [{"x": x, "y": y} for x, y in points]
            case tag if tag in OBJECT_SHAPES:
                table[tag] = True
    return table


def _property(element: Element) -> Table:
    value: Any = element.get("value", element.text or "")
    if element.get("type") == "list":
        value = [_property(item) for item in element]
    elif element.get("type") == "class":
        value = {}
    return {**element.attrib, "value": value}


def _cells(element: Element, encoding: str | None) -> Table:
    """A layer's or a chunk's cells, still encoded."""
    table: Table = dict(element.attrib)
    if chunks := element.findall("chunk"):
        table["chunks"] = [_cells(chunk, encoding) for chunk in chunks]
    elif encoding is None:
        table["data"] = [tile.get("gid", 0) for tile in element]
    else:
        table["data"] = element.text or ""
    return table
