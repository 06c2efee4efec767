"""Scaled screens, other monitors, minimising, and the ways in which a desktop ends a program."""

import math

import pytest
from PIL import Image, ImageChops, ImageGrab, ImageStat

from game.replay.track import Track
from tests.window.driver import NEW_PROCESS, PATIENCE_SECONDS, Game, x_server

DESKTOP = (960, 600)


@pytest.fixture(params=[100, 125, 150, 200])
def scaled(request, home):
    """The title, on a desktop that is scaled to each of these percentages."""
    with x_server(*DESKTOP, percent=request.param) as display:
        game = Game(display, home, watched=True)
        try:
            assert game("window.scale") == request.param / 100
            yield game
        finally:
            game.close()


def on_screen(game):
    """The window's pixels, as the X server shows them."""
    game("frames(0), window.ctx.finish()")
    (left, top), (width, height) = game("window.get_location(), window.get_framebuffer_size()")
    return ImageGrab.grab((left, top, left + width, top + height), xdisplay=game.env["DISPLAY"])


def test_a_scaled_screen_shows_the_whole_picture_with_the_mouse_on_target(scaled, tmp_path):
    game = scaled
    width, height = game("window.get_framebuffer_size()")
    assert width < DESKTOP[0]
    assert height < DESKTOP[1] - 50 * game("window.scale"), "no room is left for a title bar"

    game.click_row("Options")
    assert game("screen") == "Settings"
    game(f"photograph_off_screen({str(tmp_path / 'unscaled.png')!r})")
    difference = ImageChops.difference(on_screen(game), Image.open(tmp_path / "unscaled.png"))
    assert max(ImageStat.Stat(difference).mean) < 0.5

    game("begin()")
    game.until_fighting()
    game("run.play.match.debug.set_invulnerable(True)")
    for button, (x, y) in [("mousedown", (-4, 3)), ("mouseup", (3, -4)), ("mouseup", (4, 3))]:
        game.xdotool(button, 1)
        spot = f"pixel(*window.renderer.world_to_canvas(knight().x + {x}, knight().y + {y}))"
        game.xdotool("mousemove", *game(spot))
        assert math.dist(game("frames(1), knight().aim")[1], (x / 5, y / 5)) < 0.03


@pytest.mark.parametrize("scaled", [150], indirect=True)
def test_leaving_full_screen_restores_the_size_that_the_player_chose(scaled):
    game = scaled
    game.xdotool("windowsize", game("window._window"), 600, 400)
    game.until("window.get_framebuffer_size() == (600, 400)")

    for size in (DESKTOP, (600, 400)):
        game.keys("F11")
        game.focus()
        assert on_screen(game).size == size


def test_on_another_monitor_the_window_takes_its_rate_and_fits_it(home):
    with x_server(1500, 600) as display:
        game = Game(display, home, program=NEW_PROCESS)
        try:
            game("set_monitors((0, 0, 900, 600, 60), (900, 0, 600, 400, 144)), window.follow_monitor(1)")
            assert game("window.frame_seconds") == 1 / 60

            game.xdotool("windowmove", game("window._window"), 800, 0)
            game("window.follow_monitor(1)")

            assert game("window.frame_seconds") == 1 / 144
            (left, top), (width, height) = game("window.get_location(), window.get_framebuffer_size()")
            assert 900 < left < left + width < 1500
            assert 0 < top < top + height < 400
        finally:
            game.close()


def test_a_minimised_window_draws_nothing_and_seldom_wakes(launch):
    game = launch()
    window = game("window._window")

    game.xdotool("windowunmap", "--sync", window)
    assert game("draws_in_a_frame()") == 0
    assert game("window.frame_seconds") > 1 / 15

    game.xdotool("windowmap", "--sync", window)
    assert game("draws_in_a_frame()") == 1
    assert game("window.frame_seconds") <= 1 / 60


def test_an_error_in_a_handler_that_the_system_calls_leaves_a_crash_report(launch):
    game = launch("play")
    game.until_fighting()

    game("setattr(run, 'inspector', None), dispatch_through_ctypes('on_mouse_press', 5, 5, 1, 0)")

    assert game.process.wait(PATIENCE_SECONDS) == 1
    (log,) = (game.home / "crashes").glob("*.log")
    assert "on_mouse_press" in log.read_text()


def test_the_run_is_stored_before_a_shutdown_handler_returns(launch, tmp_path):
    game = launch("play", "--record", tmp_path / "run.replay")
    game.until_fighting()

    with pytest.raises(AssertionError, match="ended with status 7"):
        game("window.dispatch_event('on_shutdown'), __import__('os')._exit(7)")

    assert len(Track(tmp_path / "run.replay")) > 2
    assert len(list(game.home.glob("replays/recent/*.replay"))) == 1
