"""Waves: when they begin, how they arrive, and how many they bring."""

from collections import Counter
from dataclasses import replace
from math import dist

import pytest

from components import Command, EncounterMember, events
from components.board import Waves
from components.definitions import Difficulty
from components.units import ticks
from tests.systems.staging import fight, kill_enemies, of, slay


def sizes(arena):
    """The number of enemies in each wave of a fight that is won."""
    counts = []
    for event in kill_enemies(arena):
        if isinstance(event, events.WaveBegan):
            counts.append(0)
        elif isinstance(event, events.Arrived):
            counts[-1] += 1
    return counts


@pytest.fixture
def hurried(arena):
    rules = arena.content.rules
    arena.content = replace(
        arena.content, rules=replace(rules, waves=replace(rules.waves, arrival=0, interval=0))
    )
    return arena


def test_the_first_wave_begins_on_the_next_tick_and_the_rest_of_it_follows_at_intervals(arena):
    rules = arena.content.rules.waves
    arena.open(zones=(fight(3),)).until(events.EncounterStarted)

    happened = [arena.step() for _ in range(200)]

    began, warned, arrived = (
        [n for n, each in enumerate(happened) if of(each, kind)]
        for kind in (events.WaveBegan, events.ArrivalBegan, events.Arrived)
    )
    assert began == [0]
    assert warned == [n * ticks(rules.interval) for n in range(3)]
    assert arrived == [n + ticks(rules.arrival) for n in warned]


def test_an_enemy_appears_where_it_was_telegraphed_already_a_member(arena):
    arena.open(zones=(fight(1),)).until(events.ArrivalBegan)
    (warning,) = arena.scene.telegraphs

    enemy = arena.until(events.Arrived)

    assert (warning.shape, warning.x, warning.y) == ("arrival", *enemy.at)
    assert arena.get(enemy.body, EncounterMember).zone == "hall"


def test_a_later_wave_begins_when_the_last_is_dead_and_not_before(hurried):
    first, second = (
        each.body for each in of(hurried.open(zones=(fight(2, 1),)).step(ticks=5), events.Arrived)
    )
    slay(hurried, first)
    assert not of(hurried.step(ticks=30), events.WaveBegan)

    slay(hurried, second)

    assert [wave.number for wave in of(hurried.step(), events.WaveBegan)] == [2]


def test_arrivals_are_spread_over_the_spawn_points(hurried):
    spawns = (20.5, 3.5), (20.5, 8.5), (20.5, 13.5)

    happened = hurried.open(zones=(fight(6, spawns=spawns),)).step(ticks=10)

    assert Counter(each.at for each in of(happened, events.Arrived)) == dict.fromkeys(spawns, 2)


@pytest.mark.parametrize("steps_on", ["before the warning", "during it"])
def test_an_arrival_shifts_to_free_floor_rather_than_land_on_a_knight(arena, steps_on):
    arena.open(zones=(fight(1),)).step(ticks=1 if steps_on == "before the warning" else 20)
    arena.knight(at=(22.5, 8.5))

    assert dist(arena.until(events.Arrived).at, (22.5, 8.5)) > 0.9


@pytest.mark.parametrize(
    ("scale", "bases", "counts"),
    [
        (1, (4, 2), [4, 2]),
        (0.75, (4, 8), [3, 6]),
        (0.1, (1, 1), [1, 1]),
        (1.1, (2,) * 5, [2, 2, 3, 2, 2]),
        (0.9, (2,) * 5, [2, 2, 1, 2, 2]),
    ],
)
def test_a_count_is_scaled_rounded_at_least_one_and_its_remainder_is_carried(hurried, scale, bases, counts):
    hurried.define("difficulties", row=Difficulty(enemy_count=scale))

    assert sizes(hurried.open(difficulty="row", zones=(fight(*bases),))) == counts


@pytest.mark.parametrize(("players", "count"), [(1, 8), (2, 16), (3, 20), (4, 22)])
def test_each_further_seat_adds_fewer_enemies_than_the_one_before(hurried, players, count):
    rules = hurried.content.rules
    waves = replace(rules.waves, count_per_seat=1, seat_falloff=0.5)
    hurried.content = replace(hurried.content, rules=replace(rules, waves=waves))

    assert sizes(hurried.open(players=players, zones=(fight(8),))) == [count]


def test_an_enemy_whose_health_grows_with_the_party_is_not_multiplied_too(hurried):
    hurried.open(players=4, zones=(fight({"gyrestar": 2, "crawler": 2}),))
    hurried.until(events.WaveBegan)

    assert Counter(hurried.state[Waves].enemies) == {"gyrestar": 2, "crawler": 3}


def test_the_scale_grows_with_the_seats_in_use_when_the_encounter_starts(hurried):
    rules = hurried.content.rules
    hurried.content = replace(
        hurried.content, rules=replace(rules, waves=replace(rules.waves, count_per_seat=0.25))
    )
    hurried.open(players=3, zones=(fight(4, 4),)).step()
    hurried.match.step({2: Command(leave=True)})

    first, second = (len(of(kill_enemies(hurried, until=events.WaveCleared), events.Died)) for _ in range(2))

    assert first == second == 6
