"""The atlas grows with the art, and a sprite in seat colours may leave out the last two."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from PIL import Image

from components.hud import BossView, EndlessView
from components.units import COLOURS, REQUIRED_COLOURS
from game.content import load
from game.render.atlas import FIRST_PERSON_PREFIX, MAX_SIDE, Atlas, is_loaded_on_demand, lay_out
from game.render.packing import place_all
from game.render.sheets import read_sheet, stored_size
from tests.render import staging

BOSSES_BY_FLOOR = [
    ["snuffer"],
    ["lantern_maw"],
    ["moth_queen"],
    ["shroudweaver", "tide_warden"],
    ["bellfounder"],
]


def common_sizes(library):
    sizes = {name: stored_size(path) for name, path in library.sprites.items()}
    return {name: size for name, size in sizes.items() if not is_loaded_on_demand(name, size)}


def uncoloured(library, prefix):
    return sorted(
        name for name in library.sprites if name.startswith(prefix) and name.rpartition("_")[2] not in COLOURS
    )


def test_any_floor_with_six_knights_fits_in_first_person_without_growing_or_shrinking(window, library):
    """Growing would hold two textures at once. A modest card's largest is 8,192 pixels a side."""
    atlas = Atlas(window.ctx, library.sprites)
    size, (modest, _) = atlas.texture.size, lay_out(common_sizes(library), 8192)
    late = [f"{name}_{colour}" for colour in COLOURS for name in ("knight", "first_person_lance")]
    late += uncoloured(library, FIRST_PERSON_PREFIX)
    late += uncoloured(library, "snuffer")  # The largest boss.
    boxes = [frame[4:] for name in late for frame in atlas[name].frames]
    assert atlas.texture.size == size

    sizes = [(round(right - left) + 1, round(bottom - top) + 1) for left, top, right, bottom in boxes]
    assert [place[2:] for place in place_all(modest, sizes)[1]] == sizes
    left, top, right, bottom = np.array(boxes).T
    overlaps = (
        (left[:, None] < right) & (left < right[:, None]) & (top[:, None] < bottom) & (top < bottom[:, None])
    )
    assert overlaps.sum() == len(boxes)  # Each with itself.


def test_a_late_sheet_has_the_same_pixels_as_the_whole_sheet(window, library):
    path = library.sprites["knight_red"]
    size, atlas = stored_size(path), Atlas(window.ctx, {"knight_red": path})
    (whole, pixels), packed = read_sheet(path, (0, 0, *size)), atlas["knight_red"]
    sheet = Image.frombytes("RGBA", size, pixels)
    texture = Image.frombytes("RGBA", atlas.texture.size, atlas.texture.read())
    for before, after in zip(whole.frames, packed.frames, strict=True):
        assert before[:4] == after[:4]
        assert sheet.crop(tuple(map(int, before[4:]))) == texture.crop(tuple(map(int, after[4:])))


def test_the_atlas_does_not_grow_over_a_descent_and_an_evicted_sheet_comes_back(renderer, photograph):
    atlas = renderer.canvas.atlas
    party = [staging.knight(8 + 2 * seat, 9, seat) for seat in range(4)]
    scene = staging.scene(
        actors=(*party, staging.actor("snuffer", 22, 9)), seats=tuple(map(staging.seat, range(4)))
    )
    renderer.jump(scene)
    renderer.settle()
    before, size = photograph(scene), atlas.texture.size

    for floor, bosses in enumerate(BOSSES_BY_FLOOR):
        renderer.jump(staging.scene(staging.terrain(staging.HALL + ["#" * 32] * (floor + 1))))
        for boss, phase in product(bosses, (1, 2, 3)):
            atlas.phased(boss, phase)
        assert atlas.texture.size == size

    renderer.jump(scene)
    renderer.settle()
    assert np.abs(photograph(scene) - before).max() <= 2


