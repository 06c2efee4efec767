"""The ledger and the multipliers."""

import esper

from components import Bounty, Dead, Identity, Multiplier, Pilot, Seat, Transform
from components.board import Encounters, Whereabouts
from components.events import Scored
from components.requests import Awards
from components.run import MULTIPLIER_ONE, Ledger, LedgerEntry, Outcome
from components.units import NO_SEAT, Vec, ticks
from systems.support.bodies import living_knights, position
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick


class ScoreSystem(System):
    """Pay bounties and awards into the ledger, and raise and drain the multipliers."""

    reads = (Dead, Bounty, Seat, Transform, Encounters, Whereabouts, Outcome, Pilot)
    writes = (Ledger, Multiplier, Awards)
    appends = (Scored,)

    def process(self, tick: Tick) -> None:
        multipliers = [multiplier for _, (_, multiplier) in query(Seat, Multiplier)]
        if tick.board.encounters.active and not tick.outcome.result:
            _drain(tick, multipliers)
        for entity, (dead,) in query(Dead):
            if dead.killer != NO_SEAT and not tick.outcome.result:
                _pay_bounty(tick, entity, dead.killer, multipliers[dead.killer])
        for award in () if tick.outcome.result else tick.gifts.awards:
            at = next((at for _, seat, at in living_knights() if seat == award.seat), None)
            _pay(tick, award.seat, award.source, award.points, at, kill=False)
        tick.gifts.awards.clear()


def _drain(tick: Tick, multipliers: list[Multiplier]) -> None:
    patience, interval = ticks(tick.rules.score.patience), ticks(tick.rules.score.drain_interval)
    for multiplier in multipliers:
        multiplier.idle_ticks += 1
        if multiplier.idle_ticks > patience and (multiplier.idle_ticks - patience) % interval == 0:
            multiplier.hundredths = max(MULTIPLIER_ONE, multiplier.hundredths - 1)


def _pay_bounty(tick: Tick, victim: int, seat: int, multiplier: Multiplier) -> None:
    bounty, rules = esper.try_component(victim, Bounty), tick.rules.score
    points = bounty.score * multiplier.hundredths // MULTIPLIER_ONE if bounty else 0
    _pay(
        tick,
        seat,
        esper.component_for_entity(victim, Identity).archetype,
        points,
        position(victim),
        kill=True,
    )
    multiplier.hundredths = min(rules.cap, multiplier.hundredths + rules.per_kill)
    multiplier.idle_ticks = 0


def _pay(tick: Tick, seat: int, source: str, points: int, at: Vec | None, *, kill: bool) -> None:
    tick.ledger.entries.append(
        LedgerEntry(tick.run_time, seat, tick.board.whereabouts.zone, source, points, kill)
    )
    tick.ledger.totals[seat] += points
    if points:
        tick.events.append(Scored(at=at, seat=seat, points=points))
