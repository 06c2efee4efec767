"""Whom enemies go after, and how they get there."""

from itertools import combinations
from math import dist
from statistics import median

import pytest
from pytest import approx

from components import Brain, Motion, Targeting, Weapon, events
from systems.behaviour_trees import BehaviourTree, composites, moves
from tests.systems.staging import MIDDLE, angle_to, floor, knight_dies, part, shots, watch


def test_an_enemy_targets_the_nearest_knight_and_rechooses_without_dithering(arena):
    arena.open(players=2)
    first, second = arena.knight(at=(6, 8)), arena.knight(seat=1, at=(15, 8))
    targeting = arena.get(arena.spawn("enemy", (10, 8), Motion(speed=0)), Targeting)
    chosen = []

    for x in 15, 13.9, 14.1, 13.9, 11, 14.1:
        arena.knight(seat=1, at=(x, 8))
        arena.step(ticks=20)
        chosen.append(targeting.target)

    assert chosen == [first] * 4 + [second] * 2


def test_a_target_that_dies_is_dropped_for_a_survivor_before_the_enemy_next_acts(arena):
    arena.open(players=2)
    arena.knight(at=MIDDLE)
    survivor = arena.knight(seat=1, at=(16.5, 15))
    arena.spawn("scorpion", (16.5, 8.5), Motion(speed=0), Targeting(interval=60))
    arena.until(events.Telegraphed)
    arena.step(
        ticks=arena.get(arena.seen(events.Telegraphed)[0].body, Weapon).armed["main"].charged_at
        - arena.match.tick
        - 2
    )
    knight_dies(arena)

    arena.until(events.ShotFired)

    assert shots(arena)[0].angle == approx(angle_to((16.5, 8.5), arena.position(survivor)))


def test_an_enemy_that_loses_sight_goes_to_where_it_last_saw_its_target_and_then_hunts(arena):
    arena.open(floor(("#", 1, 8, 24, 1)), start=(10.5, 4.5))
    enemy = arena.spawn("crawler", (20.5, 4.5))
    arena.step(ticks=2)
    arena.knight(at=(20.5, 12.5))
    arena.match.debug.set_invulnerable(True)

    path = watch(arena, 600, lambda: arena.position(enemy))

    assert min(dist(at, (10.5, 4.5)) for at in path) < 1.5
    assert dist(path[-1], (20.5, 12.5)) < 1.5


@pytest.mark.parametrize("mark", "#~r")
@pytest.mark.parametrize("name", ["crawler", "ramfish", "bulwark"])
def test_enemies_path_round_walls_water_and_rubble(arena, name, mark):
    pocket = (mark, 14, 6, 1, 5), (mark, 14, 6, 3, 1), (mark, 14, 10, 3, 1)
    arena.open(floor(*pocket), start=(11.5, 8.5))
    arena.spawn(name, (15.5, 8.5))

    assert arena.until(events.Died, limit=800).cause == name


@pytest.mark.parametrize(
    "start", [(20.5, 5.5), (20.5, 8.5), (10.5, 14.5)], ids=["askew", "same row", "same column"]
)
def test_enemies_keep_apart_round_a_knight_even_when_they_start_on_one_spot(arena, start):
    arena.open(start=MIDDLE).match.debug.set_invulnerable(True)
    crowd = [arena.spawn("crawler", start) for _ in range(10)]
    arena.step(ticks=120)

    gaps = watch(arena, 120, lambda: min(dist(*pair) for pair in combinations(map(arena.position, crowd), 2)))

    assert median(gaps) > part(arena, "crawler", Motion).radius


def test_a_shove_never_puts_an_enemy_in_the_water(arena):
    arena.open(floor(("~", 14, 1, 3, 15)), start=MIDDLE)
    enemy = arena.spawn("enemy", (13, 8.5), Motion(speed=0))
    arena.friendly_shot((13, 8.5), knockback=600)

    arena.step(ticks=10)

    assert 13 < arena.position(enemy)[0] < 14


@pytest.mark.parametrize("node", [moves.Retreat(), moves.TakeCover()], ids=["retreat", "cover"])
def test_retreat_and_cover_choose_among_reachable_spots_that_the_inspector_shows(arena, node):
    arena.define(
        "brains", coward=BehaviourTree(root=composites.Sequence(children=(node, moves.Wait(seconds=99))))
    )
    arena.open(floor(("#", 14, 10, 2, 3), ("~", 18, 1, 1, 15)), start=MIDDLE)
    enemy = arena.spawn("enemy", (13.5, 8.5), Brain(tree="coward"))

    arena.step(ticks=200)

    candidates = arena.match.debug.inspect().candidates
    assert candidates
    assert all(x < 18 for x, _ in candidates)
    if isinstance(node, moves.Retreat):
        assert dist(arena.position(enemy), MIDDLE) > 6
    else:
        assert not arena.get(enemy, Targeting).in_sight
