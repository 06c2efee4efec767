"""Check that an endless arena can be played in every one of its layouts."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from components import Stairs
from components.level import Level, Tile
from game.content.archetype_queries import find_component
from game.content.map_checks.arenas import size_findings
from game.content.map_checks.reach import Reach
from game.content.problems import Finding, quote, suggest
from systems.content import Content
from systems.physics.geometry import contains
from systems.physics.grids import grid_of


def is_endless_arena(content: Content, family: str) -> bool:
    """Whether a level whose `mode` property is this is played in an endless mode."""
    return bool(content.modes.get(family) and content.modes[family].endless)


def layouts_of(content: Content, family: str) -> list[str]:
    """The layouts that the rounds of a family's endless modes use."""
    tables = [mode.endless for mode in content.modes.values() if mode.endless and mode.family == family]
    return sorted({each.layout for table in tables for each in table.rounds} - {""})


def endless_findings(level: Level, content: Content) -> Iterator[Finding]:
    """Each part of an endless arena that is wrong, and why."""
    if len(level.zones) != 1 or not level.zones[0].spawns:
        yield None, "is an endless arena, so it needs exactly one zone, with a spawn point in it"
    for zone in level.zones:
        if zone.waves or zone.quest:
            yield zone, "has waves or a quest, but an endless arena gets its waves from the mode"
    yield from size_findings(level, content)
    for prop in level.props:
        if find_component(content.archetypes, prop.archetype, Stairs):
            yield prop, "is stairs, which lead nowhere in an endless run"
    needed = [level.start, *(at for zone in level.zones for at in zone.spawns), *(p.at for p in level.props)]
    for piece in level.pieces:
        if any(contains(piece.area, at) for at in needed):
            yield piece, "lies over the player_start, a spawn, a pickup or a prop; move one of them"


def unknown_layouts(level: Level, content: Content) -> Iterator[Finding]:
    """Each flood or cover that names a layout which no round uses, and so is probably misspelled."""
    known = layouts_of(content, level.mode)
    for piece in level.pieces if is_endless_arena(content, level.mode) else ():
        for layout in piece.layouts:
            if layout not in known:
                yield piece, f"layouts: no round has the layout {quote(layout)}{suggest(layout, known)}"


def cut_off_by_layouts(level: Level, content: Content) -> Iterator[Finding]:
    """Each spawn that a layout cuts off from the start, so that a round might never end."""
    for layout in dict.fromkeys(layout for piece in level.pieces for layout in piece.layouts):
        tiles = level.tiles.copy()
        for piece in level.pieces:
            if layout in piece.layouts:
                index = grid_of(level).cells(piece.area)
                risen = Tile.WATER if piece.kind == "flood" else Tile.WALL
                tiles[index] = np.where(tiles[index] == Tile.WALL, Tile.WALL, risen)
        reach = Reach(replace(level, tiles=tiles), content, orb=level.orb)
        for at in (at for zone in level.zones for at in zone.spawns):
            if not reach.near(at, 0):
                yield at, f"cannot be reached from the start in the layout {quote(layout)}"
