"""Crop a map to its floor, snap its objects to the tiles, and read each one's class and properties."""

from copy import copy
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from components.level import Rect, Tile
from components.units import Vec
from game.content import limits
from game.content.catalogue import Catalogue
from game.content.decoding import spell_trail
from game.content.files import LEVELS, Source, Table, stamp
from game.content.folders import fold
from game.content.problems import Problem, quote, refusal, suggest
from game.content.tiled.classes import OBJECT_CLASSES, MapProperties, Rectangle
from game.content.tiled.flat_map import TiledObject, read_flat_map
from game.content.tiled.geometry import DECIMAL_PLACES, SquareGeometry
from game.content.tiled.properties import decode_properties
from systems.physics.grids import make_grid

CLASS_HINTS = {"archetype": "pickup or prop", "waves": "zone", "zone": "barrier"}
"""An object that has one of these properties but no class was surely meant to have this class."""


@dataclass(frozen=True, slots=True)
class PlacedObject:
    """An object whose class, shape and properties have been read."""

    map_object: TiledObject
    label: str
    """What messages call it."""
    properties: Any
    """An instance of its class in `OBJECT_CLASSES`."""
    at: Vec
    area: Rect

    @property
    def name(self) -> str:
        """The object's name in Tiled, or else one made of its class and id."""
        return _name(self.map_object)


class MapLayout:
    """A map in the level's own tiles. An object with a problem is left out of `placed`."""

    def __init__(self, source: Source, catalogue: Catalogue, *, room: bool) -> None:
        self.source, self.room = source, room
        self._catalogue = catalogue
        flat = self._map = read_flat_map(source)
        self._names = {each.number: _name(each) for each in flat.objects}
        self.problems = list(flat.problems)
        if room and not isinstance(flat.geometry, SquareGeometry):
            raise refusal(source, "is hexagonal, but a room is joined to square ones; put it in levels/")
        self.frame = self._frame()
        first_cell = flat.origin[0] + self.frame.x, flat.origin[1] + self.frame.y
        self.shape = flat.geometry.shape(*first_cell)
        self._origin = flat.geometry.origin(*first_cell)
        self._size = make_grid(self.shape, self.frame.width, self.frame.height).size
        if max(self._size) > limits.MAP_SIDE + 2:
            raise refusal(source, f"is over the limit of {limits.MAP_SIDE} by {limits.MAP_SIDE} tiles")
        self.tiles = self._tiles()
        self.placed: dict[str, list[PlacedObject]] = {name: [] for name in OBJECT_CLASSES}
        """By class."""
        for map_object in flat.objects:
            if map_object.kind:
                self._place(map_object)
            elif key := next((key for key in CLASS_HINTS if key in map_object.properties), None):
                cause = f"has the property {key} and no class; set its Class to {CLASS_HINTS[key]}"
                self.report(f"object (id {map_object.number})", cause)
        self.properties: MapProperties = self._decode(MapProperties, flat.properties, "map")

    def report(self, where: str, cause: str) -> None:
        self.problems.append(Problem(str(self.source), where, cause))

    def _decode(self, cls: type, properties: Table, label: str) -> Any:
        value, faults = decode_properties(cls, properties, self._names, self._catalogue)
        for fault in faults:
            self.report(f"{label}: {spell_trail(fault.trail)}", fault.cause)
        return value

    def _frame(self) -> Rect:
        """The part of the map that is kept: what is not wall, a ring round it, and any doorways."""
        rows, columns = np.nonzero(self._map.tiles != Tile.WALL)
        if not len(rows):
            raise refusal(self.source, "its terrain is all wall")
        left, top = int(columns.min()) - 1, int(rows.min()) - 1
        right, bottom = int(columns.max()) + 2, int(rows.max()) + 2
        for map_object in self._map.objects:
            if self.room and _class_name(map_object) == "doorway":
                x, y, width, height = self._box(map_object, self._map.origin)
                left, right = min(left, x), max(right, x + width)
                top, bottom = min(top, y), max(bottom, y + height)
        return Rect(left, top, right - left, bottom - top)

    def _tiles(self) -> NDArray[np.uint8]:
        tiles = np.full((self.frame.height, self.frame.width), Tile.WALL, np.uint8)
        rows, columns = np.nonzero(self._map.tiles != Tile.WALL)
        tiles[rows - self.frame.y, columns - self.frame.x] = self._map.tiles[rows, columns]
        tiles.flags.writeable = False
        return tiles

    def _place(self, map_object: TiledObject) -> None:
        kind = _class_name(map_object)
        cls = OBJECT_CLASSES.get(kind)
        x, y = map_object.middle
        column, row = self._map.geometry.place_at(x, y)
        label = (kind if cls else "object") + (f" {quote(map_object.name)}" if map_object.name else "")
        label += f" (id {map_object.number}, at tile {column}, {row})"
        if cls is None:
            hint = suggest(map_object.kind, OBJECT_CLASSES)
            self.report(label, f"has the unknown class {quote(map_object.kind)}{hint}")
            return
        properties = self._decode(cls, map_object.properties, label)
        area = self._cropped(self._box(map_object, self._origin))
        if issubclass(cls, Rectangle) and (cause := _why_no_rectangle(map_object, area)):
            self.report(label, cause)
        elif properties is not None:
            at = (x - self._origin[0], y - self._origin[1])
            # A hexagon's centre has no short decimal form, and rounding it would tilt a symmetric arena.
            if isinstance(self._map.geometry, SquareGeometry):
                at = (round(at[0], DECIMAL_PLACES), round(at[1], DECIMAL_PLACES))
            self.placed[kind].append(PlacedObject(map_object, label, properties, at, area))

    def _box(self, map_object: TiledObject, origin: Vec) -> Rect:
        """An object's bounding box in whole tiles, measured from a point."""
        (left, top), (right, bottom), (x, y) = *map_object.corners, origin
        return self._map.geometry.snapped(((left - x, top - y), (right - x, bottom - y)))

    def _cropped(self, box: Rect) -> Rect:
        """Clip a rectangle to the kept part of the map. If it lies outside, a side is zero or less."""
        x, y, (width, height) = box.x, box.y, self._size
        left, right = max(x, 0), min(x + box.width, width)
        top, bottom = max(y, 0), min(y + box.height, height)
        return Rect(left, top, right - left, bottom - top)


