"""Water, its grace, and edge assist."""

from math import cos, radians, sin

import pytest

from components import Footing, Protection, events
from components.units import ticks
from game.testing.arena import move
from tests.systems.staging import MIDDLE, collect, floor, of, part, ticks_until

POOL = floor(("~", 12, 1, 3, 15))


@pytest.fixture
def grace(arena):
    arena.open(POOL, start=MIDDLE)
    return ticks(part(arena, "knight", Footing).grace)


def test_water_hits_on_the_tick_after_its_grace(arena, grace):
    arena.knight(at=(13.5, 8.5))

    assert ticks_until(arena, events.Died) == grace + 1
    assert (arena.scene.seats[0].killed_by, arena.scene.hud.lives) == ("water", 4)


@pytest.mark.parametrize(("x", "drowns"), [(11.999, False), (12.001, True), (14.999, True), (15.001, False)])
def test_the_shore_that_kills_is_the_edge_of_the_water_tiles(arena, grace, x, drowns):
    arena.knight(at=(x, 8.5))

    assert bool(of(arena.step(ticks=3 * grace), events.Died)) == drowns


def test_a_step_back_within_the_grace_saves_a_knight(arena, grace):
    knight = arena.knight()
    while arena.position(knight)[0] < 12:
        arena.step(move(1, 0))

    arena.step(move(-1, 0), ticks=30)

    assert arena.is_alive(knight)


def test_a_dash_on_the_tick_that_the_grace_runs_out_saves_a_knight(arena, grace):
    knight = arena.knight(at=(12.5, 8.5))
    arena.step(ticks=grace)

    arena.step(move(1, 0, dash=True))
    arena.step(ticks=30)

    assert arena.position(knight)[0] > 15


def test_a_dash_crosses_three_tiles_of_water(arena, grace):
    knight = arena.knight(at=(11.7, 8.5))

    arena.step(move(1, 0, dash=True))
    arena.step(ticks=30)

    assert arena.position(knight)[0] > 15


@pytest.mark.parametrize("rescue", ["shield", "protection"])
def test_a_knight_who_is_saved_is_put_back_and_cannot_wade_across(arena, grace, rescue):
    knight = arena.knight()
    if rescue == "shield":
        collect(arena, "shield")
    else:
        arena.get(knight, Protection).until = 999

    arena.until(events.Teleported, move(1, 0))

    assert arena.position(knight) == (11.5, 8.5)
    assert (arena.scene.seats[0].shield, arena.scene.hud.lives) == (0, 5)


def test_nobody_walks_across_a_channel_of_one_tile(arena):
    arena.open(floor(("~", 12, 1, 1, 15)), start=MIDDLE)

    assert of(arena.step(move(1, 0), ticks=40), events.Died)


@pytest.mark.parametrize(("past_the_limit", "drowns"), [(-20, False), (-1, False), (2, True), (55, True)])
@pytest.mark.parametrize("shore", [("~", 1, 9, 28, 7), ("~", 1, 1, 28, 7)], ids=["south", "north"])
def test_edge_assist_turns_only_a_shallow_approach(arena, shore, past_the_limit, drowns):
    arena.open(floor(shore), start=(3.5, 8.5))
    angle = radians(part(arena, "knight", Footing).edge_assist + past_the_limit)

    arena.step(move(cos(angle), sin(angle) * (1 if shore[2] == 9 else -1)), ticks=60)

    assert bool(arena.seen(events.Died)) == drowns
    assert drowns or arena.position(arena.knight())[0] > 9


def test_a_saved_knight_is_put_back_where_it_left_the_shore_and_not_on_the_far_side(arena, grace):
    knight = arena.knight()
    collect(arena, "shield")
    arena.knight(at=(14.6, 8.5))

    arena.until(events.Teleported)

    assert arena.position(knight) == MIDDLE
