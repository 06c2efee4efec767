"""Vaulting rubble, and sliding under arches and along slopes."""

from random import Random

import pytest
from pytest import approx

from components import Dash, Health, events
from components.board import OBSTACLE, Ground
from components.level import Tile
from game.testing.arena import move
from tests.systems.staging import FIRE, actor, floor, lost, watch


def course(arena, marks, start=(10.5, 8.5), **level):
    """Columns of these marks from x = 12 on."""
    columns = [(mark, 12 + index, 1, 1, 15) for index, mark in enumerate(marks)]
    return arena.open(floor(*columns, width=45), start=start, **level).knight()


def vault_ticks(arena, mark, tilt):
    knight = course(arena, mark)
    arena.until(events.Vaulted, move(tilt, 0))
    return watch(arena, 70, lambda: actor(arena, knight).pose).count("vault")


def slide_end(arena, marks):
    knight = course(arena, marks)
    arena.step(move(1, 0, dash=True))
    arena.step(ticks=130)
    assert arena.seen(events.Slid)
    return arena.position(knight)[0]


@pytest.mark.parametrize("rubble", ["r", "R", "rR"])
def test_running_into_rubble_vaults_it(arena, rubble):
    knight = course(arena, rubble)

    arena.until(events.Vaulted, move(1, 0))
    arena.step(ticks=60)

    assert arena.position(knight)[0] > 12.4 + len(rubble)


def test_a_vault_is_faster_at_speed_and_longer_over_the_higher_kind(arena):
    fast_and_low = vault_ticks(arena, "r", 1)

    assert fast_and_low < vault_ticks(arena, "r", 0.5)
    assert fast_and_low < vault_ticks(arena, "R", 1)


@pytest.mark.parametrize("marks", ["r#", "r~", "rn", "rrr"])
def test_there_is_no_vault_unless_the_far_side_is_free(arena, marks):
    knight = course(arena, marks)

    arena.step(move(1, 0), ticks=50)

    assert arena.position(knight) == approx((11.58, 8.5))


def test_control_returns_just_before_landing(arena):
    knight = course(arena, "R")
    arena.until(events.Vaulted, move(1, 0))

    frames = watch(arena, 60, lambda: actor(arena, knight), move(0, 1))

    steered = [frame.y != 8.5 for frame in frames if frame.pose == "vault"]
    assert 1 <= sum(steered) <= 6
    assert steered == sorted(steered)


@pytest.mark.parametrize("mark", "rR")
def test_rubble_stops_walkers_but_not_shots(arena, mark):
    course(arena, mark, start=(8.5, 8.5))
    crawler = arena.spawn("crawler", (16.5, 8.5), Health(points=99))

    arena.step(FIRE, ticks=90)

    assert arena.position(crawler)[0] > 13
    assert lost(arena, crawler) > 0


def test_an_arch_stops_a_walker(arena):
    knight = course(arena, "n")

    arena.step(move(1, 0), ticks=40)

    assert arena.position(knight)[0] == approx(11.58)


@pytest.mark.parametrize("length", [1, 3, 8])
def test_a_dash_slides_under_an_arch_of_any_length(arena, length):
    assert slide_end(arena, "n" * length) >= 12.42 + length


def test_a_slide_gains_speed_downhill_and_loses_it_uphill(arena):
    assert slide_end(arena, "n<<<<") < slide_end(arena, "n....") < slide_end(arena, "n>>>>")


def test_a_dash_onto_a_slope_becomes_a_slide(arena):
    assert slide_end(arena, ">>>>") > 18


@pytest.mark.parametrize("marks", ["n#", "nnn#", "nnr", "n<<<n", ">>nn#"])
def test_a_slide_never_ends_inside_an_arch(arena, marks):
    x = slide_end(arena, marks)
    arena.step(ticks=100)

    knight = actor(arena, arena.knight())
    assert knight.pose != "slide", x
    assert arena.scene.terrain.tiles[int(knight.y), int(knight.x)] != Tile.ARCH


def test_a_slide_stops_at_the_shore(arena):
    assert slide_end(arena, ">>>>.~~~") < 17
    assert arena.scene.hud.lives == 5


@pytest.mark.parametrize("seed", range(4))
def test_among_any_clutter_a_knight_left_alone_comes_to_rest_on_open_ground(arena, seed):
    dice = Random(seed)
    clutter = [(dice.choice("#rRnnn<>^v"), dice.randint(1, 12), dice.randint(1, 8), 1, 1) for _ in range(60)]
    knight = arena.open(floor(*clutter, (".", 6, 4, 1, 1), width=14, height=10), start=(6.5, 4.5)).knight()

    for _ in range(12):
        arena.step(move(dice.uniform(-1, 1), dice.uniform(-1, 1), dash=True), ticks=12)
        arena.step(ticks=100)

        body = actor(arena, knight)
        assert body.pose == "idle"
        assert not arena.state[Ground].flags[int(body.y) * 14 + int(body.x)] & OBSTACLE
    assert arena.seen(events.Slid)


@pytest.mark.parametrize("slope", "<>^v")
def test_a_dash_goes_its_whole_distance_on_any_slope(arena, slope):
    knight = arena.open(floor((slope, 5, 1, 20, 15)), start=(10.5, 8.5)).knight()

    arena.step(move(1, 0, dash=True))
    arena.step(ticks=8)

    assert arena.position(knight) == approx((14.4, 8.5))


def test_a_dash_during_a_slide_breaks_it_off_in_the_new_direction(arena):
    knight = course(arena, ">" * 30)
    arena.step(move(1, 0, dash=True))
    arena.step(ticks=43)
    x, y = arena.position(knight)
    assert actor(arena, knight).pose == "slide"

    arena.step(move(0, 1, dash=True))
    arena.step(ticks=8)

    assert arena.position(knight) == approx((x, y + 3.9))


@pytest.mark.parametrize(("marks", "began"), [("RR", events.Vaulted), ("nnnnn", events.Slid)])
def test_a_dash_pressed_over_rubble_or_under_an_arch_waits_until_the_knight_is_clear(arena, marks, began):
    knight = course(arena, marks)
    dash = arena.get(knight, Dash)
    dash.capacity = dash.charges = 2
    arena.step(move(1, 0, dash=began is events.Slid))
    arena.until(began, move(1, 0))
    arena.step(move(1, 0), ticks=10)

    arena.step(move(0, 1, dash=True))
    start = arena.until(events.Dashed, move(0, 1)).at
    arena.step(ticks=8)

    assert start[0] > 12 + len(marks)
    assert arena.position(knight) == approx((start[0], start[1] + 3.9))


@pytest.mark.parametrize("rubble", ["rR", "Rr"])
def test_a_vault_over_two_kinds_of_rubble_takes_the_time_of_the_higher(arena, rubble):
    assert vault_ticks(arena, rubble, 1) == vault_ticks(arena, "RR", 1)
