"""The window's loop, and what the program says when it cannot run."""

import json
import os
import signal
import subprocess
import sys
import time

import pytest

from game.replay.track import Track
from tests.window.driver import NEW_PROCESS, PATIENCE_SECONDS, ROOT, Game, x_server


def test_the_state_is_the_same_at_30_60_and_144_frames_a_second(launch):
    game = launch("play", "--seed", 5, "--players", 2, "--bots", 1)
    hashes = set()

    for rate in (30, 60, 144):
        game("run.retry()")
        game.hold("d", "f")
        while game("scene.tick") < 240:
            game(f"frames(max(1, (238 - scene.tick) * {rate} // 60), 1 / {rate} + 1e-9)")
        assert game("scene.tick") == 240
        hashes.add(game("run.play.match.state_hash()"))

    assert len(hashes) == 1


def test_a_run_opens_unpaused_on_a_display_with_no_window_manager(home):
    with x_server() as fresh:
        game = Game(fresh, home, "play", program=NEW_PROCESS)
        try:
            game.until_fighting()
            assert game("frames(10), screen")[1] == "Run"
        finally:
            status = game.close()
    assert status == 0


def test_only_a_window_that_has_had_the_focus_can_lose_it(launch):
    game = launch("play")
    game.until_fighting()

    assert game("setattr(window, '_had_focus', False), window.on_deactivate(), frames(), screen")[3] == "Run"
    assert game("window.on_activate(), window.on_deactivate(), frames(), screen")[3] == "Pause"


def test_the_first_frame_is_held_until_someone_acts_but_a_retry_is_not(launch):
    game = launch("play")
    game.until("run.loader.is_done")
    assert game("frames(30, draw=False), scene.tick")[1] == 0

    game.keys("d")
    assert game("scene.tick") == 1
    game("run.retry()")
    game.until("scene.tick", frames=30)


def test_a_stall_never_fast_forwards(launch):
    game = launch("play")
    game.until_fighting()

    before, _, _, after = game("scene.tick, frames(1, 5.0), frames(1), scene.tick")

    assert after - before == 7


def test_left_to_its_own_clock_the_title_shows_bots_playing(launch):
    game = launch()

    game("run_free()")

    deadline = time.monotonic() + PATIENCE_SECONDS
    while not game("top.attract.match and top.attract.match.tick > 20"):
        assert time.monotonic() < deadline


def test_a_crash_leaves_a_log_and_the_replay_and_says_where(launch, capfd):
    game = launch("play")
    game.until_fighting()

    game("setattr(run, 'loop', None), run_free()")

    assert game.process.wait(PATIENCE_SECONDS) == 1
    assert sorted(path.suffix for path in (game.home / "crashes").iterdir()) == [".log", ".replay"]
    assert str(game.home / "crashes") in capfd.readouterr().err


def test_a_kill_while_the_last_blow_plays_out_loses_nothing(launch):
    game = launch("play", "--bots", 1)
    game.until("any(seat.score for seat in scene.seats)")
    game("session.party.leave(1)")
    game.until("scene.result", frames=12_000)
    ended, score = game("scene.tick, sum(run.play.match.summary().scores)")
    game("__import__('game.storage.background', fromlist=['wait']).wait()")  # It starts no write of its own.

    game.process.kill()
    game.process.wait()

    (record,) = json.loads((game.home / "records.json").read_bytes())["records"]
    track = Track(game.home / "replays" / record["best_score"]["replay"])
    assert (record["best_score"]["score"], track.header.result, len(track) - 1) == (score, "defeat", ended)


def test_a_shutdown_stores_the_run_as_closing_the_window_does(launch, tmp_path):
    game = launch("play", "--record", tmp_path / "run.replay")
    game.until_fighting()

    game.process.terminate()

    assert game.process.wait(PATIENCE_SECONDS) == 128 + signal.SIGTERM
    assert len(Track(tmp_path / "run.replay")) > 2
    assert len(list(game.home.glob("replays/recent/*.replay"))) == 1


@pytest.mark.parametrize(
    ("args", "environment", "cause"),
    [
        ([], {"DISPLAY": ""}, "no display"),
        (["play"], {"DISPLAY": ""}, "no display"),
        ([], {"MESA_GL_VERSION_OVERRIDE": "2.1"}, "OpenGL 3.3"),
        (["play", "--level", "tempel"], {}, "tempel"),
        (["play", "--players", "9"], {}, "1 to 6"),
        (["play", "--players", "5"], {}, "at most 4"),
        (["play", "--players", "1", "--bots", "2"], {}, "--bots"),
        (["play", "--difficulty", "cruel"], {}, "easy, medium, hard"),
    ],
)
def test_what_cannot_run_gets_one_line_and_status_2(display, home, args, environment, cause):
    env = os.environ | {"DISPLAY": display, "TIDEWICK_HOME": str(home)} | environment
    env.pop("ARCADE_HEADLESS", None)

    command = [sys.executable, "-m", "game", *args]
    done = subprocess.run(
        command, cwd=ROOT, env=env, capture_output=True, text=True, timeout=PATIENCE_SECONDS
    )

    assert done.returncode == 2
    (line,) = done.stderr.splitlines()
    assert cause in line
