"""Check that a level, drawn or generated, can be played to its end."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from components import Marked, Pickup, Stairs, Switch
from components.level import Level, Mechanism, Prop, Rect, Tide, Tile, Zone, centre
from components.units import Vec
from game.content.archetype_queries import find_component, lacks, why_unfit_for_wave
from game.content.map_checks.arenas import arena_findings, cut_off_spawns, is_arena
from game.content.map_checks.endless import cut_off_by_layouts, endless_findings, is_endless_arena
from game.content.map_checks.reach import Reach
from game.content.map_checks.rooms import floors_inside, room_findings
from game.content.problems import Finding, Problem, quote, suggest
from systems.content import Content
from systems.physics.geometry import contains, intersects
from systems.physics.grids import grid_of

OBSTACLES = {
    Tile.WALL: "a wall",
    Tile.WATER: "water",
    Tile.RUBBLE_LOW: "rubble",
    Tile.RUBBLE_HIGH: "rubble",
    Tile.RUBBLE_TALL: "rubble",
    Tile.ARCH: "an arch",
}

START = object()
"""Stands for the level's start in a Finding."""


@dataclass(slots=True)
class Labels:
    """What messages call a level and its parts."""

    file: str
    names: dict[object, str] = field(default_factory=dict)
    start: str | None = "player_start"
    """None if the map gave no start."""

    def of(self, thing: object) -> str:
        """The Tiled object that a part came from, or a short description if it was generated."""
        match thing:
            case None:
                return ""
            case _ if thing is START:
                return self.start or "doorway"
            case _ if thing in self.names:
                return self.names[thing]
            case Zone(name=name):
                return f"zone {quote(name)}"
            case Prop(archetype=archetype, at=at):
                return f"{archetype} at {at}"
            case Rect():
                return f"doorway at {thing[:2]}"
            case tuple():
                return f"spawn at {thing}"
        return f"{getattr(thing, 'kind', type(thing).__name__.lower())} at {thing.area[:2]}"  # type: ignore[attr-defined]


def check_level(level: Level, content: Content) -> list[Problem]:
    """Every problem of a level that was built in code, such as a generated floor."""
    labels = Labels(level.name)
    unknown = [
        Problem(level.name, labels.of(thing), cause) for thing, cause in _unknown_names(level, content)
    ]
    return unknown + check_layout(level, content, labels, room=False)


def check_layout(
    level: Level, content: Content, labels: Labels, *, room: bool, reach: bool = True
) -> list[Problem]:
    """Every problem of a map's layout. Unknown names are not among them: reading the map catches those."""
    arena = is_arena(content, level.mode) and not room
    endless = is_endless_arena(content, level.mode) and not room
    by_kind = arena_findings if arena else endless_findings if endless else _ending
    findings = [
        *_mode(level, content, room),
        *_zones(level, content),
        *_links(level, content, room),
        *_column_waves(level, content),
        *(() if room else _objectives_without_waves(level)),
        *(room_findings(level) if room else by_kind(level, content)),
    ]
    misplaced = dict(_misplaced(level, content))
    if START in misplaced and labels.start is None:
        del misplaced[START]
    elif arena:
        if reach and not misplaced:
            findings += cut_off_spawns(level, content)
    elif reach and START not in misplaced:
        # A puzzle room may be passable in one direction only, which the generator allows for.
        starts = [level.start, *(centre(inside) for inside in floors_inside(level).values() if room)]
        attempts = (list(_unreachable(replace(level, start=start), content, room)) for start in starts)
        findings += [each for each in _first_unless_any_passes(attempts) if each[0] not in misplaced]
        if endless and not (findings or misplaced):
            findings += cut_off_by_layouts(level, content)
    return [Problem(labels.file, labels.of(thing), cause) for thing, cause in [*misplaced.items(), *findings]]


