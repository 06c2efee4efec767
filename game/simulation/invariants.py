"""Checks the conditions that must hold at the end of every tick."""

from collections.abc import Iterator
from math import isfinite
from operator import gt

import numpy as np

from components import Health, Motion, PlayerControlled, Stock, Transform
from components.board import SOLID, Encounters, Ground
from components.bullets import BulletPool
from components.events import Died, Events, MatchEnded, Relit, WickWentOut
from components.fixtures import GroundPatch, ZoneLock
from components.level import Level
from components.offers import Offers
from components.run import Inventory, Ledger, Lives, Outcome
from components.teamwork import Wicks
from components.units import NO_SEAT
from components.versus import Decision, Scoreboard
from systems.bodies.lookups import living_knights
from systems.bullets.pool import live
from systems.physics.geometry import touches
from systems.physics.ground import overlaps
from systems.physics.limits import MIN_RADIUS
from systems.run_status.currencies import Currency
from systems.run_status.history import lives_spent
from systems.run_status.versus_limits import kill_limit, time_left
from systems.support.query import query
from systems.support.tick import Tick
from systems.triggers.relics import Relic


def violations(tick: Tick) -> list[str]:
    """A line for each invariant that is broken."""
    checks = _positions, _lives, _knights, _score, _barriers, _ending, _inventory, _picks, _shops, _versus
    return [line for check in checks for line in check(tick)]


def _positions(tick: Tick) -> Iterator[str]:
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


def _knights(tick: Tick) -> Iterator[str]:
    seats = [seat for _, seat, _ in living_knights()]
    if len(seats) != len(set(seats)):
        yield "a seat has two knights"
    if tick[Outcome].result:
        return
    for wick in tick[Wicks].lit:
        if any(event.seat == wick.seat for event in tick[Events].of(Relit, WickWentOut)):
            continue
        if wick.seat in seats:
            yield f"seat {wick.seat} has a wick, and also a knight or another wick"
        if wick.state != "burning" or not 0 < wick.ticks_left <= wick.burn_ticks:
            yield f"seat {wick.seat}'s wick is {wick.state}, with {wick.ticks_left} ticks left"
        seats.append(wick.seat)


def _inventory(tick: Tick) -> Iterator[str]:
    for name, amount in tick[Inventory].currencies.items():
        if not 0 < amount <= tick.definitions[Currency][name].limit:
            yield f"the party has {amount} {name}"
    relics = tick.definitions[Relic]
    pairs = [(name, relic.pair_of) for name, relic in relics.items() if relic.pair_of]
    for seat, names in enumerate(tick[Inventory].relics):
        if not names:
            continue
        held = set(names)
        if len(held) < len(names) or sum(bool(relics[name].gun) for name in names) > 1:
            yield f"seat {seat} has a relic twice, or two guns"
        if any((name in held) != held.issuperset(halves) for name, halves in pairs):
            yield f"seat {seat}'s pairs do not match its relics"


def _picks(tick: Tick) -> Iterator[str]:
    offers = tick[Offers]
    if max(offers.allowed) > len(offers.rounds) or any(map(gt, offers.taken, offers.allowed)):
        yield "a seat has had more picks than the party has earned"
    if not offers.open or tick[Outcome].result:
        return
    if not offers.in_progress or len({offer.seat for offer in offers.open}) < len(offers.open):
        yield "an offer is open outside a round, or a seat has two"
    for offer in offers.open:
        held = tick[Inventory].relics[offer.seat] if offer.taken_at is None else ()
        is_unfit = any(name in held or tick.settings.is_locked("relics", name) for name in offer.relics)
        if is_unfit or len(set(offer.relics)) < len(offer.relics):
            yield f"seat {offer.seat} is offered a relic that it holds, a locked one, or the same one twice"
    is_settled = all(offer.opened_at < tick.now for offer in offers.open)
    if is_settled and any(event.seat != NO_SEAT for event in tick[Events].of(Died)):
        yield "a knight died while relics were being picked"


def _shops(tick: Tick) -> Iterator[str]:
    stocked = [stock.relic for _, (stock,) in query(Stock) if stock.relic]
    if len(set(stocked)) < len(stocked) or any(tick.settings.is_locked("relics", name) for name in stocked):
        yield "a shop sells a locked relic, or the same one twice"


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
            borders_the_fight = touches(fixture.area, active.zone.area)
            if borders_the_fight and not (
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
    for entity, (_, health) in query(PlayerControlled, Health):
        if not 0 < health.points <= health.full:
            yield f"knight {entity} has {health.points} points of health"
