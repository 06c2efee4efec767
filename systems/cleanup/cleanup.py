"""The only place where an entity is deleted."""

import esper

from components import Dead, EncounterMember, Pilot, Seat, Stock, Transform
from components.board import Board, Dormant, Journey, Lookout
from components.units import NEVER
from systems.support.chunks import chunk_of
from systems.support.geometry import contains
from systems.support.query import delete, query
from systems.support.system import System
from systems.support.tick import Tick


class CleanupSystem(System):
    """Delete the dead, the departed and the used up, and put to sleep what the party has left behind."""

    reads = (Transform, Dead, Stock, Seat, Pilot, EncounterMember, Lookout, Journey, Board)
    writes = (Dormant,)

    def process(self, tick: Tick) -> None:
        seats = [seat for _, (seat,) in query(Seat)]
        gone = [entity for entity, _ in query(Dead)]
        gone += [entity for entity, (pilot,) in query(Pilot) if not seats[pilot.seat].occupant]
        gone += [entity for entity, (stock,) in query(Stock) if stock.back_at == NEVER]
        for entity in dict.fromkeys(gone):
            delete(entity)
        if tick.board.lookout.moved_at == tick.now:
            _put_to_sleep(tick)


def _put_to_sleep(tick: Tick) -> None:
    left, awake = tick.journey.just_left, tick.board.lookout.awake
    for entity, (transform,) in query(Transform):
        chunk = chunk_of((transform.x, transform.y))
        needed = esper.has_component(entity, EncounterMember) or (awake and contains(awake, chunk))
        if not esper.has_component(entity, Pilot) and (left or not needed):
            (left or tick.board).dormant.setdefault(chunk, []).append(esper.components_for_entity(entity))
            delete(entity)
