"""The title appears without work that only a match needs."""

import subprocess
import sys

import pytest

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
