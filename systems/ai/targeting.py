"""Chooses a target for each computer-controlled body."""

from components import Dead, Health, Hurtboxes, Targeting, Team, Transform
from components.board import Ground
from components.units import ENEMY_TEAM, Vec, ticks
from systems.bodies.teams import opponents
from systems.physics.geometry import distance
from systems.physics.ground import in_sight
from systems.support.query import cached_query, query
from systems.support.system import System
from systems.support.tick import Tick

SEARCH_DISTANCE = 1.0
"""Tiles from where a target was last seen at which that spot counts as searched."""
SEARCH_SECONDS = 4.0


class TargetingSystem(System):
    """Drop a dead target at once, and at intervals look for the nearest body of another team."""

    reads = (Hurtboxes, Dead, Transform, Team, Health, Ground)
    writes = (Targeting,)

    def process(self, tick: Tick) -> None:
        now = tick.now
        for entity, targeting, transform, candidates in _bodies_with_candidates():
            if now >= targeting.chooses_at or (
                targeting.target not in candidates and targeting.target is not None
            ):
                # The entity's id staggers these, so that a whole wave does not search on the same tick.
                interval = ticks(targeting.interval)
                targeting.chooses_at = now + interval - (now + entity) % interval
                _choose_target(tick, targeting, (transform.x, transform.y), candidates)


@cached_query
def _bodies_with_candidates() -> list[tuple[int, Targeting, Transform, dict[int, Transform]]]:
    by_team, teams = opponents(), {entity: team.id for entity, (_, team) in query(Targeting, Team)}
    return [
        (entity, targeting, transform, by_team[teams.get(entity, ENEMY_TEAM)])
        for entity, (targeting, transform) in query(Targeting, Transform)
    ]


def _choose_target(tick: Tick, targeting: Targeting, here: Vec, candidates: dict[int, Transform]) -> None:
    target, nearest, at = None, targeting.range, here
    for candidate, body in candidates.items():
        if abs(body.x - here[0]) > nearest + 1e-6 and candidate != targeting.target:
            continue  # A quick test that saves the square root.
        gap = distance(here, (body.x, body.y))
        if candidate == targeting.target:
            gap /= targeting.loyalty
        if gap <= nearest:
            target, nearest, at = candidate, gap, (body.x, body.y)
    if target != targeting.target:
        targeting.target, targeting.chosen_at, targeting.last_seen = target, tick.now, None
    targeting.in_sight = target is not None and in_sight(tick[Ground], here, at)
    if target is not None and targeting.in_sight:
        targeting.last_seen, targeting.seen_at = at, tick.now
    elif targeting.last_seen and (
        distance(here, targeting.last_seen) < SEARCH_DISTANCE
        or tick.now > targeting.seen_at + ticks(SEARCH_SECONDS)
    ):
        targeting.last_seen = None
