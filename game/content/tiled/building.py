"""Build a Level from a map's terrain and objects."""

from collections.abc import Callable
from dataclasses import fields, replace
from typing import Any, TypeVar

from components import Pickup, Stairs, Switch
from components.level import (
    Area,
    ArenaPiece,
    Barrier,
    ColumnWave,
    Decal,
    Level,
    Link,
    Mechanism,
    Prop,
    Tide,
    Zone,
)
from components.units import TEAM_NAMES, Vec
from game.content import limits
from game.content.archetype_queries import find_component, lacks
from game.content.catalogue import Catalogue
from game.content.files import LEVELS, Source
from game.content.folders import fold
from game.content.map_checks.arenas import is_arena
from game.content.map_checks.endless import layouts_of, unknown_layouts
from game.content.map_checks.levels import Labels, check_layout
from game.content.problems import ContentError, Problem, quote, refusal
from game.content.tiled import classes
from game.content.tiled.layout import MapLayout, PlacedObject, read_layout
from game.content.tiled.properties import parse_waves
from systems.content import Content
from systems.physics.geometry import contains

Part = TypeVar("Part")


def read_level(
    source: Source, name: str, catalogue: Catalogue, content: Content, *, room: bool, reach: bool = True
) -> Level:
    """A level or a room template that has passed every check. Raises ContentError otherwise.

    With `reach` off, nothing checks that the knight can get to each part of it.
    """
    layout = read_layout(source, catalogue, room=room)
    builder = _Builder(layout, catalogue, content)
    level = builder.build(name)
    problems = layout.problems + check_layout(level, content, builder.labels, room=room, reach=reach)
    # A mod's own rounds need not use every layout of the built-in arenas.
    if not (source.path.is_relative_to(LEVELS) and catalogue.names_by_mod):
        for piece, cause in unknown_layouts(level, content):
            problems.append(Problem(str(source), builder.labels.of(piece), cause))
    if problems:
        raise ContentError(problems)
    return level


def _values(properties: Any) -> dict[str, Any]:
    """Like `asdict`, which spends most of its time on copies."""
    return {field.name: getattr(properties, field.name) for field in fields(properties)}


