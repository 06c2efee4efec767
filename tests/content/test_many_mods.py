"""The work of loading the mods folder grows with what changed, and the right mod is skipped."""

from unittest.mock import patch

import pytest
from PIL import Image

from game.content import mods
from tests.content.reading import list_mods
from tests.content.sketch import hall_things, sketch
from tests.content.test_mods import png

CRAWLER = 'extends = "crawler"\n'


@pytest.fixture
def thirty(make_mod, tmp_path):
    for n in range(30):
        make_mod({f"archetypes/a{n}.toml": CRAWLER, f"sprites/a{n}.png": png()}, f"mod{n:02}")
    return tmp_path


def broken(entries):
    return [entry.name for entry in entries if entry.problems]


def test_working_mods_take_one_load_and_a_broken_one_two_more(thirty):
    with patch.object(mods, "load", wraps=mods.load) as load:
        assert (broken(list_mods(thirty)), load.call_count) == ([], 1)
        (thirty / "mod07/archetypes/a7.toml").write_text("[Helth]")
        load.reset_mock()
        assert (broken(list_mods(thirty)), load.call_count) == (["mod07"], 3)


def test_only_a_picture_that_changed_is_decoded_again(thirty):
    list_mods(thirty)
    (thirty / "mod09/sprites/a9.png").write_bytes(png()[:-30])

    with patch.object(Image, "open", wraps=Image.open) as opened:
        entries = list_mods(thirty, off=["mod03"])

    assert broken(entries) == ["mod09"]
    assert {call.args[0].name for call in opened.call_args_list} == {"a9.png"}


def test_a_later_mod_that_breaks_an_earlier_one_is_the_one_skipped(make_mod, tmp_path):
    make_mod({"archetypes/runt.toml": CRAWLER, "levels/den.tmx": sketch(things=hall_things("runt"))}, "a")
    make_mod({"archetypes/runt.toml": 'extends = "runt"\nwithout = ["Look"]'}, "b")
    make_mod({"archetypes/imp.toml": CRAWLER}, "c")

    entries, library = mods.load_mods_folder(tmp_path)

    assert broken(entries) == ["b"]
    assert [mod.name for mod in library.mods] == ["a", "c"]


def test_a_mod_that_needs_a_broken_one_is_skipped_too(make_mod, tmp_path):
    make_mod({"archetypes/runt.toml": CRAWLER, "rules.toml": "?"}, "a")
    make_mod({"archetypes/imp.toml": 'extends = "runt"'}, "b")

    entries, library = mods.load_mods_folder(tmp_path)

    assert (broken(entries), library.mods) == (["a", "b"], ())
