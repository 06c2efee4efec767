"""Check that a versus arena can be played."""

from collections.abc import Iterator
from dataclasses import replace

from components import Stairs
from components.level import Level
from components.units import TEAM_NAMES
from game.content.archetype_queries import find_component
from game.content.map_checks.reach import Reach
from game.content.problems import Finding
from systems.content import Content
from systems.physics.geometry import contains
from systems.physics.grids import grid_of

WALLS = 2
"""Tiles of an arena's width or height that are its outer wall."""


def is_arena(content: Content, family: str) -> bool:
    """Whether a level whose `mode` property is this is played in versus."""
    return any(mode.versus and mode.family == family for mode in content.modes.values())


def max_arena_size(content: Content) -> tuple[int, int]:
    """The largest arena, walls included, in which knights can stand in opposite corners of the view."""
    view = content.rules.view
    width, height = (
        int(size * view.most_zoom - 2 * view.margin) + WALLS for size in (view.width, view.height)
    )
    return width, height


def size_findings(level: Level, content: Content) -> Iterator[Finding]:
    """An arena must fit the view, because all of it is always shown."""
    (width, height), (max_width, max_height) = grid_of(level).size, max_arena_size(content)
    if width > max_width or height > max_height:
        size = f"it is {width} by {height} tiles, and an arena is at most {max_width} by {max_height}"
        yield None, f"does not fit the shared view: {size}"


def arena_findings(level: Level, content: Content) -> Iterator[Finding]:
    """Each part of an arena that is wrong, and why."""
    for team, spawns in zip(TEAM_NAMES, level.team_spawns, strict=True):
        if not spawns:
            yield None, f"has no spawn for team {team}; add a point of class team_spawn whose team is {team}"
        for at in spawns:
            if any(contains(tide.area, at) for tide in level.tides):
                yield at, "is under a tide; move it onto floor that stays dry"
    yield from size_findings(level, content)
    for zone in level.zones:
        if zone.waves or zone.quest:
            yield zone, "has waves or a quest, which versus never starts"
    for barrier in level.barriers:
        yield barrier, "would never open in versus; use a door or a wall"
    for prop in level.props:
        if find_component(content.archetypes, prop.archetype, Stairs):
            yield prop, "is stairs, which lead nowhere in versus"


def cut_off_spawns(level: Level, content: Content) -> Iterator[Finding]:
    """Each team spawn that a knight cannot get to from the first."""
    spawns = [at for team in level.team_spawns for at in team]
    reach = Reach(replace(level, start=spawns[0]), content, orb=level.orb)
    for at in spawns:
        if not reach.near(at, 0):
            yield at, "cannot be reached from the arena's first team_spawn"
