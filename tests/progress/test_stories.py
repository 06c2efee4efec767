"""Which story follows a run, and what a mod can do with stories."""

import re
import tomllib
from dataclasses import replace
from pathlib import Path

import pytest

from components.run import RunSettings
from game.content import load
from game.content.libraries_used import LIBRARIES
from game.content.problems import ContentError
from game.content.words import story_line, use_language
from game.match import Match
from game.play.choices import CAMPAIGN
from game.play.closings import closing_of

STORY = 'title = "Mine"\n[[pages]]\ntext = "The end."\nlayers = [{ sprite = "story_hall" }]\n'


@pytest.fixture(scope="module")
def library():
    return load()


def write_mod(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


@pytest.mark.parametrize("level", CAMPAIGN)
def test_each_level_closes_after_a_victory_only(level, library):
    match = Match(RunSettings(level=level), library.content)
    scene = match.scene
    match.close()
    story = closing_of(level, replace(scene, result="victory"), library.content)
    assert story == ("descent_abyss" if level == "descent" else level)
    assert closing_of(level, replace(scene, result="defeat"), library.content) is None


def test_a_mod_can_replace_and_translate_a_story_without_changing_any_run(tmp_path, library):
    files = {"stories/temple.toml": STORY, "words.toml": '[story_lines]\nopening_2 = "Потом"\n'}
    modded = load([write_mod(tmp_path, files)])
    stories = modded.content.stories
    use_language(modded.language)
    try:
        assert story_line("temple", stories["temple"], 0) == "The end."
        assert story_line("opening", stories["opening"], 1) == "Потом"
    finally:
        use_language(None)
    assert modded.fingerprint == library.fingerprint
    assert not modded.mods_used("temple", "normal")


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("stories/tempel.toml", STORY, "would never be shown.*temple"),
        ("stories/temple.toml", STORY.replace("story_hall", "story_hal"), "no sprite is named"),
        ("stories/temple.toml", 'title = "Mine"\npages = []\n', "pages"),
        ("words.toml", '[story_lines]\nopening_9 = "Потом"\n', "no such words"),
    ],
)
def test_a_mistake_is_named(tmp_path, name, text, cause):
    with pytest.raises(ContentError, match=cause):
        load([write_mod(tmp_path, {name: text})])


def test_the_credits_name_every_dependency():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))
    needed = {re.split("[<>=~]", line)[0] for line in project["project"]["dependencies"]}
    assert needed - {"pysdl2-dll"} == {name.lower() for name in LIBRARIES}
