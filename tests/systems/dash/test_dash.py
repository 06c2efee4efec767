"""The dash: its distance, its invulnerability and its charges."""

from dataclasses import replace

import pytest
from pytest import approx

from components import Command, Dash, events
from components.units import ticks
from game.testing.arena import aim, move
from tests.systems.staging import (
    DASH,
    FIRE,
    MIDDLE,
    collect,
    dummy,
    floor,
    hits_on,
    lost,
    of,
    part,
    ticks_until,
)


@pytest.fixture
def dash(arena):
    return part(arena, "knight", Dash)


def dash_ticks(arena, presses, length):
    """The ticks, counted from 0, on which a dash began."""
    return [n for n in range(length) if of(arena.step(Command(dash=n in presses)), events.Dashed)]


@pytest.mark.parametrize(
    ("command", "heading"),
    [
        (replace(move(-1, 0, dash=True), aim=FIRE.aim), (-1, 0)),
        (move(0.2, 0, dash=True), (1, 0)),
        (move(1, 1, dash=True), (0.5**0.5, 0.5**0.5)),
        (aim(0, -1, dash=True), (0, -1)),
        (DASH, (0, 1)),
    ],
    ids=["move", "light tilt", "diagonal", "aim", "facing"],
)
def test_a_dash_goes_26_tiles_a_second_along_the_move_else_the_aim_else_the_facing(
    arena, dash, command, heading
):
    knight = arena.knight(at=MIDDLE)
    reach = 26 * ticks(dash.duration) / 60

    arena.step(command)
    arena.step(move(-1, -1), ticks=ticks(dash.duration) - 1)

    assert arena.position(knight) == approx((10.5 + heading[0] * reach, 8.5 + heading[1] * reach))


def test_a_wall_stops_a_dash(arena):
    knight = arena.open(floor(("#", 12, 1, 1, 15)), start=MIDDLE).knight()

    arena.step(move(1, 0, dash=True), ticks=12)

    assert arena.position(knight) == approx((11.58, 8.5))


def test_a_knight_is_invulnerable_from_the_press_to_the_last_tick_and_no_longer(arena, dash):
    knight = arena.knight(at=MIDDLE)

    for tick in range(ticks(dash.duration) + 1):
        arena.hostile_shot(at=arena.position(knight), radius=1, range=0.001)
        arena.step(Command(dash=tick == 0))

    assert [hit.outcome for hit in hits_on(arena, knight)] == ["ignored"] * ticks(dash.duration) + ["landed"]


def test_a_knight_has_one_charge_which_comes_back_after_the_recharge(arena, dash):
    recharge = ticks(dash.recharge)

    assert dash_ticks(arena, range(999), 2 * recharge + 1) == [0, recharge, 2 * recharge]


def test_each_spent_charge_takes_its_own_time_in_turn(arena, dash):
    collect(arena, "enhanced_dash")
    arena.step(DASH)
    arena.step(DASH, ticks=ticks(dash.duration))

    first = ticks(dash.duration) + ticks_until(arena, events.DashRefilled)
    second = ticks_until(arena, events.DashRefilled)

    assert first == second == ticks(dash.recharge)


def test_there_is_no_dash_during_a_dash(arena, dash):
    collect(arena, "enhanced_dash")

    assert dash_ticks(arena, range(99), 2 * ticks(dash.duration)) == [0, ticks(dash.duration)]


@pytest.mark.parametrize(("too_early_by", "kept"), [(0, True), (1, False)])
def test_an_early_press_is_kept_for_the_buffer(arena, dash, too_early_by, kept):
    recharge = ticks(dash.recharge)

    began = dash_ticks(arena, (0, recharge - ticks(dash.buffer) - too_early_by), recharge + 10)

    assert began == ([0, recharge] if kept else [0])


def test_one_press_is_one_dash_with_a_charge_to_spare(arena):
    collect(arena, "enhanced_dash")

    assert dash_ticks(arena, (0,), 30) == [0]


def test_a_plain_dash_hurts_nobody(arena):
    arena.knight(at=MIDDLE)
    enemy = dummy(arena, (12.5, 8.5))

    arena.step(move(1, 0, dash=True), ticks=12)

    assert hits_on(arena, enemy) == []


def test_each_striking_dash_hits_the_same_body_once(arena):
    dash, body = arena.get(arena.knight(), Dash), dummy(arena, (12.5, 8.5))
    dash.strike_radius, dash.strike_damage = 1.0, 2.0

    for _ in range(2):
        arena.knight(at=MIDDLE)
        arena.step(move(1, 0, dash=True))
        arena.step(ticks=60)

    assert lost(arena, body) == 4
