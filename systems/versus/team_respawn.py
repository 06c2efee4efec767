"""Respawns knights at their team's spawn points."""

import esper
import numpy as np

from components import (
    Dead,
    Health,
    Hurtboxes,
    Knockback,
    PlayerControlled,
    Protection,
    RecentHits,
    Respawn,
    Seat,
    Team,
    Transform,
)
from components.board import BoardStack, Ground
from components.bullets import TEAM, BulletPool, X, Y
from components.events import Events, Respawned
from components.level import Level
from components.run import Director
from components.units import Vec
from systems.bodies.archetypes import component_of
from systems.bodies.knights import knight_of
from systems.bodies.lookups import living_knights
from systems.bodies.teams import team_of_seat
from systems.bullets.pool import live
from systems.physics.geometry import distance, toward
from systems.physics.ground import in_sight
from systems.run_status.versus_limits import versus_rules
from systems.spawning.spawn import seats_to_respawn, spawn_knight
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick
from systems.versus.turns import turn_of

COVER_BONUS = 6.0
"""An opponent behind a wall counts as this many tiles further away."""
SHOT_MARGIN = 8.0
"""A shot counts as this many tiles further away than it is, because it will soon have passed."""
NO_DANGER = 1000.0
"""Tiles: the distance from danger when there is none."""
OCCUPIED_RADIUS = 1.0
"""A spawn point is occupied if a knight is within this many tiles."""


class TeamRespawnSystem(System):
    """Give each seat that has waited long enough a knight, at its team's spawn furthest from danger."""

    reads = (
        PlayerControlled,
        Seat,
        Respawn,
        Transform,
        Team,
        Hurtboxes,
        Dead,
        BulletPool,
        Level,
        Ground,
        Director,
        BoardStack,
    )
    appends = (Respawned,)

    def process(self, tick: Tick) -> None:
        due = [seat.index for seat, _ in seats_to_respawn(tick)]
        if not due:
            return
        # Every spawn is ranked before anyone appears, so that neither team sees the other's choice.
        ranked = [_safest_first(tick, team) for team in range(tick.mode.teams)]
        for seat in sorted(due, key=lambda seat: turn_of(tick, seat)):
            spawns = ranked[team_of_seat(tick.mode, seat)]
            spawns.append(spawns.pop(0))  # Take the safest, and leave the next safest for a teammate.
            _give_knight(tick, seat, spawns[-1])


def _safest_first(tick: Tick, team: int) -> list[Vec]:
    """A team's spawns. Those that a teammate stands on come last."""
    opponent_places = [
        (body.x, body.y)
        for entity, (body, side, _) in query(Transform, Team, Hurtboxes)
        if side.id != team and not esper.has_component(entity, Dead)
    ]
    friends = [at for _, seat, at in living_knights() if team_of_seat(tick.mode, seat) == team]
    bullets = live(tick[BulletPool])
    shots = bullets[:, bullets[TEAM] != team]

    def rank(spawn: Vec) -> tuple[bool, float]:
        gaps = [
            distance(spawn, opponent) + COVER_BONUS * (not in_sight(tick[Ground], spawn, opponent))
            for opponent in opponent_places
        ]
        dx, dy = shots[X] - spawn[0], shots[Y] - spawn[1]
        nearest_shot = float(np.sqrt(dx * dx + dy * dy).min(initial=NO_DANGER)) + SHOT_MARGIN
        is_taken = any(distance(spawn, friend) < OCCUPIED_RADIUS for friend in friends)
        # Rounded, so that the last bit of a float cannot break a tie differently for the two teams.
        return is_taken, -round(min([*gaps, nearest_shot]), 6)

    return sorted(tick[Level].team_spawns[team], key=rank)


def _give_knight(tick: Tick, seat: int, at: Vec) -> None:
    rules, ground = versus_rules(tick), tick[Ground]
    own = component_of(knight_of(tick, seat), Health) or Health()
    health, protection = Health(points=rules.health * own.versus_scale), Protection(duration=rules.protection)
    health.full = health.points
    entity = spawn_knight(tick, seat, at, health, protection, Knockback(), RecentHits())
    body = esper.component_for_entity(entity, Transform)
    body.facing = body.aim = toward(at, (ground.width / 2, ground.height / 2)) or body.facing
    tick[Events].append(Respawned(at=at, body=entity, seat=seat))
