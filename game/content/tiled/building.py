"""Build a Level from a map's terrain and objects."""

import math
from dataclasses import asdict, dataclass, replace
from typing import Any

import numpy as np

from components import Pickup, Stairs, Switch
from components.level import Area, Barrier, Decal, Level, Link, Mechanism, Prop, Rect, Tide, Tile, Zone
from components.units import Vec
from game.content import limits
from game.content.bundles import lacks, part
from game.content.catalogue import Catalogue
from game.content.decoding import spell_trail
from game.content.files import Source
from game.content.folders import fold
from game.content.level_checks import Labels, check_layout
from game.content.problems import ContentError, Problem, quote, refusal, suggest
from game.content.reach import holds
from game.content.tiled import classes
from game.content.tiled.drawing import Drawing, Figure, read_drawing
from game.content.tiled.properties import decode_properties, parse_waves
from systems.support.content import Content

TELLING_PROPERTIES = {"archetype": "pickup or prop", "waves": "zone", "zone": "barrier"}
"""An object with one of these is no mere note, and wants this class."""
PLACES = 4
"""Decimal places kept of a position, so that it comes out the same at any tile size or offset."""


def read_level(
    source: Source, name: str, catalogue: Catalogue, content: Content, *, room: bool, reach: bool = True
) -> Level:
    """A level or a room template that has passed every check. Raises ContentError otherwise."""
    builder = _Builder(source, read_drawing(source), catalogue, content, room)
    level = builder.build(name)
    problems = builder.problems + check_layout(level, content, builder.labels, room=room, reach=reach)
    if problems:
        raise ContentError(problems)
    return level


@dataclass(frozen=True, slots=True)
class _Placed:
    """An object whose class, shape and properties have been read."""

    figure: Figure
    label: str
    properties: Any
    at: Vec
    area: Rect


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


