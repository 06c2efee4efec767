"""Refuses a map on which a fight or a quest could never end, or whose stairs only lead in a circle."""

from collections.abc import Iterator
from functools import cache
from math import inf

import numpy as np
from numpy.typing import NDArray

from components import Pickup
from components.level import Level, Rect, Tile, Zone
from game.content.archetype_queries import find_component
from game.content.checks.spawn_loops import describe_loop, endless_loops, own_spawnings, party_spawnings
from game.content.checks.stairs import stairs_to_arenas, why_endless
from game.content.definitions import DecodedFiles
from game.content.map_checks.reach import Reach
from game.content.maps import Maps
from game.content.problems import ContentError, Problem, quote
from systems.boards.setup import level_named
from systems.content import Content
from systems.floor_generation.layout import FloorError
from systems.forecast.chances import chances, unfold
from systems.forecast.harm import can_be_beaten, killing_means, party_harms
from systems.forecast.situation import Situation, Thing, covers, enclosure, named_triggers
from systems.physics.geometry import contains, touches
from systems.physics.grids import grid_of
from systems.triggers import Quest, conditions

LabelledFinding = tuple[str, str]
"""What messages call a part of a map, and what is wrong with it."""

ADVICE = {
    "play_card": "it needs the map's cards property, and a card is dealt only after each wave",
    "draw_card": "it needs the map's cards property, and a card is dealt only after each wave",
    "eclipse": "it needs the map's cycle property",
    "clear_room": "no zone can be cleared while another waits",
    "use": "it needs something in reach that is Usable, with in_fights = true for a zone's quest",
    "vault": "it needs rubble in reach",
    "slide": "it needs an arch or a slope in reach",
}


def check_play(
    definitions: DecodedFiles, levels: Maps, asked: list[str], *, modded: bool, thorough: bool
) -> list[Problem]:
    """Check the mods' levels and boards, and the built-in ones that the mods make unplayable.

    A mod may change the knight to suit only some levels. So a built-in level is checked only when it is asked
    for, or when the mods have no levels of their own. In the second case `check` requires every built-in
    level to be playable, and loading requires at least one.
    """
    content = levels.content
    sources = {name: levels.sources[name] for name in levels}
    sources |= {name: definitions.drafts["boards", name].origin(()) for name in content.boards}
    built_in = [name for name in levels if levels.is_built_in(name)]
    built_in += [name for name in content.boards if not sources[name].mod]
    own = [name for name in sources if name not in built_in]

    @cache
    def level_of(name: str) -> Level | None:
        try:
            return level_named(content, name, seed=0)
        except (ContentError, FloorError):
            return None  # The checks of maps and boards report it.

    def problems_of(name: str) -> list[Problem]:
        level = level_of(name)
        findings = list(check_fights(level, content, allow_blanks=not thorough)) if level else []
        # Other quests are not the map author's to put right, and are dropped in play if need be.
        if level and not findings and name in own:
            findings += check_quests(level, content, optional=name not in content.boards)
        if level and (causes := stairs_to_arenas(level, content, level_of)):
            findings += [("", cause) for cause in causes]
        elif cause := why_endless(name, content, level_of):
            findings.append(("", cause))
        note = "" if name in own else " (as the mods leave it)"
        return [Problem(str(sources[name]), where, cause + note) for where, cause in findings]

    names = list(own)
    if modded:
        every_one = not own and (thorough or all(map(problems_of, built_in)))
        names += [name for name in built_in if every_one or name in asked]
    return [problem for name in names for problem in problems_of(name)]


def check_fights(level: Level, content: Content, *, allow_blanks: bool = False) -> Iterator[LabelledFinding]:
    """Find enemies that cannot be beaten, and triggers that spawn without end.

    Authors try out a pattern of shots by setting a weapon's damage to 0, which `allow_blanks` permits.
    """
    everywhere = _situation(level, content, level.tiles != Tile.WALL, None)
    trying_out = allow_blanks and _fires_blanks(everywhere)
    beaten: dict[str, bool] = {}
    for zone in level.zones:
        for name in _members(content, zone):
            if name not in beaten:
                beaten[name] = trying_out or can_be_beaten(everywhere, Thing.of(content, name))
                if not beaten[name]:
                    yield f"zone {quote(zone.name)}", _unbeatable(everywhere, name)
    if all(beaten.values()):
        yield from _loops(everywhere)


def _fires_blanks(situation: Situation) -> bool:
    return any(harm.means == "shot" and not harm.damages for harm in party_harms(situation))


