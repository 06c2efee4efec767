"""The atlas grows with the art, and a sprite in seat colours may leave out the last two."""

from itertools import combinations

import pytest

from components.units import REQUIRED_COLOURS
from game.content import load
from game.render.atlas import GLYPH_ROWS, MAX_SIDE, Atlas, lay_out
from game.render.sheets import stored_size


def test_the_games_own_art_fits_a_modest_graphics_card_at_full_size(library):
    sizes = {name: stored_size(path) for name, path in library.sprites.items()}
    assert {name: place[2:] for name, place in lay_out(sizes, 8192).places.items()} == sizes


def test_no_two_of_the_games_sprites_overlap(library):
    places = lay_out({name: stored_size(path) for name, path in library.sprites.items()}, 8192).places
    for (x, y, across, down), (left, top, width, height) in combinations(places.values(), 2):
        assert x + across <= left or left + width <= x or y + down <= top or top + height <= y


@pytest.mark.parametrize(
    ("sheets", "max_side", "shrunk"),
    [(20, 8192, False), (50, 8192, False), (120, MAX_SIDE, False), (50, 4096, True)],
)
def test_sprites_shrink_only_when_the_largest_texture_is_full(sheets, max_side, shrunk):
    sizes = {f"sheet{number}": (1000, 1000) for number in range(sheets)}
    width, bottom, places = lay_out(sizes, max_side)

    assert max(width, bottom + GLYPH_ROWS) <= max_side
    assert all(x + across <= width and y + down <= bottom for x, y, across, down in places.values())
    assert ({name: place[2:] for name, place in places.items()} != sizes) == shrunk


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
