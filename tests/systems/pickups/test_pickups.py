"""The four pickups: what they give, when they are refused, and when they return."""

from itertools import pairwise

import pytest

from components import Bounty, Guard, Multiplier, events
from components.level import Prop
from game.testing.arena import move
from systems.support.query import query
from systems.weapons import WeaponPlan, constraints, spawners
from tests.systems.staging import (
    DASH,
    FIRE,
    MIDDLE,
    actor,
    collect,
    dummy,
    fight,
    kill_enemies,
    knight_dies,
    lost,
    marks,
    of,
    ticks_until,
)


def placed(arena, archetype, **level):
    arena.open(props=(Prop(archetype=archetype, at=MIDDLE),), **level)
    return next(each.id for each in arena.scene.actors if each.archetype == archetype)


def take_and_step_off(arena):
    arena.knight(at=MIDDLE)
    assert of(arena.step(), events.Collected)
    arena.knight(at=(5, 5))


def test_a_shield_lasts_until_it_is_spent(arena):
    collect(arena, "shield")
    arena.step(ticks=700)

    knight_dies(arena)

    assert (arena.scene.hud.lives, arena.scene.seats[0].shield) == (5, 0)


@pytest.mark.parametrize("name", ["power_shot", "enhanced_dash"])
def test_a_buff_lasts_ten_seconds_and_signals_its_last_two(arena, name):
    collect(arena, name)
    assert [(buff.ticks_left, buff.ending) for buff in arena.scene.seats[0].buffs] == [(600, False)]

    assert ticks_until(arena, events.BuffEnding) == 480
    assert [(buff.ticks_left, buff.ending) for buff in arena.scene.seats[0].buffs] == [(120, True)]
    assert ticks_until(arena, events.BuffEnded) == 120


def test_fire_held_across_either_swap_goes_on_at_the_rate_of_the_weapon_in_hand(arena):
    def gun(interval, sound):
        return WeaponPlan(
            constraints=(constraints.Cadence(interval=interval),), spawner=spawners.Single(), sound=sound
        )

    slow, fast = "lance", "power_lance"
    arena.define("weapons", lance=gun(0.5, slow), power_lance=gun(0.2, fast))
    fired = []

    for tick in range(700):
        if tick == 35:
            arena.spawn("power_shot", arena.position(arena.knight()))
        fired += [(tick, shot.sound) for shot in of(arena.step(FIRE), events.ShotFired)]

    assert {(sound, now - last) for (last, _), (now, sound) in pairwise(fired)} == {
        (slow, 30),
        (fast, 12),
    }
    assert (fired[2], fired[-1][1]) == ((42, fast), slow)


def test_power_shot_is_a_stronger_weapon(arena):
    def damage(pickup):
        arena.open(start=MIDDLE)
        collect(arena, pickup)
        target = dummy(arena, (18.5, 8.5))
        arena.step(FIRE, ticks=120)
        return lost(arena, target)

    assert damage("power_shot") > damage("matchstick") > 0


def test_enhanced_dash_fills_two_charges_on_pickup_and_clamps_them_on_expiry(arena):
    arena.step(DASH)

    collect(arena, "enhanced_dash")
    arena.step()
    assert arena.scene.seats[0].dash_charges == 2

    arena.until(events.BuffEnded)
    assert len(of(arena.step(DASH, ticks=25), events.Dashed)) == 1


@pytest.mark.parametrize(("aside", "killed"), [(0, True), (1.24, True), (1.26, False)])
def test_an_enhanced_dash_kills_within_075_of_a_hurtboxs_edge_once_for_score(arena, aside, killed):
    arena.knight(at=MIDDLE)
    collect(arena, "enhanced_dash")
    for x in 11.6, 13.3:
        dummy(arena, (x, 8.5 + aside), Bounty(score=100), Guard(arc=360))

    arena.step(move(1, 0, dash=True))
    arena.step(ticks=15)

    assert len(arena.seen(events.HitResolved)) == len(arena.match.summary().ledger) == 2 * killed


def test_a_matchstick_is_25_points_whatever_the_multiplier_and_is_never_refused(arena):
    arena.match.enter()
    query(Multiplier)[0][1][0].hundredths = 300

    collect(arena, "matchstick")
    collect(arena, "matchstick")

    assert arena.scene.seats[0].score == 50


@pytest.mark.parametrize(
    ("name", "why"), [("shield", "shielded"), ("power_shot", "active"), ("enhanced_dash", "active")]
)
def test_a_refused_pickup_stays_and_shows_why(arena, name, why):
    pickup = placed(arena, name)
    collect(arena, name)
    arena.knight(at=MIDDLE)

    happened = arena.step(ticks=10)

    assert [event.reason for event in of(happened, events.Refused)] == [why]
    assert (actor(arena, pickup).label, marks(arena, pickup)) == (why, ())


def test_of_two_shields_touched_on_one_tick_one_stays(arena):
    arena.spawn("shield", arena.position(arena.knight()))

    assert len(of(collect(arena, "shield"), events.Collected)) == 1


@pytest.mark.parametrize("nearer", [0, 1])
def test_of_two_knights_on_one_tick_the_nearer_collects_once(arena, nearer):
    placed(arena, "matchstick", players=2)
    arena.knight(seat=nearer, at=(10.7, 8.5))
    arena.knight(seat=1 - nearer, at=(10.2, 8.5))

    assert [event.seat for event in of(arena.step(ticks=10), events.Collected)] == [nearer]


def test_a_pickup_that_the_nearer_knight_is_refused_goes_to_the_other(arena):
    placed(arena, "shield", players=2)
    collect(arena, "shield")
    arena.knight(at=MIDDLE)
    arena.knight(seat=1, at=(10.9, 8.5))

    assert [event.seat for event in of(arena.step(), events.Collected)] == [1]


@pytest.mark.parametrize("name", ["shield", "power_shot", "enhanced_dash"])
def test_a_pickup_returns_after_twelve_seconds(arena, name):
    pickup = placed(arena, name)
    take_and_step_off(arena)

    arena.step(ticks=719)
    assert "absent" in marks(arena, pickup)
    arena.step()
    assert "absent" not in marks(arena, pickup)


def test_a_pickup_does_not_return_for_a_knight_who_has_stood_on_it_ever_since(arena):
    placed(arena, "power_shot", start=MIDDLE)

    assert len(of(arena.step(ticks=760), events.Collected)) == 1
    arena.knight(at=(5, 5))
    arena.step()
    take_and_step_off(arena)


def test_a_matchstick_returns_at_most_once_a_wave(arena):
    pickup = placed(arena, "matchstick", zones=(fight(1, 1),))
    arena.until(events.Arrived)
    take_and_step_off(arena)

    arena.step(ticks=760)
    assert "absent" in marks(arena, pickup)
    kill_enemies(arena, until=events.WaveBegan)
    arena.step()
    assert "absent" not in marks(arena, pickup)
