"""What is really drawn, in a hidden window of 20 pixels to a tile."""

from dataclasses import fields, replace

import numpy as np
import pytest
from PIL import Image

from components import events
from components.body import Look
from components.hud import BossView, ChoiceView, Hud, ItemView, OfferView, SkyView
from components.level import Decal, Rect
from components.scene import Fixture, HazardView, Room, ShotStyle, Telegraph, View
from components.units import COLOURS
from game.render import RenderSettings
from game.render.effects.flashes import Flashes
from game.render.hud.minimap import MAX_TILE_SIZE
from game.render.terrain.cache import SLOTS
from tests.render.staging import HALL, ORB, actor, knight, scene, seat, shots, terrain

TILE = 20
POOL = [row[:10] + "~" * 10 + row[20:] if 6 <= y < 13 else row for y, row in enumerate(HALL)]


def changed(before, after, minimum=40):
    return np.abs(after - before).max(axis=2) > minimum


def extent(mask):
    """Left, top, right and bottom, in tiles."""
    rows, columns = np.nonzero(mask)
    return np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]) / TILE


def pink(picture):
    return (picture[..., 0] > 220) & (picture[..., 1] < 90) & (picture[..., 2] > 100)


def watery(picture):
    return (picture[..., 2] > picture[..., 0] + 25) & (picture[..., 1] > picture[..., 0] + 45)


@pytest.mark.parametrize("quality", ["low", "high"])
@pytest.mark.parametrize("tidal", [False, True])
def test_the_shore_that_is_drawn_is_the_shore_that_kills(renderer, photograph, quality, tidal):
    renderer.settings = RenderSettings(quality=quality)
    flooded = scene(fixtures=(Fixture("tide", Rect(10, 6, 10, 7), True),)) if tidal else scene(terrain(POOL))
    wet = watery(photograph(flooded))
    left, _, right, bottom = extent(wet[:, 5 * TILE : 25 * TILE] & (np.arange(360) < 15 * TILE)[:, None])
    assert (left + 5, right + 5, bottom) == pytest.approx((10, 20, 13), abs=0.16)
    assert wet[7 * TILE : 12 * TILE, 11 * TILE : 19 * TILE].mean() > 0.9


def test_a_rectangular_tide_has_a_winding_wash_that_leaves_no_drowning_ground_dry(photograph):
    dry, flooded = (
        photograph(scene(fixtures=(Fixture("tide", Rect(10, 6, 10, 7), on),))) for on in (False, True)
    )
    wet = changed(dry, flooded, 8)
    north_bank = wet[:, 10 * TILE : 20 * TILE].argmax(axis=0) / TILE

    assert wet[6 * TILE : 13 * TILE, 10 * TILE : 20 * TILE].mean() > 0.995
    assert np.ptp(north_bank) > 0.35
    assert 5 <= north_bank.min() <= north_bank.max() < 6


def test_a_tide_shows_before_it_floods(photograph):
    dry, coming = (
        photograph(scene(fixtures=(Fixture("tide", Rect(10, 6, 10, 7), False, at),))) for at in (0, 0.3)
    )
    assert extent(changed(dry, coming)) == pytest.approx((10, 6, 20, 13), abs=0.1)


def test_a_swing_is_telegraphed_at_its_true_size(photograph):
    bare, warned = photograph(scene()), photograph(scene(telegraphs=(Telegraph("swing", 12, 9, 1.5, 0.2),)))
    assert extent(changed(bare, warned, 25)) == pytest.approx((10.5, 7.5, 13.5, 10.5), abs=0.11)


def test_shots_and_bodies_are_blended_between_ticks(renderer, photograph):
    bare = photograph(scene())
    renderer.jump(scene(tick=99, actors=(actor("effigy", 20, 9, id=7),)))
    renderer.observe(
        scene(actors=(actor("effigy", 21, 9, id=7),), shots=shots((10, 9, 2, 0, 0.2, ORB, -1, 1)))
    )
    early, late = photograph(blend=0.5), photograph(blend=1)
    assert extent(pink(early))[::2].mean() == pytest.approx(9, abs=0.06)
    body_early, body_late = (
        np.median(np.nonzero(changed(bare, each)[:, 17 * TILE : 24 * TILE])[1]) / TILE
        for each in (early, late)
    )
    assert body_late - body_early == pytest.approx(0.5, abs=0.11)


def test_a_shot_that_was_turned_back_is_no_longer_pink(photograph):
    hostile, turned = (photograph(scene(shots=shots((10, 9, 1, 0, 0.2, ORB, 0, side)))) for side in (1, 0))
    assert pink(hostile).any() and not pink(turned).any()
    assert changed(photograph(scene()), turned).any()


