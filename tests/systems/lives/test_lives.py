"""Deaths, the shared lives, respawning and the end of a match."""

from dataclasses import replace

import pytest

from components import Motion, Protection, events
from components.level import Barrier, Prop, Rect, Tide
from components.requests import LifeGrants
from components.units import ticks
from game.testing.arena import aim
from systems.triggers import Trigger, actions
from tests.systems.staging import (
    MIDDLE,
    USE,
    collect,
    fight,
    hits_on,
    kill_enemies,
    knight_dies,
    of,
    part,
    slay,
    ticks_until,
)


def test_the_party_has_five_lives_and_zero_is_defeat(arena):
    arena.open(players=4)
    knight_dies(arena, 0, 1, 2, 3)
    arena.until(events.Respawned)
    assert (arena.scene.hud.lives, arena.match.result) == (1, None)
    arena.get(arena.knight(), Protection).until = 0

    knight_dies(arena)

    assert (arena.scene.hud.lives, arena.match.result) == (0, "defeat")


def test_a_death_spends_one_life_whatever_number_of_hits_caused_it(arena):
    knight_dies(arena, 0, 0, 0)

    assert (arena.scene.hud.lives, len(arena.seen(events.Died))) == (4, 1)


def test_two_knights_who_die_on_one_tick_spend_two(arena):
    knight_dies(arena.open(players=2), 0, 1)

    assert arena.scene.hud.lives == 3


def with_lives(arena, lives):
    rules = arena.content.rules
    arena.content = replace(arena.content, rules=replace(rules, lives=replace(rules.lives, shared=lives)))
    return arena


def test_two_deaths_on_the_last_life_end_the_match_once_at_zero(arena):
    knight_dies(with_lives(arena, 1).open(players=2), 0, 1)
    arena.step(ticks=5)

    assert (arena.scene.hud.lives, len(arena.seen(events.MatchEnded))) == (0, 1)


def test_beside_a_person_a_bots_death_costs_a_longer_wait_instead_of_a_life(arena):
    knight_dies(arena.open(bots=1), 1)

    assert ticks_until(arena, events.Respawned) == ticks(arena.content.rules.lives.bot_respawn) > 150
    assert arena.scene.hud.lives == 5


def test_bots_with_no_person_beside_them_spend_lives(arena):
    knight_dies(arena.open(players=0, bots=2), 1)

    assert (ticks_until(arena, events.Respawned), arena.scene.hud.lives) == (150, 4)


def test_the_last_life_and_the_last_enemy_on_one_tick_is_defeat(arena):
    with_lives(arena, 1).open(zones=(fight(1, goal=True),))
    slay(arena, arena.until(events.Arrived).body)

    happened = knight_dies(arena)

    assert len(of(happened, events.Died)) == 2
    assert [event.result for event in arena.seen(events.MatchEnded)] == ["defeat"]


def test_after_the_end_nothing_respawns_spawns_scores_or_clears(arena):
    with_lives(arena, 1).open(players=2, zones=(fight(3, goal=True),))
    enemy = arena.until(events.Arrived).body
    knight_dies(arena)
    slay(arena, enemy, seat=1)
    arena.spawn("matchstick", arena.position(arena.knight(seat=1)))

    happened = arena.step(ticks=200)

    assert not of(
        happened, (events.Respawned, events.Arrived, events.ArrivalBegan, events.Scored, events.ZoneCleared)
    )


def test_a_reward_earned_on_the_last_tick_is_not_scored_after_the_end(arena):
    arena.define("triggers", pay=Trigger(when="use", do=(actions.GivePoints(points=9),)))
    arena.open(triggers=("pay",), props=(Prop(archetype="stairs_down", at=(2.5, 2.5)),))
    arena.until(events.MatchEnded, USE)
    at_the_end = arena.match.summary()

    arena.step(ticks=3)

    assert arena.match.summary() == at_the_end


def test_a_victory_cannot_turn_into_a_defeat(arena):
    kill_enemies(with_lives(arena, 1).open(zones=(fight(1, goal=True),)))

    knight_dies(arena)

    assert (arena.match.result, arena.scene.hud.lives) == ("victory", 1)


def test_the_dead_collect_nothing_take_no_input_and_are_told_their_killer(arena):
    arena.spawn("matchstick", arena.position(arena.knight()))

    happened = knight_dies(arena) + arena.step(aim(1, 0, fire=True, dash=True), ticks=20)

    assert not of(happened, (events.Collected, events.ShotFired, events.Dashed))
    assert arena.scene.seats[0].killed_by == "scorpion"


def test_a_fresh_body_with_no_buffs_appears_after_two_and_a_half_seconds(arena):
    for pickup in "matchstick", "power_shot", "enhanced_dash":
        collect(arena, pickup)
    before = arena.scene.seats[0]
    knight_dies(arena)

    assert arena.scene.seats[0].respawn_ticks == ticks_until(arena, events.Respawned) == 150
    seat = arena.scene.seats[0]
    assert seat.body != before.body
    assert (seat.buffs, seat.dash_capacity, seat.score, seat.colour) == ((), 1, 25, before.colour)


def test_a_fresh_body_is_protected_for_its_stated_time(arena):
    knight_dies(arena)
    knight = arena.until(events.Respawned).body
    protected = ticks(part(arena, "knight", Protection).duration)

    for _ in range(protected + 1):
        knight_dies(arena)

    assert [hit.outcome for hit in hits_on(arena, knight)] == ["ignored"] * protected + ["landed"]


def test_a_knight_who_drowned_in_a_tide_comes_back_on_ground_that_never_floods(arena):
    arena.open(tides=(Tide(area=Rect(8, 5, 6, 6), period=4),))
    arena.knight(at=MIDDLE)
    arena.until(events.Died)

    at = arena.until(events.Respawned).at

    assert not (8 <= at[0] < 14 and 5 <= at[1] < 11)


@pytest.mark.parametrize("players", [1, 2])
def test_a_knight_comes_back_on_the_partys_side_of_a_barrier_however_crowded(arena, players):
    arena.open(
        players=players, zones=(fight(1, area=(15, 1, 14, 15)),), barriers=(Barrier(area=Rect(14, 1, 1, 15)),)
    )
    arena.knight(at=(15.5, 8.5))
    arena.step()
    knight_dies(arena)
    for y in range(2, 16, 3):
        arena.spawn("enemy", (17, y), Motion(speed=0))

    assert arena.until(events.Respawned).at[0] > 15


@pytest.mark.parametrize("at_a_time", [1, 100])
def test_extra_lives_stop_at_the_limit(arena, at_a_time):
    limit = arena.content.rules.lives.most
    arena.state[LifeGrants] += [at_a_time] * limit

    arena.step()

    assert arena.scene.hud.lives == limit
