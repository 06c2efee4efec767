"""Turning a board into plain values, and back."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

import esper

from components import (
    EncounterMember,
    Health,
    Identity,
    MapObject,
    PickupState,
    PlayerControlled,
    Stock,
    Switch,
    Transform,
    Triggers,
    Usable,
)
from components.board import (
    Board,
    BoardEntities,
    BoardStack,
    Encounters,
    Ground,
    QuestProgress,
    Quests,
    SharedCamera,
    Sky,
    SleepingEntities,
    SpentTriggers,
    SwitchStates,
    Vaults,
    Waves,
    ZoneTracker,
)
from components.combat import Summoned
from components.fixtures import Bridge, Door, GroundPatch, Orb, SwitchLink, TideCycle, ZoneLock
from components.level import Level
from components.requests import Arrival, Arrivals
from components.saved_floor import SavedBoard, SavedFixture, SavedQuest, SavedThing, SeatPlaces
from components.units import NEVER, Vec
from systems.boards.fixtures import repaint
from systems.boards.setup import new_board
from systems.bodies.archetypes import bundle
from systems.content import Content
from systems.difficulty.scaling import fit_to_run
from systems.physics.chunks import chunk_of
from systems.support.query import query
from systems.support.tick import Tick


def save_board(tick: Tick, board: Board, parent: int | None, entrance: Vec) -> SavedBoard:
    """A board as it stands, except that a fight under way on it counts as not yet begun."""
    fighting = active.zone.name if (active := board[Encounters].active) else None

    def fixtures(*kinds: type) -> tuple[SavedFixture, ...]:
        return tuple(
            SavedFixture(
                parts[GroundPatch].active,
                parts[SwitchLink].latched,
                parts[TideCycle].warned_ticks if TideCycle in parts else 0,
            )
            for parts in _board_entities(board)
            if not parts.keys().isdisjoint(kinds)
        )

    return SavedBoard(
        level=board[Level],
        parent=parent,
        entrance=entrance,
        party_at=board[SharedCamera].respawn_anchor,
        left_from=board[Vaults].left_from,
        cleared=tuple(name for name, each in board[Encounters].by_zone.items() if each.state == "cleared"),
        seen=tuple(name for name in board[Encounters].by_zone if name in board[ZoneTracker].seen),
        last_zone=board[ZoneTracker].zone,
        places=tuple(
            SeatPlaces(
                seat,
                tuple(name for is_zone, name in places if is_zone),
                tuple(name for is_zone, name in places if not is_zone),
            )
            for seat, places in board[ZoneTracker].places.items()
        ),
        things=tuple(_save_things(tick, board)),
        tides=fixtures(TideCycle),
        mechanisms=fixtures(Door, Bridge),
        switches_on=tuple(name for name, on in board[SwitchStates].items() if on),
        quests=tuple(
            SavedQuest(each.name, each.zone, each.progress, each.done, each.missed)
            for each in board[Quests]
            if each.zone != fighting
        ),
        spent_triggers=tuple(board[SpentTriggers]),
        wave_remainders=tuple(board[Waves].remainders.items()),
        orb_rests_at=next(
            (orb.at for orb in board[BoardEntities].having(Orb) if orb.state == "resting"), None
        ),
        eclipse=board[Sky].eclipse,
        sky_ticks=board[Sky].elapsed,
        entries=tuple(
            (name, each.entered_at)
            for name, each in board[Encounters].by_zone.items()
            if each.entered_at and each.state == "cleared"
        ),
    )


def restore_board(content: Content, saved: SavedBoard) -> Board:
    """A board for a match that is at tick 0. Its things sleep until the party is near."""
    board = new_board(content, saved.level)
    board[SharedCamera].respawn_anchor, board[Vaults].left_from = saved.party_at, saved.left_from
    for name in saved.cleared:
        board[Encounters].by_zone[name].state = "cleared"
    for name, at in saved.entries:
        board[Encounters].by_zone[name].entered_at = at
    board[ZoneTracker].seen, board[ZoneTracker].zone = list(saved.seen), saved.last_zone
    for seat, zones, areas in saved.places:
        board[ZoneTracker].places[seat] = (*((True, z) for z in zones), *((False, a) for a in areas))
    board[SleepingEntities].clear()
    for thing in saved.things:
        _restore_thing(content, board, thing)
    _restore_fixtures(board, saved)
    board[SwitchStates].update(dict.fromkeys(saved.switches_on, True))
    board[Quests][:] = [
        QuestProgress(name=name, zone=zone, progress=progress, done=done, missed=missed)
        for name, zone, progress, done, missed in saved.quests
    ]
    board[SpentTriggers][:] = saved.spent_triggers
    board[Waves].remainders = dict(saved.wave_remainders)
    for orb in board[BoardEntities].having(Orb):
        orb.at, orb.state = (
            saved.orb_rests_at or saved.party_at,
            "resting" if saved.orb_rests_at else "carried",
        )
    board[Sky].eclipse, board[Sky].elapsed = saved.eclipse, saved.sky_ticks
    return board


def fit_spawned_enemies(tick: Tick) -> None:
    """Scale restored enemies by the difficulty, as spawning does. Those that the level placed are not."""
    boards = [tick[BoardStack].floor_board]
    while boards:
        board = boards.pop()
        boards += board[Vaults].by_stairs.values()
        for components in chain.from_iterable(board[SleepingEntities].values()):
            if not any(isinstance(part, MapObject) for part in components):
                fit_to_run(tick, components)


def _board_entities(board: Board) -> list[dict[type, Any]]:
    return [{type(part): part for part in parts} for parts in board[BoardEntities].values()]


def _restore_fixtures(board: Board, saved: SavedBoard) -> None:
    tides, mechanisms = iter(saved.tides), iter(saved.mechanisms)
    for parts in _board_entities(board):
        if lock := parts.get(ZoneLock):
            parts[GroundPatch].active = bool(lock.zone) and lock.zone not in saved.cleared
        elif link := parts.get(SwitchLink):
            tide = parts.get(TideCycle)
            parts[GroundPatch].active, link.latched, warned_ticks = next(tides if tide else mechanisms)
            if tide:
                tide.warned_ticks = warned_ticks
    repaint(board[Ground], board[Level], board[BoardEntities].having(GroundPatch))


def _save_things(tick: Tick, board: Board) -> Iterator[SavedThing]:
    if board is tick[BoardStack].current:
        for entity, _ in query(Transform, Identity):
            if not (esper.has_component(entity, PlayerControlled) or esper.has_component(entity, Summoned)):
                yield _save_thing(tick, board, esper.components_for_entity(entity))
    for sleepers in board[SleepingEntities].values():
        for components in sleepers:
            yield _save_thing(tick, board, components)
    for arrival in board[Arrivals]:
        yield SavedThing(archetype=arrival.archetype, at=arrival.at, origin="arriving", zone=arrival.zone)


def _save_thing(tick: Tick, board: Board, components: Iterable[object]) -> SavedThing:
    parts: dict[type, Any] = {type(part): part for part in components}
    state: dict[str, Any] = {}
    if placed := parts.get(MapObject):
        state.update(name=placed.name, leads_to=placed.leads_to)
    if health := parts.get(Health):
        state.update(health=health.points / health.full)
    if triggers := parts.get(Triggers):
        state.update(has_arrived=triggers.arrived)
    if member := parts.get(EncounterMember):
        state.update(zone=member.zone)
    if usable := parts.get(Usable):
        state.update(times_used=usable.used)
    if stock := parts.get(Stock):
        state.update(stock=stock.relic)
    if (switch := parts.get(Switch)) and switch.on:
        on_for = None if switch.until == NEVER else max(0, switch.until - tick.now)
        state.update(switched_on=True, on_for=on_for)
    if (pickup_state := parts.get(PickupState)) and pickup_state.taken:
        waits = pickup_state.taken_in_wave == board[Waves].begun
        state.update(back_in=max(0, pickup_state.back_at - tick.now), waits_for_wave=waits)
    at = parts[Transform].x, parts[Transform].y
    return SavedThing(
        archetype=parts[Identity].archetype, at=at, origin="placed" if placed else "dropped", **state
    )


def _restore_thing(content: Content, board: Board, thing: SavedThing) -> None:
    if thing.origin == "arriving":
        arrival = Arrival(archetype=thing.archetype, at=thing.at, begins_at=0, due_at=1, zone=thing.zone)
        board[Arrivals].append(arrival)
        return
    is_placed = thing.origin == "placed"
    extra: list[object] = [MapObject(name=thing.name, leads_to=thing.leads_to)] if is_placed else []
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
            case Stock():
                part.relic = thing.stock
            case Switch() if thing.switched_on:
                part.on, part.until = True, NEVER if thing.on_for is None else thing.on_for
            case PickupState():
                part.restocks = is_placed
                if thing.back_in is not None:
                    part.taken, part.back_at = True, thing.back_in
                    part.taken_in_wave = board[Waves].begun if thing.waits_for_wave else -1
    board[SleepingEntities].setdefault(chunk_of(thing.at), []).append(components)
