"""Maps sketched in text, and written as Tiled would write them."""

import base64
import gzip
import json
import struct
import zlib
from dataclasses import dataclass, field
from functools import partial
from xml.etree import ElementTree as Xml

from backports import zstd

from components.level import Tile

SIGNS = ".#~rRA^>v<"
"""In the order of `Tile`. A space is an empty cell."""
CLASSES = [tile.name.lower() for tile in Tile]
COMPRESSORS = {
    "": bytes,
    "zlib": zlib.compress,
    "gzip": partial(gzip.compress, mtime=0),
    "zstd": zstd.compress,
}
PROPERTY_TYPES = {bool: "bool", int: "int", float: "float", str: "string"}

HALL = """
    ##############
    #............#
    #...~~.......#
    #...~~...#...#
    #............#
    #............#
    ##############
"""


@dataclass
class Thing:
    """An object, in tiles."""

    kind: str
    box: tuple
    name: str = ""
    properties: dict = field(default_factory=dict)


def thing(kind, /, *box, name="", **properties):
    return Thing(kind, box, name, properties)


def hall_things(waves="crawler*2"):
    return [
        thing("zone", 1, 1, 12, 5, name="first", waves=waves),
        thing("player_start", 2.5, 4.5),
        thing("spawn", 11.5, 1.5),
        thing("pickup", 7.5, 4.5, archetype="shield"),
    ]


def properties_of(values):
    return [
        {"name": key, "type": PROPERTY_TYPES[type(value)], "value": value} for key, value in values.items()
    ]


def tileset():
    return {"name": "terrain", "tiles": [{"id": index, "type": name} for index, name in enumerate(CLASSES)]}


def sketch(rows=HALL, things=None, *, tile=(32, 32), **properties):
    """A map in the shape of Tiled's JSON."""
    lines = [line.strip() for line in rows.strip().splitlines()]
    size = {"width": len(lines[0]), "height": len(lines)}
    objects = []
    for number, each in enumerate(hall_things() if things is None else things, 1):
        pixels = [value * tile[index % 2] for index, value in enumerate(each.box)]
        objects.append({"id": number, "name": each.name, "type": each.kind})
        objects[-1] |= dict(zip(("x", "y", "width", "height"), pixels, strict=False))
        objects[-1] |= {"properties": properties_of(each.properties)} | (
            {"point": True} if len(pixels) == 2 else {}
        )
    cells = [SIGNS.find(sign) + 1 for line in lines for sign in line]
    return {
        "type": "map",
        "version": "1.10",
        "orientation": "orthogonal",
        **size,
        "tilewidth": tile[0],
        "tileheight": tile[1],
        "properties": properties_of(properties),
        "tilesets": [{"firstgid": 1, **tileset()}],
        "layers": [
            {"id": 1, "type": "tilelayer", "name": "terrain", **size, "data": cells},
            {"id": 2, "type": "objectgroup", "name": "objects", "objects": objects},
        ],
    }


def packed(cells, compression=""):
    return base64.b64encode(COMPRESSORS[compression](struct.pack(f"<{len(cells)}I", *cells))).decode()


def save(table, path):
    """Write a map, tileset or template: as JSON if its suffix ends in j, else as XML."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix.endswith("j"):
        path.write_text(json.dumps(table, ensure_ascii=False), encoding="utf-8")
    else:
        root = element(table["type"], table)
        Xml.indent(root, " ")
        path.write_bytes(Xml.tostring(root, "UTF-8", xml_declaration=True) + b"\n")
    return path


def text_of(value):
    return (
        str(value).lower()
        if isinstance(value, bool)
        else f"{value:g}"
        if isinstance(value, float)
        else str(value)
    )


def element(tag, table):
    node = Xml.Element(tag)
    for key, value in table.items():
        if key in ("data", "chunks"):
            node.append(data_element(table))
        elif key == "properties":
            if value:
                Xml.SubElement(node, key).extend(property_element(each) for each in value)
        elif key == "layers":
            node.extend(element(each["type"].replace("tilelayer", "layer"), each) for each in value)
        elif key in ("tilesets", "tiles", "objects"):
            node.extend(element(key[:-1], each) for each in value)
        elif isinstance(value, dict):
            node.append(element(key, value))
        elif key == "polygon":
            Xml.SubElement(node, key, points=" ".join(f"{each['x']},{each['y']}" for each in value))
        elif key in ("point", "ellipse"):
            Xml.SubElement(node, key)
        elif key == "infinite":
            node.set(key, str(int(value)))
        elif (
            value != ""
            and key not in ("encoding", "compression")
            and (key != "type" or tag in ("object", "tile"))
        ):
            node.set(key, text_of(value))
    return node


def property_element(table):
    node = Xml.Element("property", name=table["name"])
    if table["type"] != "string":
        node.set("type", table["type"])
    if "\n" in (text := text_of(table["value"])):
        node.text = text
    else:
        node.set("value", text)
    return node


def data_element(layer):
    encoding = layer.get("encoding", "csv")
    node = Xml.Element("data", {} if encoding == "xml" else {"encoding": encoding})
    if layer.get("compression"):
        node.set("compression", layer["compression"])
    for chunk in layer.get("chunks", [layer]):
        holder = node
        if chunk is not layer:
            holder = Xml.SubElement(
                node, "chunk", {key: str(chunk[key]) for key in ("x", "y", "width", "height")}
            )
        cells, width = chunk["data"], chunk["width"]
        if encoding == "xml":
            holder.extend(Xml.Element("tile", {"gid": str(cell)} if cell else {}) for cell in cells)
        elif isinstance(cells, str):
            holder.text = f"\n{cells}\n"
        else:
            rows = (",".join(map(str, cells[at : at + width])) for at in range(0, len(cells), width))
            holder.text = "\n" + ",\n".join(rows) + "\n"
    return node
