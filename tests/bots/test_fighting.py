"""Bots in a fight."""

import pytest

from components import Brain
from components.events import CardPlayed, Collected, Died, HitResolved, Swung, ZoneCleared
from components.level import Prop, Rect, Tide, Zone
from game.bots.lanes import Lanes
from game.bots.perception import Perception
from game.bots.skill import SKILLED
from game.testing.arena import Arena
from tests.systems.staging import floor

ROOM = Rect(1, 1, 28, 15)


def fight(arena, *wave, **level):
    zone = Zone(name="room", area=ROOM, waves=(wave,), spawns=((20.5, 8.5), (24.5, 4.5)))
    return arena.open(players=0, bots=1, zones=(zone,), start=(8.5, 8.5), **level)


def knights_lost(arena):
    return [event for event in arena.seen(Died) if event.seat >= 0]


@pytest.mark.parametrize(
    "archetype", ["crawler", "scorpion", "mollusk", "ramfish", "bulwark", "shardcaster", "chanter"]
)
def test_a_skilled_bot_beats_each_enemy(arena, let_play, archetype):
    fight(arena, (archetype, 1))

    assert let_play(lambda: arena.seen(ZoneCleared))
    assert not knights_lost(arena)


@pytest.mark.parametrize(("kind", "hit"), [("skilled", False), ("idle", True)])
def test_a_skilled_bot_steps_out_of_the_way_of_a_shot(arena, let_play, kind, hit):
    arena.open(players=0, bots=1, start=(8.5, 8.5))
    arena.hostile_shot(at=(16.5, 8.5), direction=(-1.0, 0.0), speed=8.0)

    assert let_play(lambda: knights_lost(arena), seconds=2, kind=kind) == hit


def test_it_dashes_through_a_wall_of_shots(arena, let_play):
    arena.open(players=0, bots=1, start=(2.5, 1.5), rows="#" * 20 + "\n#" + "." * 18 + "#\n" + "#" * 20)
    arena.hostile_shot(at=(12.5, 1.5), direction=(-1.0, 0.0), speed=6.0, radius=0.45)

    let_play(lambda: False, seconds=3)

    assert [event.defence for event in arena.seen(HitResolved)][:1] == ["dash"]
    assert not knights_lost(arena)


def test_it_leaves_a_tide_that_warns(arena, let_play):
    arena.open(players=0, bots=1, start=(8.5, 8.5), tides=(Tide(area=Rect(5, 5, 8, 8), period=6.0),))

    let_play(lambda: False, seconds=7)

    x, y = arena.position(arena.knight())
    assert not (5 <= x < 13 and 5 <= y < 13)
    assert not arena.seen(HitResolved)


def test_it_collects_a_shield(arena, let_play):
    arena.open(players=0, bots=1, props=(Prop(archetype="shield", at=(8.5, 5.5)),))

    assert let_play(lambda: arena.seen(Collected), seconds=3)


def test_it_hunts_down_an_enemy_that_is_out_of_view(arena, let_play):
    rows = "\n".join(["#" * 70, *["#" + "." * 68 + "#"] * 7, "#" * 70])
    zone = Zone(name="hall", area=Rect(1, 1, 68, 7), waves=((("effigy", 1),),), spawns=((60.5, 4.5),))
    arena.open(rows, players=0, bots=1, zones=(zone,))

    assert let_play(lambda: arena.seen(ZoneCleared), seconds=60)


def test_it_plays_cards_against_a_crowd(arena, let_play):
    fight(arena, ("mollusk", 6), cards=True)

    assert let_play(lambda: arena.seen(CardPlayed))


def test_it_swings_at_an_enemy_in_reach(arena, let_play):
    arena.open("#####\n#...#\n#...#\n#####", players=0, bots=1, start=(1.5, 1.5), melee=True)
    arena.spawn("mollusk", (2.7, 2.0), without=(Brain,))

    assert let_play(lambda: arena.seen(Swung), seconds=2)


@pytest.mark.parametrize(("is_in_view", "sees_lane"), [(True, True), (False, False)])
def test_a_stream_of_slow_shots_is_a_lane_to_keep_out_of_only_once_it_is_in_view(is_in_view, sees_lane):
    with Arena() as arena:
        arena.open(floor(width=70), start=(10.5, 8.5))
        for step in range(20):
            arena.hostile_shot(
                at=((12.5 if is_in_view else 50.5) + step * 0.2, 8.5), direction=(-1, 0), speed=2
            )
        perception = Perception(0, SKILLED.delay)
        for _ in range(20):
            arena.step()
            perception.add_scene(arena.scene)

    lanes = Lanes(perception.observation(), SKILLED)

    assert (lanes.cost(0, 0) > lanes.cost(0, 2.5)) == sees_lane
