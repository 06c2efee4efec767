"""Seats are filled, emptied and taken over while the match runs."""

import dataclasses
from math import dist

import pytest

from components import (
    Command,
    events,
)
from components.command import Occupant
from components.level import Barrier, Rect
from components.run import RunSettings
from game.errors import BadInputError
from game.testing.arena import move
from tests.systems.staging import (
    IDLE,
    MIDDLE,
    collect,
    fight,
    knight_dies,
    marks,
    of,
    ticks_until,
)

JOIN, LEAVE = Command(join=Occupant(colour=2)), Command(leave=True)


@pytest.mark.parametrize("party", [(), (None, None), (Occupant(colour=0),) * 7])
def test_a_run_has_one_to_six_seats_in_use(party):
    with pytest.raises(ValueError, match="1 to 6"):
        RunSettings(party=party)


def test_a_party_larger_than_its_mode_is_refused(arena):
    with pytest.raises(BadInputError, match="coop has at most 4 seats"):
        arena.open(players=5)


def test_the_settings_are_frozen_for_the_match(arena):
    with pytest.raises(dataclasses.FrozenInstanceError):
        arena.match.settings.difficulty = "easy"


def test_a_command_drives_only_its_own_knight(arena):
    arena.open(players=2, start=MIDDLE)
    first, second = arena.knight(), arena.knight(seat=1, at=(10.5, 12.5))

    happened = arena.step(IDLE, move(1, 0, fire=True), ticks=5)

    assert arena.position(first) == MIDDLE
    assert arena.position(second)[0] > 10.5
    assert {shot.seat for shot in of(happened, events.ShotFired)} == {1}


def test_a_newcomer_appears_at_once_beside_the_party_protected_and_for_free(arena):
    arena.open(start=MIDDLE)

    arena.step(IDLE, JOIN)

    newcomer = arena.knight(seat=1)
    assert 0.84 < dist(arena.position(newcomer), MIDDLE) < 4
    assert "protected" in marks(arena, newcomer)
    assert (arena.scene.seats[1].colour, arena.scene.hud.lives) == (2, 5)


def test_leaving_takes_the_body_away_and_costs_no_life(arena):
    arena.open(players=2)

    arena.step(IDLE, LEAVE)

    assert arena.knight(seat=1) is None
    assert (len(arena.scene.seats), arena.scene.hud.lives) == (1, 5)


def test_one_seat_stays_in_use_when_everyone_leaves_at_once(arena):
    arena.open(players=3).step(LEAVE, LEAVE, LEAVE)

    assert len(arena.scene.seats) == 1


def test_taking_over_a_bot_keeps_its_body_buffs_and_score(arena):
    body = arena.open(bots=1).knight(seat=1, at=MIDDLE)
    collect(arena, "matchstick", seat=1)
    collect(arena, "shield", seat=1)

    arena.step(IDLE, JOIN)

    seat = arena.scene.seats[1]
    assert (seat.bot, seat.body, seat.score, seat.shield) == (False, body, 25, 1)


def test_a_bot_that_was_taken_over_dies_at_the_cost_of_a_life(arena):
    arena.open(bots=1).step(IDLE, JOIN)

    knight_dies(arena, 1)

    assert arena.scene.hud.lives == 4


def test_rejoining_never_skips_a_respawn(arena):
    arena.open(players=2)
    knight_dies(arena, 1)

    arena.step(IDLE, LEAVE)
    arena.step(IDLE, JOIN)

    assert 2 + ticks_until(arena, events.Respawned) == 150


def test_leaving_and_rejoining_is_no_way_out_of_danger(arena):
    arena.open(players=2).step(IDLE, LEAVE)

    assert ticks_until(arena, events.Respawned, IDLE, JOIN) == 150


def test_a_knight_who_leaves_on_the_tick_of_its_death_still_costs_a_life(arena):
    arena.open(players=2)
    arena.hostile_shot(at=arena.position(arena.knight(seat=1)))

    arena.step(IDLE, LEAVE)

    assert arena.scene.hud.lives == 4


def test_a_bot_ally_dismissed_on_the_tick_of_its_death_costs_no_life(arena):
    arena.open(bots=1)
    arena.hostile_shot(at=arena.position(arena.knight(seat=1)))

    arena.step(IDLE, LEAVE)

    assert arena.scene.hud.lives == 5


def test_one_who_joins_during_a_fight_appears_inside_its_barriers(arena):
    arena.open(zones=(fight(1, area=(15, 1, 14, 15)),), barriers=(Barrier(area=Rect(14, 1, 1, 15)),))
    arena.knight(at=(15.5, 8.5))
    arena.step()

    arena.step(IDLE, JOIN)

    assert arena.position(arena.knight(seat=1))[0] > 15
