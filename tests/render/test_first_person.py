"""The first-person view: its camera, its architecture, and what it puts on the screen."""

import math
import shutil
from dataclasses import replace

import numpy as np
import pytest

from components.columns import Column
from components.hud import Hud, SkyView
from components.level import Rect, Tile
from components.scene import HazardView, Room, Telegraph, View
from components.units import COLOURS
from game.render import Renderer, RenderSettings
from game.render.atlas import FIRST_PERSON_PREFIX, Atlas, is_loaded_on_demand
from game.render.first_person.architecture import ARCH_CLEARANCE, ARCH_TOP, Form, wall_forms
from game.render.first_person.columns import BasaltField
from game.render.first_person.draw_list import UPRIGHT_SHRINK, EyeDrawList
from game.render.first_person.eye import SHOT_HEIGHT, Eye, Projection
from game.render.first_person.mesh import VERTEX_FLOATS, Mesh, oblong, without_roofs
from game.render.terrain.basalt import basalt_of
from systems.physics.grids import grid_of
from tests.render import staging

OVERHEAD = View(16, 9, 32, 18)
COURT = staging.terrain(
    [
        "################",
        "#......#.......#",
        "#......#.......#",
        "#..............#",
        "#..............#",
        "#.....~~.......#",
        "#.....~~.......#",
        "################",
    ]
)
KNIGHT = staging.knight(2.5, 4, aim=(1.0, 0.0))


def camera(yaw=0.0, **fields):
    return Projection(Eye(**fields), (10, 5), yaw, OVERHEAD, 16 / 9)


@pytest.mark.parametrize("yaw", [0, 1, -2.5])
@pytest.mark.parametrize("blend", [0.4, 1])
def test_a_point_of_the_floor_is_found_again_from_the_screen(yaw, blend):
    projection = camera(yaw, blend=blend, roll=0.1)
    point = 10 + 5 * math.cos(yaw + 0.3), 5 + 5 * math.sin(yaw + 0.3)
    assert projection.to_floor(*projection.to_screen(*point)) == pytest.approx(point)


def test_facing_east_the_south_is_to_the_right_and_the_west_is_unseen():
    projection = camera(pitch=0)
    assert projection.to_screen(15, 10, Eye().height) == pytest.approx((1, 0))
    assert projection.to_screen(5, 5) is None


def test_a_glide_starts_from_the_overhead_view():
    projection = camera(yaw=2, blend=0)
    assert projection.to_screen(0, 0) == pytest.approx((-1, -1))
    assert projection.to_screen(32, 18) == pytest.approx((1, 1))


@pytest.mark.parametrize("pitch", [-1.2, -0.6, -0.15, 0.3])
@pytest.mark.parametrize("field_of_view", [60, 120])
def test_nothing_that_is_on_screen_is_culled(pitch, field_of_view):
    projection = camera(0.7, pitch=pitch, field_of_view=field_of_view)
    corners = [projection.to_floor(x, y) for x in (-1, 0, 1) for y in (0.2, 0.6, 1)]
    assert all(projection.shows(x, y, 2) for x, y in corners if math.dist((x, y), (10, 5)) < 40)


def test_walls_that_stand_free_are_low_or_are_pillars():
    rows = ["##########", "#...#....#", "#...#.##.#", "#.....##.#", "#.###....#", "#........#", "##########"]
    forms = wall_forms(np.array([[letter == "#" for letter in row] for row in rows]))
    assert (forms[2, 4], forms[2, 6], forms[4, 3], forms[5, 5]) == (
        Form.TALL,
        Form.PILLAR,
        Form.LOW,
        Form.NONE,
    )


@pytest.fixture
def look(renderer, photograph):
    """Draws the court from the knight's eyes, facing east."""

    def take(actors=(), yaw=0.0, **fields):
        renderer.eye = Eye(yaw=yaw)
        renderer.jump(staging.scene(COURT, actors=(KNIGHT, *actors), **fields))
        renderer.settle()
        return photograph()

    return take


def pixel(renderer, picture, x, y, z=0.0):
    across, up = renderer.to_window(x, y, z)
    return picture[len(picture) - 1 - int(up), int(across)]


def is_pink(picture):
    red, green, blue = np.moveaxis(picture, -1, 0)
    return (red > 200) & (green < 110) & (blue > 100)


def hostile_shot(x, y):
    return staging.shots((x, y, 0, 0, 0.17, staging.ORB, -1, 1))


def test_a_shot_is_pink_where_the_projection_puts_it(renderer, look):
    rows, columns = np.nonzero(is_pink(look(shots=hostile_shot(7, 3.5))))
    across, up = renderer.to_window(7, 3.5, SHOT_HEIGHT)
    assert (columns.mean(), 360 - rows.mean()) == pytest.approx((across, up), abs=3)