def _unknown_names(level: Level, content: Content) -> Iterator[Finding]:
    places = [*content.boards, *content.crossings, *content.levels]
    for prop in level.props:
        if prop.board and prop.board not in places:
            yield prop, f"no board or level is named {quote(prop.board)}{suggest(prop.board, places)}"
    used: list[tuple[object, str]] = [(prop, prop.archetype) for prop in level.props]
    used += [(zone, name) for zone in level.zones for wave in zone.waves for name, _ in wave]
    for thing, name in dict.fromkeys(used):
        if name not in content.enemies:
            yield thing, f"no archetype is named {quote(name)}{suggest(name, content.archetypes)}"


def _mode(level: Level, content: Content, room: bool) -> Iterator[Finding]:
    mode = content.modes.get(level.mode)
    if mode and mode.family != level.mode:
        yield None, f"mode: {level.mode} is played on the levels of {mode.family}, so name that instead"
    elif room and level.mode != "coop":
        yield None, "mode: a room is part of a co-op floor; put an arena in levels/"
    elif level.pieces and not is_endless_arena(content, level.mode):
        yield level.pieces[0], "is only for an endless arena; set the map's mode property to endless"
    elif any(level.team_spawns) and not is_arena(content, level.mode):
        yield None, "has a team_spawn, which only an arena uses; set the map's mode property to versus"


def _zones(level: Level, content: Content) -> Iterator[Finding]:
    counts = Counter(zone.name for zone in level.zones)
    for zone in level.zones:
        if counts[zone.name] > 1:
            yield zone, "shares its name with another zone"
        if zone.waves and not zone.spawns:
            yield zone, "has waves and no spawn; add a point of class spawn inside it"
        for name in dict.fromkeys(name for wave in zone.waves for name, _ in wave):
            if cause := why_unfit_for_wave(content, name):
                yield zone, f"waves: {cause}"
        if zone.objective == "hunt" and zone.waves and not _has_marked_enemy(zone, content):
            yield zone, "is a hunt, but no wave has a marked enemy; add one, as in scorpion+marked"
    for barrier in level.barriers:
        if barrier.zone and barrier.zone not in counts:
            yield barrier, f"no zone is named {quote(barrier.zone)}{suggest(barrier.zone, counts)}"


def _objectives_without_waves(level: Level) -> Iterator[Finding]:
    for zone in level.zones:
        if zone.objective != "none" and not zone.waves:
            yield zone, f"has the objective {zone.objective}, but no waves"


def _has_marked_enemy(zone: Zone, content: Content) -> bool:
    return any(not lacks(content.enemies, name, Marked) for wave in zone.waves for name, _ in wave)


def _links(level: Level, content: Content, room: bool) -> Iterator[Finding]:
    props = {prop.name: prop for prop in level.props if prop.name}
    linked: list[Mechanism | Tide] = [*level.mechanisms, *level.tides]
    for thing in linked:
        if isinstance(thing, Mechanism):
            if not thing.link.switches:
                yield thing, "links to nothing; give it a links property that names a switch"
            if thing.kind == "bridge" and not _has_water(level, thing.area):
                yield thing, "lies over no water"
        for name in thing.link.switches:
            if name not in props:
                yield thing, f"links to nothing: no prop is named {quote(name)}{suggest(name, props)}"
            elif lacks(content.archetypes, props[name].archetype, Switch):
                yield thing, f"links to {quote(name)}, whose archetype has no Switch"
            elif (switch := find_component(content.archetypes, props[name].archetype, Switch)) and (
                switch.works_by == "orb" and not (level.orb or room)
            ):
                yield thing, f"links to {quote(name)}, which needs the orb; set the map's orb property"


def _column_waves(level: Level, content: Content) -> Iterator[Finding]:
    is_endless = is_endless_arena(content, level.mode)
    fights = [zone.area for zone in level.zones if zone.waves or zone.quest or is_endless]
    for wave in level.column_waves:
        if level.shape == "square":
            yield wave, "needs a hexagonal map; on a square one, use a tide or a door"
        elif not (level.tiles[grid_of(level).cells(wave.area)] == Tile.FLOOR).any():
            yield wave, "lies over no floor"
        elif wave.during == "fight" and not any(intersects(wave.area, fight) for fight in fights):
            yield wave, "would never move, since it overlaps no zone with a fight; set during to always"


