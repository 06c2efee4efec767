"""Flatten a map into its terrain and a list of objects, resolving groups, tilesets and templates."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from components.level import Tile
from components.units import Vec
from game.content import limits
from game.content.files import Source, Table
from game.content.folders import fold
from game.content.problems import ContentError, Problem, quote, refusal, suggest
from game.content.tiled.cells import WITHOUT_FLIPS, MapError, check_size, read_cells
from game.content.tiled.formats import OBJECT_SHAPES, read_tiled
from game.content.tiled.geometry import Geometry, HexGeometry, SquareGeometry

TILE_CLASSES = {tile.name.lower(): tile for tile in Tile}
MAX_COORDINATE = 1e9
"""The largest coordinate allowed, in pixels. It keeps all later arithmetic finite."""


@dataclass(frozen=True, slots=True)
class ObjectId:
    """The value of a property of type `object`."""

    number: int


@dataclass(frozen=True, slots=True, kw_only=True)
class TiledObject:
    """A Tiled object."""

    number: int
    name: str
    kind: str
    """Its class, as typed."""
    shape: str
    corners: tuple[Vec, Vec]
    """The top left and bottom right of its bounding box, in tiles from the terrain's cell (0, 0)."""
    middle: Vec
    is_rotated: bool
    """Whether it is turned by other than right angles."""
    properties: Table


@dataclass(frozen=True, slots=True, kw_only=True)
class FlatMap:
    """The terrain, objects and properties of a map, in one form however it was saved."""

    tiles: NDArray[np.uint8]
    origin: tuple[int, int]
    """The column and row that Tiled shows for the first cell."""
    geometry: Geometry
    objects: tuple[TiledObject, ...]
    properties: Table
    problems: tuple[Problem, ...]


def read_flat_map(source: Source) -> FlatMap:
    """Raises ContentError if the map cannot be read as far as its objects."""
    try:
        return _MapReader(source).read()
    except MapError as error:
        raise refusal(source, str(error)) from error
    except KeyError as error:
        raise refusal(source, f"is damaged: {error} is missing; save it again from Tiled") from error
    except (ValueError, TypeError, AttributeError, OverflowError) as error:
        raise refusal(source, f"is damaged: {str(error)[:100]}; save it again from Tiled") from error


def _class_of(table: Table) -> str:
    """Return an object's class.

    Tiled 1.9 wrote `class`, and the versions before and after it write `type`.
    """
    return str(table.get("class") or table.get("type") or "").strip()


def _number(table: Table, key: str) -> float:
    value = float(table.get(key, 0))
    if not abs(value) < MAX_COORDINATE:
        raise MapError(f"has {key} = {value}, which is out of range")
    return value


def _value(table: Table) -> Any:
    value = table.get("value", "")
    if isinstance(value, list):
        return [_value(item) for item in value]
    return ObjectId(int(value or 0)) if table.get("type") == "object" else value


def _properties(table: Table) -> Table:
    if len(table.get("properties", ())) > limits.PROPERTIES:
        raise MapError(f"has more than the limit of {limits.PROPERTIES} properties in one place")
    return {fold(each["name"]): _value(each) for each in table.get("properties", ())}


def _layers(group: Table, x: float = 0, y: float = 0, depth: int = 0) -> Iterator[tuple[Table, Vec]]:
    """Every layer, with its offset in pixels."""
    if depth > limits.NESTING:
        raise MapError(f"its groups are nested deeper than the limit of {limits.NESTING}")
    for layer in group.get("layers", ()):
        offset = (x + _number(layer, "offsetx"), y + _number(layer, "offsety"))
        yield layer, offset
        yield from _layers(layer, *offset, depth + 1)


def _corners(top_left: Vec, size: Vec) -> list[Vec]:
    return [(top_left[0] + across, top_left[1] + down) for across in (0, size[0]) for down in (0, size[1])]


