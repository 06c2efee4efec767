"""Crop a map to its floor, snap its objects to the tiles, and read each one's class and properties."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from components.level import Rect, Tile
from components.units import Vec
from game.content import limits
from game.content.catalogue import Catalogue
from game.content.decoding import spell_trail
from game.content.files import Source, Table
from game.content.folders import fold
from game.content.problems import Problem, quote, refusal, suggest
from game.content.tiled.classes import OBJECT_CLASSES, MapProperties, Rectangle
from game.content.tiled.drawing import Figure, read_drawing
from game.content.tiled.properties import decode_properties

TELLING_PROPERTIES = {"archetype": "pickup or prop", "waves": "zone", "zone": "barrier"}
"""An object with one of these is no mere note, and wants this class."""
PLACES = 4
"""Decimal places kept of a position, so that it comes out the same at any tile size or offset."""


@dataclass(frozen=True, slots=True)
class Placed:
    """An object whose class, shape and properties have been read."""

    figure: Figure
    label: str
    """What messages call it."""
    properties: Any
    """An instance of its class in `OBJECT_CLASSES`."""
    at: Vec
    area: Rect

    @property
    def name(self) -> str:
        """Its own, or else one made of its class and id."""
        return _name(self.figure)


class Layout:
    """A map in the level's own tiles. An object with a problem is left out of `placed`."""

    def __init__(self, source: Source, catalogue: Catalogue, *, room: bool) -> None:
        self.source, self.room = source, room
        self._catalogue = catalogue
        drawing = self._drawing = read_drawing(source)
        self._names = {each.number: _name(each) for each in drawing.figures}
        self.problems = list(drawing.problems)
        self.frame = self._frame()
        self.tiles = self._tiles()
        self.placed: dict[str, list[Placed]] = {name: [] for name in OBJECT_CLASSES}
        """By class."""
        for figure in drawing.figures:
            if figure.kind:
                self._place(figure)
            elif key := next((key for key in TELLING_PROPERTIES if key in figure.properties), None):
                cause = f"has the property {key} and no class; set its Class to {TELLING_PROPERTIES[key]}"
                self.complain(f"object (id {figure.number})", cause)
        self.properties: MapProperties = self._decode(MapProperties, drawing.properties, "map")

    def complain(self, where: str, cause: str) -> None:
        self.problems.append(Problem(str(self.source), where, cause))

    def _decode(self, cls: type, properties: Table, label: str) -> Any:
        value, faults = decode_properties(cls, properties, self._names, self._catalogue)
        for fault in faults:
            self.complain(f"{label}: {spell_trail(fault.trail)}", fault.cause)
        return value

    def _frame(self) -> Rect:
        """The part of the map that is kept: what is not wall, a ring round it, and any doorways."""
        rows, columns = np.nonzero(self._drawing.tiles != Tile.WALL)
        if not len(rows):
            raise refusal(self.source, "its terrain is all wall")
        left, top = int(columns.min()) - 1, int(rows.min()) - 1
        right, bottom = int(columns.max()) + 2, int(rows.max()) + 2
        for figure in self._drawing.figures:
            if self.room and _class_name(figure) == "doorway":
                x, y, width, height = _box(figure)
                left, right = min(left, x), max(right, x + width)
                top, bottom = min(top, y), max(bottom, y + height)
        if max(right - left, bottom - top) > limits.MAP_SIDE + 2:
            raise refusal(self.source, f"is over the limit of {limits.MAP_SIDE} by {limits.MAP_SIDE} tiles")
        return Rect(left, top, right - left, bottom - top)

    def _tiles(self) -> NDArray[np.uint8]:
        tiles = np.full((self.frame.height, self.frame.width), Tile.WALL, np.uint8)
        rows, columns = np.nonzero(self._drawing.tiles != Tile.WALL)
        tiles[rows - self.frame.y, columns - self.frame.x] = self._drawing.tiles[rows, columns]
        tiles.flags.writeable = False
        return tiles

    def _place(self, figure: Figure) -> None:
        kind = _class_name(figure)
        cls = OBJECT_CLASSES.get(kind)
        (first_x, first_y), (last_x, last_y) = figure.corners
        x, y = (first_x + last_x) / 2, (first_y + last_y) / 2
        column, row = math.floor(x) + self._drawing.origin[0], math.floor(y) + self._drawing.origin[1]
        label = (kind if cls else "object") + (f" {quote(figure.name)}" if figure.name else "")
        label += f" (id {figure.number}, at tile {column}, {row})"
        if cls is None:
            hint = suggest(figure.kind, OBJECT_CLASSES)
            self.complain(label, f"has the unknown class {quote(figure.kind)}{hint}")
            return
        properties, area = self._decode(cls, figure.properties, label), self._cropped(_box(figure))
        if issubclass(cls, Rectangle) and (cause := _why_no_rectangle(figure, area)):
            self.complain(label, cause)
        elif properties is not None:
            at = (round(x - self.frame.x, PLACES), round(y - self.frame.y, PLACES))
            self.placed[kind].append(Placed(figure, label, properties, at, area))

    def _cropped(self, box: Rect) -> Rect:
        """In the frame's tiles. If it lies outside the frame, a side is zero or less."""
        x, y = box.x - self.frame.x, box.y - self.frame.y
        left, right = max(x, 0), min(x + box.width, self.frame.width)
        top, bottom = max(y, 0), min(y + box.height, self.frame.height)
        return Rect(left, top, right - left, bottom - top)


def _why_no_rectangle(figure: Figure, area: Rect) -> str:
    (first_x, first_y), (last_x, last_y) = figure.corners
    if figure.shape not in ("rectangle", "polygon") or first_x == last_x or first_y == last_y:
        return "must be a rectangle or a polygon, with a width and a height"
    if figure.askew:
        return "is rotated; only right angles can be played"
    return "lies outside the level's floor" if min(area.width, area.height) <= 0 else ""


def _snap(low: float, high: float) -> tuple[int, int]:
    """The first tile and the count. A sliver still covers the tile that it lies in."""
    first, last = math.floor(round(low, PLACES) + 0.5), math.floor(round(high, PLACES) + 0.5)
    return (first, last - first) if last > first else (math.floor((low + high) / 2), 1)


def _box(figure: Figure) -> Rect:
    xs, ys = zip(*figure.corners, strict=True)
    (x, width), (y, height) = _snap(min(xs), max(xs)), _snap(min(ys), max(ys))
    return Rect(x, y, width, height)


def _class_name(figure: Figure) -> str:
    return fold(figure.kind).replace(" ", "_")


def _name(figure: Figure) -> str:
    return figure.name or f"{_class_name(figure) or 'object'} {figure.number}"
