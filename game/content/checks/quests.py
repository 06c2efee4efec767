"""Refuses a map on which a quest could never be done."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from components.level import Level, Tile, Zone
from game.content.checks.situations import lone_knight_situation
from game.content.map_checks.reach import Reach
from game.content.problems import LabelledFinding, quote
from systems.content import Content
from systems.forecast.chances import chances
from systems.forecast.situation import enclosure
from systems.physics.geometry import touches
from systems.physics.grids import grid_of
from systems.triggers import Quest, conditions

ADVICE = {
    "play_card": "it needs the map's cards property, and a card is dealt only after each wave",
    "draw_card": "it needs the map's cards property, and a card is dealt only after each wave",
    "eclipse": "it needs the map's cycle property",
    "clear_room": "no zone can be cleared while another waits",
    "use": "it needs something in reach that is Usable, with in_fights = true for a zone's quest",
    "vault": "it needs rubble in reach",
    "slide": "it needs an arch or a slope in reach",
}
"""What a map must have for each event to be able to happen."""


def check_quests(level: Level, content: Content, *, optional: bool) -> Iterator[LabelledFinding]:
    """Find the zones' quests that a lone knight could not do. `optional` adds the map's own quest."""
    quest = content.quests.get(level.quest) if optional else None
    if quest and not chances(lone_knight_situation(level, content, level.tiles != Tile.WALL, None), quest):
        yield "quest", _impossible(level, level.quest, quest, 0, "on this map")
    quest_zones = [zone for zone in level.zones if zone.quest in content.quests]
    if not quest_zones:
        return
    reached = Reach(level, content, orb=level.orb).reached
    for zone in quest_zones:
        quest = content.quests[zone.quest]
        possible = chances(
            lone_knight_situation(level, content, _sealed_in(level, zone, reached), zone, reached), quest
        )
        if possible < quest.count:
            cause = _impossible(level, zone.quest, quest, possible, "while this zone waits")
            yield f"zone {quote(zone.name)}", cause


def _impossible(level: Level, name: str, quest: Quest, possible: float, where: str) -> str:
    event = quest.when + (" with its conditions" if quest.if_ else "")
    happens = f"can happen only {possible:g} of {quest.count} times" if possible else "can never happen"
    advice = ADVICE.get(quest.when, "")
    for condition in quest.if_:
        if isinstance(condition, conditions.By) and "swing" in condition.means and not level.melee:
            advice = "a swing needs the map's melee property"
        elif isinstance(condition, conditions.EclipseCondition) and not level.cycle:
            advice = ADVICE["eclipse"]
    cause = f"the quest {quote(name)} cannot be done: {event} {happens} {where}"
    return cause + (f"; {advice}" if advice else "")


def _sealed_in(level: Level, zone: Zone, reached: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """The tiles on the party's side of the barriers that are shut while a zone is active."""
    later = {zone.name, *(other.name for other in level.zones if other.order > zone.order)}
    shut = [each.area for each in level.barriers if each.zone in later or touches(each.area, zone.area)]
    inside, grid = np.zeros_like(reached), grid_of(level)
    inside[grid.cells(zone.area)] = reached[grid.cells(zone.area)]
    for area in shut:
        inside[grid.cells(area)] = False
    # Every connected patch has a top left corner, so these are enough to start a flood from.
    corners = np.flatnonzero(inside & ~(np.roll(inside, 1, 0) | np.roll(inside, 1, 1)))
    return enclosure(level, shut, zone.spawns or map(grid.centre, corners.tolist()))