def _members(content: Content, zone: Zone) -> list[str]:
    """The enemies of a zone's waves, and those that they bring into the fight."""
    names = list(dict.fromkeys(name for wave in zone.waves for name, _ in wave))
    for name in names:
        for each in own_spawnings(content, Thing.of(content, name), ()):
            joins = each.field != ("Triggers", "names") and Thing.of(content, each.child).is_target
            if joins and each.expected and each.child not in names:
                names.append(each.child)
    return names


def _unbeatable(situation: Situation, name: str) -> str:
    knight = quote(situation.content.rules.lives.knight)
    if party_harms(situation):
        why = f"no attack of the knight {knight} does damage that gets past its defences"
    else:
        why = f"the knight {knight} has no weapon"
    melee = "" if situation.level.melee else ", and the map's melee property is off"
    return f"nothing on this map can hurt {quote(name)}, so the zone could never be cleared: {why}{melee}"


def _loops(situation: Situation) -> Iterator[LabelledFinding]:
    content, level, harms = situation.content, situation.level, party_harms(situation)
    # The party can draw a fight out of an area, unless the area covers the whole zone. It cannot move where
    # enemies arrive.
    triggers = named_triggers(content, level.triggers)
    for area in level.areas:
        inescapable = any(
            zone.waves and contains(area.area, zone.area[:2]) and contains(area.area, _last_tile(zone))
            for zone in level.zones
        )
        own = named_triggers(content, area.triggers)
        triggers += [each for each in own if inescapable or each.when in ("arrive", "collect")]
    triggers += [each for knight in situation.knights for each in knight.triggers(content)]
    spawnings = []
    for thing in {each.name: each for each in situation.things}.values():
        means = killing_means(content, harms, thing)
        spawnings += [
            *own_spawnings(content, thing, means),
            *party_spawnings(content, thing, triggers, means),
        ]
    for cycle in endless_loops(spawnings):
        yield "triggers", describe_loop(cycle)


def _last_tile(zone: Zone) -> tuple[int, int]:
    return zone.area.x + zone.area.width - 1, zone.area.y + zone.area.height - 1


def check_quests(level: Level, content: Content, *, optional: bool) -> Iterator[LabelledFinding]:
    """The zones' quests that a lone knight could not do, and if asked, the map's optional one."""
    quest = content.quests.get(level.quest) if optional else None
    if quest and not chances(_situation(level, content, level.tiles != Tile.WALL, None), quest):
        yield "quest", _impossible(level, level.quest, quest, 0, "on this map")
    asking = [zone for zone in level.zones if zone.quest in content.quests]
    if not asking:
        return
    reached = Reach(level, content, orb=level.orb).reached
    for zone in asking:
        quest = content.quests[zone.quest]
        most = chances(_situation(level, content, _sealed_in(level, zone, reached), zone, reached), quest)
        if most < quest.count:
            cause = _impossible(level, zone.quest, quest, most, "while this zone waits")
            yield f"zone {quote(zone.name)}", cause


def _impossible(level: Level, name: str, quest: Quest, most: float, where: str) -> str:
    event = quest.when + (" with its conditions" if quest.if_ else "")
    happens = f"can happen only {most:g} of {quest.count} times" if most else "can never happen"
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


def _situation(
    level: Level,
    content: Content,
    ground: NDArray[np.bool_],
    zone: Zone | None,
    reached: NDArray[np.bool_] | None = None,
) -> Situation:
    """The forecast's input for a lone knight in one zone, or on the whole map if there is no zone."""
    waves = [wave for each in ([zone] if zone else level.zones) for wave in each.waves]
    things = [Thing.of(content, name, count, arrives=True) for wave in waves for name, count in wave]
    for prop in level.props:
        pickup = find_component(content.archetypes, prop.archetype, Pickup)
        if covers(level, ground, prop.at) and (
            pickup is None or reached is None or _is_near(level, reached, prop.at, pickup)
        ):
            count: float = 1
            if pickup and pickup.returns_after:
                count = 1 + len(waves) if pickup.once_a_wave else inf
            things.append(Thing.of(content, prop.archetype, count))
    areas = [area for area in level.areas if ground[grid_of(level).cells(area.area)].any()]
    situation = Situation(
        content=content,
        level=level,
        ground=ground,
        knights=[Thing.of(content, content.rules.lives.knight)],
        things=things,
        triggers=named_triggers(content, [*level.triggers, *(name for a in areas for name in a.triggers)]),
        waves=len(waves),
        zones=0 if zone else inf,
        cards_held=content.rules.hand_size,
        cards_pending=1,
    )
    return unfold(situation)


def _is_near(level: Level, reached: NDArray[np.bool_], at: tuple[float, float], pickup: Pickup) -> bool:
    span, x, y = int(pickup.radius) + 1, int(at[0]), int(at[1])
    return bool(reached[grid_of(level).cells(Rect(x - span, y - span, 2 * span + 1, 2 * span + 1))].any())
