"""The list of replays reads how each ends without reading it all."""

import zipfile
from pathlib import Path

import pytest

from components.command import Command, Occupant
from components.run import Ledger, RunSettings
from game.errors import BadInputError
from game.match import Match
from game.replay.header import chunk_part
from game.replay.outcome import read_outcome
from game.replay.recorder import Recorder
from game.replay.track import Track

OLD = Path(__file__).parent / "formats" / "run-1.replay"


def test_a_version_1_replay_gives_its_outcome_from_its_last_chunk_alone(monkeypatch):
    track, names, read = Track(OLD), [], zipfile.ZipFile.read
    last, chunks = track.scene(len(track) - 1), len(track.header.segments)
    monkeypatch.setattr(zipfile.ZipFile, "read", lambda file, name: names.append(name) or read(file, name))

    outcome = read_outcome(OLD)

    assert (outcome.result, outcome.ticks) == (last.result, last.tick)
    assert outcome.score == sum(seat.score for seat in last.seats) > 0
    assert chunks > 1
    assert [name for name in names if name.startswith(("track/", "files/"))] == [chunk_part(chunks - 1)]


def test_the_score_counts_a_player_who_left(built_in_library, tmp_path):
    match = Match(RunSettings(party=(Occupant(colour=0), Occupant(colour=1))), built_in_library.content)
    recorder = Recorder(match, built_in_library)
    match.enter()[Ledger].totals[:2] = 30, 500
    for commands in {1: Command(leave=True)}, {}:
        recorder.record(commands, match.step(commands))
    recorder.save(path := tmp_path / "left.replay")

    outcome = read_outcome(path)

    assert (len(outcome.seats), outcome.score) == (1, 530)


def test_a_cut_off_replay_is_refused(tmp_path):
    (path := tmp_path / "cut.replay").write_bytes(OLD.read_bytes()[:2000])
    with pytest.raises(BadInputError, match="cut off or damaged"):
        read_outcome(path)
