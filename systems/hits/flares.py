"""The flare: one knight dashes through a friend, and the friend answers with a dash."""

import esper

from components import Dash, Dead, Health, Hurtboxes, Identity, Motion, PlayerControlled, Team, Transform
from components.board import Encounters, Ground
from components.bullets import BulletPool
from components.events import Events, FlareCharged, Flared, HitResolved, PreviousEvents, SparkPassed
from components.level import Level
from components.requests import Hit, Hits
from components.teamwork import FlareCharge, Spark
from components.units import NO_SEAT, Vec, ticks
from systems.boards.teamwork import has_teamwork
from systems.bodies.hurtboxes import AttackArea, opponents_within
from systems.bodies.lookups import attack_id, attacker, is_dashing, living_knights
from systems.bullets.pool import remove_opposing
from systems.physics.geometry import distance_to_segment, toward
from systems.support.system import System
from systems.support.tick import Tick

KNOCKBACK = 9.0
"""Tiles a second."""


class FlareSystem(System):
    """Charge the flare with the party's damage, pass the spark, and set the flare off."""

    reads = (
        PlayerControlled,
        Transform,
        Dead,
        Dash,
        Motion,
        Team,
        Identity,
        Hurtboxes,
        Health,
        Level,
        Ground,
        Encounters,
        PreviousEvents,
        HitResolved,
    )
    writes = (FlareCharge, BulletPool)
    appends = (Hits, FlareCharged, SparkPassed, Flared)

    def process(self, tick: Tick) -> None:
        flare, knights = tick[FlareCharge], living_knights()
        # Outside a fight nobody can set it off, so that it is not wasted by dashing down a passage together.
        if len(knights) < 2 or not tick[Encounters].active or not has_teamwork(tick):
            flare.sparks.clear()
        elif flare.damage < tick.rules.flare.charge:
            _charge(tick, flare)
        else:
            flare.sparks = [
                each for each in flare.sparks if tick.now <= each.passed_at + ticks(tick.rules.flare.window)
            ]
            _pass_sparks(tick, flare, knights)
            _set_off_on_dash(tick, flare, knights)


def _charge(tick: Tick, flare: FlareCharge) -> None:
    for hit in tick[PreviousEvents].of(HitResolved):
        if hit.outcome == "landed" and hit.by_seat != NO_SEAT and hit.means != "blast":
            flare.damage += hit.damage
    if flare.damage >= tick.rules.flare.charge:
        tick[Events].append(FlareCharged())


def _pass_sparks(tick: Tick, flare: FlareCharge, knights: list[tuple[int, int, Vec]]) -> None:
    for giver, from_seat, here in knights:
        if not is_dashing(giver, tick.now):
            continue
        origin = esper.component_for_entity(giver, Motion).origin
        for friend, seat, at in knights:
            holds_one = any(spark.body == friend for spark in flare.sparks)
            if (
                friend != giver
                and not holds_one
                and distance_to_segment(at, origin, here) <= tick.rules.flare.reach
            ):
                flare.sparks.append(Spark(body=friend, from_seat=from_seat, passed_at=tick.now))
                tick[Events].append(SparkPassed(at=at, body=friend, seat=seat, by_seat=from_seat))


def _set_off_on_dash(tick: Tick, flare: FlareCharge, knights: list[tuple[int, int, Vec]]) -> None:
    """A dash that is already under way counts too, so two knights can simply dash into each other."""
    for spark in flare.sparks:
        for knight, seat, at in knights:
            if knight == spark.body and is_dashing(knight, tick.now):
                flare.damage, flare.sparks = 0.0, []
                _explode(tick, knight, at)
                radius = tick.rules.flare.radius
                tick[Events].append(
                    Flared(at=at, body=knight, seat=seat, by_seat=spark.from_seat, radius=radius)
                )
                return


def _explode(tick: Tick, knight: int, centre: Vec) -> None:
    rules, by = tick.rules.flare, attacker(knight)
    remove_opposing(tick[BulletPool], by.team, centre, rules.radius)
    tick[Hits].extend(
        Hit(
            target=target,
            by=by,
            means="blast",
            damage=rules.damage,
            at=at,
            direction=toward(centre, at) or (0.0, 0.0),
            attack_id=attack_id(knight, tick.now),
            hurtbox=hurtbox,
            knockback=KNOCKBACK,
            statuses=rules.statuses,
            breaks_guard=True,
        )
        for _, target, hurtbox, at in opponents_within(
            tick[Ground], [AttackArea(*centre, rules.radius, by.team, centre)]
        )
    )
