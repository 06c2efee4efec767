"""Refuse a level from which the stairs never lead to an ending."""

from collections.abc import Callable

from components import Stairs
from components.level import Level
from game.content.archetype_queries import find_component
from game.content.map_checks.arenas import is_arena
from game.content.map_checks.endless import is_endless_arena
from systems.content import Content


def stairs_to_arenas(level: Level, content: Content, level_of: Callable[[str], Level | None]) -> list[str]:
    """A line for each arena that a level's stairs lead to. A co-op run could never leave one."""
    places = dict.fromkeys(prop.board for prop in level.props if prop.board in content.levels)
    return [
        f"its stairs lead to {place}, which is an arena and is played only in {below.mode}"
        for place in places
        if (below := level_of(place))
        and (is_arena(content, below.mode) or is_endless_arena(content, below.mode))
    ]


def why_no_ending(name: str, content: Content, level_of: Callable[[str], Level | None]) -> str:
    """Why a run that starts on a level or board could never be won, or nothing if it could.

    `level_of` gives None for a place that failed to load, which has a message of its own.
    """
    if (first := level_of(name)) and is_arena(content, first.mode):
        return ""
    # Stairs back win the run, except in a vault, where they return to the level above.
    queue = [(name, False)]
    for place, in_vault in queue:
        if crossing := content.crossings.get(place):
            below = [(board, False) for board in (*crossing.choices, crossing.last)]
            queue += [each for each in below if each not in queue]
            continue
        level = level_of(place)
        if level is None or any(zone.goal for zone in level.zones):
            return ""
        for prop in level.props:
            stairs = find_component(content.archetypes, prop.archetype, Stairs)
            if stairs is None or (stairs.way == "back" and in_vault):
                continue
            if stairs.way == "back" or not prop.board:
                return ""
            if (following := (prop.board, stairs.way == "vault")) not in queue:
                queue.append(following)
    places = ", ".join(dict.fromkeys(place for place, _ in queue))
    return (
        f"cannot be finished: its stairs only lead round ({places}); "
        "give one of these a goal zone, or stairs down with no board"
    )
