"""Seats are given bodies."""

import esper

from components import Brain, Dead, Intent, Pilot, Protection, Respawn, Seat, Transform
from components.board import Ground, Lookout
from components.events import Respawned
from components.requests import Arrivals
from components.run import Outcome
from components.units import LONG_AGO, ticks
from systems.support.bodies import living_knights
from systems.support.query import query
from systems.support.spawning import protect, spawn
from systems.support.spots import free_spot
from systems.support.system import System
from systems.support.tick import Tick

FROM_ENEMIES = 3.5
FROM_KNIGHTS = 1.2
"""Tiles."""


class RespawnSystem(System):
    """Give each occupied seat that has waited long enough a fresh knight, on safe ground by the party."""

    reads = (Seat, Pilot, Respawn, Transform, Intent, Dead, Ground, Lookout, Arrivals, Outcome)
    writes = (Protection,)
    appends = (Respawned,)

    def process(self, tick: Tick) -> None:
        for _, (protection, intent, _) in query(Protection, Intent, Pilot):
            if tick.now <= protection.waits_until:
                _wait_for_player(tick, protection, intent)
        embodied = [pilot.seat for _, (pilot,) in query(Pilot)]
        for _, (seat, respawn) in query(Seat, Respawn):
            is_due = seat.occupant and seat.index not in embodied and tick.now >= respawn.due_at
            if is_due and not tick.outcome.result:
                _embody(tick, seat, is_first=respawn.due_at == LONG_AGO)


def _embody(tick: Tick, seat: Seat, *, is_first: bool) -> None:
    board, rules = tick.board, tick.rules.lives
    keep_from = [((body.x, body.y), FROM_ENEMIES) for _, (body, _) in query(Transform, Brain)]
    keep_from += [(arrival.at, FROM_ENEMIES) for arrival in board.arrivals if arrival.zone]
    keep_from += [(at, FROM_KNIGHTS) for _, _, at in living_knights()]
    at = free_spot(board.ground, board.lookout.rally, keep_from)
    entity = spawn(tick, tick.content.archetypes[rules.knight], at, Pilot(seat=seat.index))
    if protection := esper.try_component(entity, Protection):
        if is_first:
            protection.waits_until = tick.now + ticks(rules.first_wait)
        else:
            protection.regroup = ticks(rules.regroup)
    tick.events.append(Respawned(at=at, body=entity, seat=seat.index))


def _wait_for_player(tick: Tick, protection: Protection, intent: Intent) -> None:
    """Someone who has just sat down may still be looking for their knight."""
    if any(intent.move) or intent.fire or intent.dash or intent.strike or tick.now >= protection.until:
        protection.waits_until = LONG_AGO
    else:
        protect(tick, protection)