def test_a_hostile_shot_is_drawn_over_the_hud(photograph):
    assert pink(photograph(scene(shots=shots((3, 0.9, 0, 0, 0.2, ORB, -1, 1))), hud=True)).any()


def test_an_eclipse_darkens_the_floor_but_not_a_thin_wall(photograph):
    ground = terrain([row[:8] + "#" + row[9:] if 5 <= y < 13 else row for y, row in enumerate(HALL)])
    sun, night = (
        photograph(scene(ground, hud=Hud(5, 5, sky=SkyView(dark, 0, False)))) for dark in (False, True)
    )
    floor, wall = (
        np.s_[7 * TILE : 11 * TILE, 10 * TILE : 14 * TILE],
        np.s_[7 * TILE : 11 * TILE, 8 * TILE : 9 * TILE],
    )
    assert night[floor].mean() < sun[floor].mean() * 0.45
    assert night[wall].mean() > night[floor].mean() * 1.6


def test_the_map_marks_a_shrine_in_the_middle_of_its_room(renderer, photograph):
    def mapped(kind):
        photograph(scene(rooms=(Room("", Rect(1, 2, 10, 15), kind, True, True, False, False, False),)))
        renderer.draw_map(0, 0, 1280, 720)
        return np.asarray(renderer.screenshot()).astype(int)

    left, top, right, bottom = extent(changed(mapped("fight"), mapped("shrine")))
    ten_tiles_left = 10 * MAX_TILE_SIZE / 2 / TILE
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx((16 - ten_tiles_left, 9), abs=0.2)


def test_a_protected_knight_is_ringed(photograph):
    plain, fresh = (photograph(scene(actors=(knight(16, 9, marks=marks),))) for marks in ((), ("protected",)))
    assert extent(changed(plain, fresh)) == pytest.approx((14.8, 7.8, 17.2, 10.2), abs=0.15)


def test_an_unseen_room_is_black_and_hides_its_loot(photograph):
    rooms = tuple(Room("", Rect(x, 2, 15, 15), "fight", x == 1, False, False, False, False) for x in (1, 16))
    picture = photograph(scene(terrain(fog=True), rooms=rooms, actors=(actor("shield", 25, 9, "pickup"),)))
    assert np.median(picture[:, 20 * TILE :]) == 0
    assert picture[8 * TILE : 10 * TILE, 24 * TILE : 26 * TILE].max() == 0
    assert picture[4 * TILE : 14 * TILE, 4 * TILE : 14 * TILE].mean() > 60


def test_seats_differ_in_shape_as_well_as_colour(renderer):
    outlines = []
    for colour in COLOURS:
        with renderer.canvas as canvas:
            canvas.fill("#ffffff")
            canvas.sprite(f"emblem_{colour}", 640, 360, 200, tint="#000000")
        outlines.append(np.asarray(renderer.screenshot())[..., 0] < 128)
    for index, one in enumerate(outlines):
        assert all((one ^ other).sum() > 0.1 * one.sum() for other in outlines[:index])


SAMPLES = {
    "overlapped": False,
    "objective": "guard",
    "state": "open",
    "direction": (1.0, 0.0),
    "facing": (1.0, 0.0),
    "origin": (8.0, 8.0),
    "look": Look(sprite="knight"),
    "outcome": "absorbed",
    "kind": "barrier",
    "result": "victory",
    "at": (16.0, 9.0),
    "seat": 0,
    "body": 1,
    "number": 2,
    "of": 2,
}


@pytest.mark.parametrize("kind", events.EVERY_EVENT, ids=lambda kind: kind.__name__)
def test_each_event_changes_the_picture(renderer, photograph, kind):
    event = kind(
        **{field.name: SAMPLES.get(field.name, "heavy" if field.type is str else 1) for field in fields(kind)}
    )
    if kind is events.ColumnChanged:
        event.state = "moved"  # The Scene's columns show the other states.
    holding = (seat(hand=(ItemView("heavy", "card_heavy", "Heavy", "Hits hard."),)),)
    quiet = scene(actors=(knight(16, 9),), seats=holding, hud=Hud(5, 5, boss=BossView("tide_warden", 1, 2)))
    if kind in (events.OfferOpened, events.OfferHighlighted):
        offer = OfferView(0, (ChoiceView(holding[0].hand[0]),), highlighted=0, opened_at=-60)
        quiet.hud = quiet.hud._replace(offers=(offer,))
    pictures = []
    for happened in (), (event,):
        renderer.jump(quiet)
        renderer.observe(replace(quiet, events=happened))
        renderer.observe(replace(quiet))
        pictures.append(photograph(hud=True))
    assert changed(*pictures, 12).any()


