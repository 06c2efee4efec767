"""Nothing on the HUD covers anything else, judged by what is drawn."""

from itertools import combinations
from random import Random
from types import SimpleNamespace

import pytest

from components.hud import (
    BossView,
    BuffView,
    ChoiceView,
    CurrencyView,
    EndlessView,
    Hud,
    ItemView,
    KillView,
    ObjectiveView,
    QuestView,
    SkyView,
    VersusView,
)
from components.level import Decal
from components.scene import Gauge
from game.content.keycaps import ControlName, keycap, keycaps
from game.render import RenderSettings
from game.render.effects.popups import Popup
from game.render.effects.state import Banner
from game.render.layout import Box, ScreenLayout
from game.screens.ui.chrome import placed_heading
from game.screens.ui.names import draw_name
from game.screens.ui.notice_board import NoticeBoard
from game.storage.options import SLIDERS
from tests.render.drawn_text import on_screen, overlapping, recording_text
from tests.render.staging import actor, knight, scene, seat, terrain

SIZES = SLIDERS["hud_size"].min / 100, 1.0, SLIDERS["hud_size"].max / 100
CARD = ItemView("burning", "card_burning", "Slow Motion", "Enemies and their shots crawl for a little while.")
RELIC = ItemView("twin_wick", "relic_twin_wick", "Twin Wick", "Two shots.")
BUFF = BuffView._make({"icon": "card_heavy", "name": "heavy"}.get(name, 0) for name in BuffView._fields)
NOTICE = "Pad in use. A friend can join from pause, under Players."


def crowded(seats, boss):
    """Everything that can show at once, with things to use under each part of the HUD."""
    views = tuple(
        seat(index, team=index % 2 * (seats > 4), hand=(CARD,) * 3, buffs=(BUFF,) * 8, relics=(RELIC,) * 30)
        for index in range(seats)
    )
    views = (*views[:-1], views[-1]._replace(body=0, killed_by="shardcaster", respawn_ticks=100))
    spots = (2, 1), (16, 0.5), (30, 1), (16, 3), (16, 9), (16.2, 9), (16, 15), (2, 16)
    things = tuple(actor("lever", x, y, "prop", seat=0, label="pull", cost=20) for x, y in spots)
    hud = Hud(
        5,
        5,
        prompt="melee",
        currencies=tuple(CurrencyView(name, "ember", name, 120, True) for name in ("embers", "keys")),
        endless=EndlessView(12, 15) if seats == 1 else None,
        quests=(QuestView("unscathed", 1, 3, True),) * 3,
        boss=boss,
        objective=ObjectiveView("flood", False, 0.5, 20),
    )
    if seats > 4:
        feed = tuple(KillView(index, index + 1, "shot", 90) for index in range(5))
        hud = Hud(0, 0, versus=VersusView((3, 3), 30, 6000, 0, False, None, feed))
    return scene(terrain(fog=True), seats=views, actors=things, hud=hud)


