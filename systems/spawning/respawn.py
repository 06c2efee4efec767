"""Seats are given bodies."""

from components import Brain, Dead, Pilot, Respawn, Seat, Transform
from components.board import Ground, Lookout
from components.events import Respawned
from components.run import Outcome
from systems.support.bodies import living_knights
from systems.support.query import query
from systems.support.spawning import spawn
from systems.support.spots import free_spot
from systems.support.system import System
from systems.support.tick import Tick

FROM_ENEMIES = 3.5
FROM_KNIGHTS = 1.2
"""Tiles."""


class RespawnSystem(System):
    """Give each occupied seat that has waited long enough a fresh knight, on safe ground by the party."""

    reads = (Seat, Pilot, Respawn, Transform, Dead, Ground, Lookout, Outcome)
    appends = (Respawned,)

    def process(self, tick: Tick) -> None:
        embodied = [pilot.seat for _, (pilot,) in query(Pilot)]
        for _, (seat, respawn) in query(Seat, Respawn):
            if (
                seat.occupant
                and seat.index not in embodied
                and tick.now >= respawn.due_at
                and not tick.outcome.result
            ):
                keep_from = [((body.x, body.y), FROM_ENEMIES) for _, (body, _) in query(Transform, Brain)]
                keep_from += [(at, FROM_KNIGHTS) for _, _, at in living_knights()]
                at = free_spot(tick.board.ground, tick.board.lookout.rally, keep_from)
                entity = spawn(
                    tick, tick.content.archetypes[tick.rules.lives.knight], at, Pilot(seat=seat.index)
                )
                tick.events.append(Respawned(at=at, body=entity, seat=seat.index))