def test_the_atlas_does_not_grow_when_every_boss_comes_to_one_board(renderer, library):
    atlas, calm = renderer.canvas.atlas, staging.scene(actors=(staging.knight(8, 9),))
    renderer.jump(calm)
    size = atlas.texture.size
    for name in uncoloured(library, FIRST_PERSON_PREFIX):
        atlas.still(name)
    for tick, (boss, *_) in enumerate(BOSSES_BY_FLOOR):
        for view in None, BossView(boss, 1, 1):
            hud = calm.hud._replace(endless=EndlessView(10, 10), boss=view)
            renderer.observe(replace(calm, tick=calm.tick + tick, hud=hud))
        for phase in 1, 2, 3:
            atlas.phased(boss, phase)
        assert atlas.texture.size == size


@pytest.mark.parametrize(
    ("sheets", "max_side", "shrunk"),
    [(20, 8192, False), (50, 8192, False), (120, MAX_SIDE, False), (50, 4096, True)],
)
def test_sprites_shrink_only_when_the_largest_texture_is_full(sheets, max_side, shrunk):
    sizes = {f"sheet{number}": (1000, 1000) for number in range(sheets)}
    packer, places = lay_out(sizes, max_side)

    width, height = packer.size
    assert max(width, height) <= max_side
    assert all(x + across <= width and y + down <= height for x, y, across, down in places.values())
    assert ({name: place[2:] for name, place in places.items()} != sizes) == shrunk


def test_a_late_sheet_is_scaled_down_if_the_largest_texture_has_no_room_for_it():
    packer, _ = lay_out({"first": (2000, 500)}, 2048)
    _, (place,) = place_all(packer, [(2000, 1000)])
    assert 400 < place.height <= 2048 - place.y
    assert place.width == pytest.approx(2 * place.height, abs=4)


def test_the_atlas_grows_for_bosses_and_keeps_what_it_held(window, library):
    names = "crawler", "snuffer", "snuffer_phase_2", "bellfounder", "moth_queen", "lantern_maw"
    names += *uncoloured(library, "bellfounder_"), *uncoloured(library, "moth_queen_"), "shroudweaver"
    names += *uncoloured(library, FIRST_PERSON_PREFIX), *(f"knight_{colour}" for colour in COLOURS)
    atlas = Atlas(window.ctx, {name: library.sprites[name] for name in names})

    def pixels_of(name):
        box = tuple(map(int, atlas.still(name)[4:]))
        return Image.frombytes("RGBA", atlas.texture.size, atlas.texture.read()).crop(box)

    crawler, height = pixels_of("crawler"), atlas.texture.height
    for name in names:
        atlas.still(name)

    assert atlas.texture.height > height
    assert pixels_of("crawler") == crawler
    assert crawler.getbbox() and pixels_of("lantern_maw").getbbox()


def test_a_mod_may_draw_a_sprite_in_only_four_colours(window, library, tmp_path):
    for folder in "sprites", "archetypes":
        (tmp_path / folder).mkdir()
    for colour in REQUIRED_COLOURS:
        (tmp_path / f"sprites/hero_{colour}.png").write_bytes(
            library.sprites[f"emblem_{colour}"].read_bytes()
        )
    (tmp_path / "archetypes/knight.toml").write_text('extends = "knight"\n[look]\nsprite = "hero"\n')
    sprites = load([tmp_path]).sprites
    atlas = Atlas(window.ctx, {name: path for name, path in sprites.items() if name.startswith("hero")})

    names = [atlas.coloured_name("hero", colour) for colour in ("green", "amber", "ice")]
    assert names == ["hero_green", "hero_red", "hero_blue"]


def test_an_atlas_is_kept_until_a_sprite_is_added_or_changed(window, library, tmp_path):
    paths = {name: tmp_path / f"{name}.png" for name in ("a", "b", "c")}
    for path in paths.values():
        path.write_bytes(library.sprites["emblem_red"].read_bytes())
    first, both = {"a": paths["a"]}, {"a": paths["a"], "b": paths["b"]}
    atlas = Atlas(window.ctx, both)
    atlas.upload_decoded(wait=True)

    assert (atlas.reuse_for(first), atlas.has("b")) == (True, False)
    assert (atlas.reuse_for(both), atlas.has("b")) == (True, True)
    assert not atlas.reuse_for(paths)
    (tmp_path / "a.toml").write_text("pixels_per_tile = 10")
    assert not atlas.reuse_for(first)
    paths["b"].write_bytes(library.sprites["crawler"].read_bytes())
    assert not atlas.reuse_for({"b": paths["b"]})
