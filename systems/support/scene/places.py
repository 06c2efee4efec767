"""Fixtures and rooms as they are drawn. Both seldom change, so the last Scene's are reused."""

from components import Scene, Stairs
from components.events import Crossed, Switched
from components.level import Zone
from components.scene import Fixture, Room
from components.units import ticks
from systems.support.archetypes import part_of
from systems.support.encounters import is_open
from systems.support.geometry import contains
from systems.support.tick import Tick


def fixtures(tick: Tick, last: Scene | None) -> tuple[Fixture, ...]:
    """The board's barriers, doors, bridges and tides."""
    board = tick.board
    rewired = last is None or Switched in map(type, tick.events)
    if last and not rewired and board.fixtures.changed_at != tick.now:
        return last.fixtures
    if last and not rewired:
        wires = [fixture.wires for fixture in last.fixtures]
    else:
        props = {prop.name: prop.at for prop in board.level.props}
        wires = [
            tuple((*props[name], board.signals.get(name, False)) for name in fixture.link.switches)
            for fixture in board.fixtures.each
        ]
    warning = max(1, ticks(tick.rules.tide_warning))
    return tuple(
        Fixture(fixture.kind, fixture.area, fixture.active, fixture.warned_ticks / warning, wired)
        for fixture, wired in zip(board.fixtures.each, wires, strict=True)
    )


def rooms(tick: Tick, last: Scene | None) -> tuple[Room, ...]:
    """The board's zones."""
    encounters, seen = tick.board.encounters, tick.board.whereabouts.seen
    if last and encounters.changed_at != tick.now and Crossed not in map(type, tick.events):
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
        )
        for name, each in encounters.by_zone.items()
    )


def _landmarks(tick: Tick, zone: Zone) -> tuple[tuple[str, float, float], ...]:
    return tuple(
        (stairs.way, *prop.at)
        for prop in tick.board.level.props
        if contains(zone.area, prop.at)
        and (stairs := part_of(tick.content.archetypes[prop.archetype], Stairs))
    )
