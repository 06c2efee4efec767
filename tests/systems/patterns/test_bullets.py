"""Paths, lifetimes, bursts, walls, layers and orbits."""

import math

import pytest

from components import Brain, Command, events
from components.bullets import BulletPool, PathStep
from game.testing.arena import aim
from systems.bullets.shot import Projectile
from systems.weapons.spawners import Single, WallSpawner
from tests.systems.patterns.shooting import GUNNER, fired, gunner, knight_deaths
from tests.systems.staging import actor, angle_to, floor, shots, slay, ticks_until, watch


def test_a_step_reaches_its_speed_evenly_and_the_bullet_then_keeps_it(arena):
    arena.hostile_shot((5, 12), speed=2.0, path=(PathStep(seconds=1.0, speed=8.0),))

    speeds = watch(arena, 90, lambda: shots(arena)[0].speed)

    assert [speeds[29], speeds[59], speeds[89]] == pytest.approx([5, 8, 8])


def test_a_gentle_curve_turns_by_its_rate_and_keeps_its_speed(arena):
    arena.hostile_shot((5, 8), speed=3.0, path=(PathStep(seconds=2.0, curve=1.0),))
    arena.step(ticks=150)

    assert shots(arena)[0][2:4] == pytest.approx((2, 3))


def test_a_bullet_waits_where_it_is_fired_and_still_flies_its_whole_range(arena):
    arena.hostile_shot((5, 12), speed=6.0, wait=1.0, range=3.0)

    places = [found[0].x for found in watch(arena, 120, lambda: shots(arena)) if found]

    assert places[59] == pytest.approx(5, abs=0.001)
    assert places[-1] == pytest.approx(7.8, abs=0.001)  # Fired a tick early; its last step is unseen.


def test_a_bullet_that_stands_still_hurts_and_ends_by_time(arena):
    for x in 10, 20:
        arena.hostile_shot((x, 12), path=(PathStep(speed=0.0),), lifetime=1.0)
    arena.step(ticks=30)
    arena.knight(at=(10, 12))

    assert watch(arena, 30, lambda: len(shots(arena))) == [1] * 28 + [0] * 2
    assert knight_deaths(arena) == ["scorpion"]


def test_a_bullet_that_speeds_up_never_passes_a_wall(arena):
    arena.open(floor(("#", 15, 1, 1, 15)))
    arena.hostile_shot((5, 12), speed=1.0, path=(PathStep(seconds=0.1, speed=600.0),))

    assert max(shot.x for found in watch(arena, 20, lambda: shots(arena)) for shot in found) < 15


def test_stopped_bullets_aim_at_where_the_knight_is_by_then(arena):
    fired(arena, "ambush")
    arena.knight(at=(20, 3))
    arena.step(ticks=70)

    assert len(shots(arena)) == 10
    assert [shot[2] for shot in shots(arena)] == [
        pytest.approx(angle_to(shot[:2], (20, 3)), abs=0.01) for shot in shots(arena)
    ]


def test_a_burst_kills_in_the_name_of_an_enemy_that_has_died_since(arena):
    slay(arena, fired(arena, "firework"))

    assert arena.until(events.ShotFired).count == 12
    arena.step(ticks=70)
    assert knight_deaths(arena) == ["scorpion"]


@pytest.mark.parametrize(("direction", "bursts"), [((0.0, 1.0), 1), ((1.0, 0.0), 0)])
def test_a_bullet_bursts_on_a_wall_but_not_on_a_body(arena, direction, bursts):
    arena.knight(at=(12, 14))
    arena.hostile_shot((10, 14), direction, speed=9.0, bursts_into="sparks")
    arena.step(ticks=20)

    assert len(arena.seen(events.ShotFired)) == bursts


def test_an_enemys_bullet_does_not_burst_off_screen(arena):
    arena.open(floor(width=90))
    arena.hostile_shot((80, 8), lifetime=0.1, bursts_into="sparks")
    arena.step(ticks=20)

    assert shots(arena) == []


@pytest.mark.parametrize(("opening_at", "deaths"), [(0.0, []), (3.0, ["scorpion"])])
def test_a_wall_spares_only_its_opening(arena, opening_at, deaths):
    fired(arena, WallSpawner(opening_at=(opening_at,)))
    arena.step(ticks=90)

    assert knight_deaths(arena) == deaths