def draw_crowded(renderer, monkeypatch, seats, size, boss):
    notices = NoticeBoard()
    notices.post(NOTICE)
    notices.update(1)

    def overlay(canvas):
        notices.draw(canvas, notices.place(canvas))
        if not boss:
            placed_heading(canvas, "Get ready", 190)

    monkeypatch.setattr(renderer, "overlay", overlay)
    monkeypatch.setattr(
        renderer, "buttons", {0: {"melee": "G", "use": "E", "play_card": "Q", "next_card": "R"}}
    )
    renderer.settings = RenderSettings(quality="low", hud_size=size)
    renderer.jump(crowded(seats, boss))
    effects, dice = renderer._shown.effects, Random(1)
    effects.banner = Banner(effects.now - 0.5, 3, "Twin Wick", CARD.text, "relic_twin_wick", False)
    for _ in range(28):
        at = dice.uniform(12, 20), dice.uniform(2, 17)
        effects.popups.recent.append(Popup(effects.now - dice.random() / 2, 1, "Dodged", at, "#ffffff", 14))
    with recording_text() as drawn:
        renderer.draw()
    return drawn


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    ("seats", "boss"),
    [
        (1, None),
        (4, None),
        (4, BossView("snuffer", 1, 2)),
        (4, BossView("tide_warden", 1, 1, 3, 0.15)),
        (6, None),
    ],
)
def test_no_text_covers_other_text_and_the_important_is_all_there(
    renderer, window, monkeypatch, seats, boss, size
):
    drawn = draw_crowded(renderer, monkeypatch, seats, size, boss)

    assert overlapping(drawn) == []
    assert [
        (a, b) for a, b in combinations(renderer.canvas.layout._taken, 2) if a.inset(0.6).overlaps(b)
    ] == []
    assert all(on_screen(it.box, Box(0, 0, *window.get_framebuffer_size())) for it in drawn)
    assert min(it.size for it in drawn) >= int(16 * renderer.canvas.density)
    words = " ".join(it.text for it in drawn)
    assert NOTICE in words
    assert "Pull" in words
    if seats < 6:
        assert "Put out by Shardcaster" in words
        assert ("The Tide Warden" if boss and boss.entrance < 1 else "to strike") in words


def test_a_quest_with_three_devices_keycaps_is_shown_whole(renderer, monkeypatch):
    devices = "Left Shift", "Right Control", "Right trigger"
    monkeypatch.setattr(renderer, "buttons", {index: {"dash": name} for index, name in enumerate(devices)})
    quest = QuestView(
        "Dash with {dash} over the water, and then with {dash} through the last shot", 0, 1, True
    )
    renderer.jump(scene(seats=tuple(map(seat, range(3))), hud=Hud(5, 5, quests=(quest,))))
    with recording_text() as drawn:
        renderer.draw()

    assert "last shot" in " ".join(it.text for it in drawn)


def test_only_a_player_at_this_machine_is_shown_the_card_buttons(renderer, monkeypatch):
    monkeypatch.setattr(renderer, "buttons", {0: {"play_card": "Q", "next_card": "R"}})
    renderer.jump(scene(seats=(seat(0, hand=(CARD,)), seat(1, hand=(CARD,)))))
    with recording_text() as drawn:
        renderer.draw()

    words = " ".join(it.text for it in drawn)
    assert (words.count(CARD.title), words.count("play")) == (2, 1)


@pytest.mark.parametrize("size", SIZES)
def test_the_versus_bars_cut_no_word_short(renderer, size):
    seats = tuple(seat(index, team=index % 2)._replace(body=0, killed_by="shot") for index in range(6))
    feed = tuple(KillView((index + 1) % 6, index, "shot", 90) for index in range(6))
    versus = VersusView((30, 30), 30, 0, 0, True, None, feed)
    renderer.settings = RenderSettings(quality="low", hud_size=size)
    renderer.jump(scene(seats=seats, hud=Hud(0, 0, versus=versus, sky=SkyView(False, 0.5, False))))
    with recording_text() as drawn:
        renderer.draw()

    assert not [each.text for each in drawn if each.text.endswith("…")]
    assert any(each.text.lower().endswith("by violet") for each in drawn)
    assert not overlapping(drawn)


@pytest.mark.parametrize("zoom", [0.845, 1.0, 1.3])
def test_text_is_drawn_as_wide_as_it_was_measured(renderer, zoom):
    words = "Shots fly faster and pierce one foe"
    with renderer.canvas.zoomed(zoom) as canvas:
        for size in range(16, 24):
            width = canvas.measure(words, size)
            assert canvas.text(words, 0, 0, size) == pytest.approx(width)
            assert canvas.text(words, 0, 0, size, max_width=width) == pytest.approx(width)


@pytest.mark.parametrize("name", ["Ann", "Wilhelmina", "Bartholomew Quimbley", "BartholomewQuimbley2"])
def test_a_long_name_is_shown_whole(renderer, name):
    with recording_text() as drawn, renderer.canvas as canvas:
        draw_name(canvas, name, 100, 100, 26, "#ffffff", "left", 160)

    assert "".join(each.text for each in drawn).replace(" ", "") == name.replace(" ", "")
    assert max(each.box.width for each in drawn) <= 160 * canvas.density
    assert not overlapping(drawn)


