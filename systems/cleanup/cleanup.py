"""Deletes entities. No other system does."""

import esper

from components import (
    Dead,
    EncounterMember,
    Expired,
    PickupState,
    PlayerControlled,
    Seat,
    Summoned,
    Transform,
)
from components.board import BoardEntities, BoardStack, SharedCamera, SleepingEntities
from components.units import NEVER
from systems.physics.chunks import chunk_of
from systems.physics.geometry import contains
from systems.support.query import cached_query, delete, query
from systems.support.system import System
from systems.support.tick import Tick


class CleanupSystem(System):
    """Delete dead bodies, knights whose players left and spent pickups, and put distant entities to sleep."""

    reads = (
        Expired,
        Seat,
        Dead,
        PlayerControlled,
        PickupState,
        Transform,
        EncounterMember,
        SharedCamera,
        Summoned,
    )
    writes = (SleepingEntities, BoardStack)

    def process(self, tick: Tick) -> None:
        seats = [seat for _, (seat,) in query(Seat)]
        gone = [entity for entity, _ in query(Dead)]
        gone += [entity for entity, _ in query(Expired)]
        gone += [entity for entity, (player,) in query(PlayerControlled) if not seats[player.seat].occupant]
        gone += [entity for entity, (pickup_state,) in query(PickupState) if pickup_state.back_at == NEVER]
        for entity in dict.fromkeys(gone):
            delete(entity)
        if tick[SharedCamera].awake_changed:
            _put_to_sleep(tick)


@cached_query
def _outside_encounters() -> list[tuple[int, tuple[Transform]]]:
    return [row for row in query(Transform) if not esper.has_component(row[0], EncounterMember)]


def _put_to_sleep(tick: Tick) -> None:
    """Store and delete the entities that are far away or, after stairs, all those of the old board."""
    stack, awake = tick[BoardStack], tick[SharedCamera].awake
    old_board, stack.just_left = stack.just_left, None
    sleeping = (old_board or tick)[SleepingEntities]
    for entity, (transform,) in query(Transform) if old_board else _outside_encounters():
        if esper.has_component(entity, PlayerControlled):
            continue
        chunk = chunk_of((transform.x, transform.y))
        if old_board or not (awake and contains(awake, chunk)):
            if not esper.has_component(entity, Summoned):
                sleeping.setdefault(chunk, []).append(esper.components_for_entity(entity))
            delete(entity)
    for entity in old_board[BoardEntities] if old_board else ():
        delete(entity)
