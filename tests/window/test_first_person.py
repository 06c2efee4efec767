"""First person in the real window, with a real mouse and keys."""

import math

import pytest

from game.replay.track import Track
from game.replay.verify import verify

YAW = "window.renderer.eye.yaw"


def test_looking_pausing_picking_and_sharing_the_screen(launch):
    game = launch("play", "--level", "descent", "--seed", 1, "--view", "first-person")
    game.until("run._prepared == 1")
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


def test_a_first_person_run_verifies_and_any_seat_can_be_watched(launch, home):
    path = home / "run.replay"
    game = launch("play", "--players", 2, "--bots", 1, "--view", "first-person", "--record", path)
    game.until("run._prepared == 1")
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