class _Builder:
    def __init__(self, layout: MapLayout, catalogue: Catalogue, content: Content) -> None:
        self.layout, self.catalogue, self.content = layout, catalogue, content
        self.placed = layout.placed
        self.labels = Labels(str(layout.source))

    def build(self, name: str) -> Level:
        props = self._props()
        zones = self._zones(props)
        zone_names = {fold(zone.name): zone.name for zone in zones}
        switches = {fold(prop.name): prop.name for prop in props}

        def link(of: classes.Linked) -> Link:
            named = tuple(switches.get(fold(each), each) for each in of.links)
            return Link(switches=named, needs=of.needs, latches=of.latches)

        def layouts(of: classes.CoverObject | classes.FloodObject) -> tuple[str, ...]:
            known = {fold(layout): layout for layout in layouts_of(self.content, self.layout.properties.mode)}
            return tuple(known.get(fold(each), each) for each in of.layouts)

        def each(kind: str, make: Callable[[PlacedObject, Any], Part]) -> tuple[Part, ...]:
            """Make a part from each object of a class, and the properties that it was given."""
            return tuple(self._label(make(one, one.properties), one) for one in self.placed[kind])

        spawns = self.placed["team_spawn"]
        properties = self.layout.properties
        if arena := is_arena(self.content, properties.mode):
            properties = replace(properties, cards=True, melee=True, costs_lives=False)
        return Level(
            name=name,
            tiles=self.layout.tiles,
            shape=self.layout.shape,
            start=self._arena_start() if arena else self._start(),
            team_spawns=tuple(
                tuple(self._label(one.at, one) for one in spawns if one.properties.team == team)
                for team in TEAM_NAMES
            ),
            zones=zones,
            props=props,
            barriers=each(
                "barrier",
                lambda one, given: Barrier(area=one.area, zone=zone_names.get(fold(given.zone), given.zone)),
            ),
            tides=each(
                "tide",
                lambda one, given: Tide(
                    area=one.area,
                    period=given.period,
                    offset=given.offset,
                    rises_after=given.rises_after,
                    link=link(given),
                ),
            ),
            column_waves=each("columns", lambda one, given: ColumnWave(area=one.area, **_values(given))),
            mechanisms=each(
                "door", lambda one, given: Mechanism(kind="door", area=one.area, link=link(given))
            )
            + each("bridge", lambda one, given: Mechanism(kind="bridge", area=one.area, link=link(given))),
            pieces=each(
                "flood", lambda one, given: ArenaPiece(kind="flood", area=one.area, layouts=layouts(given))
            )
            + each(
                "cover", lambda one, given: ArenaPiece(kind="cover", area=one.area, layouts=layouts(given))
            ),
            areas=each("area", lambda one, given: Area(name=one.name, area=one.area, **_values(given))),
            decals=each("decal", lambda one, given: Decal(at=one.at, **_values(given))),
            doorways=each("doorway", lambda one, _: one.area),
            **_values(properties),
        )

    def _label(self, thing: Part, placed: PlacedObject) -> Part:
        self.labels.names[thing] = placed.label
        return thing

    def _arena_start(self) -> Vec:
        """Return a start for an arena. No knight uses it, but every level must have one."""
        self.labels.start = None
        return next((one.at for one in self.placed["team_spawn"]), (0.0, 0.0))

    def _start(self) -> Vec:
        starts = self.placed["player_start"]
        for extra in starts[1:]:
            self.layout.report(extra.label, "is one too many; a level has one player_start")
        if starts:
            self.labels.start = starts[0].label
            return starts[0].at
        self.labels.start = None
        if not self.layout.room:
            self.layout.report("", "has no player_start; add a point of that class")
        # A room has no start, so its checks begin just inside its first doorway.
        if not self.placed["doorway"]:
            return (0.0, 0.0)
        x, y, width, height = self.placed["doorway"][0].area
        if x == 0 or x + width == self.layout.frame.width:
            return (x + width + 0.5 if x == 0 else x - 0.5, y + height / 2)
        return (x + width / 2, y + height + 0.5 if y == 0 else y - 0.5)

    def _props(self) -> tuple[Prop, ...]:
        for pickup in self.placed["pickup"]:
            if lacks(self.content.archetypes, name := pickup.properties.archetype, Pickup):
                self.layout.report(pickup.label, f"{quote(name)} has no Pickup; make the object a prop")
        return tuple(
            self._label(Prop(at=one.at, name=self._prop_name(one), **_values(one.properties)), one)
            for one in self.placed["pickup"] + self.placed["prop"]
        )

    def _prop_name(self, placed: PlacedObject) -> str:
        """A switch needs a name even if it was given none, since a link can point at the object itself."""
        is_switch = find_component(self.content.archetypes, placed.properties.archetype, Switch)
        return placed.name if is_switch else placed.map_object.name

    def _zones(self, props: tuple[Prop, ...]) -> tuple[Zone, ...]:
        placed = self.placed["zone"]
        if len(placed) > limits.ZONES:
            raise refusal(self.layout.source, f"has {len(placed)} zones, over the limit of {limits.ZONES}")
        spawns: list[list[Vec]] = [[] for _ in placed]
        for spawn in self.placed["spawn"]:
            homes = [index for index, zone in enumerate(placed) if contains(zone.area, spawn.at)]
            if len(homes) == 1:
                spawns[homes[0]].append(self._label(spawn.at, spawn))
            else:
                where = f"{len(homes)} zones" if homes else "no zone"
                self.layout.report(spawn.label, f"lies in {where}, and must lie in one")
        ordered = any("order" in one.map_object.properties for one in placed)
        zones = []
        for index, one in enumerate(placed):
            waves, causes = parse_waves(one.properties.waves, self.catalogue)
            for cause in causes:
                self.layout.report(f"{one.label}: waves", cause)
            changes: dict[str, Any] = {"waves": waves, "order": one.properties.order if ordered else index}
            values = _values(one.properties) | changes
            zones.append(Zone(name=one.name, area=one.area, spawns=tuple(spawns[index]), **values))
        ways = (find_component(self.content.archetypes, prop.archetype, Stairs) for prop in props)
        has_exit = any(stairs and stairs.way != "vault" for stairs in ways)
        if self.layout.room:
            zones = [replace(zone, goal=False) for zone in zones]
        elif zones and not has_exit and not any(zone.goal for zone in zones):
            last = max(range(len(zones)), key=lambda index: (zones[index].order, index))
            zones[last] = replace(zones[last], goal=True)
        labelled = [self._label(zone, one) for zone, one in zip(zones, placed, strict=True)]
        return tuple(sorted(labelled, key=lambda zone: zone.order))
