"""Mistakes that would otherwise load, and then do nothing or spoil a run."""

import pytest

from game.content import ContentError, load
from game.content.targets import sort_targets
from tests.content.reading import list_mods
from tests.content.sketch import hall_things, sketch, thing

CRAWLER = 'extends = "crawler"\n'
KNIGHT = 'extends = "knight"\n'
SOUND_PART = {"archetypes/runt.toml": CRAWLER}


@pytest.mark.parametrize(
    ("place", "cause"),
    [
        ("archetypes/crawler.toml.txt", 'is not read; take ".txt" off its name'),
        ("rules.toml.txt", 'is not read; did you mean "rules.toml"?'),
        ("archetypes/crawler", "is not read; save it as .toml"),
        ("sprites/crawler.jpg", "is not read; save it as .png"),
        ("music/boss.m4a", "is not read; save it as .wav"),
        ("levels/temple.json", "is not read; save it as .tmx or .tmj"),
        ("sprites/enemies/crawler.tga", "is not read; save it as .png"),
        ("sprites/crawler_phase_2.jpg", "is not read; save it as .png"),
        ("sprites/crawler.png.jpg", "is not read; save it as .png"),
        ("archetypes/crab.yaml", "is not read; save it as .toml"),
        (
            "archetypes/crawler.toml.toml",
            "has two suffixes, one of which may be hidden; rename it crawler.toml",
        ),
        ("sprites/crawler.PNG.png", "has two suffixes, one of which may be hidden; rename it crawler.png"),
        ("sounds/lance.mp3.wav", "has two suffixes, one of which may be hidden; rename it lance.wav"),
        ("words.toml.toml", 'is not read; did you mean "words.toml"?'),
        ("archetype/crab.toml", "is not read here; move it to archetypes/ at the top"),
        ("assets/relics/flint.toml", "is not read here; move it to relics/ at the top"),
        ("levels/crab.toml", "is not read here; move it to a folder such as archetypes/"),
        ("maps/hall.tmx", "is not read here; move it to levels/"),
        ("hall.tmx", "is not read here; move it to levels/"),
        ("sfx/lance.wav", "is not read here; move it to sounds/"),
        ("sprites/lance.wav", "is not read here; move it to sounds/"),
        ("audio/boss.ogg", "is not read here; move it to music/"),
        ("images/enemies/crawler.png", "is not read here; move it to sprites/"),
        ("archetypes/crawler.png", "is not read here; move it to sprites/"),
        ("palette.toml", "is not read; this built-in file cannot be modded"),
        ("crawler.toml", "is not read here; move it to a folder such as archetypes/"),
        ("enemies/crawler.toml", "is not read here"),
        ("assets/archetypes/crawler.toml", "is not read here"),
    ],
)
def test_a_file_that_would_not_be_read_is_named(problems_of, place, cause):
    (problem,) = problems_of(SOUND_PART | {place: CRAWLER})

    assert problem.startswith(f"{place}: {cause}")


def test_notes_backups_and_drafts_set_aside_are_left_alone(make_mod):
    spare = ["runt.toml~", "runt.toml.bak", "runt.txt", "notes.txt", "Thumbs.db", "_old/runt.toml"]
    files = {f"archetypes/{name}": "?" for name in spare} | {"_drafts/a.toml": "?", "rules.md": "?"}
    pictures = ["icon.png", "docs/crawler.png", "images/shot.png", "levels/shield.png", "tiles/shield.png"]
    files |= dict.fromkeys([*pictures, "tiles/icons.tsx", "levels/_old/a.tmx", "levels/notes.json"], "?")

    assert (
        "runt" in load([make_mod(SOUND_PART | files | {"sprites/crawler.aseprite": "?"})]).content.archetypes
    )


def test_a_path_near_a_mod_leads_to_it(make_mod, tmp_path):
    mod = make_mod(SOUND_PART | {"README.md": "Hello"})
    (tmp_path / "mod.rar").touch()

    for near in tmp_path, mod / "archetypes":
        with pytest.raises(ContentError) as refused:
            load([near])
        assert f"did you mean {mod}?" in str(refused.value)
    with pytest.raises(ContentError, match="unpack it"):
        load([tmp_path / "mod.rar"])
    assert sort_targets([mod / "README.md"]) == ([mod], [])