@pytest.mark.parametrize("at", [(9, 1.5), (1.2, 4)], ids=["behind a wall", "behind the knight"])
def test_a_shot_that_is_out_of_sight_is_not_drawn(look, at):
    assert not is_pink(look(shots=hostile_shot(*at))).any()


@pytest.mark.parametrize(
    "fields",
    [
        {"telegraphs": (Telegraph("swing", 6, 3.6, 1, 0.9),)},
        {"hazards": (HazardView("ground", 6, 3.6, 1, 0, 50, 300),)},
    ],
)
def test_a_warning_lies_on_the_floor_that_it_covers(renderer, look, fields):
    changed = np.abs(look(**fields) - look()).sum(axis=-1)
    assert pixel(renderer, changed, 6, 3.6) > 80
    assert pixel(renderer, changed, 11, 4) < 20


def test_water_is_where_it_kills(renderer, look):
    picture = look(yaw=0.6)
    blueness = picture[..., 2] - picture[..., 0]
    assert pixel(renderer, blueness, 7, 5.6) > 50 > pixel(renderer, blueness, 7, 4.6)


def test_the_shore_shows_through_the_fog_of_a_room_that_is_not_yet_seen(renderer, photograph):
    renderer.eye = Eye(yaw=0.6)
    room = Room(
        "Pool", Rect(4, 1, 11, 6), "fight", seen=False, cleared=False, open=True, goal=False, dark=False
    )
    picture = photograph(staging.scene(replace(COURT, key="fog", fog=True), actors=(KNIGHT,), rooms=(room,)))
    blueness = picture[..., 2] - picture[..., 0]
    assert pixel(renderer, blueness, 7, 5.6) > pixel(renderer, blueness, 7, 4.6) + 30


def test_an_eclipse_darkens_the_sky(look):
    eclipse = Hud(5, 5, sky=SkyView(True, 0.5, False))
    assert look(hud=eclipse)[:20, 320:420].mean() < look()[:20, 320:420].mean() / 2


@pytest.mark.parametrize("enemy", ["crawler", "mollusk", "rimebell"])
def test_a_body_shows_which_way_it_is_turned(look, enemy):
    toward, away = (look([staging.actor(enemy, 6, 4, facing=(way, 0.0), radius=0.4)]) for way in (-1, 1))
    assert (np.abs(toward - away).sum(axis=-1) > 60).sum() > 40


@pytest.mark.parametrize(
    ("facing", "sprite"), [((-1, 0.5), "first_person_angler"), ((-0.5, 1), "angler"), ((1, 0), "angler")]
)
def test_a_body_drawn_in_profile_is_face_on_only_while_it_faces_the_viewer(renderer, facing, sprite):
    fields = {"own_body": 0, "own_team": 0, "seconds": 0, "blend": 1, "darkness": 0, "low": True}
    draw_list = EyeDrawList(renderer.canvas.atlas, (0, 0, 32, 18), camera(), **fields)
    assert draw_list.seen_as("angler", (15, 5), facing)[0] == sprite


def test_a_weak_point_is_drawn_on_the_line_that_hits_it_unless_the_body_is_in_the_way(renderer):
    fields = {"own_body": 0, "own_team": 0, "seconds": 0, "blend": 1, "darkness": 0, "low": True}
    draw_list = EyeDrawList(renderer.canvas.atlas, (0, 0, 32, 18), camera(), **fields)
    boss = staging.actor("rimebell", 16, 5, radius=1.2, weak_points=((1.8, 0, 0.4), (-2, 1, 0.4)))

    ((across, _, _),) = draw_list.stand_actor(boss, (16, 5)).weak_points

    drawn_at = camera().to_screen(16, 5 + across * (1 - UPRIGHT_SHRINK), Eye().height)
    assert drawn_at[0] == pytest.approx(camera().to_screen(14, 6, Eye().height)[0])


def test_a_pillar_is_its_biomes_own(renderer, photograph, library):
    hall = staging.terrain(
        [
            "#" * 14,
            *["#" + "." * 12 + "#"] * 2,
            *["#......##....#"] * 2,
            *["#" + "." * 12 + "#"] * 2,
            "#" * 14,
        ]
    )
    renderer.eye = Eye(yaw=0.0)
    picture = photograph(staging.scene(replace(hall, key="hall", biome="grove"), actors=(KNIGHT,)))
    red, green, blue = pixel(renderer, picture, 8, 4.25, 2.4)
    assert red > 1.15 * green > blue, "the stump is brown, and the Grove's columns are green"

    pillars = [name for name in library.sprites if name.startswith("pillar_")]
    assert {name for name in pillars if renderer.canvas.atlas.front_view(name) == name} == {"pillar_column"}


def test_an_arch_of_basalt_stands_on_the_floor():
    tiles = np.pad(np.full((1, 1), Tile.ARCH, np.uint8), 2)
    field = BasaltField(basalt_of(replace(COURT, key="arch", tiles=tiles, shape="odd_rows")))
    heights = np.frombuffer(field.build((0, 0))[0], np.float32)[2::VERTEX_FLOATS]
    assert np.unique(heights) == pytest.approx([0, ARCH_CLEARANCE, ARCH_TOP])


