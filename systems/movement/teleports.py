"""Teleports bodies. No other system moves a body except by its step."""

import esper

from components import Dead, Footing, Motion, PlayerControlled, Transform, Traversal
from components.board import IMPASSABLE, OBSTACLE, SOLID, Ground
from components.events import BoardEntered, Events, FixtureChanged, Teleported
from components.requests import Teleports
from components.units import Vec
from systems.bodies.lookups import living_knights, position, seat_of
from systems.physics.free_spots import free_spot, nearest_floor
from systems.physics.ground import flags_at, overlaps
from systems.physics.limits import MIN_RADIUS
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick

SPACING = 1.0
"""Tiles between knights that are put down together."""


class TeleportSystem(System):
    """Carry out the teleports that were asked for, and free any body that the ground has closed on."""

    reads = (Traversal, Motion, PlayerControlled, Footing, Dead, Ground, BoardEntered, FixtureChanged)
    writes = (Transform, Teleports)
    appends = (Teleported,)

    def process(self, tick: Tick) -> None:
        ground = tick[Ground]
        if tick[Teleports]:
            _do_due_teleports(tick)
        if tick[Events].of(BoardEntered):
            return  # The other bodies belong to the board that was left.
        if tick[Events].of(FixtureChanged):
            for entity, (transform, _) in query(Transform, Motion):
                _unstick(tick, entity, (transform.x, transform.y))
        for entity, (transform, traversal) in query(Transform, Traversal):
            if not traversal.step_length and flags_at(ground, (transform.x, transform.y)) & OBSTACLE:
                _teleport(tick, entity, nearest_floor(ground, (transform.x, transform.y)))


def _do_due_teleports(tick: Tick) -> None:
    ground, teleports = tick[Ground], tick[Teleports]
    waiting = [teleport for teleport in teleports if tick.now < teleport.due_at]
    for index, teleport in enumerate(teleports):
        if tick.now < teleport.due_at or not esper.entity_exists(teleport.body):
            continue
        if teleport.keeps_apart:
            to_come = [later.body for later in teleports[index:]]
            others = [(at, SPACING) for knight, _, at in living_knights() if knight not in to_come]
            _teleport(tick, teleport.body, free_spot(ground, teleport.near, others))
        else:
            _teleport(tick, teleport.body, nearest_floor(ground, teleport.near))
    teleports[:] = waiting


def _unstick(tick: Tick, entity: int, here: Vec) -> None:
    """Move a body out of a barrier that has shut on it, or an enemy out of a tide."""
    ground = tick[Ground]
    drowning = not esper.has_component(entity, Footing) and flags_at(ground, here) & IMPASSABLE
    if drowning or overlaps(ground, here, MIN_RADIUS, SOLID):
        _teleport(tick, entity, nearest_floor(ground, here))


def _teleport(tick: Tick, entity: int, at: Vec) -> None:
    tick[Events].append(Teleported(at=at, body=entity, seat=seat_of(entity), origin=position(entity)))
    transform = esper.component_for_entity(entity, Transform)
    transform.x, transform.y = at
