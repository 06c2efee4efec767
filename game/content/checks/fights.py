"""Refuses a map on which a fight could never end."""

from collections.abc import Iterator

from components.level import Level, Tile, Zone
from game.content.checks.situations import lone_knight_situation
from game.content.checks.spawn_loops import describe_loop, endless_loops, own_spawnings, party_spawnings
from game.content.problems import LabelledFinding, quote
from systems.content import Content
from systems.forecast.harm import can_be_beaten, killing_means, party_harms
from systems.forecast.situation import Situation, Thing, named_triggers
from systems.physics.geometry import contains


def check_fights(level: Level, content: Content, *, allow_blanks: bool = False) -> Iterator[LabelledFinding]:
    """Find enemies that cannot be beaten, and triggers that spawn without end.

    Authors try out a pattern of shots by setting a weapon's damage to 0, which `allow_blanks` permits.
    """
    everywhere = lone_knight_situation(level, content, level.tiles != Tile.WALL, None)
    is_testing_a_pattern = allow_blanks and _fires_blanks(everywhere)
    beaten: dict[str, bool] = {}
    for zone in level.zones:
        for name in _enemies_of(content, zone):
            if name not in beaten:
                beaten[name] = is_testing_a_pattern or can_be_beaten(everywhere, Thing.of(content, name))
                if not beaten[name]:
                    yield f"zone {quote(zone.name)}", _unbeatable(everywhere, name)
    if all(beaten.values()):
        yield from _loops(everywhere)


def _fires_blanks(situation: Situation) -> bool:
    return any(harm.means == "shot" and not harm.damages for harm in party_harms(situation))


def _enemies_of(content: Content, zone: Zone) -> list[str]:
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
    # Players can avoid an area's triggers by fighting outside it, unless it covers the whole zone. They
    # cannot choose where enemies arrive or pickups lie, so those triggers always count.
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