_built_in: dict[tuple[Source, bool, tuple[int, ...]], MapLayout] = {}


def read_layout(source: Source, catalogue: Catalogue, *, room: bool) -> MapLayout:
    """A built-in map is read once for each save of its file, since no mod can change what its names mean."""
    if source.mod or not source.path.is_relative_to(LEVELS):
        return MapLayout(source, catalogue, room=room)
    source.admit(limits.MAP_BYTES)
    key = source, room, stamp(source.path)
    layout = _built_in.get(key) or MapLayout(source, catalogue, room=room)
    if not layout.problems:
        _built_in[key] = layout
    own = copy(layout)
    own.problems = list(layout.problems)
    return own


def _why_no_rectangle(map_object: TiledObject, area: Rect) -> str:
    (first_x, first_y), (last_x, last_y) = map_object.corners
    if map_object.shape not in ("rectangle", "polygon") or first_x == last_x or first_y == last_y:
        return "must be a rectangle or a polygon, with a width and a height"
    if map_object.is_rotated:
        return "is rotated; only right angles can be played"
    return "lies outside the level's floor" if min(area.width, area.height) <= 0 else ""


def _class_name(map_object: TiledObject) -> str:
    return fold(map_object.kind).replace(" ", "_")


def _name(map_object: TiledObject) -> str:
    return map_object.name or f"{_class_name(map_object) or 'object'} {map_object.number}"
