"""First person in the real window, with a real mouse and keys."""

import math
import subprocess

import pytest

from game.replay.track import Track
from game.replay.verify import verify
from tests.window.driver import Game, x_server

YAW = "window.renderer.eye.yaw"


def test_looking_pausing_picking_and_sharing_the_screen(launch):
    game = launch("play", "--level", "descent", "--seed", 1, "--view", "first-person")
    game.until("run.loader.is_done")
    game.keys("w")
    game.until("scene.tick > 1 and window.pointer_captured")
    game.xdotool("mousemove_relative", 3, 0)
    game("frames(2, draw=False)")
    before = game(YAW)
    game.xdotool("mousemove_relative", 100, 0)
    tick = game("scene.tick")
    game("frames(1, seconds=0.0001, draw=False)")
    assert math.degrees(game(YAW) - before) % 360 == pytest.approx(10, abs=0.3)
    assert game("scene.tick") == tick

    game("ask_for_a_pick(), frames(130, draw=False)")
    assert not game("window.pointer_captured")
    game.xdotool("mousemove", *(card := game("card_pixel(0, 2)")))
    game("frames()")
    game.click(card)
    game("frames(60, draw=False)")
    assert game("len(scene.seats[0].relics), window.pointer_captured") == [1, True]

    game.unfocus()
    game("frames(2, draw=False)")
    assert game("screen, window.pointer_captured") == ["Pause", False]
    game.focus()
    game("session.party.join(window.devices.arrows), window.pop(), frames(5, draw=False)")
    assert 0 < game("window.renderer.eye.blend") < 1
    game("frames(40, draw=False)")
    assert game("window.renderer.eye, window.pointer_captured") == [None, False]


def degrees_turned(game, counts):
    before = game(f"frames(draw=False), {YAW}")[1]
    game.xdotool("mousemove_relative", "--", counts, 0)
    return math.remainder(math.degrees(game(f"frames(draw=False), {YAW}")[1] - before), 360)


def pointer_on_desktop(game):
    report = subprocess.check_output(["xdotool", "getmouselocation"], env=game.env, text=True)
    return [int(word[2:]) for word in report.split()[:2]]


def test_looking_survives_a_resize_and_full_screen_on_a_scaled_desktop(home):
    with x_server(1400, 800, percent=150) as display:
        game = Game(display, home, "play", "--level", "descent", "--view", "first-person")
        try:
            game.until("run.loader.is_done")
            game.keys("w")
            game.until("scene.tick > 1 and window.pointer_captured")
            game.xdotool("windowsize", "--sync", game("window._window"), 640, 360)
            degrees_turned(game, 3)  # The first movement after the pointer is taken is not counted.
            for button in "mousedown", "mouseup":
                game.xdotool(button, 1)
                turns = [degrees_turned(game, counts) for counts in (200, -200)]
                assert turns == pytest.approx([20, -20])

            game.xdotool("key", "F11")
            game.focus()
            game("frames(2, draw=False)")
            degrees_turned(game, 3)
            assert degrees_turned(game, 600) == pytest.approx(60)
            game.keys("Escape")
            assert game("screen, window.pointer_captured") == ["Pause", False]
            assert pointer_on_desktop(game) == [700, 400]
        finally:
            game.close()


def test_a_first_person_run_verifies_and_any_seat_can_be_watched(launch, home):
    path = home / "run.replay"
    game = launch("play", "--players", 2, "--bots", 1, "--view", "first-person", "--record", path)
    game.until("run.loader.is_done")
    game.hold("w", "Right", "f")
    game("frames(60, draw=False)")
    game.hold()
    assert game(YAW) != 0
    game.close()

    assert verify(Track(path), [], None).passed

    viewer = launch("replay", path, "--seat", 1, "--tick", 30)
    assert viewer("frames(draw=False), window.renderer.eye.seat")[1] == 1
    viewer.xdotool("key", "v")
    assert viewer("frames(45, draw=False), window.renderer.eye")[1] is None
