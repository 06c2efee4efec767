"""Mods as folders: their pictures and sounds, the menu's list, and the two commands."""

import io

import pytest
from PIL import Image

from components.command import Occupant
from components.run import RunSettings
from game.cli.main import main
from game.content import ContentError, load, read_biome
from game.content.mod_usage import chosen_keys
from tests.content.reading import list_mods
from tests.content.sketch import hall_things, save, sketch

RUNT = {"archetypes/runt.toml": 'extends = "crawler"'}


def png(width=16, height=8):
    buffer = io.BytesIO()
    Image.new("RGBA", (width, height), "red").save(buffer, "PNG")
    return buffer.getvalue()


def test_a_load_is_not_affected_by_the_loads_before_it(make_mod, built_in):
    child = make_mod({"archetypes/any_knight.toml": 'extends = "any_knight"\n[Motion]\nspeed = 3.25'})

    assert load([child]).content.archetypes["doorward"] != built_in.content.archetypes["doorward"]
    assert load().content.archetypes == built_in.content.archetypes


def test_a_mod_replaces_pictures_and_biomes(make_mod):
    mod = make_mod({"sprites/crawler.png": png(), "biomes/temple.toml": 'grout = "#010203"'})

    library = load([mod])

    assert library.sprites["crawler"] == mod / "sprites/crawler.png"
    assert read_biome(library.biomes["temple"]).grout == "#010203"


def test_a_status_may_have_a_seat_s_sprite_as_its_icon_or_a_picture_of_its_own(make_mod):
    statuses = {"statuses/a.toml": 'duration = 1\nicon = "knight"', "statuses/b.toml": 'extends = "burning"'}
    mod = make_mod(statuses | {"sprites/status_b.png": png()})

    sprites = load([mod]).sprites

    assert (sprites["status_a"], sprites["status_b"]) == (sprites["knight_red"], mod / "sprites/status_b.png")


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"sprites/a.png": png()[:-30]}, "sprites/a.png: is not a whole PNG picture"),
        ({"sprites/a.png": png(5000, 1)}, "sprites/a.png: is over the limit of 4096 pixels a side"),
        (
            {"sprites/a.png": png(), "sprites/a.toml": "frame = [32, 8]"},
            "sprites/a.toml: frame: is larger than",
        ),
        (
            {"sprites/a.png": png(), "sprites/a.toml": "frame = [8, 8]\nclips.idle.count = 3"},
            "sprites/a.toml: clips.idle: runs past the end of the sheet, whose frames are 0 to 1",
        ),
        ({"sprites/crawler.toml": 'view = "top"'}, "sprites/crawler.toml: describes no picture"),
        ({"sprites/a.toml": "", "sprites/a.xcf": ""}, "sprites/a.toml: describes no picture"),
        ({"sounds/a.wav": b"OggS" * 9}, "sounds/a.wav: is not a whole WAV, OGG, FLAC or MP3 file"),
        ({"sprites/a.png": png(), "sprites/a.png.toml": ""}, "sprites/a.png.toml: has two suffixes"),
        ({"levels/a.json": '{"type": "map"}'}, "levels/a.json: is not read; save it as .tmx or .tmj"),
        ({"biomes/a.toml": 'lamp = "torch"'}, 'biomes/a.toml: lamp: no sprite is named "torch"'),
        ({"archetypes/a.toml": "# é".encode("utf-16")}, "archetypes/a.toml: is not UTF-8 text"),
        ({"archetypes/a.toml": "# Soon."}, "archetypes/a.toml: is empty"),
        (
            {"levels/descent.tmx": sketch()},
            'levels/descent.tmx: "descent" is the name of both a level and a board',
        ),
        ({"archetype/a.toml": "", "cards/.keep": ""}, 'archetype: is not read; did you mean "archetypes"?'),
        (
            {"levels/a.tmx": sketch(), "levels/a.tmj": sketch()},
            "levels/a.tmx: has the name of a.tmj; keep one",
        ),
    ],
)
def test_a_bad_file_is_named_with_its_cause(problems_of, files, message):
    (problem,) = problems_of(files)

    assert problem.startswith(message)


def test_a_sound_in_another_format_is_pointed_out(problems_of):
    (problem,) = problems_of({"sounds/pop.m4a": b"ftyp", "archetypes/a.toml": 'Voice.die = "pop"'})

    assert "pop.m4a" in problem
    assert ".ogg" in problem


