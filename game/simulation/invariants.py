"""Checks the conditions that must hold at the end of every tick."""

from collections.abc import Iterator
from math import isfinite

import numpy as np

from components import Health, Motion, PlayerControlled, Transform
from components.board import SOLID, Encounters, Ground
from components.bullets import BulletPool
from components.events import Events, MatchEnded
from components.fixtures import GroundPatch, ZoneLock
from components.level import Level
from components.run import Ledger, Lives, Outcome
from components.versus import Decision, Scoreboard
from systems.bullets.pool import live
from systems.history import lives_spent
from systems.match_limits import kill_limit, time_left
from systems.physics.geometry import touches
from systems.physics.ground import overlaps
from systems.physics.limits import MIN_RADIUS
from systems.support.query import query
from systems.support.tick import Tick


def violations(tick: Tick) -> list[str]:
    """A line for each invariant that is broken."""
    return [line for check in (_places, _lives, _score, _barriers, _ending, _versus) for line in check(tick)]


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
    started_with, earlier = (resume.lives, resume.deaths) if resume else (tick.rules.lives.shared, ())
    paid_for = lives_spent(lives.deaths) - lives_spent(earlier)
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
            if is_round_it and not (
                fixture.active and (flags[tick[Ground].grid.cells(fixture.area)] & SOLID).all()
            ):
                yield f"a barrier is open over the live encounter in {active.zone.name}"


def _ending(tick: Tick) -> Iterator[str]:
    endings = sum(isinstance(event, MatchEnded) for event in tick[Events])
    if endings != (tick[Outcome].result is not None and tick[Outcome].tick == tick.run_time):
        yield "the match did not end exactly once"
    if not tick[Lives].left and tick[Outcome].result != "defeat":
        yield "the party has no lives and has not lost"


def _versus(tick: Tick) -> Iterator[str]:
    if not tick.mode.versus:
        return
    board, winner = tick[Scoreboard], tick[Decision].winner
    for team, score in enumerate(board.team_scores):
        if score != sum(tally.deaths for tally in board.seats[1 - team :: 2]):
            yield f"team {team}'s score does not equal the other team's deaths"
        if score < sum(tally.kills for tally in board.seats[team::2]):
            yield f"team {team} has more kills than points"
    if sum(board.team_scores) != len(tick[Lives].deaths):
        yield "the scores do not add up to the deaths"
    sun, moon = board.team_scores
    is_due = max(sun, moon) >= kill_limit(tick) or not time_left(tick, tick[Outcome].tick or tick.now)
    if winner != (int(moon > sun) if is_due and sun != moon else None):
        yield f"the winner is {winner} at {sun} to {moon}"
    seats = [player.seat for _, (player,) in query(PlayerControlled)]
    if len(seats) != len(set(seats)):
        yield "a seat has two knights"
    for entity, (_, health) in query(PlayerControlled, Health):
        if not 0 < health.points <= health.full:
            yield f"knight {entity} has {health.points} points of health"
