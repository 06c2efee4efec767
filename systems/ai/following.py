"""Pets and escorts keep up with their leaders."""

import esper

from components import Dead, Follows, Health, Intent, PlayerControlled, Team, Transform
from components.board import Ground
from components.units import Vec
from systems.bodies.lookups import position
from systems.physics.geometry import distance, toward
from systems.physics.navigation import waypoint
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick

CAUGHT_UP = 0.6
"""The fraction of its following distance at which a body stops. Stopping at the edge would make it judder."""


class FollowSystem(System):
    """Walk each follower that has fallen behind toward its leader, whatever its brain wants."""

    reads = (Transform, Team, Health, Dead, PlayerControlled, Ground)
    writes = (Follows, Intent)

    def process(self, tick: Tick) -> None:
        for _, (follows, intent, team, body) in query(Follows, Intent, Team, Transform):
            here = body.x, body.y
            if not esper.entity_exists(follows.leader):
                follows.leader = _new_leader(team.id, here)
            goal = position(follows.leader) if follows.leader else here
            was_behind = follows.is_behind
            follows.is_behind = distance(here, goal) > follows.distance * (CAUGHT_UP if was_behind else 1)
            if follows.is_behind:
                intent.move = toward(here, waypoint(tick[Ground], here, goal)) or (0.0, 0.0)
            elif was_behind:
                intent.move = 0.0, 0.0


def _new_leader(team: int, here: Vec) -> int:
    """The nearest knight on a team, or else its nearest body that follows nobody, or 0."""
    candidates = [
        (not esper.has_component(entity, PlayerControlled), distance(here, (body.x, body.y)), entity)
        for entity, (body, side, _) in query(Transform, Team, Health)
        if side.id == team and not esper.has_component(entity, Follows)
    ]
    return min(candidates)[2] if candidates else 0
