"""Turning a board into plain values, and back."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

import esper

from components import (
    EncounterMember,
    Health,
    Identity,
    Pilot,
    Placed,
    Stock,
    Switch,
    Transform,
    Triggers,
    Usable,
)
from components.board import Board, QuestProgress
from components.requests import Arrival
from components.saved_floor import SavedBoard, SavedFixture, SavedQuest, SavedThing, SeatPlaces
from components.units import NEVER, Vec
from systems.support.boards import new_board, repaint
from systems.support.chunks import chunk_of
from systems.support.content import Content
from systems.support.query import query
from systems.support.spawning import bundle, fit_to_run
from systems.support.tick import Tick


def save_board(tick: Tick, board: Board, parent: int | None, entrance: Vec) -> SavedBoard:
    """A board as it stands, except that a fight under way on it counts as not yet begun."""
    fighting = board.encounters.active.zone.name if board.encounters.active else None

    def fixtures(*kinds: str) -> tuple[SavedFixture, ...]:
        found = (each for each in board.fixtures.each if each.kind in kinds)
        return tuple(SavedFixture(each.active, each.latched, each.warned_ticks) for each in found)

    return SavedBoard(
        level=board.level,
        parent=parent,
        entrance=entrance,
        party_at=board.lookout.rally,
        left_from=board.left_from,
        cleared=tuple(name for name, each in board.encounters.by_zone.items() if each.state == "cleared"),
        seen=tuple(name for name in board.encounters.by_zone if name in board.whereabouts.seen),
        last_zone=board.whereabouts.zone,
        places=tuple(
            SeatPlaces(
                seat,
                tuple(name for is_zone, name in places if is_zone),
                tuple(name for is_zone, name in places if not is_zone),
            )
            for seat, places in board.whereabouts.places.items()
        ),
        things=tuple(_save_things(tick, board)),
        tides=fixtures("tide"),
        mechanisms=fixtures("door", "bridge"),
        switches_on=tuple(name for name, on in board.signals.items() if on),
        quests=tuple(
            SavedQuest(each.name, each.zone, each.progress, each.done, each.missed)
            for each in board.quests
            if each.zone != fighting
        ),
        spent_triggers=tuple(board.spent_triggers),
        wave_remainders=tuple(board.waves.remainders.items()),
        orb_rests_at=board.orb.at if board.orb.state == "resting" else None,
        eclipse=board.sky.eclipse,
        sky_ticks=board.sky.elapsed,
    )


def restore_board(content: Content, saved: SavedBoard) -> Board:
    """A board for a match that is at tick 0. Its things sleep until the party is near."""
    board = new_board(content, saved.level)
    board.lookout.rally, board.left_from = saved.party_at, saved.left_from
    for name in saved.cleared:
        board.encounters.by_zone[name].state = "cleared"
    board.whereabouts.seen, board.whereabouts.zone = list(saved.seen), saved.last_zone
    for seat, zones, areas in saved.places:
        board.whereabouts.places[seat] = (*((True, z) for z in zones), *((False, a) for a in areas))
    board.dormant.clear()
    for thing in saved.things:
        _restore_thing(content, board, thing)
    _restore_fixtures(board, saved)
    board.signals.update(dict.fromkeys(saved.switches_on, True))
    board.quests[:] = [
        QuestProgress(name=name, zone=zone, progress=progress, done=done, missed=missed)
        for name, zone, progress, done, missed in saved.quests
    ]
    board.spent_triggers[:] = saved.spent_triggers
    board.waves.remainders = dict(saved.wave_remainders)
    board.orb.at = saved.orb_rests_at or saved.party_at
    if saved.orb_rests_at:
        board.orb.state = "resting"
    board.sky.eclipse, board.sky.elapsed = saved.eclipse, saved.sky_ticks
    return board


def fit_spawned_enemies(tick: Tick) -> None:
    """Fit the restored boards' enemies to the difficulty, as spawning did. Placed ones never are."""
    boards = [tick.journey.above[0] if tick.journey.above else tick.board]
    while boards:
        board = boards.pop()
        boards += board.vaults.values()
        for components in chain.from_iterable(board.dormant.values()):
            if not any(isinstance(part, Placed) for part in components):
                fit_to_run(tick, components)


def _restore_fixtures(board: Board, saved: SavedBoard) -> None:
    tides, mechanisms = iter(saved.tides), iter(saved.mechanisms)
    for fixture in board.fixtures.each:
        if fixture.kind == "barrier":
            fixture.active = bool(fixture.zone) and fixture.zone not in saved.cleared
        else:
            state = next(tides if fixture.kind == "tide" else mechanisms)
            fixture.active, fixture.latched, fixture.warned_ticks = state
    repaint(board.ground, board.level, board.fixtures)


def _save_things(tick: Tick, board: Board) -> Iterator[SavedThing]:
    if board is tick.board:
        for entity, _ in query(Transform, Identity):
            if not esper.has_component(entity, Pilot):
                yield _save_thing(tick, board, esper.components_for_entity(entity))
    for sleepers in board.dormant.values():
        for components in sleepers:
            yield _save_thing(tick, board, components)
    for arrival in board.arrivals:
        yield SavedThing(archetype=arrival.archetype, at=arrival.at, origin="arriving", zone=arrival.zone)


def _save_thing(tick: Tick, board: Board, components: Iterable[object]) -> SavedThing:
    parts: dict[type, Any] = {type(part): part for part in components}
    state: dict[str, Any] = {}
    if placed := parts.get(Placed):
        state.update(name=placed.name, leads_to=placed.leads_to)
    if health := parts.get(Health):
        state.update(health=health.points / health.full)
    if triggers := parts.get(Triggers):
        state.update(has_arrived=triggers.arrived)
    if member := parts.get(EncounterMember):
        state.update(zone=member.zone)
    if usable := parts.get(Usable):
        state.update(times_used=usable.used)
    if (switch := parts.get(Switch)) and switch.on:
        on_for = None if switch.until == NEVER else max(0, switch.until - tick.now)
        state.update(switched_on=True, on_for=on_for)
    if (stock := parts.get(Stock)) and stock.taken:
        waits = stock.taken_in_wave == board.waves.begun
        state.update(back_in=max(0, stock.back_at - tick.now), waits_for_wave=waits)
    at = parts[Transform].x, parts[Transform].y
    return SavedThing(
        archetype=parts[Identity].archetype, at=at, origin="placed" if placed else "dropped", **state
    )


def _restore_thing(content: Content, board: Board, thing: SavedThing) -> None:
    if thing.origin == "arriving":
        arrival = Arrival(archetype=thing.archetype, at=thing.at, begins_at=0, due_at=1, zone=thing.zone)
        board.arrivals.append(arrival)
        return
    is_placed = thing.origin == "placed"
    extra: list[object] = [Placed(name=thing.name, leads_to=thing.leads_to)] if is_placed else []
    extra += [EncounterMember(zone=thing.zone)] if thing.zone else []
    components = bundle(content.archetypes[thing.archetype], thing.at, *extra)
    for part in components:
        match part:
            case Health():
                part.points *= thing.health
            case Triggers():
                part.arrived = thing.has_arrived
            case Usable():
                part.used = thing.times_used
            case Switch() if thing.switched_on:
                part.on, part.until = True, NEVER if thing.on_for is None else thing.on_for
            case Stock():
                part.restocks = is_placed
                if thing.back_in is not None:
                    part.taken, part.back_at = True, thing.back_in
                    part.taken_in_wave = board.waves.begun if thing.waits_for_wave else -1
    board.dormant.setdefault(chunk_of(thing.at), []).append(components)