def test_the_list_gives_levels_and_names_a_broken_mod(make_mod, tmp_path):
    make_mod(RUNT, "a_base")
    make_mod({"archetypes/bad.toml": "[Helth]"}, "b_broken")
    make_mod({"levels/den.tmx": sketch(things=hall_things("runt"))}, "c_leaning")

    base, broken, leaning = list_mods(tmp_path)

    assert (base.problems, leaning.problems, leaning.levels) == ((), (), ("den",))
    assert broken.problems[0].startswith("b_broken")
    assert 'no archetype is named "runt"' in list_mods(tmp_path, off=["a_base"])[2].problems[0]
    assert list_mods(tmp_path / "absent") == []


def test_a_level_is_found_by_name_or_by_path(tmp_path):
    path = save(sketch(), tmp_path / "hall.tmx")

    library = load(level=path)

    assert (library.content.levels[str(path)].name, library.level_source) == ("hall", str(path))
    assert load(level="descent").level_source == "descent"


def test_a_level_that_needs_its_mod_says_so(make_mod):
    mod = make_mod(RUNT | {"levels/den.tmx": sketch(things=hall_things("runt"))})

    with pytest.raises(ContentError, match="lies in a mod, which is loaded only with --mod"):
        load(level=mod / "levels/den.tmx")


def test_the_built_in_content_passes_its_checks(capsys):
    assert main(["check"]) == 0
    assert capsys.readouterr().out == "No problems in the built-in content\n"


@pytest.mark.parametrize("inside", ["", "archetypes", "archetypes/bad.toml"])
def test_check_lists_every_problem_of_a_mod_on_stderr(make_mod, capsys, inside):
    mod = make_mod({"archetypes/bad.toml": "[Helth]", "weapons/bad.toml": ""})

    assert main(["check", str(mod / inside)]) == 2
    assert capsys.readouterr().err.splitlines()[0] == "tidewick: 2 problems"


def test_check_reads_a_loose_map_with_the_mods_beside_it(make_mod, tmp_path):
    path = save(sketch(things=hall_things("runt")), tmp_path / "den.tmx")

    assert main(["check", str(path)]) == 2
    assert main(["check", str(path), str(make_mod(RUNT))]) == 0


def test_check_refuses_a_path_that_is_not_there(tmp_path, capsys):
    assert main(["check", str(tmp_path / "absent")]) == 2
    assert "absent: cannot be read" in capsys.readouterr().err


def test_new_mod_leaves_a_folder_with_files_alone(make_mod):
    mod = make_mod({"README.md": "mine"})

    assert main(["new-mod", str(mod)]) == 2
    assert [path.read_text() for path in mod.iterdir()] == ["mine"]


def test_a_biome_may_name_its_sprites_in_any_case(make_mod):
    biome = (
        'banner = "Banner"\nflame = "FLAME"\nlamp = "torch"\nscatter = [{ sprite = "Relief", on = "floor" }]'
    )
    library = load([make_mod({"biomes/cave.toml": biome, "sprites/Torch.png": png()})])

    cave = read_biome(library.biomes["cave"], library.sprites)

    assert (cave.banner, cave.flame, cave.lamp, cave.scatter[0].sprite) == (
        "banner",
        "flame",
        "Torch",
        "relief",
    )


def test_an_accent_that_is_stored_apart_is_joined_to_its_letter(make_mod):
    mod = make_mod({"relics/sword.toml": 'extends = "lodestone"\ntitle = "E\u0301pe\u0301e"'})

    assert load([mod]).content.relics["sword"].title == "\u00c9p\u00e9e"


def test_a_misspelled_knights_sprite_is_suggested_without_a_colour(problems_of):
    (problem,) = problems_of({"archetypes/a.toml": 'extends = "knight"\nLook.sprite = "fusileer"'})

    assert problem.endswith('did you mean "fusilier"?')


@pytest.mark.parametrize(("knight", "is_used"), [("fusilier", True), ("gleaner", False), ("gone", False)])
def test_a_run_depends_on_a_mod_that_changes_its_chosen_knight(make_mod, knight, is_used):
    library = load([make_mod({"archetypes/fusilier.toml": 'extends = "fusilier"\nMotion.speed = 9'})])
    chosen = chosen_keys(RunSettings(party=(Occupant(colour=0, knight=knight),)))

    assert bool(library.mods_used("descent", "medium", chosen)) == is_used
