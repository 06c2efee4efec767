"""Turning an archetype into an entity."""

from dataclasses import replace

from components import Boss, Follows, PlayerControlled, Protection, Respawn, Seat, Team
from components.definitions import Archetype
from components.units import Vec, ticks
from systems.bodies.archetypes import bundle
from systems.bodies.knights import knight_of
from systems.bodies.teams import team_of_seat
from systems.difficulty.scaling import fit_to_run
from systems.support.query import create, query
from systems.support.tick import Tick

MAX_ENTITIES = 5000
"""Arrivals wait while this many things exist."""


def spawn(tick: Tick, archetype: Archetype, at: Vec, *extra: object) -> int:
    """Create an entity. An enemy is fitted to the difficulty and the party."""
    components = bundle(archetype, at, *extra)
    fit_to_run(tick, components)
    for part in components:
        if isinstance(part, Protection):
            protect(tick, part)
        elif isinstance(part, Boss):
            part.appeared_at, part.rests_until = tick.now, tick.now + ticks(part.entrance)
    return create(*components)


def spawn_knight(tick: Tick, seat: int, at: Vec, *extra: object) -> int:
    """Create a seat's knight, on that seat's team. Extra components replace the archetype's."""
    team = Team(hostile=False, number=team_of_seat(tick.mode, seat))
    return spawn(tick, knight_of(tick, seat), at, PlayerControlled(seat=seat), team, *extra)


def following(follows: Follows, leader: int) -> Follows:
    """A copy of an archetype's `Follows`, for a new body that has this leader."""
    follows = replace(follows)
    follows.leader = leader
    return follows


def seats_to_respawn(tick: Tick) -> list[tuple[Seat, Respawn]]:
    """The seats in use that have no knight, and have waited long enough for one."""
    with_a_knight = [player.seat for _, (player,) in query(PlayerControlled)]
    return [
        (seat, respawn)
        for _, (seat, respawn) in query(Seat, Respawn)
        if seat.occupant and seat.index not in with_a_knight and tick.now >= respawn.due_at
    ]


def protect(tick: Tick, protection: Protection) -> None:
    """Restart a body's spawn protection, from the next tick."""
    protection.until = tick.now + 1 + ticks(protection.duration)
