"""The title appears without work that only a match needs."""

import subprocess
import sys

import pytest

from game.content import ContentError, load
from game.content.catalogue import BUILT_IN_MAPS
from game.content.folders import DEFINITION_FOLDERS
from game.content.preview import preview
from game.play.choices import LEVEL_FAMILIES
from game.play.session import Session
from tests.built_in import load_afresh


@pytest.mark.skipif(sys.platform != "linux", reason="arcade is imported without a display, through EGL")
def test_the_title_does_not_import_the_pipeline():
    program = (
        "import os, sys; os.environ['ARCADE_HEADLESS'] = '1';"
        "from game.screens.launch import import_arcade; import_arcade();"
        "import game.screens.home, game.screens.window; from game.content import load; load();"
        "print('game.pipeline' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)

    assert done.stdout == "False\n"


def test_the_built_in_levels_are_listed_by_mode_without_reading_their_maps(monkeypatch):
    monkeypatch.setattr("game.content.library._load", load_afresh)
    session = Session()
    content = session.library.content

    listed = {mode: session.levels(mode) for mode in content.modes}

    assert not content.levels.loaded
    assert listed == {mode: content.levels_for(mode, LEVEL_FAMILIES) for mode in listed}


def test_a_preview_has_the_same_definitions_and_files_as_a_load():
    early, whole = preview(), load()

    for folder in DEFINITION_FOLDERS:
        assert dict(getattr(early.content, folder)) == getattr(whole.content, folder)
    assert (early.content.rules, early.content.difficulties) == (
        whole.content.rules,
        whole.content.difficulties,
    )
    for name in ("sprites", "sounds", "music", "biomes", "language"):
        assert getattr(early, name) == getattr(whole, name)


def test_a_preview_names_the_mistake_in_a_definition_that_it_is_asked_for(monkeypatch, tmp_path):
    monkeypatch.setattr("game.content.catalogue.BUILT_IN_MAPS", BUILT_IN_MAPS | {"vows": tmp_path})
    (tmp_path / "haste.toml").write_text("title = 3")
    vows = preview().content.vows

    assert "haste" in vows
    with pytest.raises(ContentError, match=r"haste\.toml: title: must be text"):
        vows["haste"]


def test_a_mod_is_checked_before_the_window_opens(tmp_path):
    (tmp_path / "weapons").mkdir()
    (tmp_path / "weapons" / "pea.toml").write_text("[")

    with pytest.raises(ContentError, match=r"pea\.toml"):
        Session([tmp_path], quick_start=True)


def test_the_title_of_a_player_with_a_mod_is_in_its_words_from_the_first_frame(monkeypatch, tmp_path):
    monkeypatch.setenv("TIDEWICK_HOME", str(tmp_path))
    (tmp_path / "mods" / "french").mkdir(parents=True)
    (tmp_path / "mods" / "french" / "words.toml").write_text('[title]\nplay = "Jouer"')

    session = Session(quick_start=True)

    assert session.library.language.tables["title"]["play"] == "Jouer"


def test_the_remembered_knight_is_back_once_a_quick_start_has_loaded():
    earlier = Session()
    earlier.set_options(earlier.options.changed("unlock_all", True))
    earlier.choose_knight(0, knight := earlier.knights[-1])
    session = Session(quick_start=True)
    session.load_choices()

    session.load_mods()

    assert session.knight_in(0) == knight != earlier.knight_in(1)
