"""Bullets against bodies and walls."""

from math import cos, radians, sin
from random import Random

import numpy as np
import pytest

from components import Health, Hurtbox, Hurtboxes, Shield, bullets, events
from components.bullets import BulletPool
from systems.bullets import targets, walls
from systems.bullets.pool import add, live
from systems.bullets.shot import Projectile
from systems.physics import broad_phase
from systems.weapons import spawners
from systems.weapons.modifiers import Pierce, Split
from tests.systems.staging import (
    FIRE,
    MIDDLE,
    actor,
    arm,
    dummy,
    floor,
    lost,
    of,
    shots,
    watch,
)


@pytest.mark.parametrize(("beyond", "hit"), [(-0.01, True), (0.01, False)])
def test_shots_test_the_core_that_is_drawn(arena, beyond, hit):
    knight = arena.knight(at=MIDDLE)
    arena.step()
    core = actor(arena, knight).radius
    arena.hostile_shot(at=(8.5, 8.5 + core + 0.1 + beyond), speed=10, radius=0.1)

    arena.step(ticks=20)

    assert core < 0.42
    assert arena.is_alive(knight) != hit


def test_shots_spare_the_shooters_team(arena):
    arena.open(players=2)
    arena.friendly_shot(at=arena.position(arena.knight(seat=1)))
    arena.hostile_shot(at=arena.position(dummy(arena, MIDDLE)))

    assert not of(arena.step(ticks=3), events.HitResolved)
    assert len(shots(arena)) == 2


@pytest.mark.parametrize("speed", [5, 56, 57, 58, 130, 600])
def test_a_shot_of_any_speed_hits_the_first_body_in_its_path_once(arena, speed):
    far, near = dummy(arena, (11.5, 8.5)), dummy(arena, MIDDLE)
    arena.friendly_shot(at=(7.3, 8.5), speed=speed, radius=0.01)

    arena.step(ticks=60)

    assert (lost(arena, near), lost(arena, far), shots(arena)) == (1, 0, [])


@pytest.mark.parametrize("bounces", [0, 50])
@pytest.mark.parametrize("top_speed", [20, 56, 120, 600])
def test_no_shot_passes_even_a_diagonal_wall_at_any_speed(arena, top_speed, bounces):
    arena.open(floor(*(("#", 5 + y, y, 1, 1) for y in range(17))))
    dice = Random(top_speed)
    for _ in range(150):
        angle = radians(dice.choice((-45, dice.uniform(0, 360))))
        at = dice.choice(((7.5, 9.5), (dice.uniform(2, 9), dice.uniform(6, 15))))
        arena.friendly_shot(at, (cos(angle), sin(angle)), speed=dice.uniform(0.5, 1) * top_speed, range=512)
    live(arena.state[BulletPool])[bullets.BOUNCES] = bounces

    for table in watch(arena, 40, lambda: live(arena.state[BulletPool]).copy()):
        column, row = np.floor(table[:2])
        assert ((column < 5 + row) & (column >= 1) & (row >= 1) & (row <= 15)).all()


def test_a_wall_shelters_a_body_from_a_wide_shot(arena):
    arena.open(floor(("#", 12, 1, 1, 15)))
    sheltered = dummy(arena, (13.48, 8.5))
    arena.friendly_shot(at=MIDDLE, speed=24, radius=0.6)

    arena.step(ticks=10)

    assert lost(arena, sheltered) == 0


def test_a_shot_flies_over_water_and_ends_at_its_range(arena):
    arm(
        arena,
        spawner=spawners.Single(projectile=Projectile(speed=6, range=5)),
        rows=floor(("~", 11, 1, 3, 15)),
    )
    arena.step(FIRE)

    counts = watch(arena, 51, lambda: len(shots(arena)))

    assert counts.index(0) + 2 == 50


@pytest.mark.parametrize("seed", range(3))
def test_the_grid_and_all_pairs_find_the_same_hits(arena, monkeypatch, seed):
    def hits(few_pairs):
        monkeypatch.setattr(targets, "MAX_PAIRS_WITHOUT_A_GRID", few_pairs)
        monkeypatch.setattr(broad_phase, "FEW_PAIRS", few_pairs)
        arena.open(players=2, costs_lives=False)
        dice = Random(seed)
        crowd = []
        for _ in range(25):
            box = Hurtboxes(boxes=(Hurtbox(radius=dice.uniform(0.1, 1.5)),))
            crowd.append(
                arena.spawn("enemy", (dice.uniform(2, 20), dice.uniform(2, 15)), box, Health(points=99))
            )
        for index in range(200):
            angle, shoot = dice.uniform(0, 7), arena.friendly_shot if index % 4 else arena.hostile_shot
            at = dice.uniform(1, 29), dice.uniform(1, 16)
            shoot(at, (cos(angle), sin(angle)), speed=dice.uniform(1, 90), radius=dice.uniform(0.05, 0.6))
        return of(arena.step(ticks=20), events.HitResolved), [arena.position(each) for each in crowd]

    by_grid, by_pairs = hits(0), hits(10**9)

    assert len(by_grid[0]) > 40
    assert by_grid == by_pairs


@pytest.mark.parametrize("seed", range(3))
def test_passing_over_plain_shots_at_walls_changes_nothing(arena, monkeypatch, seed):
    def played(many_strikes):
        monkeypatch.setattr(walls, "MANY_STRIKES", many_strikes)
        arena.open(floor(("#", 12, 1, 1, 15)), costs_lives=False)
        dice = Random(seed)
        for y in range(2, 15, 2):
            dummy(arena, (11.5, y)), dummy(arena, (13.5, y))
        for _ in range(900):
            angle, at = dice.uniform(0, 7), (dice.uniform(7, 11.9), dice.uniform(1, 16))
            arena.friendly_shot(at, (cos(angle), sin(angle)), speed=dice.uniform(20, 50))
        table = live(arena.state[BulletPool])
        table[bullets.BOUNCES, ::7] = table[bullets.SPLITS, ::11] = table[bullets.BLAST, ::13] = 1
        return arena.step(ticks=12), shots(arena)

    assert played(0) == played(10**9)


def test_shots_past_the_limit_are_not_fired(arena):
    arena.knight(at=MIDDLE)
    arena.friendly_shot(at=(20, 3))
    pool = arena.state[BulletPool]
    add(pool, live(pool).repeat(bullets.MAX_BULLETS + 5, axis=1))

    arena.step(FIRE)

    assert len(arena.scene.shots.ids) == bullets.MAX_BULLETS


@pytest.mark.parametrize(("meets_a_body", "max_at_once"), [(True, 2), (False, 1)])
def test_a_splitting_shot_that_runs_out_of_range_does_not_split(arena, meets_a_body, max_at_once):
    arm(arena, spawner=spawners.Single(projectile=Projectile(range=3, speed=20)), changes=(Split(),))
    if meets_a_body:
        dummy(arena, (13, 8.5))
    arena.step(FIRE)

    assert max(watch(arena, 20, lambda: len(shots(arena)))) == max_at_once


@pytest.mark.parametrize(("charges", "damage"), [(0, 1), (1, 0)])
def test_a_piercing_shot_ends_at_a_shield(arena, charges, damage):
    arm(arena, spawner=spawners.Single(projectile=Projectile(speed=20)), changes=(Pierce(),))
    dummy(arena, (13, 8.5), Shield(charges=charges))
    behind = dummy(arena, (16, 8.5))
    arena.step(FIRE)

    arena.step(ticks=25)

    assert lost(arena, behind) == damage
