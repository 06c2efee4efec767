"""Subfolders and letter case make no difference to a mod."""

import shutil

import pytest

from game.cli.main import main
from game.content import load
from game.content.files import ASSETS
from game.content.media import read_sheet_file, sheet_path
from game.content.targets import sort_targets
from tests.content.sketch import sketch
from tests.content.test_mods import png

CRAWLER = 'extends = "crawler"\n'


def test_content_in_subfolders_is_read(make_mod):
    files = {"archetypes/bugs/small/runt.toml": CRAWLER, "levels/world1/hall.tmx": sketch()}
    mod = make_mod(files | {"sprites/enemies/crawler.png": png(), "sprites/enemies/._crawler.png": "?"})

    library = load([mod])

    assert "runt" in library.content.archetypes
    assert library.levels_of(mod) == ("hall",)
    assert library.sprites["crawler"] == mod / "sprites/enemies/crawler.png"
    assert sort_targets([mod / place for place in files]) == ([mod, mod], [])


def test_one_name_in_two_subfolders_is_refused(problems_of):
    (problem,) = problems_of({"archetypes/a/runt.toml": CRAWLER, "archetypes/b/Runt.toml": CRAWLER})

    assert problem.startswith("archetypes/b/Runt.toml: has the name of ")
    assert problem.endswith("archetypes/a/runt.toml; keep one")


def test_two_folders_that_differ_only_in_case_are_both_read(make_mod):
    mod = make_mod({"Archetypes/imp.toml": CRAWLER, "archetypes/runt.toml": CRAWLER})

    assert {"imp", "runt"} < load([mod]).content.archetypes.keys()


def test_music_in_a_subfolder_of_sounds_is_pointed_out(problems_of):
    (problem,) = problems_of({"sounds/music/boss.wav": load().sounds["lance"].read_bytes()})

    assert problem == "sounds/music/boss.wav: replaces nothing here; move it to music/ at the top of the mod"


def test_a_copy_of_the_game_s_assets_is_a_mod(tmp_path, built_in):
    mod = shutil.copytree(
        ASSETS, tmp_path / "mod", ignore=shutil.ignore_patterns("sprites", "sounds", "music")
    )

    assert load([mod]).fingerprint == built_in.fingerprint


def test_a_link_back_to_a_folder_above_is_not_followed(make_mod):
    mod = make_mod({"archetypes/bugs/runt.toml": CRAWLER})
    (mod / "archetypes/bugs/again").symlink_to(mod / "archetypes")

    assert "runt" in load([mod]).content.archetypes


def test_a_name_that_is_only_in_the_wrong_folder_is_pointed_out(problems_of):
    (problem,) = problems_of({"art/imp.png": png(), "archetypes/imp.toml": CRAWLER + 'Look.sprite = "imp"'})

    assert problem.endswith("art/imp.png, but it must be in sprites/")


@pytest.mark.parametrize("typed", ["Archetypes/crawler.toml", "archetypes/CRAWLER.toml", "Archetypes"])
def test_check_finds_the_mod_of_a_path_in_any_case(make_mod, capsys, typed):
    mod = make_mod({"Archetypes/crawler.toml": CRAWLER + "[Helth]"})

    assert main(["check", str(mod / typed)]) == 2
    assert "no component is named" in capsys.readouterr().err


def test_letter_case_in_a_file_makes_no_difference(make_mod):
    files = {
        "brains/a.toml": 'root = { kind = "select", children = [{ kind = "chase" }] }',
        "brains/b.toml": 'root = { kind = "keep_range", near = 1, far = 5 }',
        "archetypes/a.toml": CRAWLER + 'without = ["Voice"]\nMotion.speed = 9\nSwitch.works_by = "weight"',
        "rules.toml": "hand_size = 2",
        "difficulties.toml": "hard.enemy_speed = 2",
    }
    child = {"brains/c.toml": 'extends = "b"\nroot = { kind = "keep_range", far = 9 }'}
    plain = load([make_mod(files | child, "plain")]).content
    loud = load([make_mod({name: text.upper() for name, text in (files | child).items()}, "loud")]).content
    mixed = load([make_mod(files | {name: text.upper() for name, text in child.items()}, "mixed")]).content

    for part in "brains", "archetypes", "rules", "difficulties":
        assert getattr(loud, part) == getattr(plain, part) == getattr(mixed, part)


@pytest.mark.parametrize("text", ["[Motion]\nSpeed = 1\nspeed = 2", "[Motion]\n[motion]"])
def test_a_key_given_in_two_cases_is_refused(problems_of, text):
    (problem,) = problems_of({"archetypes/a.toml": CRAWLER + text})

    assert problem.endswith("is given twice, in different letter cases; keep one")


def test_a_sheet_is_read_in_any_case(make_mod):
    mod = make_mod({"sprites/Imp.PNG": png(), "sprites/imp.TOML": 'View = "TOP"\nclips.Idle.count = 1'})

    sheet = read_sheet_file(sheet_path(load([mod]).sprites["Imp"]))

    assert (sheet.view, list(sheet.clips)) == ("top", ["idle"])
