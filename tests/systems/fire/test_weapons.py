"""Constraints, spawners and modifiers."""

from itertools import pairwise

import pytest
from pytest import approx

from components import events
from components.bullets import BulletPool
from game.testing.arena import aim
from systems.bullets.shot import Projectile
from systems.weapons import constraints, modifiers, spawners
from tests.systems.staging import FIRE, arm, dummy, floor, lost, of, shots

Cadence, Ammunition = constraints.Cadence, constraints.Ammunition


def firing_ticks(arena, length, held=lambda tick: True):
    return [n for n in range(length) if of(arena.step(aim(1, 0, fire=held(n))), events.ShotFired)]


def damages(arena, length):
    arena.step(FIRE, ticks=length)
    return [shot.damage for shot in shots(arena)]


def test_holding_fire_shoots_at_once_and_then_at_the_interval(arena):
    arm(arena, Cadence(interval=0.25))

    assert firing_ticks(arena, 50) == [0, 15, 30, 45]


@pytest.mark.parametrize("period", [2, 3, 7, 14, 16])
def test_tapping_is_never_faster_than_holding(arena, period):
    arm(arena, Cadence(interval=0.25))

    fired = firing_ticks(arena, 70, lambda tick: tick % period == 0)

    assert min(later - earlier for earlier, later in pairwise(fired)) >= 15


@pytest.mark.parametrize(
    ("spawner", "angles"),
    [
        (spawners.Single(), [0]),
        (spawners.Spread(count=1, angle=40), [0]),
        (spawners.Spread(count=2, angle=40), [-20, 20]),
        (spawners.Spread(count=5, angle=40), [-20, -10, 0, 10, 20]),
        (spawners.Ring(count=3), [0, 120, -120]),
        (spawners.Burst(volleys=3, gap=0.05), [0, 0, 0]),
        (spawners.Spiral(count=1, volleys=4, turn=15, gap=0.05), [0, 15, 30, 45]),
    ],
)
def test_one_pull_fires_the_spawners_pattern_about_the_aim(arena, spawner, angles):
    arm(arena, spawner=spawner)

    arena.step(FIRE)
    arena.step(ticks=15)

    assert [shot.angle for shot in shots(arena)] == approx(angles, abs=0.01)


def test_a_burst_keeps_its_gap_after_the_trigger_is_let_go(arena):
    arm(arena, spawner=spawners.Burst(volleys=3, gap=0.1))

    assert firing_ticks(arena, 30, lambda tick: tick == 0) == [0, 6, 12]


def test_shots_start_at_the_muzzle(arena):
    arm(arena, spawner=spawners.Single(muzzle=1.5, projectile=Projectile(speed=6)))

    arena.step(FIRE)

    assert shots(arena)[0][:2] == approx((10.5 + 1.5 + 0.1, 8.5))


def test_shots_cannot_start_beyond_a_wall(arena):
    arm(arena, spawner=spawners.Single(muzzle=3), rows=floor(("#", 11, 1, 1, 15)))

    arena.step(FIRE, ticks=5)

    assert arena.seen(events.ShotFired)
    assert all(shot.x < 11 for shot in shots(arena))


def test_a_shot_hits_an_enemy_pressed_against_the_shooter(arena):
    arm(arena, spawner=spawners.Single(muzzle=2))
    enemy = dummy(arena, (10.6, 8.5))

    arena.step(FIRE)

    assert lost(arena, enemy) == 1


def test_ammunition_runs_out_and_reloads_whole(arena):
    arm(arena, Cadence(interval=0.1), Ammunition(capacity=3, reload=1))

    assert firing_ticks(arena, 100) == [0, 6, 12, 72, 78, 84]


def test_ammunition_can_come_back_one_by_one(arena):
    arm(arena, Ammunition(capacity=3, reload=0.5, one_by_one=True))

    assert firing_ticks(arena, 70) == [0, 1, 2, 32, 62]


def test_heat_jams_a_weapon_for_its_stated_time(arena):
    arm(arena, constraints.Heat(per_shot=0.4, cooling=0.6, jam=1))

    fired = firing_ticks(arena, 80)

    assert fired[:3] == [0, 1, 2]
    assert fired[3] - fired[2] in (60, 61)


def test_a_weapon_fired_slowly_never_overheats(arena):
    arm(arena, Cadence(interval=0.5), constraints.Heat(per_shot=0.4, cooling=1))

    assert firing_ticks(arena, 151) == list(range(0, 151, 30))


def test_a_charge_up_fires_when_full_and_starts_over_when_let_go(arena):
    arm(arena, constraints.ChargeUp(duration=0.5))

    assert firing_ticks(arena, 60, lambda tick: tick != 19) == [50]


def test_the_first_constraint_to_fail_stops_the_shot_with_nothing_spent(arena):
    arm(arena, Ammunition(capacity=3, reload=60), Cadence(interval=0.25))

    assert firing_ticks(arena, 70) == [0, 15, 30]


def test_constraints_run_in_order(arena):
    arm(arena, Cadence(interval=0.5), constraints.ChargeUp(duration=0.25))
    cadence_first = firing_ticks(arena, 70)
    arm(arena, constraints.ChargeUp(duration=0.25), Cadence(interval=0.5))

    assert (cadence_first, firing_ticks(arena, 70)) == ([15, 60], [15, 45])


def test_each_modifier_passes_over_the_bullets_that_earlier_ones_added(arena):
    arm(arena, changes=(modifiers.ExtraShots(count=2), modifiers.Multiply(damage=2)))

    assert damages(arena, 1) == [2, 2, 2]


def test_a_modifier_can_act_on_every_third_bullet(arena):
    arm(arena, changes=(modifiers.Multiply(damage=5, constraints=(constraints.Every(nth=3),)),))

    assert damages(arena, 7) == [1, 1, 5, 1, 1, 5, 1]


def test_a_modifier_can_have_a_cadence_of_its_own(arena):
    arm(
        arena,
        Cadence(interval=0.1),
        changes=(modifiers.Multiply(damage=5, constraints=(Cadence(interval=0.4),)),),
    )

    assert damages(arena, 31) == [5, 1, 1, 1, 5, 1]


def test_a_modifier_can_expire(arena):
    arm(arena, Cadence(interval=0.1), changes=(modifiers.Multiply(damage=5, lasts=0.3),))

    assert damages(arena, 31) == [5, 5, 5, 1, 1, 1]


def test_a_new_kind_of_modifier_is_one_small_class(arena, request):
    class Backward(modifiers.Modifier):
        def change(self, shot):
            shot.direction = -shot.direction[0], -shot.direction[1]

    # A class outlives its test, and later tests would find it among the kinds unless it were abstract.
    request.addfinalizer(lambda: setattr(Backward, "__abstractmethods__", {"change"}))
    arm(arena, changes=(Backward(),))

    arena.step(FIRE)

    assert abs(shots(arena)[0].angle) == 180


def test_a_chain_of_splits_is_bounded_however_many_effects_ask_for_it(arena):
    arm(
        arena,
        changes=(modifiers.Split(generations=3),) * 9,
        rows=floor(("#", 9, 1, 1, 15), ("#", 11, 1, 1, 15)),
    )

    arena.step(FIRE)
    arena.step(ticks=200)

    assert (arena.state[BulletPool].next_id - 1, shots(arena)) == (15, [])