@pytest.mark.parametrize("bot", [False, True])
def test_only_a_party_with_a_person_is_told_that_the_flare_is_ready(renderer, bot):
    seats = seat(0)._replace(bot=bot), seat(1)._replace(bot=True)
    renderer.jump(scene(seats=seats, hud=Hud(5, 5, flare=1.0, fighting=True)))
    with recording_text() as drawn:
        renderer.draw()

    assert any("Flare ready" in each.text for each in drawn) != bot


def test_the_maps_legend_names_only_what_is_on_it(renderer):
    renderer.jump(scene(seats=(seat(0),), actors=(knight(16, 9),)))
    assert [entry.name for entry in renderer.map_legend()] == ["Red"]


def test_a_shops_card_leaves_the_keeper_in_sight(renderer):
    keeper = Decal(sprite="shopkeeper", at=(16.0, 6.0))
    pedestal = actor("pedestal", 16, 9, "prop", seat=0, cost=10, stock=ChoiceView(RELIC, None))
    renderer.jump(scene(terrain(decals=(keeper,)), seats=(seat(0),), actors=(pedestal,)))
    with recording_text() as drawn:
        renderer.draw()

    (title,) = (it for it in drawn if it.text == RELIC.title)
    card = next(box for box in renderer.canvas.layout._taken if box.holds(*title.box.centre))
    assert not card.holds(*(each * renderer.canvas.density for each in renderer.world_to_canvas(*keeper.at)))


@pytest.mark.parametrize(("gauges", "taught"), [((), "to strike"), ((Gauge("block", 1.0),), "your shield")])
def test_a_knight_who_blocks_is_not_told_to_strike(renderer, gauges, taught):
    body = knight(16, 9, gauges=gauges)
    renderer.jump(
        scene(seats=(seat(0)._replace(body=body.id),), actors=(body,), hud=Hud(5, 5, prompt="melee"))
    )
    with recording_text() as drawn:
        renderer.draw()

    assert taught in " ".join(it.text for it in drawn)


def layout():
    return ScreenLayout(SimpleNamespace(left=0, top=0, right=100, bottom=100, density=2))


def test_a_box_keeps_its_place_if_it_is_free_and_otherwise_moves_as_little_as_it_can():
    places = layout()
    assert places.place(Box(10, 10, 50, 20)) == (10, 10, 50, 20)
    assert places.place(Box(10, 20, 50, 20)) == (10, 34, 50, 20)
    assert places.place(Box(90, 95, 20, 10)) == (80, 90, 20, 10)


def test_a_box_keeps_clear_of_what_it_avoids_without_taking_that_place():
    places, keeper = layout(), Box(10, 10, 50, 20)
    assert places.place(Box(10, 20, 50, 20), avoid=[keeper]) == (10, 34, 50, 20)
    assert places.is_free(keeper)


def test_a_box_with_no_room_within_reach_is_left_out():
    places = layout()
    places.reserve(Box(0, 0, 100, 60))
    assert places.place(Box(0, 0, 10, 10), reach=30) is None
    assert places.place(Box(0, 0, 10, 50)) is None


def test_a_keycap_is_never_split_between_lines(renderer):
    cap = keycap("Left Shift")
    assert cap in renderer.canvas.wrap(f"Now press {cap} quickly", 120)


def test_a_pads_button_and_a_key_of_the_same_name_look_different(renderer, window):
    def picture(name):
        window.clear()
        with renderer.canvas as canvas:
            canvas.text(keycap(name), 100, 100, 40)
        return renderer.screenshot().tobytes()

    button = ControlName("A").shaped("xbox")
    assert picture("A") != picture(button)
    assert keycaps(["A", button, "A"]) == f"{keycap('A')} / {keycap(button)}"
