import pytest

from components import Command, Protection, events
from components.level import Prop
from components.offers import OfferRequests
from components.run import Lives, RunSettings
from components.teamwork import Wicks
from components.units import NO_SEAT
from game.bots import make_bot
from game.match import Match
from systems.boards.teamwork import has_teamwork
from tests.order.stages import kinds
from tests.systems.endless.staging import strike_all
from tests.systems.staging import IDLE, USE, fight, floor, kill_enemies
from tests.systems.teamwork.staging import FAR, HERE, fell, together


def wicks(arena):
    return [actor for actor in arena.scene.actors if "wick" in actor.marks]


def deaths(arena):
    return [(each.seat, each.cause, each.cost_a_life) for each in arena.state[Lives].deaths]


def test_a_friend_who_stands_by_the_wick_saves_the_life(arena):
    fell(together(arena), 0)
    assert [(wick.seat, wick.x, wick.y) for wick in wicks(arena)] == [(0, *HERE)]
    assert arena.scene.seats[0].killed_by == "scorpion"
    arena.knight((HERE[0] + 1, HERE[1]), seat=1)

    relit = arena.until(events.Relit, limit=10)

    assert (relit.seat, relit.by_seat) == (0, 1)
    assert arena.position(arena.knight()) == HERE
    assert arena.get(arena.knight(), Protection).until > arena.match.tick
    assert (arena.scene.hud.lives, deaths(arena), wicks(arena)) == (5, [(0, "scorpion", False)], [])


def test_a_wick_that_goes_out_costs_the_life_and_names_the_killer(arena):
    fell(together(arena), 0)

    assert events.LivesChanged not in kinds(arena.step(ticks=29))
    assert {events.WickWentOut, events.LivesChanged, events.Respawned} <= set(kinds(arena.step()))
    assert (arena.scene.hud.lives, deaths(arena)) == (4, [(0, "scorpion", True)])


def test_the_wick_does_not_burn_down_while_it_is_tended(arena):
    fell(together(arena), 0)
    arena.step(ticks=28)
    arena.knight(HERE, seat=1)

    arena.until(events.Relit, limit=10)


def test_a_wall_keeps_a_friend_from_relighting(arena):
    together(arena, floor(("#", 9, 1, 1, 15))).knight((8.55, 8.5))
    fell(arena, 0)
    arena.state[Wicks].lit[0].at = (8.95, 8.5)
    arena.knight((10.43, 8.5), seat=1)

    arena.until(events.WickWentOut, limit=40)


def test_a_knight_alone_pays_at_once_and_respawns_as_quickly_as_ever(arena):
    happened = fell(together(arena, players=1, burn=8), 0)

    assert events.LivesChanged in kinds(happened)
    assert not wicks(arena)
    arena.until(events.Respawned, limit=18)


@pytest.mark.parametrize("falls", [[(0, 1)], [(0,), (1,)]])
def test_when_everyone_is_down_each_life_is_spent_at_once(arena, falls):
    together(arena, burn=8)
    for seats in falls:
        fell(arena, *seats)

    assert (arena.scene.hud.lives, wicks(arena)) == (3, [])
    arena.step(ticks=18)
    assert all(seat.body for seat in arena.scene.seats)


@pytest.mark.parametrize("is_relit", [True, False])
def test_the_last_life_waits_on_the_wick(arena, is_relit):
    lives = together(arena).state[Lives]
    lives.left, lives.gained = 1, -4
    fell(arena, 0)
    assert arena.match.result is None
    arena.knight(HERE if is_relit else FAR, seat=1)

    arena.step(ticks=31)

    assert arena.match.result == (None if is_relit else "defeat")


def test_a_drowned_knight_leaves_its_wick_on_the_shore(arena):
    together(arena, floor(("~", 3, 3, 3, 3))).knight((5.3, 4.5))

    assert arena.until(events.Died).cause == "water"
    assert [(wick.x, wick.y) for wick in wicks(arena)] == [(6.5, 4.5)]


def test_leaving_neither_saves_nor_loses_the_life(arena):
    fell(together(arena), 0)

    arena.step(Command(leave=True))

    assert (arena.scene.hud.lives, len(wicks(arena))) == (5, 1)
    arena.until(events.WickWentOut, limit=40)
    assert arena.scene.hud.lives == 4


def test_a_wick_goes_out_when_the_last_friend_leaves(arena):
    fell(together(arena, burn=8), 0)

    arena.step(IDLE, Command(leave=True), ticks=2)

    assert (arena.scene.hud.lives, wicks(arena)) == (4, [])


def test_a_bots_wick_is_free_in_a_party_of_people(arena):
    fell(together(arena, players=1, bots=1), 1)

    arena.until(events.WickWentOut, limit=40)

    assert arena.scene.hud.lives == 5


def test_winning_the_fight_relights_everyone(arena):
    together(arena, burn=8, zones=(fight(1),)).until(events.Arrived)
    fell(arena, 0)
    strike_all(arena)

    assert arena.until(events.Relit, limit=5).by_seat == NO_SEAT
    assert arena.scene.hud.lives == 5


def test_stairs_take_the_fallen_along(arena):
    together(arena, burn=8, props=(Prop(archetype="stairs_down", at=FAR, board="tutorial"),))
    fell(arena, 0)

    arena.until(events.BoardEntered, IDLE, USE, limit=5)
    arena.until(events.Relit, limit=2)

    assert (arena.scene.hud.lives, [bool(seat.body) for seat in arena.scene.seats]) == (5, [True, True])


def test_each_relighting_in_a_fight_shortens_the_next_wick(arena):
    together(arena, zones=(fight(1),)).until(events.EncounterStarted)
    burns = []
    for _ in range(5):
        arena.get(arena.knight(HERE), Protection).until = 0
        arena.knight(HERE, seat=1)
        fell(arena, 0)
        burns.append(arena.state[Wicks].lit[0].burn_ticks)
        arena.until(events.Relit, limit=10)

    assert burns == [30, 24, 18, 12, 12]


def test_a_wick_waits_while_upgrades_are_picked(arena):
    fell(together(arena, burn=2), 0)
    arena.state[OfferRequests].append("relic")
    arena.until(events.OfferOpened)

    assert events.WickWentOut not in kinds(arena.step(ticks=120))


def test_a_bot_walks_over_and_relights_a_person(arena):
    fell(together(arena, players=1, bots=1, burn=3), 0)
    bot = make_bot("skilled", 1, 1)

    while wicks(arena):
        arena.step(IDLE, bot.command(arena.scene))

    assert [each.by_seat for each in arena.seen(events.Relit)] == [1]


def test_every_level_after_the_temple_has_teamwork(arena):
    def allows(level, mode="coop"):
        with Match(RunSettings(level=level, mode=mode), arena.content) as match:
            return has_teamwork(match.enter())

    assert (allows("descent"), allows("tidewheel", "endless"), allows("temple")) == (True, True, False)
    assert (allows("sanctum"), allows("causeway")) == (True, True)
    assert all(plan.teamwork for plan in arena.content.boards.values())
    assert events.LivesChanged in kinds(fell(arena.open(players=2), 0))


def test_wicks_have_their_full_length_again_once_the_fight_is_won(arena):
    together(arena, zones=(fight(1),)).until(events.EncounterStarted)
    arena.knight(HERE, seat=1)
    fell(arena, 0)
    arena.until(events.Relit, limit=10)
    kill_enemies(arena)
    arena.step(ticks=2)

    arena.get(arena.knight(), Protection).until = 0
    fell(arena, 0)

    assert arena.state[Wicks].lit[0].burn_ticks == 30