@pytest.mark.parametrize(("shake", "flashes"), [(0, False), (1, False), (0, True)])
def test_the_options_stop_shake_and_flashes(renderer, photograph, shake, flashes, monkeypatch):
    # Otherwise another test's flash could hold this one back.
    monkeypatch.setattr(renderer, "_flashes", Flashes())
    renderer.settings = RenderSettings(quality="low", shake=shake, flashes=flashes)

    def far_side_after(*happened):
        renderer.jump(scene())
        renderer.observe(scene(events=happened))
        return [photograph(blend=blend)[:, : 10 * TILE] for blend in (1, 0.5, 0)]

    still, blasted = far_side_after(), far_side_after(events.Exploded(at=(26, 12), radius=3))
    assert any(changed(*pair, 6).any() for pair in zip(still, blasted, strict=True)) == (shake or flashes)


def test_what_a_missing_mod_named_is_drawn_with_stand_ins(photograph):
    ground = terrain(biome="gone", decals=(Decal(sprite="gone", at=(5, 5)),))
    lost = shots((10, 9, 1, 0, 0.2, 0, -1, 1), styles=(ShotStyle("gone", "gone", ("gone",)),))
    bare, picture = (
        photograph(scene(ground)),
        photograph(scene(ground, actors=(actor("gone", 20, 9),), shots=lost)),
    )
    assert pink(picture).any()
    assert changed(bare, picture)[:, 19 * TILE : 21 * TILE].any()


def test_a_plain_picture_of_any_size_is_about_a_tile(renderer, photograph, library, tmp_path):
    Image.new("P", (900, 450), "#ff2e88").save(tmp_path / "slab.png")
    renderer.load({**library.sprites, "slab": tmp_path / "slab.png"}, library.biomes)
    left, top, right, bottom = extent(pink(photograph(scene(actors=(actor("slab", 16, 9),)))))
    assert (right - left, bottom - top) == pytest.approx((1.1, 0.55), abs=0.11)


