"""The Crawler, the Scorpion and the Mollusk."""

from math import dist

import pytest
from pytest import approx

from components import Melee, Motion, events
from game.testing.arena import move
from tests.systems.staging import MIDDLE, angle_to, hits_on, part, shots, slay

STILL = Motion(speed=0)


@pytest.fixture
def knight(arena):
    return arena.open(start=MIDDLE).knight()


def test_a_crawler_rushes_telegraphs_and_hits_once_in_a_circle_04_ahead(arena, knight):
    crawler = arena.spawn("crawler", (18.5, 8.5))
    arena.match.debug.set_invulnerable(True)

    arena.until(events.Telegraphed, limit=150)
    swing = arena.until(events.Swung)
    arena.step(ticks=20)

    x, y = arena.position(crawler)
    assert swing.at == approx((x - 0.4, y))
    assert [hit.means for hit in hits_on(arena, knight)] == ["swing"]


def test_walking_away_from_a_crawlers_wind_up_is_enough(arena, knight):
    arena.spawn("crawler", (14.5, 8.5))
    arena.until(events.Telegraphed)
    arena.step(ticks=15)

    arena.step(move(-1, 0), ticks=20)

    assert arena.seen(events.Swung)
    assert arena.is_alive(knight)


def test_touching_a_crawler_does_nothing(arena, knight):
    arena.spawn("crawler", MIDDLE)

    arena.step(ticks=23)

    assert hits_on(arena, knight) == []


def test_a_crawler_killed_on_the_last_tick_of_its_wind_up_deals_nothing(arena, knight):
    crawler = arena.spawn("crawler", (11.3, 8.5))
    arena.until(events.Telegraphed)
    arena.step(ticks=arena.get(crawler, Melee).swing.active_at - arena.match.tick - 2)
    slay(arena, crawler)

    arena.step(ticks=10)

    assert hits_on(arena, knight) == []


@pytest.mark.parametrize("starts_away", [1.5, 17])
def test_a_scorpion_keeps_its_range(arena, knight, starts_away):
    scorpion = arena.spawn("scorpion", (10.5 + starts_away, 8.5))
    arena.match.debug.set_invulnerable(True)

    arena.step(ticks=300)

    assert 5 < dist(arena.position(scorpion), MIDDLE) < 10


def test_a_scorpion_fires_one_shot_from_its_muzzle_at_where_the_target_is_now(arena, knight):
    arena.knight(at=(10.5, 5.5))
    arena.spawn("scorpion", (18.5, 8.5), STILL)

    arena.until(events.ShotFired, move(0, 1))

    (shot,) = shots(arena)
    assert shot.angle == approx(angle_to((18.5, 8.5), arena.position(knight)), abs=0.01)
    assert dist(shot[:2], (18.5, 8.5)) == approx(
        arena.content.weapons["sting"].spawner.muzzle + shot.speed / 60
    )


def test_a_mollusk_fires_an_even_ring_of_eight_with_one_straight_at_the_target(arena, knight):
    arena.spawn("mollusk", (15.5, 6.5), STILL)

    arena.until(events.ShotFired)

    at_target, muzzle = angle_to((15.5, 6.5), MIDDLE), arena.content.weapons["ring"].spawner.muzzle
    assert sorted(round(shot.angle - at_target, 2) % 360 for shot in shots(arena)) == list(range(0, 360, 45))
    assert [dist(shot[:2], (15.5, 6.5)) - shot.speed / 60 for shot in shots(arena)] == approx([muzzle] * 8)


def test_a_mollusk_is_the_slowest_of_the_three(arena):
    assert (
        min(("crawler", "scorpion", "mollusk"), key=lambda name: part(arena, name, Motion).speed) == "mollusk"
    )


@pytest.mark.parametrize("offset", [(0, 0), (0.05, 0), (0.3, 0.2), (1.2, 0), (5, -3), (-8, 4)])
def test_a_knight_who_does_not_move_is_hit_by_a_mollusks_first_ring(arena, knight, offset):
    arena.spawn("mollusk", (10.5 + offset[0], 8.5 + offset[1]))

    assert arena.until(events.Died).cause == "mollusk"
    assert len(arena.seen(events.ShotFired)) == 1