def _has_water(level: Level, area: Rect) -> bool:
    return bool((level.tiles[grid_of(level).cells(area)] == Tile.WATER).any())


def _ending(level: Level, content: Content) -> Iterator[Finding]:
    ways = []
    for prop in level.props:
        if stairs := find_component(content.archetypes, prop.archetype, Stairs):
            ways.append(stairs.way)
            if stairs.way == "vault" and not prop.board:
                yield prop, "leads nowhere; give it a board property"
            if stairs.way == "vault" and prop.board in content.crossings:
                yield prop, f"leads to the crossing {quote(prop.board)}, which only stairs down can"
    if not any(zone.goal for zone in level.zones) and all(way == "vault" for way in ways):
        yield None, "cannot be finished: it has no zone to win, and no stairs down or back"


def _obstacle(level: Level, at: Vec) -> str | None:
    grid = grid_of(level)
    if not contains(Rect(0, 0, *grid.size), at):
        return OBSTACLES[Tile.WALL]
    return OBSTACLES.get(Tile(level.tiles.item(grid.cell_at(*at))))


def _misplaced(level: Level, content: Content) -> Iterator[Finding]:
    spawns = [(at, at) for zone in level.zones for at in zone.spawns]
    spawns += [(at, at) for team in level.team_spawns for at in team]
    grid = grid_of(level)

    def lies_on(area: Rect, at: Vec) -> bool:
        return contains(area, grid.centre(grid.cell_at(*at)))

    for thing, at in [(START, level.start), *spawns]:
        if obstacle := _obstacle(level, at):
            yield thing, f"is in {obstacle}; move it onto floor"
        elif any(tide.is_permanent and lies_on(tide.area, at) for tide in level.tides):
            yield thing, "is in water, under a tide that does not drain by itself"
        elif any(gate.zone and lies_on(gate.area, at) for gate in level.barriers):
            yield thing, "is inside a barrier"
        elif any(gate.kind == "door" and lies_on(gate.area, at) for gate in level.mechanisms):
            yield thing, "is inside a door"
    for prop in level.props:
        obstacle = _obstacle(level, prop.at)
        switch = find_component(content.archetypes, prop.archetype, Switch)
        stood_on = any(
            find_component(content.archetypes, prop.archetype, kind) for kind in (Pickup, Stairs)
        ) or (switch and switch.works_by == "weight")
        bridged = any(gate.kind == "bridge" and lies_on(gate.area, prop.at) for gate in level.mechanisms)
        if obstacle == OBSTACLES[Tile.WALL] or (obstacle and stood_on and not bridged):
            yield prop, f"is in {obstacle}; move it onto floor"


def _unreachable(level: Level, content: Content, room: bool) -> Iterator[Finding]:
    reach = Reach(level, content, orb=level.orb or room)
    for zone in level.zones:
        if not reach.enters(zone.area):
            yield zone, "cannot be reached from the start" + _blocked_by(reach)
    for at in reach.cut_off:
        yield at, "cannot be reached from the rest of its zone"
    for prop in level.props:
        if find_component(content.archetypes, prop.archetype, Stairs) and not reach.near(prop.at, 0):
            yield prop, "cannot be reached from the start" + _blocked_by(reach)
    for doorway, inside in floors_inside(level).items():
        if room and not reach.enters(inside):
            yield doorway, "cannot be reached from the room's other doorways" + _blocked_by(reach)


def _first_unless_any_passes(attempts: Iterator[list[Finding]]) -> list[Finding]:
    """Return nothing if any attempt had no findings, and otherwise the first attempt's findings."""
    first = next(attempts)
    return first if first and all(attempts) else []


def _blocked_by(reach: Reach) -> str:
    """Describe a gate that the party can reach but never open, if there is one."""
    for gate in reach.shut:
        if reach.enters(gate.area, margin=1):
            if isinstance(gate, Mechanism | Tide):
                if gate.link.switches:
                    return f"; the way waits on {', '.join(gate.link.switches)}, out of reach"
            else:
                return f"; a barrier waits on zone {quote(gate.zone)}, which cannot be cleared before it"
    return ""