def test_terrain_cuts_a_wall_short(arena):
    fired(arena, WallSpawner(width=40.0), rows=floor(("#", 1, 11, 28, 1)))

    assert max(shot.y for shot in shots(arena)) < 11


def test_every_row_of_a_wall_starts_on_a_line_that_was_marked_for_the_least_warning(arena):
    gunner(arena, "breakwater", knight=(25.0, 8.5))
    marked, rows = [], 0
    while rows < 3:
        before = {round(shot.y, 3) for shot in shots(arena) if shot.x < 11.3}
        if any(isinstance(event, events.ShotFired) for event in arena.step()):
            rows += 1
            for y in {round(shot.y, 3) for shot in shots(arena) if shot.x < 11.3} - before:
                assert any(each.y - 0.01 <= y <= each.y + each.length + 0.01 for each in marked[-24])
        marked.append([each for each in arena.scene.telegraphs if each.shape == "wall"])


def test_walls_that_are_fired_together_are_all_marked(arena):
    gunner(arena, "snuffer_shroud", knight=(20.0, 8.5))
    ticks_until(arena, events.ShotFired)
    arena.step(ticks=60)

    marks = [each for each in arena.scene.telegraphs if each.shape == "wall"]
    assert {each.x < GUNNER[0] for each in marks} == {True, False}


def test_layers_fire_after_their_delay_from_their_own_places_at_the_target(arena):
    fired(arena, "broadside")

    assert ticks_until(arena, events.ShotFired) == 24
    stings = shots(arena)[18:]
    assert [shot.y > GUNNER[1] for shot in stings] == [True, False]
    assert [shot[2] for shot in stings] == [pytest.approx(angle_to(s[:2], (18, 8.5))) for s in stings]


def test_orbiting_shots_are_released_one_by_one(arena):
    fired(arena, "halo", knight=(22.0, 8.5))

    def in_orbit():
        return sum(math.dist(shot[:2], GUNNER) == pytest.approx(1.8) for shot in shots(arena))

    arena.step(ticks=10)
    assert (in_orbit(), len(shots(arena))) == (7, 8)
    arena.until(events.ShotFired)
    arena.step(ticks=10)
    assert (in_orbit(), len(shots(arena))) == (6, 8)


def test_a_shardcasters_shard_kills_a_knight_who_touches_it_and_is_lost(arena):
    caster = arena.spawn("shardcaster", (15, 8), without=[Brain])
    arena.step(ticks=60)
    arena.knight(at=shots(arena)[0][:2])
    arena.step(ticks=3)

    assert knight_deaths(arena) == ["shardcaster"]
    assert actor(arena, caster).ammo == len(shots(arena)) == 4


def test_orbiting_shots_outlast_a_wall_but_not_their_owner(arena):
    caster = arena.spawn("shardcaster", (15, 1.5), without=[Brain])
    arena.step(ticks=200)
    assert (len(shots(arena)), arena.state[BulletPool].next_id) == (5, 6)

    slay(arena, caster)
    arena.step(ticks=2)
    assert shots(arena) == []


def test_a_riposte_sends_a_waiting_shot_away_and_it_no_longer_bursts(arena):
    arena.open(melee=True, start=(10, 8))
    arena.hostile_shot((12, 8), (-1.0, 0.0), wait=5.0, speed=5.0, bursts_into="sparks")
    arena.step(aim(1, 0, dash=True))
    arena.until(events.ShotsReflected, aim(1, 0, melee=True), limit=20)
    assert shots(arena)[0].speed == pytest.approx(9)

    arena.step(Command(), ticks=250)
    assert arena.seen(events.ShotFired) == []


def test_a_weapon_that_needs_a_dash_shows_it_from_the_wind_up_on(arena):
    gunner(arena, "undertow")
    arena.until(events.Telegraphed)
    assert "dash" in [each.shape for each in arena.scene.telegraphs]

    arena.until(events.ShotFired)
    assert [style.needs_dash for style in arena.scene.shots.styles] == [True]


def test_plain_bullets_switch_none_of_this_on(arena):
    fired(arena, Single(projectile=Projectile()))

    pool = arena.state[BulletPool]
    assert (pool.count, pool.any_paths, pool.any_bursts) == (1, False, False)
