"""Estimates how many more times a trigger or a quest can be set off."""

from collections.abc import Collection, Iterator
from math import inf
from typing import NamedTuple

from components import Buffs, Dash, Footing, Health, Pickup, Traversal, Usable, Weapon
from components.level import RUBBLE_TILES, Tile
from systems.forecast.harm import body_harms, hitting_means, killing_means, party_harms
from systems.forecast.situation import Situation, Thing
from systems.physics.grids import grid_of
from systems.triggers import Condition, Quest, Trigger, conditions
from systems.triggers.relics import Relic
from systems.triggers.trigger_events import When
from systems.weapons.constraints import Ammunition, Heat

SLIDES = (Tile.ARCH, Tile.SLOPE_NORTH, Tile.SLOPE_EAST, Tile.SLOPE_SOUTH, Tile.SLOPE_WEST)


class EventSource(NamedTuple):
    """One way in which an event can come about."""

    times: float
    name: str = ""
    """What a `named` condition would be given."""
    means: Collection[str] = ()
    """What a `by` condition could be given."""


def chances(situation: Situation, trigger: Trigger) -> float:
    """The most times that the party can set off a trigger. Call `add_consequences` first."""
    if isinstance(trigger, Quest) and trigger.when == "timer":
        return 0  # Quests are never sent timer events.
    return sum(
        source.times
        for source in event_sources(situation, trigger.when)
        if all(_condition_can_hold(situation, condition, source) for condition in trigger.if_)
    )


def _condition_can_hold(situation: Situation, condition: Condition, source: EventSource) -> bool:
    match condition:
        case conditions.Named():
            return condition.matches(source.name)
        case conditions.By():
            return any(means in source.means for means in condition.means)
        case conditions.ChanceCondition():
            return condition.odds > 0
        case conditions.EclipseCondition():
            return situation.level.cycle > 0
        case conditions.Unscathed():
            return situation.unscathed
        case conditions.LivesAtMost():
            lives = situation.lives or situation.content.rules.lives.shared
            can_lose = situation.level.costs_lives and (situation.lives is None or _in_danger(situation))
            return condition.lives >= (1 if can_lose else lives)
    return True


def event_sources(situation: Situation, when: When) -> Iterator[EventSource]:
    """Each way in which an event can still come about."""
    content, level, things = situation.content, situation.level, situation.things
    match when:
        case "enter_room" | "leave_room" | "enter_area" | "leave_area":
            yield from _crossings(situation, when)
        case "use":
            yield from (EventSource(uses_left(situation, thing), thing.name) for thing in things)
        case "collect":
            yield from (EventSource(t.count, t.name) for t in things if _can_collect(situation, t))
        case "arrive":
            yield from (EventSource(thing.count, thing.name) for thing in things if thing.arrives)
        case "kill" | "deal_damage":
            harms, judge = party_harms(situation), killing_means if when == "kill" else hitting_means
            for thing in things:
                if thing.is_target and (means := judge(content, harms, thing)):
                    yield EventSource(thing.count if when == "kill" else inf, thing.name, means)
        case "take_damage" | "die" | "dodge":
            yield from _threats(situation, when)
        case "dash" if _dashes(situation):
            yield EventSource(inf)
        case "vault" if _can_traverse(situation) and situation.has_tile(*RUBBLE_TILES):
            yield EventSource(inf)
        case "slide" if _can_traverse(situation) and _dashes(situation) and situation.has_tile(*SLIDES):
            yield EventSource(inf)
        case "play_card" | "draw_card" if level.cards:
            times = situation.cards_pending + situation.waves
            times += situation.cards_held if when == "play_card" else 0
            names = content.cards if situation.card_names is None else situation.card_names
            yield from (EventSource(times, name) for name in names)
        case "swing" if level.melee:
            yield EventSource(inf)
        case "reflect" if _in_danger(situation):
            yield EventSource(inf)
        case "run_dry" if _can_run_dry(situation):
            yield EventSource(inf)
        case "clear_wave":
            yield EventSource(situation.waves)
        case "clear_room" if situation.zones:
            yield from (EventSource(1, zone.name) for zone in level.zones if zone.waves)
        case "timer":
            yield EventSource(inf)
        case "eclipse" if level.cycle:
            yield EventSource(inf)


def _crossings(situation: Situation, when: When) -> Iterator[EventSource]:
    level, tiles = situation.level, int(situation.ground.sum())
    rooms, areas = [(z.name, z.area) for z in level.zones], [(a.name, a.area) for a in level.areas]
    for name, area in rooms if when.endswith("room") else areas:
        inside = int(situation.ground[grid_of(level).cells(area)].sum())
        if 0 < inside < tiles:
            yield EventSource(inf, name)
        elif inside and when.startswith("enter") and not situation.entered:
            yield EventSource(1, name)


def _threats(situation: Situation, when: When) -> Iterator[EventSource]:
    if when == "dodge" and not any(dash.invulnerable for dash in _dashes(situation)):
        return
    for thing in situation.things:
        harms = body_harms(situation, thing) if thing.is_hostile else set()
        means = {harm.means for harm in harms if harm.damages or when != "die"}
        if means:
            yield EventSource(inf, "" if when == "dodge" else thing.name, means)
        for name in sorted({name for harm in harms for name in harm.statuses} if when != "dodge" else ()):
            if name in situation.content.statuses and situation.content.statuses[name].final_damage:
                yield EventSource(inf, name if when == "die" else "", ("status",))
        if "blast" in means and when == "die":
            yield EventSource(inf, "blast", ("blast",))
    wades = any(knight.has(Footing, Health) for knight in situation.knights)
    if when != "dodge" and wades and situation.has_water:
        yield EventSource(inf, "water" if when == "die" else "", ("water",))


def _in_danger(situation: Situation) -> bool:
    return any(True for _ in _threats(situation, "take_damage"))


def uses_left(situation: Situation, thing: Thing) -> float:
    """How many more times the party can use a thing."""
    usable = thing.get(Usable)
    if usable is None or usable.cost > situation.embers or not (usable.in_fights or situation.zones):
        return 0
    if not usable.uses:
        return inf
    return thing.count * (usable.uses - usable.used)


def _can_collect(situation: Situation, thing: Thing) -> bool:
    pickup = thing.get(Pickup)
    if pickup is None or not any(knight.has(Buffs) for knight in situation.knights):
        return False
    return not (pickup.shield and situation.shielded) or _in_danger(situation)


def _dashes(situation: Situation) -> list[Dash]:
    extra = any(effect.extra_dashes for effect in situation.effects)
    return [dash for each in situation.knights if (dash := each.get(Dash)) and (dash.capacity or extra)]


def _can_run_dry(situation: Situation) -> bool:
    own = [knight.get(Weapon) for knight in situation.knights]
    names = [name for weapon in own if weapon for name in (*weapon.slots.values(), *weapon.swaps.values())]
    names += [effect.weapon for effect in situation.effects]
    names += [effect.gun for effect in situation.effects if isinstance(effect, Relic)]
    plans = [situation.content.weapons[name] for name in names if name in situation.content.weapons]
    return any(isinstance(each, Ammunition | Heat) for plan in plans for each in plan.constraints)


def _can_traverse(situation: Situation) -> bool:
    return any(knight.has(Traversal) for knight in situation.knights)
