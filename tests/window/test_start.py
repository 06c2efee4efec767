"""What a new process has read and imported by the title's first frame, and that the rest follows."""

import json
import os
import subprocess
import sys

import pytest

from game.content import load
from tests.window.driver import ROOT

PROGRAM = """
import json, sys
from game.cli.main import main
from game.content.files import Source
from game.screens import launch

launch.import_arcade()
from game.render import sheets

early_input, broken_folder = sys.argv[1:]
folders, frames, early, drawn = set(), [], set(), set()

def read_text(source, max_bytes, real=Source.read_text):
    folders.add(source.path.parent.name)
    return "[" if source.path.parent.name == broken_folder else real(source, max_bytes)

def read_fitted(path, place, real=sheets._read_fitted):
    drawn.add(path.stem)
    return real(path, place)

def open_window(session, real=launch.open_window):
    early.update(path.stem for path in sheets._read_ahead)
    window = real(session)
    def run(real=window.run):
        exec(early_input, {"window": window})
        real()
    def flip(real=window.flip):
        real()
        frames.append(session.library.fingerprint)
        sets = {"folders": folders, "modules": sys.modules, "early": early, "drawn": drawn}
        print(json.dumps({"content": frames[-1]} | {name: sorted(each) for name, each in sets.items()}))
        if len(frames) == 2:
            window.quit()
    window.run, window.flip = run, flip
    return window

Source.read_text, sheets._read_fitted, launch.open_window = read_text, read_fitted, open_window
sys.exit(main([]))
"""
TITLE_FOLDERS = {"assets", "sprites", "statuses", "modes", "twists", "stories"}
LATER_MODULES = {
    "game.content.checks",
    "game.content.tiled.building",
    "game.network",
    "game.pipeline",
    "game.render.first_person.view",
    "game.screens.run",
}


@pytest.fixture
def start(display, home):
    """Runs the title for two frames. Returns the finished process, and the state after each frame."""

    def run(early_input="", broken_folder=""):
        env = os.environ | {"DISPLAY": display, "TIDEWICK_HOME": str(home), "LP_NUM_THREADS": "0"}
        env.pop("ARCADE_HEADLESS", None)
        command = [sys.executable, "-c", PROGRAM, early_input, broken_folder]
        done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, check=False)
        return done, [json.loads(line) for line in done.stdout.splitlines()]

    return run


def test_the_first_frame_waits_only_for_what_it_shows_and_the_second_has_everything(start):
    done, (first, second) = start()

    assert done.returncode == 0
    assert set(first["folders"]) <= TITLE_FOLDERS
    assert not LATER_MODULES.intersection(first["modules"])
    assert first["early"] == first["drawn"] != []
    assert second["content"] == load().fingerprint


def test_a_mistake_in_a_built_in_file_ends_the_title_with_a_message(start):
    done, frames = start(broken_folder="crossings")

    assert (done.returncode, len(frames)) == (2, 1)
    assert "crossings" in done.stderr
    assert "is not valid TOML" in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    "early_input", ["window.on_key_press(0xFF0D, 0)", "window.screens[0].on_click(0, 0)"]
)
def test_input_that_comes_before_the_first_frame_waits_for_the_checks(start, early_input):
    done, frames = start(early_input, broken_folder="crossings")

    assert (done.returncode, frames) == (2, [])
