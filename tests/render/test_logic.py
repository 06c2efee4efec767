"""The parts of the renderer that need no window."""

import math
from itertools import pairwise

import numpy as np
import pytest

from components.level import Decal, Rect, Tile, cells
from components.scene import Fixture, Room, View
from game.content.biome import Biome
from game.render import RenderSettings, fonts
from game.render.camera import MAX_SHAKE, Camera, widened
from game.render.effects.flashes import Flashes
from game.render.fog_of_war import FogOfWar
from game.render.grid import rectangles, squat_rectangles
from game.render.terrain.decorations import Decorations
from game.render.terrain.distance_fields import SAMPLES, measure_fields
from game.render.world.tides import DRY, TIDAL, tide_rows
from game.render.world.trail import Trail
from tests.render.staging import HALL, knight, scene, terrain

TWO_ROOMS = ["#" * 21] + ["#......#######......#"] * 2 + ["#" + "." * 19 + "#"] + ["#" * 21]
WEST, EAST = Rect(1, 1, 6, 3), Rect(14, 1, 6, 3)


def room(area, seen=True, cleared=True, open=False):
    return Room("room", area, "fight", seen, cleared, open, False, False)


@pytest.mark.parametrize(
    ("quality", "driver", "low"),
    [
        ("auto", "llvmpipe (LLVM 15)", True),
        ("auto", "Apple M1", False),
        ("high", "llvmpipe", False),
        ("low", "RTX", True),
    ],
)
def test_auto_quality_is_low_on_software_alone(quality, driver, low):
    assert RenderSettings(quality=quality).is_low(driver) is low


@pytest.mark.parametrize("aspect", [0.5, 4 / 3, 16 / 9, 32 / 9])
def test_a_window_of_any_shape_shows_the_whole_view(aspect):
    shown = widened(View(5, 5, 32, 18), aspect)
    assert shown.width / shown.height == pytest.approx(aspect)
    assert min(shown.width / 32, shown.height / 18) == pytest.approx(1)


def test_the_camera_glides_and_arrives():
    camera, goal, places = Camera(), View(60, 9, 32, 18), [16]
    for _ in range(120):
        camera.follow(goal)
        places.append(camera.view(1).x)
    assert all(0 <= after - before < 5 for before, after in pairwise(places))
    assert camera.view(0.5) == goal


def test_shake_is_capped_however_many_shakes_come():
    camera = Camera()
    for _ in range(100):
        camera.add_shake(1)
    thrown = max(abs(camera.shake(step / 100)[0]) for step in range(100))
    assert MAX_SHAKE * 0.9 < thrown <= MAX_SHAKE


@pytest.mark.parametrize("speed", [0.5, 1, 8])
def test_no_real_second_has_more_than_three_flashes(speed):
    real, starts = [0.0], []
    flashes = Flashes(lambda: real[0])
    for tick in range(1200):
        real[0] = tick / 60 / speed
        flashes.flash(tick / 60, "#ffffff", 1)
        if flashes.light(tick / 60)[0] == 1:
            starts.append(real[0])
    assert len(starts) > 5
    assert all(fourth - first > 1 for first, fourth in zip(starts, starts[3:], strict=False))


@pytest.mark.parametrize("cover", [rectangles, squat_rectangles])
@pytest.mark.parametrize("turns", [0, 1])
def test_rectangles_cover_a_mask_exactly_once(cover, turns):
    mask = np.rot90(np.random.default_rng(1).random((20, 30)) < 0.6, turns)
    covered = np.zeros(mask.shape, int)
    for left, top, right, bottom in cover(mask).astype(int):
        covered[top:bottom, left:right] += 1
    assert np.array_equal(covered, mask)


def test_the_shore_follows_the_tiles_and_neighbouring_chunks_agree():
    tiles = np.random.default_rng(2).choice(3, (24, 24)).astype(np.uint8)
    west, east = (measure_fields(tiles, np.zeros(tiles.shape, bool), left, 8) for left in (4, 12))
    fine = tiles[6:18, 2:14].repeat(SAMPLES, 0).repeat(SAMPLES, 1)
    assert (west.water[fine == Tile.WATER] > 0).all()
    assert (west.water[fine == Tile.FLOOR] < 0).all()
    for field in "wall", "water", "roof", "shadow", "depth":
        assert getattr(west, field)[:, 8 * SAMPLES :] == pytest.approx(
            getattr(east, field)[:, : 4 * SAMPLES], abs=1e-4
        )


def test_tides_in_step_have_no_bank_between_them():
    rows = tide_rows((Rect(5, 5, 1, 1), Rect(6, 5, 1, 1)), terrain().tiles)
    around = {
        (x, y): [int(packed) >> 2 * place & 3 for place in range(9)] for x, y, packed, *_ in rows.tolist()
    }

    assert around[5, 5][3:6] == [DRY, TIDAL, TIDAL]
    assert around[6, 5][3:6] == [TIDAL, TIDAL, DRY]
    assert set(around) == {(x, y) for x in range(4, 8) for y in range(4, 7)}


def test_an_undecorated_level_gets_lamps_clear_of_its_fixtures():
    tide = Fixture("tide", Rect(1, 2, 15, 15), False)
    lamps = Decorations(scene(fixtures=(tide,)), Biome()).lamps.all
    assert len(lamps) >= 3
    assert all(lamp.x > 16 and HALL[int(lamp.y)][int(lamp.x)] == "." for lamp in lamps)


def test_rules_keep_their_distance_from_a_lamp_that_the_level_placed():
    wanted = Decorations(scene(), Biome()).lamps.all[0]
    own = Decal(sprite="brazier", at=(wanted.x, wanted.y + 1))
    lamps = Decorations(scene(terrain(decals=(own,))), Biome()).lamps.all
    assert [lamp[1:3] for lamp in lamps if math.dist(lamp[1:3], own.at) < 4] == [own.at]


def test_fog_shows_the_passage_but_not_the_room_until_it_is_entered():
    ground = terrain(TWO_ROOMS, fog=True)
    fog = FogOfWar(scene(ground, rooms=(room(WEST), room(EAST, seen=False))))
    assert (fog.hides(3, 2), fog.hides(13, 3), fog.hides(17, 2)) == (False, False, True)
    for _ in range(30):
        fog.observe(scene(ground, rooms=(room(WEST), room(EAST))))
    assert fog.seen[cells(EAST)] == pytest.approx(1)


def way_on(*fixtures):
    rooms = room(WEST), room(EAST, cleared=False, open=True)
    trail, now = Trail(), scene(terrain(TWO_ROOMS), rooms=rooms, fixtures=fixtures, actors=(knight(2, 1),))
    for _ in range(10):
        trail.observe(now)
    return trail.route((2.5, 1.5), 50)


def test_the_arrows_lead_round_walls_to_the_open_zone():
    assert way_on()[-1] == (14.5, 3.5)
    assert all(TWO_ROOMS[int(y)][int(x)] == "." for x, y in way_on())


@pytest.mark.parametrize("kind", ["tide", "door"])
def test_the_arrows_stop_short_of_what_is_in_the_way(kind):
    assert way_on(Fixture(kind, Rect(10, 3, 2, 1), True))[-1] == (9.5, 3.5)


@pytest.mark.parametrize("text", ["one two three four five six seven", "x" * 80, "水の神" * 12, "a\n\nb"])
def test_wrapping_fits_and_loses_nothing(text):
    lines = fonts.wrap(text, 6, True)
    assert all(fonts.width_of(line, True) <= 6.1 for line in lines)
    assert "".join("".join(lines).split()) == "".join(text.split())
