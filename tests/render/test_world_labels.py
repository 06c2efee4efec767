"""Prices, names and prompts can be read where they are needed, from above and in first person."""

import math
from unittest.mock import patch

import pytest

from components.events import RelicGained
from components.hud import ChoiceView, CurrencyView, Hud, ItemView
from components.level import Rect
from components.scene import ExitView, Room
from components.units import ticks
from game.render import RenderSettings
from game.render.first_person.eye import Eye
from tests.render.drawn_text import overlapping, recording_text
from tests.render.staging import actor, knight, scene, seat, terrain

NORTH = -math.pi / 2
WARES = {"Flask": 71, "Heart": 72, "Wick": 73}
EVERY_TAG = {*WARES, *map(str, WARES.values())}


def purse(amount):
    return Hud(5, 5, currencies=(CurrencyView("embers", "ember", "Embers", amount, True),))


def pedestals(in_use=None):
    for index, (title, cost) in enumerate(WARES.items()):
        stock = ChoiceView(ItemView(title, "relic_twin_wick", title, "Two shots."), None)
        user = {"seat": 0} if index == in_use else {}
        yield actor("pedestal", 12.5 + 3.5 * index, 8, "prop", label="buy", cost=cost, stock=stock, **user)


def words(renderer, body, *things, yaw=None, ground=None, **fields):
    """What is written in a frame, and where."""
    renderer.eye = None if yaw is None else Eye(yaw=yaw)
    renderer.jump(scene(ground, seats=(seat(0)._replace(body=body.id),), actors=(body, *things), **fields))
    with recording_text() as drawn:
        renderer.draw()
    assert not overlapping(drawn)
    return {each.text: each.box for each in drawn}


@pytest.mark.parametrize("in_use", range(3))
def test_standing_at_a_pedestal_hides_no_price_or_name(renderer, in_use):
    drawn = words(renderer, knight(12.5 + 3.5 * in_use, 9.2), *pedestals(in_use), hud=purse(100))
    assert set(drawn) >= EVERY_TAG
    assert "Buy" in " ".join(drawn)


def test_a_card_that_the_party_cannot_afford_says_so_in_place_of_the_button(renderer):
    drawn = " ".join(words(renderer, knight(16, 9.2), *pedestals(1), hud=purse(71)))
    assert "Not enough embers" in drawn
    assert "Buy" not in drawn


@pytest.mark.parametrize("size", [0.7, 1.3])
def test_each_of_three_shoppers_has_a_whole_card_with_its_own_price(renderer, size):
    gun = ItemView("gun", "relic_bombard", "", "Slow shells that explode.", kind="gun", rarity="uncommon")
    wares = [
        actor("pedestal", 12.5 + 3.5 * n, 8, "prop", label="buy", cost=cost, seat=n, stock=stock)
        for n, (title, cost) in enumerate(WARES.items())
        for stock in [ChoiceView(gun._replace(title=title), None)]
    ]
    seats = tuple(seat(index, hand=(gun,) * 3, relics=(gun,) * 12) for index in range(4))
    renderer.eye, renderer.settings = None, RenderSettings(quality="low", hud_size=size)
    renderer.jump(scene(seats=seats, actors=tuple(wares), hud=purse(100)))
    with recording_text() as drawn:
        renderer.draw()

    assert not overlapping(drawn)
    assert not [each.text for each in drawn if each.text.endswith("…")]
    places = {each.text: each.box.centre for each in drawn}
    for title, cost in WARES.items():
        (card,) = (box for box in renderer.canvas.layout._taken if box.holds(*places[title]))
        assert card.holds(*places[str(cost)])


@pytest.mark.parametrize("relics", [4, 12])
def test_four_players_with_the_largest_hud_see_every_price_and_a_whole_card(renderer, relics):
    item = ItemView("heavy", "card_heavy", "Heavy", "Every third shot is a hammer")
    shrines = (
        actor("shrine_life", 10.5, 12.5, "prop", label="buy", cost=98),
        actor("shrine_card", 21.5, 12.5, "prop", label="buy", cost=15),
    )
    seats = tuple(seat(index, hand=(item,) * 3, relics=(item,) * relics) for index in range(4))
    renderer.settings = RenderSettings(quality="low", hud_size=1.3)
    renderer.jump(scene(terrain(), seats=seats, actors=(*pedestals(1), *shrines), hud=purse(100)))
    with patch.object(renderer, "buttons", {n: {} for n in range(4)}), recording_text() as drawn:
        renderer.draw()

    assert {each.text for each in drawn} >= EVERY_TAG | {"98", "15", "Two shots."}
    assert not overlapping(drawn)


