"""The viewer in a real window, by keyboard, mouse and pad."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from game.replay.track import Track

SAMPLE = Path(__file__).parents[1] / "replay" / "formats" / "run-1.replay"
FRAME, CAMERA = "top.playback.frame", "window.renderer.free_camera"


@pytest.fixture(scope="module")
def first_mark():
    return Track(SAMPLE).header.landmarks[0].frame - 120


def frames_in(game, count):
    before, _, after = game(f"{FRAME}, frames({count}, draw=False), {FRAME}")
    return after - before


def test_the_control_bar_has_its_place_beside_a_large_hud(launch):
    game = launch("play", "--level", "sanctum", "--players", 4, "--bots", 3)
    game.until_fighting()
    game("window.set_options(session.options.changed('hud_size', 130)), give_up()")
    game.until("screen == 'Results' and top.age > 0.5")
    game("choose('Watch replay'), frames()")

    assert game("text_faults(), window.renderer.canvas.bottom - top.control_bar.box.y") == [
        [],
        pytest.approx(142),
    ]


def test_watching_by_keyboard_mouse_and_pad(launch, first_mark):
    game = launch("replay", SAMPLE)
    last = game("top.playback.last")

    game.keys("Up")
    assert frames_in(game, 10) == 20
    game.keys("Down", "space", "Home", "Right", "period", "period", "comma")
    assert (frames_in(game, 5), game(FRAME)) == (0, 301)
    game.keys("Home", "Next")
    assert game(FRAME) == first_mark
    game.hold("d", "minus")
    game("frames(10, draw=False)")
    game.hold()
    (x, _, width, _), view = game(CAMERA), game("top.playback.scene.view")
    assert (x > view[0] + 2, width > view[2] + 2, game(FRAME)) == (True, True, first_mark)
    game.keys("Tab")
    assert game(CAMERA) is None

    def click(box):
        game.click(game(f"pixel({box}.x + {box}.width / 2, {box}.y + {box}.height / 2)"))

    click("top.control_bar.timeline")
    middle = game(FRAME)
    click("top.control_bar.buttons['step_back']")
    click("top.control_bar.buttons['slower']")
    assert (middle, game(FRAME)) == (pytest.approx(last / 2, rel=0.02), middle - 1)
    assert game("top.playback.speed") == 0.5
    game.xdotool("mousemove", 320, 100, "mousedown", 1, "mousemove", 220, 100, "mouseup", 1)
    assert game(CAMERA)[0] > game("top.playback.scene.view.x") + 2

    pad = game.plug()
    game.buttons(pad, "x", "dpleft", "rightshoulder", "dpup")
    assert game(f"{CAMERA}, {FRAME}, top.playback.speed") == [None, middle - 300, 1]
    game(f"pads[{pad}].tilt('left', 1, 0), frames(30, draw=False), pads[{pad}].tilt('left', 0, 0)")
    assert (game(CAMERA) is not None, game(FRAME)) == (True, middle - 300)
    game.buttons(pad, "a")
    assert frames_in(game, 10) == 10

    game.keys("End")
    assert frames_in(game, 10) == 0
    game.keys("space")
    assert game(FRAME) < 5


def test_a_replay_is_heard_but_for_its_effects_at_speed_and_its_music_dips_in_a_pause(launch, first_mark):
    game = launch("replay", SAMPLE)
    game("listen()")

    def effects_up_to_a_death():
        game.keys("Home", "Next")
        before = game("len(speakers.effects)")
        game.until(f"{FRAME} > {first_mark + 125}")
        return game("len(speakers.effects)") - before

    assert effects_up_to_a_death() > 0
    playing = game("speakers.music_level()")
    game.keys("space")
    game("frames(2, draw=False)")
    assert 0 < game("speakers.music_level()") < playing / 2
    game.keys("space", "Up", "Up", "Up")
    assert effects_up_to_a_death() == 0


def test_png_writes_the_frame_with_the_pictures_of_a_mod_that_is_gone(display, tmp_path):
    out = tmp_path / "new folder" / "frame.png"
    arguments = ["replay", SAMPLE, "--tick", "2", "--png", out, "--size", "640x360"]
    env = os.environ | {"DISPLAY": display, "TIDEWICK_HOME": str(tmp_path)}

    subprocess.run(
        [sys.executable, "-m", "game", *arguments], cwd=Path(__file__).parents[2], env=env, check=True
    )

    pixels = np.asarray(Image.open(out), int)
    assert pixels.shape == (360, 640, 3)
    assert (np.abs(pixels - (0, 255, 0)).sum(axis=2) < 60).sum() > 50, "the mod's green square is not there"
