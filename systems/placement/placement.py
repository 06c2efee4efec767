"""The only place where a body is moved without walking."""

import esper

from components import Dead, Footing, Motion, Pilot, Transform, Traversal
from components.board import IMPASSABLE, OBSTACLE, SOLID, Board, Ground, Journey
from components.events import Teleported
from components.requests import ResolvedHits, Teleports
from components.units import Vec
from systems.support.bodies import living_knights, position, seat_of
from systems.support.ground import NARROWEST, flags_at, overlaps
from systems.support.query import query
from systems.support.spots import free_spot, nearest_floor
from systems.support.system import System
from systems.support.tick import Tick

ELBOW_ROOM = 1.0
"""Tiles between knights that are put down together."""


class PlacementSystem(System):
    """Bring stragglers to the party, and put ashore those whom water spared or the ground has closed on."""

    reads = (ResolvedHits, Dead, Footing, Motion, Traversal, Pilot, Ground, Board, Journey)
    writes = (Transform, Teleports)
    appends = (Teleported,)

    def process(self, tick: Tick) -> None:
        ground = tick.board.ground
        for hit in tick.resolved:
            if (
                hit.means == "water"
                and not esper.has_component(hit.target, Dead)
                and not tick.journey.just_left
            ):
                footing = esper.component_for_entity(hit.target, Footing)
                _put(tick, hit.target, nearest_floor(ground, footing.last_dry or hit.at))
        for index, teleport in enumerate(tick.teleports):
            to_come = [later.body for later in tick.teleports[index:]]
            others = [(at, ELBOW_ROOM) for knight, _, at in living_knights() if knight not in to_come]
            _put(tick, teleport.body, free_spot(ground, teleport.near, others))
        tick.teleports.clear()
        if tick.journey.just_left:
            return
        if ground.changed_at == tick.now:
            for entity, (transform, _) in query(Transform, Motion):
                _free(tick, entity, (transform.x, transform.y))
        for entity, (transform, traversal) in query(Transform, Traversal):
            if not traversal.pace and flags_at(ground, (transform.x, transform.y)) & OBSTACLE:
                _put(tick, entity, nearest_floor(ground, (transform.x, transform.y)))


def _free(tick: Tick, entity: int, here: Vec) -> None:
    """Move a body out of a barrier that has shut on it, or an enemy out of a tide."""
    ground = tick.board.ground
    drowning = not esper.has_component(entity, Footing) and flags_at(ground, here) & IMPASSABLE
    if drowning or overlaps(ground, here, NARROWEST, SOLID):
        _put(tick, entity, nearest_floor(ground, here))


def _put(tick: Tick, entity: int, at: Vec) -> None:
    tick.events.append(Teleported(at=at, body=entity, seat=seat_of(entity), origin=position(entity)))
    transform = esper.component_for_entity(entity, Transform)
    transform.x, transform.y = at
    transform.teleported_at = tick.now