class _Builder:
    def __init__(self, source: Source, drawing: Drawing, catalogue: Catalogue, content: Content, room: bool):
        self.source, self.drawing, self.catalogue = source, drawing, catalogue
        self.content, self.room = content, room
        self.problems = list(drawing.problems)
        self.labels = Labels(str(source))
        self.names = {each.number: _name(each) for each in drawing.figures}
        self.frame = self._frame()
        self.placed: dict[str, list[_Placed]] = {name: [] for name in classes.OBJECT_CLASSES}
        for figure in drawing.figures:
            if figure.kind:
                self._place(figure)
            elif key := next((key for key in TELLING_PROPERTIES if key in figure.properties), None):
                cause = f"has the property {key} and no class; set its Class to {TELLING_PROPERTIES[key]}"
                self._complain(f"object (id {figure.number})", cause)

    def build(self, name: str) -> Level:
        settings = self._decode(classes.MapProperties, self.drawing.properties, "map")
        props = self._props()
        zones = self._zones(props)
        zone_names = {fold(zone.name): zone.name for zone in zones}
        switches = {fold(prop.name): prop.name for prop in props}

        def link(of: classes.Linked) -> Link:
            named = tuple(switches.get(fold(each), each) for each in of.links)
            return Link(switches=named, needs=of.needs, latches=of.latches)

        def each(kind: str, make: Any) -> tuple[Any, ...]:
            return tuple(self._label(make(one, one.properties), one) for one in self.placed[kind])

        return Level(
            name=name,
            tiles=self._tiles(),
            start=self._start(),
            zones=zones,
            props=props,
            barriers=each(
                "barrier",
                lambda one, has: Barrier(area=one.area, zone=zone_names.get(fold(has.zone), has.zone)),
            ),
            tides=each(
                "tide",
                lambda one, has: Tide(area=one.area, period=has.period, offset=has.offset, link=link(has)),
            ),
            mechanisms=each("door", lambda one, has: Mechanism(kind="door", area=one.area, link=link(has)))
            + each("bridge", lambda one, has: Mechanism(kind="bridge", area=one.area, link=link(has))),
            areas=each("area", lambda one, has: Area(name=_name(one.figure), area=one.area, **asdict(has))),
            decals=each("decal", lambda one, has: Decal(at=one.at, **asdict(has))),
            doorways=each("doorway", lambda one, _: one.area),
            **asdict(settings),
        )

    def _complain(self, where: str, cause: str) -> None:
        self.problems.append(Problem(str(self.source), where, cause))

    def _label(self, thing: Any, placed: _Placed) -> Any:
        self.labels.names[thing] = placed.label
        return thing

    def _decode(self, cls: type, properties: dict[str, Any], label: str) -> Any:
        value, faults = decode_properties(cls, properties, self.names, self.catalogue)
        for fault in faults:
            self._complain(f"{label}: {spell_trail(fault.trail)}", fault.cause)
        return value

    def _frame(self) -> Rect:
        """The part of the map that is kept: what is not wall, a ring round it, and any doorways."""
        rows, columns = np.nonzero(self.drawing.tiles != Tile.WALL)
        if not len(rows):
            raise refusal(self.source, "its terrain is all wall")
        left, top = int(columns.min()) - 1, int(rows.min()) - 1
        right, bottom = int(columns.max()) + 2, int(rows.max()) + 2
        for figure in self.drawing.figures:
            if self.room and _class_name(figure) == "doorway":
                x, y, width, height = _box(figure)
                left, top, right, bottom = (
                    min(left, x),
                    min(top, y),
                    max(right, x + width),
                    max(bottom, y + height),
                )
        if max(right - left, bottom - top) > limits.MAP_SIDE + 2:
            raise refusal(self.source, f"is over the limit of {limits.MAP_SIDE} by {limits.MAP_SIDE} tiles")
        return Rect(left, top, right - left, bottom - top)

    def _tiles(self) -> Any:
        tiles = np.full((self.frame.height, self.frame.width), Tile.WALL, np.uint8)
        rows, columns = np.nonzero(self.drawing.tiles != Tile.WALL)
        tiles[rows - self.frame.y, columns - self.frame.x] = self.drawing.tiles[rows, columns]
        tiles.flags.writeable = False
        return tiles

    def _place(self, figure: Figure) -> None:
        kind, frame = _class_name(figure), self.frame
        (first_x, first_y), *_, (last_x, last_y) = figure.corners
        x, y = (first_x + last_x) / 2, (first_y + last_y) / 2
        cls = classes.OBJECT_CLASSES.get(kind)
        label = (kind if cls else "object") + (f" {quote(figure.name)}" if figure.name else "")
        tile = (math.floor(x) + self.drawing.origin[0], math.floor(y) + self.drawing.origin[1])
        label += f" (id {figure.number}, at tile {tile[0]}, {tile[1]})"
        if cls is None:
            hint = suggest(figure.kind, classes.OBJECT_CLASSES)
            self._complain(label, f"has the unknown class {quote(figure.kind)}{hint}")
            return None
        properties = self._decode(cls, figure.properties, label)
        box = _box(figure)
        left, top = max(box.x - frame.x, 0), max(box.y - frame.y, 0)
        right = min(box.x + box.width - frame.x, frame.width)
        bottom = min(box.y + box.height - frame.y, frame.height)
        if issubclass(cls, classes.Rectangle):
            if figure.shape != "rectangle" or first_x == last_x or first_y == last_y:
                return self._complain(label, "must be a rectangle with a width and a height")
            if figure.askew:
                return self._complain(label, "is rotated; only right angles can be played")
            if right <= left or bottom <= top:
                return self._complain(label, "lies outside the level's floor")
        if properties is not None:
            at = (round(x - frame.x, PLACES), round(y - frame.y, PLACES))
            area = Rect(left, top, right - left, bottom - top)
            self.placed[kind].append(_Placed(figure, label, properties, at, area))
        return None

    def _start(self) -> Vec:
        starts = self.placed["player_start"]
        for extra in starts[1:]:
            self._complain(extra.label, "is one too many; a level has one player_start")
        if starts:
            self.labels.start = starts[0].label
            return starts[0].at
        self.labels.start = None
        if not self.room:
            self._complain("", "has no player_start; add a point of that class")
        if not self.placed["doorway"]:
            return (0.0, 0.0)
        x, y, width, height = self.placed["doorway"][0].area
        if x == 0 or x + width == self.frame.width:
            return (x + width + 0.5 if x == 0 else x - 0.5, y + height / 2)
        return (x + width / 2, y + height + 0.5 if y == 0 else y - 0.5)

    def _props(self) -> tuple[Prop, ...]:
        for pickup in self.placed["pickup"]:
            if lacks(self.content.archetypes, name := pickup.properties.archetype, Pickup):
                self._complain(pickup.label, f"{quote(name)} has no Pickup; make the object a prop")
        return tuple(
            self._label(Prop(at=one.at, name=self._prop_name(one), **asdict(one.properties)), one)
            for one in self.placed["pickup"] + self.placed["prop"]
        )

    def _prop_name(self, placed: _Placed) -> str:
        """A switch needs a name even if it was given none, since a link can point at the object itself."""
        is_switch = part(self.content.archetypes, placed.properties.archetype, Switch)
        return _name(placed.figure) if is_switch else placed.figure.name

    def _zones(self, props: tuple[Prop, ...]) -> tuple[Zone, ...]:
        placed = self.placed["zone"]
        if len(placed) > limits.ZONES:
            raise refusal(self.source, f"has {len(placed)} zones, over the limit of {limits.ZONES}")
        spawns: list[list[Vec]] = [[] for _ in placed]
        for spawn in self.placed["spawn"]:
            homes = [index for index, zone in enumerate(placed) if holds(zone.area, spawn.at)]
            if len(homes) == 1:
                spawns[homes[0]].append(self._label(spawn.at, spawn))
            else:
                where = f"{len(homes)} zones" if homes else "no zone"
                self._complain(spawn.label, f"lies in {where}, and must lie in one")
        ordered = any("order" in one.figure.properties for one in placed)
        zones = []
        for index, one in enumerate(placed):
            waves, causes = parse_waves(one.properties.waves, self.catalogue)
            for cause in causes:
                self._complain(f"{one.label}: waves", cause)
            changes: dict[str, Any] = {"waves": waves, "order": one.properties.order if ordered else index}
            fields = asdict(one.properties) | changes
            zones.append(Zone(name=_name(one.figure), area=one.area, spawns=tuple(spawns[index]), **fields))
        ways = (part(self.content.archetypes, prop.archetype, Stairs) for prop in props)
        has_exit = any(stairs and stairs.way != "vault" for stairs in ways)
        if self.room:
            zones = [replace(zone, goal=False) for zone in zones]
        elif zones and not has_exit and not any(zone.goal for zone in zones):
            last = max(range(len(zones)), key=lambda index: (zones[index].order, index))
            zones[last] = replace(zones[last], goal=True)
        labelled = [self._label(zone, one) for zone, one in zip(zones, placed, strict=True)]
        return tuple(sorted(labelled, key=lambda zone: zone.order))
