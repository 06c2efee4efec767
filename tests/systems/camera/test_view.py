"""The shared view, and the sleep of what lies far from it."""

import pytest
from pytest import approx

from components import Transform, events
from components.level import Prop
from game.testing.arena import move
from systems.support.query import query
from tests.systems.staging import IDLE, MIDDLE, fight, floor, knight_dies, of, watch


@pytest.mark.parametrize("zones", [(), (fight(area=(1, 1, 98, 58)),)], ids=["open", "in a zone"])
@pytest.mark.parametrize("way", [(1, 0), (0, 1), (-1, 1)])
def test_knights_cannot_walk_or_dash_out_of_a_view_of_at_most_15_times_and_nobody_is_dragged(
    arena, way, zones
):
    arena.open(floor(width=100, height=60), players=2, start=(50.5, 20.5), zones=zones)

    for scene in watch(arena, 450, lambda: arena.scene, IDLE, move(*way, dash=True)):
        view = scene.view
        assert all(
            abs(each.x - view.x) < view.width / 2 and abs(each.y - view.y) < view.height / 2
            for each in scene.actors
        )

    assert arena.scene.view.width == approx(1.5 * arena.content.rules.view.width)
    assert arena.position(arena.knight()) == (50.5, 20.5)


def test_the_dead_do_not_hold_the_view_or_the_living(arena):
    arena.open(floor(width=100), players=2, start=MIDDLE)
    runner = arena.knight(seat=1, at=(55, 8.5))
    knight_dies(arena)

    arena.step(IDLE, move(1, 0), ticks=60)

    assert arena.position(runner)[0] > 61
    assert arena.scene.view.width == arena.content.rules.view.width


def test_far_rooms_hold_no_entities_and_wake_as_they_were_left(arena):
    props = (Prop(archetype="effigy", at=(12.5, 8.5)), Prop(archetype="idol", at=(140.5, 8.5)))
    arena.open(floor(width=150), start=MIDDLE, props=props)
    arena.friendly_shot((12.5, 8.5))
    arena.step()
    before = [(each.archetype, each.x, each.health) for each in arena.scene.actors]

    arena.knight(at=(75, 8.5))
    arena.step()
    assert len(query(Transform)) == 1
    arena.knight(at=MIDDLE)
    arena.step()

    assert [(each.archetype, each.x, each.health) for each in arena.scene.actors] == before
    assert [name for name, _, _ in before] == ["knight", "effigy"]


def test_a_member_of_the_fight_never_sleeps(arena):
    arena.open(floor(width=150), zones=(fight(1, area=(1, 1, 148, 15)),))
    enemy = arena.until(events.Arrived).body

    arena.knight(at=(140, 8.5))

    assert not of(arena.step(ticks=5), events.ZoneCleared)
    assert arena.is_alive(enemy)


def test_an_enemy_left_far_outside_the_view_comes_back_into_it(arena):
    arena.open(
        floor(width=70), zones=(fight({"shardcaster": 1}, area=(1, 1, 68, 15), spawns=((60.5, 8.5),)),)
    )

    shot = arena.until(events.ShotFired)

    assert abs(shot.at[0] - arena.scene.view.x) < arena.scene.view.width / 2


@pytest.mark.parametrize("gap", [41, 43.3, 43.6, 43.8, 44.9])
def test_at_the_edge_of_the_view_a_dash_over_water_goes_all_the_way_or_is_not_spent(arena, gap):
    arena.open(floor(("~", 50, 1, 3, 15), width=70), players=2, start=(49.7, 8.5))
    knight = arena.knight(at=(49.7, 8.5))
    arena.knight(seat=1, at=(49.7 - gap, 8.5))

    arena.step(move(1, 0, dash=True))
    arena.step(ticks=8)
    assert arena.position(knight)[0] == approx(53.6 if gap < 43.7 else 49.7, abs=0.1)
    assert arena.scene.seats[0].dash_charges == (gap > 43.7)

    arena.step(ticks=30)
    assert arena.scene.hud.lives == 5


def test_the_view_never_holds_a_knight_in_water(arena):
    arena.open(floor(("~", 40, 1, 10, 15), width=70), players=2, start=(4.5, 8.5))
    knight = arena.knight(at=(49.9, 8.5))
    arena.knight(seat=1, at=(4.5, 8.5))

    arena.step(move(1, 0), ticks=30)

    assert arena.is_alive(knight)
