"""What is recorded is what is read back, from any frame, in any order."""

import random

import numpy as np
import pytest

from game.replay.archive import Archive
from game.replay.codec import encode
from game.replay.playback import LEAD_IN, Playback
from game.replay.recorder import CHUNK_FRAMES
from game.replay.schema import SHOT_COLUMNS
from game.replay.tables import split_part
from game.replay.track import Track
from tests.replay import staged
from tests.replay.comparing import DRIFT, assert_alike, assert_same_picture

FRAMES = 2 * CHUNK_FRAMES + 20


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    path = tmp_path_factory.mktemp("replays") / "staged.replay"
    staged.recorded(FRAMES).save(path)
    return path


def test_every_frame_comes_back_in_any_order(path):
    track = Track(path)

    for frame in random.Random(1).sample(range(FRAMES), FRAMES):
        assert_same_picture(track.scene(frame), staged.scene(frame))


def test_a_board_is_one_object_for_as_long_as_it_shows(path):
    track = Track(path)

    assert track.scene(0).terrain is track.scene(staged.NEW_BOARD - 1).terrain
    assert track.scene(staged.NEW_BOARD).terrain.name == "below"


def test_every_command_comes_back_exactly(path):
    assert [step.commands for step in Track(path).steps()] == [staged.commands(n) for n in range(FRAMES)]


def test_seeking_reads_only_the_chunk_that_it_lands_in(path, monkeypatch):
    track, read, part = Track(path), [], Archive.part
    monkeypatch.setattr(Archive, "part", lambda self, name: read.append(name) or part(self, name))

    track.scene(FRAMES - 1)

    assert read == ["track/2.gz", "terrain/1.gz"]


def test_a_straight_bullet_is_one_row_and_a_bounce_adds_one(path):
    ids = split_part(Archive(path).part("track/0.gz"))[1]["legs"].pick("id")[:, 0].tolist()

    assert (ids.count(3), ids.count(5)) == (1, 2)


def test_no_bullet_is_drawn_further_off_than_the_stated_drift(path):
    track = Track(path)
    for frame in range(150):
        seen, true = track.scene(frame).shots, staged.shots(frame)
        error = np.abs(seen.table[:, np.argsort(seen.ids)] - true.table[:, np.argsort(true.ids)])

        assert error[:2].max() <= DRIFT + 1e-5
        assert error[2:4].max() <= SHOT_COLUMNS["vx"].tolerance + 1e-5


def test_saving_in_mid_run_does_not_disturb_the_recording(path):
    recorder = staged.recorded(100)
    recorder.to_bytes()
    for frame in range(100, FRAMES):
        recorder.record(staged.commands(frame), staged.scene(frame))

    assert recorder.to_bytes() == path.read_bytes()


def test_a_run_gone_wrong_is_still_recorded(tmp_path):
    recorder, broken = staged.recorded(5), staged.scene(5)
    broken.actors[0].x = broken.actors[0].health = broken.shots.table[0, 0] = float("nan")

    recorder.record({}, broken)
    recorder.save(tmp_path / "a.replay")

    assert_alike(encode(Track(tmp_path / "a.replay").scene(5).actors[1]), encode(broken.actors[1]))


def test_playback_stays_in_range_and_jumps_to_just_before_each_mark(path):
    track = Track(path)
    marks = [
        mark.model_copy(update={"frame": frame})
        for mark, frame in zip(track.header.landmarks, (200, 400), strict=False)
    ]
    track.header = track.header.model_copy(update={"landmarks": marks})
    playback = Playback(track)

    assert playback.next_mark() == 200 - LEAD_IN
    playback.seek(400 - LEAD_IN + 5)
    assert (playback.previous_mark(), playback.next_mark()) == (200 - LEAD_IN, FRAMES - 1)
    assert playback.seek(10**6).tick == FRAMES - 1
    assert playback.seek(-5).tick == 0
