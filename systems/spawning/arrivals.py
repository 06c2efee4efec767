"""What was on its way appears."""

from components import Dead, EncounterMember, Health, Pickup, Pilot, Seat, Transform
from components.board import IMPASSABLE, UNSAFE, Ground
from components.events import Arrived
from components.requests import Arrival, Arrivals
from components.run import Director, Outcome
from components.units import Vec
from systems.support.bodies import living_knights
from systems.support.query import query
from systems.support.spawning import MOST_ENTITIES, spawn
from systems.support.spots import free_spot
from systems.support.system import System
from systems.support.tick import Tick

ELBOW_ROOM = 1.0
"""Tiles from every knight at which an enemy may appear."""


class ArrivalSystem(System):
    """Spawn each arrival that is due, on free floor."""

    reads = (Transform, Pilot, Dead, Seat, Ground, Director, Outcome)
    writes = (Arrivals,)
    appends = (Arrived,)

    def process(self, tick: Tick) -> None:
        arrivals = tick.board.arrivals
        if tick.outcome.result:
            arrivals.clear()
        due = [arrival for arrival in arrivals if tick.now >= arrival.due_at]
        if due:
            knights = [(at, ELBOW_ROOM) for _, _, at in living_knights()]
            for arrival in due[: max(0, MOST_ENTITIES - len(query(Transform)))]:
                arrivals.remove(arrival)
                _appear(tick, arrival, knights)


def _appear(tick: Tick, arrival: Arrival, knights: list[tuple[Vec, float]]) -> None:
    archetype = tick.content.archetypes[arrival.archetype]
    kinds = {type(part) for part in archetype.components}
    keep_from, unfit = ([], UNSAFE) if Pickup in kinds else (knights, IMPASSABLE)
    at = free_spot(tick.board.ground, arrival.at, keep_from, unfit)
    # Only what can be killed may hold a zone up.
    member = [EncounterMember(zone=arrival.zone)] if arrival.zone and Health in kinds else []
    entity = spawn(tick, archetype, at, *member)
    tick.events.append(Arrived(at=at, body=entity, archetype=archetype.name))
