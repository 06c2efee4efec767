"""Aim is exact, and independent of movement."""

from dataclasses import replace

from pytest import approx

from components import Command
from game.testing.arena import aim, move
from tests.systems.staging import FIRE, MIDDLE, actor, angle_to, dummy, floor, shots


def test_a_knight_shoots_one_way_while_walking_another(arena):
    arena.knight(at=MIDDLE)

    arena.step(replace(FIRE, move=move(-1, 0).move))

    assert shots(arena)[0].angle == 0


def test_the_last_aim_holds_when_the_stick_is_let_go(arena):
    arena.knight(at=MIDDLE)
    arena.step(aim(0, -1))

    arena.step(move(1, 0, fire=True))

    assert shots(arena)[0].angle == approx(-90)


def test_a_shot_takes_the_exact_aim_while_the_lance_lags(arena):
    knight = arena.knight(at=MIDDLE)

    arena.step(aim(3, -4, fire=True))

    assert shots(arena)[0].angle == approx(angle_to((0, 0), (3, -4)), abs=0.02)
    assert actor(arena, knight).facing[1] > 0.9


def test_keys_alone_aim_at_the_nearest_enemy_in_sight(arena):
    arena.open(floor(("#", 9, 7, 1, 3)), start=MIDDLE)
    for at in (8.5, 8.5), (18.5, 8.5), (10.5, 3.5):
        dummy(arena, at)

    arena.step(Command(auto_aim=True, fire=True))

    assert shots(arena)[0].angle == approx(-90)
