"""Spawns a knight for each seat that is waiting for one."""

import esper

from components import Brain, Dead, Intent, PlayerControlled, Protection, Respawn, Seat, Team, Transform
from components.board import BoardStack, Ground, SharedCamera
from components.events import Events, Respawned
from components.requests import Arrivals
from components.run import Director
from components.units import LONG_AGO, Vec, ticks
from systems.bodies.lookups import living_knights
from systems.bodies.teams import team_of, team_of_seat
from systems.physics.free_spots import free_spot
from systems.spawning.spawn import protect, seats_to_respawn, spawn_knight
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick

FROM_ENEMIES = 3.5
FROM_KNIGHTS = 1.2
"""The distances, in tiles, that a new knight keeps from enemies and from other knights."""


class RespawnSystem(System):
    """Spawn a knight on safe ground near the party for each seat whose wait is over."""

    reads = (
        Intent,
        PlayerControlled,
        Seat,
        Respawn,
        Transform,
        Brain,
        Dead,
        Team,
        Director,
        BoardStack,
        Arrivals,
        Ground,
        SharedCamera,
    )
    writes = (Protection,)
    appends = (Respawned,)

    def process(self, tick: Tick) -> None:
        for _, (protection, intent, _) in query(Protection, Intent, PlayerControlled):
            if tick.now <= protection.waits_until:
                _wait_for_player(tick, protection, intent)
        for seat, respawn in seats_to_respawn(tick):
            # A seat that was empty when it was relit is filled later, and by then the party has moved on.
            relit_at = respawn.relit_at if tick.now == respawn.due_at else None
            _give_knight(tick, seat, relit_at, is_first=respawn.due_at == LONG_AGO)


def _give_knight(tick: Tick, seat: Seat, relit_at: Vec | None, *, is_first: bool) -> None:
    rules, team = tick.rules.lives, team_of_seat(tick.mode, seat.index)
    keep_from = [
        ((body.x, body.y), FROM_ENEMIES)
        for other, (body, _) in query(Transform, Brain)
        if team_of(other) != team
    ]
    keep_from += [(arrival.at, FROM_ENEMIES) for arrival in tick[Arrivals] if arrival.zone]
    keep_from += [(at, FROM_KNIGHTS) for _, _, at in living_knights()]
    at = relit_at or free_spot(tick[Ground], tick[SharedCamera].respawn_anchor, keep_from)
    entity = spawn_knight(tick, seat.index, at)
    if protection := esper.try_component(entity, Protection):
        if is_first:
            protection.waits_until = tick.now + ticks(rules.first_wait)
        else:
            protection.regroup = ticks(rules.regroup)
    tick[Events].append(Respawned(at=at, body=entity, seat=seat.index))


def _wait_for_player(tick: Tick, protection: Protection, intent: Intent) -> None:
    """Keep a first knight protected until its player acts, since they may still be looking for it."""
    if any(intent.move) or intent.fire or intent.dash or intent.strike or tick.now >= protection.until:
        protection.waits_until = LONG_AGO
    else:
        protect(tick, protection)
