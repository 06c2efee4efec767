"""The Chandler's helpers."""

from components import Command, Health, events
from components.requests import BuffGrants
from components.units import ticks
from game.testing.arena import move


def helpers(arena):
    return [actor for actor in arena.scene.actors if actor.role == "ally"]


def start(arena, **options):
    arena.open(knights=["chandler"], **options)
    knight = arena.knight(at=(9.5, 8.5))
    arena.step()
    return knight


def test_the_wisp_fights_by_itself_shares_cards_and_scores_for_its_owner(arena):
    knight = start(arena)
    arena.state[BuffGrants].append((knight, arena.content.cards["chilling"].as_buff("chilling", 0)))
    arena.spawn("effigy", (13.5, 8.5), Health(points=1))

    assert arena.until(events.Died).killer == 0
    assert [style.marks for style in arena.scene.shots.styles][-1] == ("mark_chilling",)
    assert not arena.scene.telegraphs


def test_each_dash_plants_a_candle_and_a_third_replaces_the_first(arena):
    start(arena)
    for way in 1, 1, -1:
        arena.step(move(way, 0, dash=True))
        arena.step(ticks=50)

    planted = [dashed.at for dashed in arena.seen(events.Dashed)]
    candles = [(each.x, each.y) for each in helpers(arena) if each.archetype == "votive_candle"]
    assert len(planted) == 3
    assert len(candles) == 2
    assert all(abs(x - at[0]) < 1 for (x, _), at in zip(candles, planted[1:], strict=True))


def test_a_wisp_that_dies_comes_back_and_one_left_behind_catches_up(arena):
    start(arena)
    (wisp,) = helpers(arena)
    arena.hostile_shot((wisp.x, wisp.y), damage=99)
    arena.until(events.Died)
    died_at = arena.scene.tick
    arena.until(events.Arrived)
    assert arena.scene.tick - died_at == ticks(5)

    arena.knight(at=(27.5, 8.5))
    arena.step(ticks=2)
    (wisp,) = helpers(arena)
    assert abs(wisp.x - 27.5) < 3


def test_helpers_vanish_with_their_owner(arena):
    knight = start(arena)
    arena.step(Command(dash=True), ticks=1)
    arena.step(ticks=12)
    assert len(helpers(arena)) == 2
    arena.hostile_shot(arena.position(knight))
    arena.step()

    assert not helpers(arena)


def test_in_versus_helpers_are_on_their_owners_team(arena):
    arena.open(mode="versus", players=2, knights=["chandler"])
    arena.step()

    assert [(each.seat, each.team) for each in helpers(arena)] == [(0, 0), (1, 1)]
