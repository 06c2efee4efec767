"""What must hold at the end of every tick, whatever is played."""

from math import isfinite

import numpy as np

from components import Motion, Transform
from components.board import SOLID
from components.events import MatchEnded
from systems.support.bullets.pool import live
from systems.support.geometry import touches
from systems.support.ground import NARROWEST, overlaps
from systems.support.query import query
from systems.support.tick import Tick


def violations(tick: Tick) -> list[str]:
    """A line for each invariant that is broken."""
    board, found = tick.board, []
    for entity, (body, motion) in query(Transform, Motion):
        if not all(map(isfinite, (body.x, body.y, *body.facing, *body.aim, *motion.velocity))):
            found.append(f"body {entity} has a NaN")
        elif overlaps(board.ground, (body.x, body.y), NARROWEST - 0.01, SOLID):
            found.append(f"body {entity} is inside a wall at {body.x:.2f}, {body.y:.2f}")
    if not np.isfinite(live(board.bullets)).all():
        found.append("a bullet has a NaN")

    resume = tick.settings.resume
    started_with, earlier = (resume.lives, len(resume.deaths)) if resume else (tick.rules.lives.shared, 0)
    paid_for = sum(death.cost_a_life for death in tick.lives.deaths[earlier:])
    if started_with + tick.lives.gained - tick.lives.left != paid_for:
        found.append("lives spent do not equal deaths")

    totals = [0] * len(tick.ledger.totals)
    for entry in tick.ledger.entries:
        totals[entry.seat] += entry.points
    if totals != tick.ledger.totals:
        found.append("the score does not equal the ledger")

    if active := board.encounters.active:
        barriers = [fixture for fixture in board.fixtures.each if fixture.kind == "barrier"]
        if any(touches(barrier.area, active.zone.area) and not barrier.active for barrier in barriers):
            found.append(f"a barrier is open over the live encounter in {active.zone.name}")

    endings = sum(isinstance(event, MatchEnded) for event in tick.events)
    if endings != (tick.outcome.result is not None and tick.outcome.tick == tick.run_time):
        found.append("the match did not end exactly once")
    if not tick.lives.left and tick.outcome.result != "defeat":
        found.append("the party has no lives and has not lost")
    return found
