"""Fixtures and rooms as they are drawn. Both seldom change, so the last Scene's are reused."""

from collections.abc import Iterator
from operator import attrgetter

from components import Look, Scene, Stairs
from components.board import Encounters, SwitchStates, ZoneTracker
from components.definitions import Archetype
from components.events import (
    Crossed,
    EncounterStarted,
    Events,
    FixtureChanged,
    RoundAnnounced,
    Switched,
    TideWarned,
    ZoneCleared,
)
from components.fixtures import GroundPatch, LayoutMember, SwitchLink, TideCycle
from components.hud import ItemView
from components.level import Level, Zone
from components.scene import ExitView, Fixture, Room
from components.units import ticks
from systems.boards.encounters import is_open, return_point
from systems.bodies.archetypes import component_of
from systems.content import content_of
from systems.physics.geometry import contains
from systems.support.query import query
from systems.support.tick import Tick
from systems.triggers.rewards import Reward

_warning = attrgetter("warning")


def fixtures(tick: Tick, last: Scene | None) -> tuple[Fixture, ...]:
    """The board's barriers, doors, bridges and tides."""
    changes = tick[Events].of(FixtureChanged, Switched, TideWarned, RoundAnnounced)
    if last and not changes and not any(map(_warning, last.fixtures)):
        return last.fixtures
    warning = max(1, ticks(tick.rules.tide_warning))
    warnings = {entity: tide.warned_ticks / warning for entity, (tide,) in query(TideCycle)}
    warnings |= {entity: member.warning for entity, (member,) in query(LayoutMember)}
    wires = {
        entity: tuple(
            (*at, tick[SwitchStates].get(name, False))
            for name, at in zip(each.link.switches, each.places, strict=True)
        )
        for entity, (each,) in query(SwitchLink)
        if each.places
    }
    return tuple(
        Fixture(patch.kind, patch.area, patch.active, warnings.get(entity, 0.0), wires.get(entity, ()))
        for entity, (patch,) in query(GroundPatch)
    )


def rooms(tick: Tick, last: Scene | None) -> tuple[Room, ...]:
    """The board's zones."""
    encounters, seen = tick[Encounters], tick[ZoneTracker].seen
    if last and not tick[Events].of(EncounterStarted, ZoneCleared, Crossed):
        return last.rooms
    return tuple(
        Room(
            name,
            each.zone.area,
            each.zone.kind,
            name in seen,
            each.state == "cleared",
            is_open(encounters, each),
            each.zone.goal,
            each.zone.dark,
            _landmarks(tick, each.zone),
            not encounters.active and return_point(each) is not None,
            reward=_reward(tick, each.zone.reward) if each.zone.reward else None,
            entrance=each.zone.entrance,
            exits=tuple(_exits(tick, each.zone)),
        )
        for name, each in encounters.by_zone.items()
    )


def _reward(tick: Tick, name: str) -> ItemView:
    reward = tick.definitions[Reward][name]
    return ItemView(name, reward.icon, reward.title, reward.text)


def _exits(tick: Tick, zone: Zone) -> Iterator[ExitView]:
    content, level = content_of(tick), tick[Level]
    for prop in level.props if level.name in content.crossings else ():
        if (plan := content.boards.get(prop.board)) and contains(zone.area, prop.at):
            boss = content.archetypes.get(plan.boss or plan.guardian)
            look = component_of(boss, Look) if boss else None
            reward = _reward(tick, prop.reward) if prop.reward else None
            yield ExitView(prop.at, prop.board, plan.biome, look.sprite if look else "", reward)


def _landmarks(tick: Tick, zone: Zone) -> tuple[tuple[str, float, float], ...]:
    return tuple(
        (stairs.way, *prop.at)
        for prop in tick[Level].props
        if contains(zone.area, prop.at)
        and (stairs := component_of(tick.definitions[Archetype][prop.archetype], Stairs))
    )