def test_the_mods_folder_ignores_letter_case_and_points_out_an_archive_that_is_no_zip(make_mod, tmp_path):
    for name in "Zebra", "apple":
        make_mod(SOUND_PART, name)
    (tmp_path / "Mango.7z").touch()

    apple, mango, zebra = list_mods(tmp_path)

    assert (apple.name, zebra.name) == ("apple", "Zebra")
    assert mango.problems == ("Mango.7z: is a file, and a mod is a folder or a zip; unpack it",)


def test_a_syntax_error_shows_its_line_and_the_usual_cure(problems_of):
    (problem,) = problems_of({"archetypes/a.toml": "# Mine.\r\nextends = “crawler”\r\n"})

    assert "line 2" in problem
    assert 'extends = “crawler”; values look like "text" in straight quotes' in problem


@pytest.mark.parametrize(
    ("place", "text", "cure"),
    [
        ("archetypes/a.toml", CRAWLER + "[Motion]\nspeed = 6,5", "write a decimal point"),
        ("archetypes/a.toml", CRAWLER + "[Health]\npoints = 2\n[Health]", "under one heading"),
        ("archetypes/a.toml", CRAWLER + "[Hurtboxes]\nboxes = { radius = 1 }", "put it in [brackets]"),
        ("relics/a.toml", 'extends = "anchor"\n[triggers]\nwhen = "dash"', "double the brackets"),
    ],
)
def test_a_newcomers_slip_in_toml_gets_its_cure(problems_of, place, text, cure):
    (problem,) = problems_of({place: text})

    assert cure in problem


def test_a_pasted_no_break_space_is_pointed_out(problems_of):
    (problem,) = problems_of({"archetypes/a.toml": 'extends =\xa0"crawler"'})

    assert "no-break space" in problem


def test_a_pasted_markdown_fence_is_pointed_out(problems_of):
    (problem,) = problems_of({"archetypes/a.toml": '```toml\nextends = "crawler"\n```\n'})

    assert "delete the lines of backticks" in problem


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ('without = ["Look"]', "could never be seen"),
        ("Hurtboxes.boxes = [{ multiplier = 0 }]", "never be beaten"),
    ],
)
def test_an_enemy_that_would_stall_its_wave_is_refused(problems_of, change, cause):
    (problem,) = problems_of(
        {"archetypes/ghost.toml": CRAWLER + change, "archetypes/a.toml": CRAWLER + 'Splits.into = "ghost"'}
    )

    assert cause in problem


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ('without = ["Look"]', "has no Look"),
        ("Team.hostile = true", "is hostile"),
        ('Brain.tree = "rusher"\n[Targeting]', "has a Brain"),
        ("[Pickup]", "has a Pickup"),
    ],
)
def test_a_knight_that_could_not_be_played_is_refused(problems_of, change, cause):
    (problem,) = problems_of({"archetypes/knight.toml": KNIGHT + change})

    assert problem.startswith("archetypes/knight.toml")
    assert cause in problem


def test_a_range_that_runs_backward_is_refused(problems_of):
    assert problems_of(
        {
            "brains/a.toml": 'root = { kind = "keep_range", near = 9, far = 2 }',
            "rules.toml": "director = { least = 5, most = 1 }",
        }
    ) == [
        "rules.toml: director.least: is 5, which is more than most (1)",
        "brains/a.toml: root.near: is 9, which is more than far (2)",
    ]


def test_an_object_with_our_properties_and_no_class_is_not_taken_for_a_note(problems_of):
    level = sketch(things=[*hall_things(), thing("", 3.5, 3.5, archetype="shield")])

    (problem,) = problems_of({"levels/a.tmx": level})

    assert problem.endswith("has the property archetype and no class; set its Class to pickup or prop")