def test_first_person_shows_every_price_and_name_from_across_the_shop(renderer):
    assert set(words(renderer, knight(16, 13), *pedestals(), yaw=NORTH)) >= EVERY_TAG


@pytest.mark.parametrize("yaw", [NORTH, -NORTH], ids=["facing it", "with it behind"])
def test_first_person_shows_the_card_and_price_of_the_pedestal_that_the_knight_is_at(renderer, yaw):
    drawn = words(renderer, knight(16, 9.2), *pedestals(1), yaw=yaw, hud=purse(100))
    assert set(drawn) >= {"Heart", "Two shots.", "72"}
    assert "Buy" in " ".join(drawn)


def test_first_person_shows_no_tags_through_a_wall(renderer):
    rows = ["#" * 32, *["#" + "." * 30 + "#"] * 16, "#" * 32]
    rows[11] = "#" * 32
    assert not EVERY_TAG & set(words(renderer, knight(16, 13), *pedestals(), yaw=NORTH, ground=terrain(rows)))


@pytest.mark.parametrize("across", [-2, 2])
def test_the_words_for_a_wick_behind_the_viewer_are_on_the_side_to_turn_to(renderer, across):
    wick = actor("fallen_wick", 16 + across, 14, "prop", seat=1, marks=("wick",))
    without = words(renderer, knight(16, 9), yaw=NORTH)
    (box,) = (
        box for text, box in words(renderer, knight(16, 9), wick, yaw=NORTH).items() if text not in without
    )
    middle = renderer.canvas.right / 2 * renderer.canvas.density
    assert (box.centre[0] > middle) == (across > 0)


@pytest.mark.parametrize("players", [1, 4])
@pytest.mark.parametrize("size", [0.7, 1.3])
def test_every_exit_in_view_has_its_sign_however_full_the_hud_is(renderer, players, size):
    spots = {"forge": (20, 4), "grove": (22, 9), "undercroft": (20, 14)}
    exits = tuple(ExitView(at, f"descent_{name}", name, "", None) for name, at in spots.items())
    fork = Room("Fork", Rect(1, 1, 30, 16), "stairs", True, True, True, False, False, exits=exits)
    item = ItemView("heavy", "card_heavy", "Heavy", "Every third shot is a hammer")
    seats = tuple(seat(index, hand=(item,) * 3, relics=(item,) * 16) for index in range(players))
    renderer.eye, renderer.settings = None, RenderSettings(quality="low", hud_size=size)
    renderer.jump(scene(terrain(fog=True), seats=seats, rooms=(fork,), hud=Hud(5, 5, prompt="choose_exit")))
    with recording_text() as drawn:
        renderer.draw()

    assert {each.text for each in drawn} >= {"The Forge", "The Sunken Grove", "The Undercroft"}
    assert not overlapping(drawn)


def test_first_person_keeps_an_exits_sign_while_the_knight_stands_past_its_stairs(renderer):
    way_out = ExitView((16, 9.5), "descent_forge", "forge", "", None)
    fork = Room("Fork", Rect(1, 1, 30, 16), "stairs", True, True, True, False, False, exits=(way_out,))
    assert "The Forge" in words(renderer, knight(16, 9), yaw=NORTH, rooms=(fork,))


def test_a_new_relic_is_explained_for_five_seconds(renderer):
    seats = (seat(0, relics=(ItemView("wick", "relic_twin_wick", "Wick", "Two shots."),)),)
    renderer.jump(scene(seats=seats))
    renderer.observe(scene(seats=seats, events=(RelicGained(seat=0, relic="wick"),)))
    for seconds, is_shown in (4.9, True), (0.2, False):
        for _ in range(ticks(seconds)):
            renderer.observe(scene(seats=seats))
        with recording_text() as drawn:
            renderer.draw()
        assert ("Two shots." in {each.text for each in drawn}) == is_shown
