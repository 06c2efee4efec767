"""What must hold at the end of every tick, whatever is played."""

from collections.abc import Iterator
from math import isfinite

import numpy as np

from components import Motion, Transform
from components.board import SOLID
from components.events import MatchEnded
from components.level import cells
from systems.support.bullets.pool import live
from systems.support.geometry import touches
from systems.support.ground import NARROWEST, overlaps
from systems.support.query import query
from systems.support.tick import Tick


def violations(tick: Tick) -> list[str]:
    """A line for each invariant that is broken."""
    return [line for check in (_places, _lives, _score, _barriers, _ending) for line in check(tick)]


def _places(tick: Tick) -> Iterator[str]:
    for entity, (body, motion) in query(Transform, Motion):
        if not all(map(isfinite, (body.x, body.y, *body.facing, *body.aim, *motion.velocity))):
            yield f"body {entity} has a NaN"
        elif overlaps(tick.board.ground, (body.x, body.y), NARROWEST - 0.01, SOLID):
            yield f"body {entity} is inside a wall at {body.x:.2f}, {body.y:.2f}"
    if not np.isfinite(live(tick.board.bullets)).all():
        yield "a bullet has a NaN"


def _lives(tick: Tick) -> Iterator[str]:
    lives, resume = tick.lives, tick.settings.resume
    started_with, earlier = (resume.lives, len(resume.deaths)) if resume else (tick.rules.lives.shared, 0)
    paid_for = sum(death.cost_a_life for death in lives.deaths[earlier:])
    if started_with + lives.gained - lives.left != paid_for:
        yield "lives spent do not equal deaths"


def _score(tick: Tick) -> Iterator[str]:
    totals = [0] * len(tick.ledger.totals)
    for entry in tick.ledger.entries:
        totals[entry.seat] += entry.points
    if totals != tick.ledger.totals:
        yield "the score does not equal the ledger"


def _barriers(tick: Tick) -> Iterator[str]:
    board = tick.board
    if active := board.encounters.active:
        flags = np.frombuffer(board.ground.flags, np.uint8).reshape(board.level.tiles.shape)
        for fixture in board.fixtures.each:
            is_round_it = fixture.kind == "barrier" and touches(fixture.area, active.zone.area)
            if is_round_it and not (fixture.active and (flags[cells(fixture.area)] & SOLID).all()):
                yield f"a barrier is open over the live encounter in {active.zone.name}"


def _ending(tick: Tick) -> Iterator[str]:
    endings = sum(isinstance(event, MatchEnded) for event in tick.events)
    if endings != (tick.outcome.result is not None and tick.outcome.tick == tick.run_time):
        yield "the match did not end exactly once"
    if not tick.lives.left and tick.outcome.result != "defeat":
        yield "the party has no lives and has not lost"
