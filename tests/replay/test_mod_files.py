"""A replay carries the files that its run used before any others."""

import shutil
from random import Random

import pytest
from PIL import Image

from components.run import RunSettings
from game.content import load
from game.match import Match
from game.replay import mod_files
from game.replay.carried import carried_library
from game.replay.recorder import Recorder
from game.replay.track import Track


@pytest.fixture
def mod(tmp_path, monkeypatch):
    """Its knight is drawn as `zebra`. There is room to carry about eight of its pictures."""
    monkeypatch.setattr(mod_files, "MAX_CARRIED_BYTES", 36_000)
    (tmp_path / "mod/archetypes").mkdir(parents=True)
    (tmp_path / "mod/archetypes/knight.toml").write_text('extends = "knight"\nLook.sprite = "zebra"')
    draw(tmp_path / "mod", "zebra")
    return tmp_path / "mod"


def draw(mod, *names, side=32):
    """Noise does not compress, so each picture of the default size takes a little over 4 kB."""
    (mod / "sprites").mkdir(exist_ok=True)
    for name in names:
        picture = Image.frombytes("RGBA", (side, side), Random(name).randbytes(4 * side * side))
        picture.save(mod / f"sprites/{name}.png")


def carried(mod, before_saving=lambda: None):
    library, path = load([mod]), mod.parent / "a.replay"
    with Match(RunSettings(), library.content) as match:
        recorder = Recorder(match, library)
        before_saving()
        recorder.save(path)
    track = Track(path)
    with carried_library(track) as shown:
        assert "zebra" in shown.sprites
    return {name.stem for name in track.mod_files()}


def test_phases_and_colours_of_a_used_sprite_are_carried_and_lookalikes_are_not(mod):
    draw(mod, "zebra_phase_2", "zebra_phase_10", "zebra_blue", "zebra_sketch", "old_zebra", "order")

    assert carried(mod) == {"zebra", "zebra_phase_2", "zebra_phase_10", "zebra_blue"}


def test_unused_sprites_do_not_crowd_out_a_used_one(mod):
    draw(mod, *(f"a{number}" for number in range(20)), side=30)

    assert carried(mod) == {"zebra"}


def test_replacements_of_built_in_sprites_get_only_the_room_that_is_left(mod):
    unseen = [f"{name}_{colour}" for name in ("emblem", "dart", "aim") for colour in ("red", "blue", "green")]
    draw(mod, *unseen, side=31)

    assert {"zebra"} < carried(mod) < {"zebra", *unseen}


@pytest.mark.parametrize(("side", "expected"), [(32, {"zebra", "temple", "fern"}), (128, {"zebra"})])
def test_a_biome_is_carried_with_its_sprites_or_not_at_all(mod, side, expected):
    (mod / "biomes").mkdir()
    (mod / "biomes/temple.toml").write_text('[[scatter]]\nsprite = "Fern"\non = "floor"')
    draw(mod, "fern", side=side)
    draw(mod, "floo")

    assert carried(mod) == expected


@pytest.mark.parametrize("field", ["pillars", "more_centrepieces"])
def test_a_biomes_lists_of_sprites_are_carried(mod, field):
    (mod / "biomes").mkdir()
    (mod / "biomes/temple.toml").write_text(f'{field} = ["obelisk"]')
    draw(mod, "obelisk", side=32)

    assert carried(mod) == {"zebra", "temple", "obelisk"}


def test_a_mod_that_is_deleted_during_the_run_is_still_carried(mod):
    assert carried(mod, before_saving=lambda: shutil.rmtree(mod)) == {"zebra"}
