"""A knight walks, turns and slides along walls."""

from math import dist
from random import Random

import numpy as np
import pytest
from pytest import approx

from components import Command, Health, Motion
from components.level import Tile
from game.testing.arena import aim, move
from tests.systems.staging import MIDDLE, actor, angle_to, floor, part, random_command, watch


def pace(arena, command):
    knight = arena.open(start=(5, 4)).knight()
    arena.step(command, ticks=10)
    before = arena.position(knight)
    arena.step(command, ticks=30)
    return dist(before, arena.position(knight)) * 2


def test_a_knight_walks_at_its_stated_speed(arena):
    assert pace(arena, move(1, 0)) == approx(part(arena, "knight", Motion).speed)


@pytest.mark.parametrize("command", [move(1, 1), Command(move=(127, 127))])
def test_a_diagonal_is_no_faster_than_a_straight_line(arena, command):
    straight = pace(arena, move(1, 0))

    assert 0.99 * straight < pace(arena, command) <= straight + 1e-9


def test_half_a_stick_is_half_the_speed(arena):
    assert pace(arena, move(0.5, 0)) == approx(pace(arena, move(1, 0)) / 2, rel=0.01)


def test_a_knight_reverses_within_a_tenth_of_a_second(arena):
    knight = arena.knight(at=MIDDLE)
    arena.step(move(1, 0), ticks=10)

    xs = watch(arena, 7, lambda: arena.position(knight)[0], move(-1, 0))

    assert (xs[-2] - xs[-1]) * 60 == approx(part(arena, "knight", Motion).speed)


def test_the_drawn_body_turns_720_degrees_a_second(arena):
    knight = arena.knight()

    angles = watch(arena, 8, lambda: angle_to((0, 0), actor(arena, knight).facing), aim(1, 0))

    assert angles == approx([78, 66, 54, 42, 30, 18, 6, 0], abs=1e-4)


def test_a_knight_slides_along_a_wall_with_its_centre_042_from_it(arena):
    knight = arena.knight(at=(5, 2))

    arena.step(move(1, -1), ticks=40)

    x, y = arena.position(knight)
    assert y == approx(1.42)
    assert x > 7.5


def test_a_knight_fits_through_a_gap_of_one_tile(arena):
    knight = arena.open(floor(("#", 12, 1, 1, 7), ("#", 12, 9, 1, 7)), start=(10.5, 8.3)).knight()

    arena.step(move(1, 0), ticks=45)

    assert arena.position(knight)[0] > 13.5


@pytest.mark.parametrize("seed", range(5))
def test_no_body_ever_enters_a_wall(arena, seed):
    dice = Random(seed)
    clutter = [(dice.choice("###rRn<>^v"), dice.randint(1, 14), dice.randint(1, 9), 1, 1) for _ in range(40)]
    arena.open(
        floor(*clutter, (".", 6, 4, 4, 3), width=16, height=11), start=(7.5, 5.5), players=2, melee=True
    )
    arena.match.debug.set_invulnerable(True)
    bodies = [arena.spawn(name, (8.5, 5.5), Health(points=1e6)) for name in ("crawler", "ramfish")]
    bodies += [arena.knight(), arena.knight(seat=1)]
    walls = np.argwhere(arena.scene.terrain.tiles == Tile.WALL)[:, ::-1] + 0.5

    for _ in range(35):
        commands = random_command(dice), random_command(dice)
        for places in watch(
            arena, 12, lambda: np.array([arena.position(body) for body in bodies]), *commands
        ):
            gaps = np.linalg.norm(np.maximum(abs(places[:, None] - walls) - 0.5, 0), axis=2)
            assert gaps.min() >= 0.42 - 1e-6
