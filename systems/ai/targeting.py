"""Whom each enemy is after."""

from components import Dead, Pilot, Targeting, Transform
from components.board import Ground
from components.run import Outcome
from components.units import Vec, ticks
from systems.support.bodies import living_knights
from systems.support.geometry import distance
from systems.support.ground import in_sight
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick

SEARCHED = 1.0
"""Tiles from where a target was last seen at which that spot counts as searched."""
SEARCH_SECONDS = 4.0


class TargetingSystem(System):
    """Drop a dead target at once, and look round for the nearest knight at intervals."""

    reads = (Transform, Pilot, Ground, Outcome, Dead)
    writes = (Targeting,)

    def process(self, tick: Tick) -> None:
        now = tick.now
        knights = {} if tick.outcome.result else {entity: at for entity, _, at in living_knights()}
        for entity, (targeting, transform) in query(Targeting, Transform):
            if now >= targeting.looks_at or (
                targeting.target not in knights and targeting.target is not None
            ):
                interval = ticks(targeting.interval)
                targeting.looks_at = now + interval - (now + entity) % interval
                _look_round(tick, targeting, (transform.x, transform.y), knights)


def _look_round(tick: Tick, targeting: Targeting, here: Vec, knights: dict[int, Vec]) -> None:
    target, nearest = None, targeting.range
    for knight, at in knights.items():
        gap = distance(here, at)
        if knight == targeting.target:
            gap /= targeting.loyalty
        if gap <= nearest:
            target, nearest = knight, gap
    if target != targeting.target:
        targeting.target, targeting.chosen_at, targeting.last_seen = target, tick.now, None
    targeting.in_sight = target is not None and in_sight(tick.board.ground, here, knights[target])
    if target is not None and targeting.in_sight:
        targeting.last_seen, targeting.seen_at = knights[target], tick.now
    elif targeting.last_seen and (
        distance(here, targeting.last_seen) < SEARCHED or tick.now > targeting.seen_at + ticks(SEARCH_SECONDS)
    ):
        targeting.last_seen = None