def test_a_tour_of_the_largest_map_ends_on_the_same_picture(renderer, photograph):
    rows = ["#" * 512] + ["#" + ("....~~..#" * 57)[:510] + "#"] * 510 + ["#" * 512]
    far = scene(terrain(rows), view=View(496, 496, 32, 18))
    home = scene(far.terrain)
    photograph(home)
    first = photograph(far)
    for step in range(SLOTS // 16 + 1):
        photograph(scene(far.terrain, view=View(100 + step * 48, 200, 32, 18)))
    assert renderer.prepare(home, seconds=0) == 1
    assert renderer.prepare(far, seconds=0) < 1
    assert np.abs(photograph(far) - first).mean() < 0.05


@pytest.mark.parametrize("view", [View(16, 9, 32, 18), View(20, 7, 40, 30)])
def test_the_mouse_aims_at_what_is_drawn_under_it(renderer, photograph, view):
    target = pink(photograph(scene(view=view, shots=shots((25, 5, 0, 0, 0.4, ORB, -1, 1)))))
    rows, columns = np.nonzero(target)
    mouse = columns.mean() + 0.5, 360 - rows.mean() - 0.5
    assert renderer.to_world(*mouse) == pytest.approx((25, 5), abs=0.1)
    assert renderer.to_window(25, 5) == pytest.approx(mouse, abs=1.5)


@pytest.mark.parametrize("text", ["Tidewick 48,250", "{bold True}<b>x</b>", "Żółć Жук Ωμέγα"])
def test_text_is_drawn_as_typed_and_as_wide_as_it_measures(renderer, text):
    with renderer.canvas as canvas:
        canvas.fill("#000000")
        canvas.text(text, 100, 360, 60)
    left, _, right, _ = extent(np.asarray(renderer.screenshot())[..., 0] > 60) * 2 * TILE
    assert (left, right) == pytest.approx((100, 100 + canvas.measure(text, 60)), abs=8)


def test_a_long_line_is_cut_to_its_room(renderer):
    with renderer.canvas as canvas:
        assert 250 < canvas.text("long " * 5000, 0, 0, max_width=300) <= 300


def test_the_boss_looks_different_in_each_phase_and_keeps_its_last_look(photograph):
    warden = (actor("tide_warden", 16, 9),)
    first, second, third, fourth = (
        photograph(scene(actors=warden, hud=Hud(5, 5, boss=BossView("tide_warden", 1, phase))))
        for phase in (1, 2, 3, 4)
    )
    assert changed(first, second).sum() > TILE**2 < changed(second, third).sum()
    assert not changed(third, fourth).any()


def test_a_swing_all_round_moves_with_its_knight_until_it_ends(renderer, photograph):
    def picture(swings, ticks):
        swing = events.Swung(at=(10, 9), body=1, seat=0, attack="", direction=(1, 0), radius=2, sound="")
        renderer.jump(scene(tick=99))
        for tick in range(ticks):
            body = knight(10 + min(tick, 12) / 2, 9, pose="attack" if tick <= 12 else "recover")
            renderer.observe(scene(actors=(body,), events=(swing,) * (swings and not tick)))
        return photograph()

    assert extent(changed(picture(False, 13), picture(True, 13))) == pytest.approx((14, 7, 18, 11), abs=0.15)
    assert not changed(picture(False, 22), picture(True, 22)).any()


def test_an_elite_is_outlined_in_its_colour_and_has_a_badge_overhead(photograph):
    plain = photograph(scene(actors=(actor("mollusk", 16, 9),)))
    badge = Look(sprite="elite_plain", tint="#00ff00")
    elite = photograph(scene(actors=(actor("mollusk", 16, 9, badge=badge),)))

    def green(picture):
        return ((picture[..., 1] > 200) & (picture[..., [0, 2]].max(axis=2) < 90)).sum()

    assert green(plain) == 0
    assert green(elite) > 30
    assert extent(changed(plain, elite))[1] < 9 - 1.5


def test_frost_is_not_pink_and_never_covers_a_hazard_that_hurts(photograph):
    fire = HazardView("ground", 16, 9, 1.0, warned_at=0, active_at=50, ends_at=300)
    frost = fire._replace(radius=2.0, harmless=True)

    red, _, blue = photograph(scene(hazards=(frost,)))[9 * TILE, 16 * TILE]

    assert blue > red
    assert (photograph(scene(hazards=(fire, frost))) == photograph(scene(hazards=(frost, fire)))).all()


def test_the_minimap_stops_above_its_label(photograph, monkeypatch):
    boxes, labels = [], []
    monkeypatch.setattr("game.render.hud.ExploredMap.nearby", lambda *args: boxes.append(args[-2]))
    monkeypatch.setattr("game.render.Canvas.text", lambda _, *args, **__: labels.append(args) or 0)

    photograph(scene(terrain(fog=True)), hud=True)

    ((_, top, _, height),) = boxes
    ((y, size),) = [label[2:4] for label in labels if label[0].startswith("Floor")]
    assert top + height < y - size / 2


@pytest.mark.parametrize("what", ["enemy", "shot"])
def test_a_seats_icons_fade_when_the_fight_comes_under_them(photograph, what):
    def icon_strength(**fight):
        with_icon, without = (photograph(scene(seats=(seat(shield=n),), **fight), hud=True) for n in (1, 0))
        return abs(with_icon - without).sum()

    under = (
        {"actors": (actor("crawler", 1.6, 2.7),)}
        if what == "enemy"
        else {"shots": shots((1.6, 2.4, 0, 0, 0.2, ORB, -1, 1))}
    )

    assert icon_strength(**under) < 0.5 * icon_strength()


def test_a_light_map_that_was_painted_ahead_keeps_up_with_a_knight(renderer, photograph):
    """On low quality the ground is lit by an earlier frame's lights."""
    scenes = [scene(actors=(knight(x, 9),), tick=tick) for tick, x in enumerate([8, *[22] * 5])]
    fresh = photograph(scenes[-1])
    stale = photograph(scenes[0])
    for each in scenes[1:]:
        renderer.observe(each)
        later = photograph()
    for x in 10, 24:  # The floor two tiles from each of its places.
        patch = np.s_[170:190, x * 20 - 5 : x * 20 + 15]
        assert np.abs(later - fresh)[patch].mean() < np.abs(stale - fresh)[patch].mean() / 3


@pytest.mark.parametrize("fraction", [0.1, 0.25, 0.3, 0.5, 0.6, 1.0])
def test_a_slice_of_a_disc_has_its_fraction_of_the_area(renderer, fraction):
    with renderer.canvas as canvas:
        canvas.fill("#000000")
        canvas.circle(640, 360, 200, "#ffffff", fraction=fraction)
    area = np.asarray(renderer.screenshot())[..., 0].sum() / 255
    assert area == pytest.approx(fraction * np.pi * (200 * canvas.density) ** 2, rel=0.01)