def test_a_basalt_column_rises_into_cover_and_sinks_into_the_sea(renderer, photograph):
    tiles = np.pad(np.zeros((5, 6), np.uint8), 1, constant_values=Tile.WALL)
    board = replace(COURT, key="hexagons", tiles=tiles, shape="odd_rows", biome="causeway")
    grid = grid_of(board)
    (x, y), cell = grid.centre(3 * 8 + 1), 3 * 8 + 3
    renderer.eye = Eye(yaw=0)

    def take(*columns):
        knight, shots = staging.knight(x, y), hostile_shot(x + 6.5, y)
        return photograph(staging.scene(board, actors=(knight,), shots=shots, columns=columns))

    level, raised, sunk = take(), take(Column(cell, True, 0, 10, 500)), take(Column(cell, False, 0, 10, 500))
    assert is_pink(level).any()
    assert not is_pink(raised).any()
    before, after = (
        pixel(renderer, each[..., 2] - each[..., 0], *grid.centre(cell)) for each in (level, sunk)
    )
    assert after > 50 > before


def test_the_view_from_above_is_the_same_after_first_person(renderer, photograph, look):
    scene = staging.scene(COURT, actors=(KNIGHT,))
    renderer.jump(scene)
    # A larger atlas rounds a few pixels differently, so it grows before the first picture.
    renderer.canvas.atlas.preload_front_views()
    renderer.canvas.atlas.make_spare_room()
    before = photograph(scene)
    look()
    renderer.eye = None
    assert np.array_equal(photograph(scene), before)


def test_every_body_drawn_from_above_and_every_weapon_has_a_front_view(renderer, library):
    atlas = renderer.canvas.atlas
    bodies = [path.stem for path in library.sprites.values() if path.stem in library.content.archetypes]
    from_above = [
        name for name in bodies if 'view = "top"' in library.sprites[name].with_suffix(".toml").read_text()
    ]
    weapons = [name for name in library.sprites if name.endswith(("_weapon_red", "lance_red"))]
    wanted = [name for name in from_above + weapons if not name.startswith(FIRST_PERSON_PREFIX)]
    assert {"crawler", "lance_red", f"fusilier_weapon_{COLOURS[0]}"} <= set(wanted)
    assert [name for name in wanted if atlas.front_view(name) == name] == []


def test_a_mods_picture_is_not_hidden_by_the_games_front_view(window, library, tmp_path):
    names = "crawler", "first_person_crawler"
    own = {name: library.sprites[name] for name in names}
    modded = {name: shutil.copy(library.sprites["orb"], tmp_path / f"{name}.png") for name in names}
    assert Atlas(window.ctx, own | {"crawler": modded["crawler"]}).front_view("crawler") == "crawler"
    assert Atlas(window.ctx, modded).front_view("crawler") == "first_person_crawler"


def test_the_view_from_above_loads_no_first_person_sprite():
    assert is_loaded_on_demand("first_person_crag", (10, 10))


def test_the_eye_stays_where_its_knight_fell(renderer, look):
    look()
    renderer.observe(replace(staging.scene(COURT), tick=101))
    assert renderer.projection.focus == pytest.approx((KNIGHT.x, KNIGHT.y))


def test_preparing_over_many_overhead_frames_gives_the_same_picture(window, library):
    shown, pictures, frames = staging.scene(COURT, actors=(KNIGHT,)), [], 0
    for is_gradual in False, True:
        renderer = Renderer(window, library.sprites, library.biomes, RenderSettings(quality="low"))
        renderer.jump(shown)
        while is_gradual and not renderer.prepare_first_person((KNIGHT.x, KNIGHT.y)):
            renderer.draw()
            frames += 1
        renderer.eye = Eye(yaw=0.0)
        renderer.settle()
        renderer.draw(hud=False)
        pictures.append(np.asarray(renderer.screenshot()))

    assert 16 < frames < 45
    assert abs(pictures[0].astype(int) - pictures[1]).max() <= 4  # Filtering rounds a little differently.


def test_only_the_tops_that_are_above_the_eye_are_left_out():
    def heights_of_level_triangles(vertices):
        heights = np.frombuffer(vertices, np.float32)[2::VERTEX_FLOATS].reshape(-1, 3)
        return sorted({each[0] for each in heights.tolist() if len(set(each)) == 1}), len(heights)

    mesh = Mesh()
    mesh.block(oblong((0, 0), (1, 1)), 0, 1)
    mesh.block(oblong((0, 0), (1, 1)), 3, 4)
    whole = mesh.vertices.tobytes()
    assert heights_of_level_triangles(whole) == ([1, 3, 4], 22)
    assert heights_of_level_triangles(without_roofs(whole)) == ([1, 3], 20)  # The underside at 3 stays.