def _tile_outline(tile: Table, tileset: Table, size: Vec) -> list[Vec]:
    """Where Tiled draws a tile object, in pixels from the object's position and before it is rotated."""
    own_width = _number(tile, "imagewidth") or _number(tileset, "tilewidth") or 1
    own_height = _number(tile, "imageheight") or _number(tileset, "tileheight") or 1
    width, height = size[0] or own_width, size[1] or own_height
    anchor = tileset.get("objectalignment", "unspecified").replace("unspecified", "bottomleft")
    left = 0 if "left" in anchor else -width if "right" in anchor else -width / 2
    top = 0 if "top" in anchor else -height if "bottom" in anchor else -height / 2
    # The tileset's drawing offset is stretched along with the tile.
    offset = tileset.get("tileoffset", {})
    left += _number(offset, "x") * width / own_width
    top += _number(offset, "y") * height / own_height
    return _corners((left, top), (width, height))


class _MapReader:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.map = read_tiled(source, "map")
        self.problems: list[Problem] = []
        self.files: dict[Source, Table] = {}

    def read(self) -> FlatMap:
        geometry = self._geometry()
        if self.map.get("infinite") not in ("1", True):
            check_size(int(self.map["width"]), int(self.map["height"]))
        layers = list(_layers(self.map))
        terrain, (terrain_x, terrain_y) = self._terrain_layer(layers)
        ids, left, top = read_cells(terrain)
        objects = [(each, offset) for layer, offset in layers for each in layer.get("objects", ())]
        if len(objects) > limits.MAP_OBJECTS:
            raise MapError(f"has {len(objects)} objects, over the limit of {limits.MAP_OBJECTS}")
        return FlatMap(
            tiles=self._tiles(ids, left, top),
            origin=(left, top),
            geometry=geometry,
            objects=tuple(
                self._object(each, (x - terrain_x, y - terrain_y), geometry) for each, (x, y) in objects
            ),
            properties=_properties(self.map),
            problems=tuple(self.problems),
        )

    def _geometry(self) -> Geometry:
        orientation = self.map.get("orientation", "orthogonal")
        if orientation not in ("orthogonal", "hexagonal"):
            name = "isometric (staggered)" if orientation == "staggered" else orientation
            raise MapError(f"is {name}, and only orthogonal maps and hexagonal ones can be played")
        cell = (_number(self.map, "tilewidth"), _number(self.map, "tileheight"))
        if min(cell) < 1:
            raise MapError("has no tile size")
        if orientation == "orthogonal":
            return SquareGeometry(cell)
        axis, index = self.map.get("staggeraxis", "y"), self.map.get("staggerindex", "odd")
        return HexGeometry.of(axis, index, cell, _number(self.map, "hexsidelength"))

    def _terrain_layer(self, layers: list[tuple[Table, Vec]]) -> tuple[Table, Vec]:
        tiled = [each for each in layers if each[0].get("type") == "tilelayer"]
        found = [each for each in tiled if fold(each[0].get("name", "")) == "terrain"]
        if len(found) > 1:
            raise MapError(f'has {len(found)} tile layers named "terrain"; keep one')
        if not found:
            others = ", ".join(quote(layer.get("name", "")) for layer, _ in tiled[:8])
            raise MapError('has no tile layer named "terrain"' + (f"; it has {others}" if others else ""))
        return found[0]

    def _open(self, referrer: Source, reference: str, expected: str) -> tuple[Source, Table]:
        source = referrer.beside(reference)
        if source not in self.files:
            if len(self.files) >= limits.MAP_FILES:
                raise MapError(f"uses more than the limit of {limits.MAP_FILES} tilesets and templates")
            try:
                self.files[source] = read_tiled(source, expected)
            except ContentError as error:
                where = f"{expected} {quote(reference)}"
                raise ContentError([Problem(str(referrer), where, error.problems[0].cause)]) from error
        return source, self.files[source]

    def _tile(self, gid: int, tilesets: list[Table], referrer: Source) -> tuple[Table, Table]:
        """A tile and its tileset. A tileset is opened only if a tile that matters comes from it."""
        earlier = [each for each in tilesets if int(each["firstgid"]) <= gid]
        if not earlier:
            return {}, {}
        tileset = max(earlier, key=lambda each: int(each["firstgid"]))
        local = gid - int(tileset["firstgid"])
        if str(tileset.get("source", "")).startswith(":"):
            return {}, {}  # One of the editor's own, such as its automapping tiles.
        if "source" in tileset:
            _, tileset = self._open(referrer, tileset["source"], "tileset")
        if "by_id" not in tileset:
            tileset["by_id"] = {int(tile["id"]): tile for tile in tileset.get("tiles", ())}
        return tileset["by_id"].get(local, {}), tileset

    def _tiles(self, ids: NDArray[np.uint32], left: int, top: int) -> NDArray[np.uint8]:
        used, firsts, places = np.unique(ids, return_index=True, return_inverse=True)
        meanings = np.full(len(used), Tile.WALL, np.uint8)
        reported = set()
        for index, gid in enumerate(used.tolist()):
            if gid == 0:
                continue
            kind = _class_of(self._tile(gid, self.map.get("tilesets", []), self.source)[0])
            meanings[index] = TILE_CLASSES.get(fold(kind), Tile.FLOOR)
            if fold(kind) not in TILE_CLASSES and kind not in reported:
                reported.add(kind)
                row, column = divmod(int(firsts[index]), ids.shape[1])
                cause = f"its tile has the unknown class {quote(kind)}" if kind else "its tile has no class"
                where = f"terrain at ({column + left}, {row + top})"
                self.problems.append(Problem(str(self.source), where, cause + suggest(kind, TILE_CLASSES)))
        return meanings[places].reshape(ids.shape)

    def _object(self, own: Table, offset: Vec, geometry: Geometry) -> TiledObject:
        """An object takes what it lacks from its template, and then from its tile."""
        template: Table = {}
        tilesets, referrer = self.map.get("tilesets", []), self.source
        if "template" in own:
            template_source, file = self._open(self.source, own["template"], "template")
            template = file["object"]
            if "gid" not in own and "tileset" in file:
                tilesets, referrer = [file["tileset"]], template_source
        merged = template | own
        size = _number(merged, "width"), _number(merged, "height")
        tile: Table = {}
        if gid := int(merged.get("gid", 0)) & WITHOUT_FLIPS:
            tile, tileset = self._tile(gid, tilesets, referrer)
            outline = _tile_outline(tile, tileset, size)
        elif points := merged.get("polygon") or merged.get("polyline"):
            outline = [(_number(point, "x"), _number(point, "y")) for point in points]
        else:
            outline = _corners((0.0, 0.0), size)
        degrees = _number(merged, "rotation")
        cos, sin = round(math.cos(math.radians(degrees)), 9), round(math.sin(math.radians(degrees)), 9)
        x, y = _number(merged, "x") + offset[0], _number(merged, "y") + offset[1]
        xs = [x + across * cos - down * sin for across, down in outline]
        ys = [y + across * sin + down * cos for across, down in outline]
        return TiledObject(
            number=int(own.get("id", 0)),
            name=str(merged.get("name", "")).strip(),
            kind=_class_of(own) or _class_of(template) or _class_of(tile),
            shape=next((shape for shape in OBJECT_SHAPES if merged.get(shape)), "rectangle"),
            corners=(geometry.in_tiles(min(xs), min(ys)), geometry.in_tiles(max(xs), max(ys))),
            middle=geometry.in_tiles((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2),
            is_rotated=abs(math.remainder(degrees, 90)) > 1 and not merged.get("polygon"),
            properties=_properties(tile) | _properties(template) | _properties(own),
        )
