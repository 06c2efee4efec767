"""Adds points to the ledger, and updates each player's multiplier."""

import esper

from components import Boss, Bounty, Dead, Identity, Multiplier, PlayerControlled, Seat, Transform
from components.board import Encounters, ZoneTracker
from components.events import Events, Scored
from components.requests import Awards, BossWound, BossWounds
from components.run import MULTIPLIER_ONE, Ledger, LedgerEntry
from components.units import NO_SEAT, Vec, ticks
from systems.bodies.lookups import knight_position, position
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick


class ScoreSystem(System):
    """Pay bounties and awards into the ledger, and raise and drain the multipliers."""

    reads = (
        Boss,
        BossWounds,
        Dead,
        Seat,
        Bounty,
        Identity,
        Transform,
        PlayerControlled,
        Encounters,
        ZoneTracker,
    )
    writes = (Ledger, Multiplier, Awards)
    appends = (Scored,)

    def process(self, tick: Tick) -> None:
        multipliers, bosses = [multiplier for _, (_, multiplier) in query(Seat, Multiplier)], query(Boss)
        is_resting = bosses and any(tick.now < boss.rests_until for _, (boss,) in bosses)
        if tick[Encounters].active and not is_resting:
            _drain(tick, multipliers)
        for wound in tick[BossWounds]:
            if wound.seat != NO_SEAT:
                _pay_wound(tick, wound, multipliers[wound.seat])
        for entity, (dead,) in query(Dead):
            if dead.killer != NO_SEAT:
                _pay_bounty(tick, entity, dead.killer, multipliers[dead.killer])
        for award in tick[Awards]:
            _pay(tick, award.seat, award.source, award.points, knight_position(award.seat), kill=False)
        tick[Awards].clear()


def _drain(tick: Tick, multipliers: list[Multiplier]) -> None:
    patience, interval = ticks(tick.rules.score.patience), ticks(tick.rules.score.drain_interval)
    for multiplier in multipliers:
        multiplier.idle_ticks += 1
        if multiplier.idle_ticks > patience and (multiplier.idle_ticks - patience) % interval == 0:
            multiplier.hundredths = max(MULTIPLIER_ONE, multiplier.hundredths - 1)


def _pay_wound(tick: Tick, wound: BossWound, multiplier: Multiplier) -> None:
    rules = tick.rules.score
    multiplier.idle_ticks = 0
    steps, multiplier.boss_damage = divmod(multiplier.boss_damage + wound.fraction, rules.boss_step)
    if steps:
        points = int(steps) * rules.boss_points * multiplier.hundredths // MULTIPLIER_ONE
        archetype = esper.component_for_entity(wound.boss, Identity).archetype
        _pay(tick, wound.seat, archetype, points, position(wound.boss), kill=False)
        multiplier.hundredths = min(rules.cap, multiplier.hundredths + int(steps) * rules.per_kill)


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
    tick[Ledger].entries.append(
        LedgerEntry(tick.run_time, seat, tick[ZoneTracker].zone, source, points, kill)
    )
    tick[Ledger].totals[seat] += points
    if points:
        tick[Events].append(Scored(at=at, seat=seat, points=points))
