"""The recorder's memory is bounded, and a run that outgrows a limit keeps the replay so far."""

from concurrent.futures import Future
from dataclasses import replace

import numpy as np
import pytest

from components.scene import ShotRow, Shots
from game.cli.main import main
from game.play.session import Session
from game.replay import recorder as recording
from game.replay.track import Track
from tests.replay import staged
from tests.replay.comparing import assert_same_picture


def test_no_backlog_grows_however_slow_compression_is(monkeypatch):
    waiting, backlogs = [], []

    class Stalled:
        """An executor that does a job only when someone waits for it."""

        def __init__(self, *_):
            pass

        def submit(self, job, *arguments):
            waiting.append(future := Future())
            backlogs.append(len(waiting))
            future.result = lambda: waiting.remove(future) or job(*arguments)
            return future

    monkeypatch.setattr(recording, "ThreadPoolExecutor", Stalled)
    monkeypatch.setattr(recording, "CHUNK_FRAMES", 10)

    staged.recorded(101)

    assert backlogs == [1] * 11


@pytest.mark.parametrize("limit", ["MAX_RECORDED_BYTES", "MAX_RAW_BYTES"])
def test_past_a_limit_sim_says_so_and_saves_a_replay_that_verifies(tmp_path, monkeypatch, capsys, limit):
    monkeypatch.setattr(recording, "CHUNK_FRAMES", 20)
    monkeypatch.setattr(recording, limit, 8_000 if limit == "MAX_RECORDED_BYTES" else 100_000)
    path = tmp_path / "a.replay"

    assert main(["sim", "--max-ticks", "400", "--record", str(path), "--json"]) == 0

    printed, last = capsys.readouterr(), len(Track(path)) - 1
    assert 0 < last < 400
    assert printed.err.startswith(f"{path}: The replay stops at tick {last}: the run outgrew the limit")
    assert '"ticks": 400' in printed.out
    assert main(["replay", str(path), "--verify"]) == 0


def test_a_frame_too_large_to_read_back_ends_the_replay_but_not_the_run(tmp_path):
    recorder, count = staged.recorded(5), 800_000
    storm = Shots(np.arange(count), np.zeros((len(ShotRow), count), np.float32), staged.STYLES)

    recorder.record({}, replace(staged.scene(5), shots=storm))
    recorder.record({}, replace(staged.scene(6), result="victory"))
    recorder.save(tmp_path / "a.replay")
    track, session = Track(tmp_path / "a.replay"), Session()
    session.save_recording(recorder)

    assert (len(track), track.header.result, recorder.result) == (5, None, "victory")
    assert_same_picture(track.scene(4), staged.scene(4))
    assert "stops at tick 4" in session.take_notices()[0]
