"""Spawns the entities whose arrival is due."""

from components import (
    Dead,
    EncounterMember,
    Follows,
    Health,
    Identity,
    Pickup,
    PlayerControlled,
    Seat,
    Team,
    Transform,
    Uncounted,
)
from components.board import IMPASSABLE, UNSAFE, BoardStack, Ground
from components.definitions import Archetype
from components.events import Arrived, Events
from components.requests import Arrival, Arrivals
from components.run import Director
from components.units import NO_SEAT, PARTY_TEAM, Vec
from systems.bodies.archetypes import component_of
from systems.bodies.lookups import living_knights, seat_of
from systems.bodies.teams import is_enemy_team, team_of
from systems.physics.free_spots import free_spot
from systems.spawning.spawn import MAX_ENTITIES, following, spawn
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick

SPACING = 1.0
"""Tiles from every knight at which an enemy may appear."""


class ArrivalSystem(System):
    """Spawn each arrival that is due, on free floor."""

    reads = (Seat, Team, PlayerControlled, Transform, Dead, Ground, Director, BoardStack)
    writes = (Arrivals,)
    appends = (Arrived,)

    def process(self, tick: Tick) -> None:
        arrivals = tick[Arrivals]
        if not arrivals:
            return
        due = [arrival for arrival in arrivals if tick.now >= arrival.due_at]
        if due:
            knights = [(at, SPACING) for _, _, at in living_knights()]
            for arrival in due[: max(0, MAX_ENTITIES - len(query(Transform)))]:
                arrivals.remove(arrival)
                _appear(tick, arrival, knights)


def _appear(tick: Tick, arrival: Arrival, knights: list[tuple[Vec, float]]) -> None:
    archetype = tick.definitions[Archetype][arrival.archetype]
    kinds = {type(part) for part in archetype.components}
    keep_from, unfit = ([], UNSAFE) if Pickup in kinds else (knights, IMPASSABLE)
    at = free_spot(tick[Ground], arrival.at, keep_from, unfit)
    team = component_of(archetype, Team)
    is_enemy = team is not None and is_enemy_team(tick.mode, team.id)
    extra: list[object] = []
    if Uncounted in kinds:
        extra.append(uncounted := Uncounted())
        uncounted.zone = arrival.zone if is_enemy else ""
    elif arrival.zone and is_enemy and Health in kinds:  # A zone waits only for what the party can kill.
        extra.append(EncounterMember(zone=arrival.zone))
    if team and team.id == PARTY_TEAM and (seat := seat_of(arrival.brought_by)) != NO_SEAT:
        # A knight's pet fights on that knight's side, which in versus may not be the first team.
        team = Team(hostile=False, number=team_of(arrival.brought_by))
        extra += [team, Identity(archetype=archetype.name, owner_seat=seat)]
    if (follows := component_of(archetype, Follows)) and team and team_of(arrival.brought_by) == team.id:
        extra.append(following(follows, arrival.brought_by))
    entity = spawn(tick, archetype, at, *extra)
    tick[Events].append(Arrived(at=at, body=entity, archetype=archetype.name))
