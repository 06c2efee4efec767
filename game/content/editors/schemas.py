"""JSON Schemas, which give a TOML editor completion and checks as one types."""

import json
from typing import Any

from components.definitions import Difficulty, Rules
from game.content.biome import Biome
from game.content.catalogue import Catalogue
from game.content.decoding import validator
from game.content.definitions import folder_shapes
from game.content.editors.docstrings import field_docs, summary
from game.content.folders import BUNDLE_FOLDERS, DIFFICULTIES, RULES
from game.content.media import Sheet
from game.content.shapes import (
    TINT_PATTERN,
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
from game.registry import COMPONENTS

Schema = dict[str, Any]


def schema_files(content_folder: str = "", names: Catalogue | None = None) -> dict[str, str]:
    """`schemas/*.json`, and the `.taplo.toml` that ties them to the files under a folder.

    With a catalogue, the names in it are offered wherever a field refers to other content.
    """
    shapes: dict[str, Shape | None] = {
        **dict.fromkeys(BUNDLE_FOLDERS),
        **folder_shapes(),
        "biomes": TableShape(Biome),
        "sprites": TableShape(Sheet),
        RULES: TableShape(Rules),
        DIFFICULTIES: MappingShape(ScalarShape(str), TableShape(Difficulty), 0, 1000),
    }
    files, rules = {}, []
    for place, shape in shapes.items():
        stem = place.removesuffix(".toml")
        schema = _SchemaWriter(names).document(place, shape)
        files[f"schemas/{stem}.json"] = json.dumps(schema, indent=1, ensure_ascii=False) + "\n"
        pattern = place if place != stem else f"{place}/*.toml"
        rules.append(
            f'[[rule]]\ninclude = ["{content_folder}{pattern}"]\nschema.path = "schemas/{stem}.json"\n'
        )
    return files | {".taplo.toml": "\n".join(rules)}


class _SchemaWriter:
    """Builds the schemas. No field is marked as required, since a parent file may supply it."""

    def __init__(self, names: Catalogue | None) -> None:
        self._names = names
        self._definitions: Schema = {}

    def document(self, place: str, shape: Shape | None) -> Schema:
        body = self._schema(shape) if shape else self._archetype()
        if place in BUNDLE_FOLDERS or place in folder_shapes():
            parent = self._schema(ScalarShape(str, refers=place))
            body["properties"]["extends"] = parent | {"description": "One parent, merged field by field."}
        return {
            "$schema": "http://json-schema.org/draft-07/schema#",
            **body,
            "definitions": self._definitions,
        }

    def _archetype(self) -> Schema:
        without = {
            "description": "Inherited components to drop.",
            "type": "array",
            "items": {"enum": list(COMPONENTS)},
        }
        tables = {name: self._record(component) for name, component in COMPONENTS.items()}
        return {"type": "object", "properties": {"without": without, **tables}, "additionalProperties": False}

    def _schema(self, shape: Shape) -> Schema:
        match shape:
            case ScalarShape():
                return self._scalar(shape)
            case ListShape(item=item, min_items=min_items, max_items=max_items):
                return {
                    "type": "array",
                    "items": self._schema(item),
                    "minItems": min_items,
                    "maxItems": max_items,
                }
            case TupleShape(items=items):
                each = [self._schema(item) for item in items]
                return {"type": "array", "items": each, "minItems": len(each), "maxItems": len(each)}
            case MappingShape(value=value, max_items=max_items):
                return {
                    "type": "object",
                    "additionalProperties": self._schema(value),
                    "maxProperties": max_items,
                }
            case TableShape(cls=cls):
                return self._record(cls)
            case VariantShape(cls=cls):
                return self._family(cls)

    def _scalar(self, shape: ScalarShape) -> Schema:
        schema = validator(shape).json_schema()
        if shape.tint:
            schema["pattern"] = f"^{TINT_PATTERN}$"
        folder = "archetypes" if shape.refers == "enemies" else shape.refers
        if self._names and folder in self._names.layers:
            self._definitions[folder] = {"anyOf": [{"enum": list(self._names.layers[folder])}, schema]}
            return {"allOf": [{"$ref": f"#/definitions/{folder}"}]}
        return schema

    def _record(self, cls: type) -> Schema:
        docs = field_docs(cls)
        properties = {}
        for key, field in fields_of(cls).items():
            properties[key] = self._schema(field.shape)
            if field.attribute in docs:
                properties[key]["description"] = docs[field.attribute]
            if isinstance(field.default, bool | int | float | str):
                properties[key]["default"] = field.default
        return {
            "description": summary(cls),
            "type": "object",
            "properties": properties,
            "additionalProperties": False,
        }

    def _family(self, cls: type) -> Schema:
        if cls.__name__ not in self._definitions:
            members: list[Schema] = []
            self._definitions[cls.__name__] = {"anyOf": members}
            for kind, member in sorted(kinds_of(cls).items()):
                record = self._record(member)
                tag = {"kind": {"const": kind, "description": summary(member)}}
                members.append(record | {"properties": tag | record["properties"]})
        return {"allOf": [{"$ref": f"#/definitions/{cls.__name__}"}]}
