"""What must hold at the end of every tick, whatever is played."""

from collections.abc import Iterator
from math import isfinite

import numpy as np

from components import Motion, Transform
from components.board import SOLID, Encounters, Ground
from components.bullets import BulletPool
from components.events import Events, MatchEnded
from components.fixtures import GroundPatch, ZoneLock
from components.level import Level, cells
from components.run import Ledger, Lives, Outcome
from systems.bullets.pool import live
from systems.physics.geometry import touches
from systems.physics.ground import MIN_RADIUS, overlaps
from systems.support.query import query
from systems.support.tick import Tick


def violations(tick: Tick) -> list[str]:
    """A line for each invariant that is broken."""
    return [line for check in (_places, _lives, _score, _barriers, _ending) for line in check(tick)]


def _places(tick: Tick) -> Iterator[str]:
    for entity, (body, motion) in query(Transform, Motion):
        if not all(map(isfinite, (body.x, body.y, *body.facing, *body.aim, *motion.velocity))):
            yield f"body {entity} has a NaN"
        elif overlaps(tick[Ground], (body.x, body.y), MIN_RADIUS - 0.01, SOLID):
            yield f"body {entity} is inside a wall at {body.x:.2f}, {body.y:.2f}"
    if not np.isfinite(live(tick[BulletPool])).all():
        yield "a bullet has a NaN"


def _lives(tick: Tick) -> Iterator[str]:
    lives, resume = tick[Lives], tick.settings.resume
    started_with, earlier = (resume.lives, len(resume.deaths)) if resume else (tick.rules.lives.shared, 0)
    paid_for = sum(death.cost_a_life for death in lives.deaths[earlier:])
    if started_with + lives.gained - lives.left != paid_for:
        yield "lives spent do not equal deaths"


def _score(tick: Tick) -> Iterator[str]:
    totals = [0] * len(tick[Ledger].totals)
    for entry in tick[Ledger].entries:
        totals[entry.seat] += entry.points
    if totals != tick[Ledger].totals:
        yield "the score does not equal the ledger"


def _barriers(tick: Tick) -> Iterator[str]:
    if active := tick[Encounters].active:
        flags = np.frombuffer(tick[Ground].flags, np.uint8).reshape(tick[Level].tiles.shape)
        for _, (fixture, _) in query(GroundPatch, ZoneLock):
            is_round_it = touches(fixture.area, active.zone.area)
            if is_round_it and not (fixture.active and (flags[cells(fixture.area)] & SOLID).all()):
                yield f"a barrier is open over the live encounter in {active.zone.name}"


def _ending(tick: Tick) -> Iterator[str]:
    endings = sum(isinstance(event, MatchEnded) for event in tick[Events])
    if endings != (tick[Outcome].result is not None and tick[Outcome].tick == tick.run_time):
        yield "the match did not end exactly once"
    if not tick[Lives].left and tick[Outcome].result != "defeat":
        yield "the party has no lives and has not lost"
