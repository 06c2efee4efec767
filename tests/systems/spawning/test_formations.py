"""Waves that overlap and arrive in formation, which a zone has only if it asks."""

from itertools import combinations
from math import dist

import pytest

from components import EncounterMember, Health, events
from components.level import Barrier, Rect
from systems.support.query import query
from tests.systems.staging import fight, floor, of, part, slay

FORMATIONS = ("line", "wedge", "ring", "pincer")


def members(arena):
    arena.match.enter()
    return [body for body, _ in query(EncounterMember)]


def arrivals(arena, formation, wave=7, **level):
    arena.open(zones=(fight(wave, formations=(formation,)),), **level).step(ticks=150)
    return [event.at for event in arena.seen(events.Arrived)]


@pytest.mark.parametrize(("overlap", "kills"), [(0.0, 5), (0.4, 3), (0.8, 1)])
def test_the_next_wave_begins_when_no_more_than_the_overlap_is_left(arena, overlap, kills):
    arena.open(zones=(fight(5, 5, overlap=overlap),)).step(ticks=200)

    began = []
    for enemy in members(arena)[:kills]:
        slay(arena, enemy)
        began.append(bool(of(arena.step(ticks=2), events.WaveBegan)))

    assert began == [False] * (kills - 1) + [True]
    assert [event.overlapped for event in arena.seen(events.WaveCleared)] == [kills < 5]


def test_the_last_wave_must_be_killed_to_the_last_enemy(arena):
    arena.open(zones=(fight(3, overlap=1.0),)).step(ticks=200)
    *others, last = members(arena)
    for enemy in others:
        slay(arena, enemy)
    assert not of(arena.step(ticks=5), events.ZoneCleared)

    slay(arena, last)
    assert of(arena.step(ticks=5), events.ZoneCleared)


@pytest.mark.parametrize("min_seconds", [0, 6])
def test_a_fight_that_is_won_too_fast_is_reinforced_until_its_time_is_up(arena, min_seconds):
    arena.open(zones=(fight(4, 4, overlap=0.3, min_seconds=min_seconds, formations=("line",)),))

    while not arena.seen(events.ZoneCleared):
        for enemy in members(arena):
            slay(arena, enemy)
        arena.step(ticks=5)

    assert min_seconds <= arena.scene.tick / 60 < min_seconds + 3
    assert len(arena.seen(events.WaveBegan)) == len(arena.seen(events.WaveCleared)) == 2
    assert (len(arena.seen(events.Arrived)) > 8) == bool(min_seconds)


def test_a_wave_that_has_lasted_its_time_is_not_reinforced(arena):
    arena.open(zones=(fight(3, min_seconds=3),)).step(ticks=200)
    for enemy in members(arena):
        slay(arena, enemy)

    assert of(arena.step(ticks=5), events.ZoneCleared)


def test_a_line_forms_across_the_far_side_of_the_room(arena):
    from_the_west = arrivals(arena, "line", start=(3.5, 8.5))
    from_the_east = arrivals(arena, "line", start=(26.5, 8.5))

    assert sorted(from_the_west) == [(24.5, y + 0.5) for y in range(2, 15, 2)]
    assert sorted(from_the_east) == [(5.5, y + 0.5) for y in range(2, 15, 2)]


def test_a_pincer_comes_from_both_ends_and_a_ring_from_all_round(arena):
    assert {x for x, _ in arrivals(arena, "pincer", 6, start=(15, 8.5))} == {5.5, 24.5}
    assert len({(x < 15, y < 8.5) for x, y in arrivals(arena, "ring", 8, start=(15, 8.5))}) == 4


def test_the_rarest_enemy_is_the_tip_of_a_wedge(arena):
    arrivals(arena, "wedge", {"effigy": 4, "effigy+giant": 1}, start=(3.5, 8.5))

    tip = min((each for each in arena.scene.actors if each.role == "enemy"), key=lambda each: each.x)
    assert tip.badge


@pytest.mark.parametrize("formation", FORMATIONS)
def test_a_formation_keeps_apart_on_floor_that_can_be_reached_and_clear_of_knights(arena, formation):
    # East of the water there is an island, and south of the barrier is the outside.
    rows = floor(("~", 20, 1, 3, 15), ("#", 16, 6, 2, 4))
    zone = fight(12, formations=(formation,), spawns=((12.5, 4.5),))
    barrier = Barrier(area=Rect(1, 13, 28, 1))

    arena.open(rows, zones=(zone,), barriers=(barrier,), start=(5.5, 8.5)).step(ticks=150)

    spots = [event.at for event in arena.seen(events.Arrived)]
    assert len(spots) == 12
    assert all(x < 20 and y < 13 and dist((x, y), (5.5, 8.5)) >= 3 for x, y in spots)
    assert min(dist(*pair) for pair in combinations(spots, 2)) >= 1


@pytest.mark.parametrize(("archetype", "scale"), [("gyrestar", 2.2), ("scorpion", 1)])
def test_only_an_enemy_that_asks_has_more_health_against_a_party(arena, archetype, scale):
    enemy = arena.open(players=3).spawn(archetype, (20, 8))

    assert arena.get(enemy, Health).points == pytest.approx(scale * part(arena, archetype, Health).points)
