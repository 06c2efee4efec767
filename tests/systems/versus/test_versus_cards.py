import pytest

from components import Command, events
from game.testing.arena import move
from systems.items import deck_for
from tests.systems.staging import FIRE, play, shots
from tests.systems.versus.staging import figures, versus

VERSUS_CARDS = {"battering", "swift_shots", "tailwind", "thunderclap"}


def test_only_versus_deals_the_versus_cards(content):
    assert set(deck_for(content.cards, "versus")) - set(deck_for(content.cards, "coop")) == VERSUS_CARDS


def test_a_seat_draws_on_a_timer_that_stops_while_it_holds_three(arena):
    versus(arena, card_interval=1.0)
    held = []
    for count in 2, 59, 1, 60, 200:
        arena.step(ticks=count)
        held.append(len(arena.scene.seats[0].hand))

    assert held == [1, 1, 2, 3, 3]
    arena.step(Command(play_card=True))
    arena.step(ticks=28)
    assert figures(arena, "next_card")[0] == pytest.approx(0.5, abs=0.02)
    assert figures(arena, "cards_played") == [1, 0]


def test_opposite_seats_go_through_the_whole_deck_in_the_same_order(arena):
    deck = deck_for(arena.content.cards, "versus")
    versus(arena, 4, card_interval=0.1).step(*[Command(play_card=True)] * 4, ticks=6 * len(deck))

    drawn = [[each.card for each in arena.seen(events.CardDrawn) if each.seat == seat] for seat in range(4)]
    assert drawn[0] == drawn[1] != drawn[2] == drawn[3]
    assert sorted(drawn[0]) == deck


def test_thunderclap_changes_one_shot_every_three_seconds_and_it_stuns(arena):
    versus(arena).knight(at=(5, 8))
    play(arena, "thunderclap")
    marked = []
    for _ in range(400):
        if any(isinstance(event, events.ShotFired) for event in arena.step(FIRE)) and shots(arena)[-1].marks:
            marked.append(arena.match.tick)

    assert [tick - marked[0] for tick in marked] == [0, 180, 360]
    arena.step(ticks=140)
    arena.knight(at=(9, 8), seat=1)
    assert arena.until(events.Afflicted, FIRE, limit=20).status == "stunned"


def test_tailwind_speeds_its_player_up_and_gives_a_second_dash(arena):
    knights = versus(arena).knight(at=(5, 5)), arena.knight(at=(5, 9), seat=1)
    play(arena, "tailwind")

    arena.step(move(1, 0), move(1, 0), ticks=60)

    fast, plain = (arena.position(knight)[0] - 5 for knight in knights)
    assert (fast, figures(arena, "dash_capacity")) == (pytest.approx(1.3 * plain, rel=0.02), [2, 1])


def test_cards_stack(arena):
    versus(arena)
    play(arena, "swift_shots", "extra_shots")

    arena.step(FIRE)

    assert [shot.speed for shot in shots(arena)] == [pytest.approx(24 * 1.7)] * 3


def test_in_the_moon_garden_a_hit_empowers_its_attacker_only_in_eclipse(arena):
    garden = arena.content.levels["moon_garden"]
    versus(arena, level={"cycle": 1.0, "triggers": garden.triggers}).knight(at=(5, 8))
    arena.knight(at=(8, 8), seat=1)
    empowered = []
    for _ in "sun", "eclipse":
        arena.step(FIRE)
        arena.step(ticks=59)
        empowered.append([(each.seat, each.status) for each in arena.seen(events.Afflicted)])

    assert (garden.cycle, empowered) == (20, [[], [(0, "empowered")]])
