"""The Tiled project, which gives the editor our classes and their properties."""

import json
from typing import Any

from game.content.shapes import ScalarShape, fields_of
from game.content.tiled.classes import OBJECT_CLASSES, MapProperties
from game.content.tiled.flat_map import TILE_CLASSES

PROJECT_FILE = "levels/tidewick.tiled-project"
MAP_CLASS = "level"
PROPERTY_TYPES = {bool: "bool", int: "int", float: "float"}


def tiled_project() -> str:
    """The text of the project file. Tiled saves no property that is left at the default given here."""
    enums: dict[str, tuple[str, ...]] = {}

    def members(cls: type) -> list[dict[str, Any]]:
        listed = []
        for key, field in sorted(fields_of(cls).items()):
            member: dict[str, Any] = {"name": key, "type": "string", "value": ""}
            if isinstance(field.shape, ScalarShape) and not field.required:
                member |= {"type": PROPERTY_TYPES.get(field.shape.base, "string"), "value": field.default}
                if field.shape.choices:
                    member["propertyType"] = key
                    enums[key] = field.shape.choices
            listed.append(member)
        return listed

    def class_type(name: str, use: str, colour: str, cls: type | None) -> dict[str, Any]:
        listed = members(cls) if cls else []
        return {
            "name": name,
            "type": "class",
            "useAs": [use],
            "color": colour,
            "drawFill": False,
            "members": listed,
        }

    types = [class_type(MAP_CLASS, "map", "#a0a0a4", MapProperties)]
    types += [class_type(name, "object", cls.colour, cls) for name, cls in OBJECT_CLASSES.items()]
    types += [class_type(name, "tile", "#a0a0a4", None) for name in TILE_CLASSES]
    types += [
        {"name": name, "type": "enum", "storageType": "string", "values": values, "valuesAsFlags": False}
        for name, values in enums.items()
    ]
    numbered = [{"id": number, **each} for number, each in enumerate(types, 1)]
    return json.dumps({"folders": ["."], "propertyTypes": numbered}, indent=1) + "\n"
