"""Writing to a file that the user names loses nothing, and replaces nothing but a regular file."""

import os
from pathlib import Path

import pytest

from game.cli.main import main
from game.formats.files import write_atomically, write_keeping_earlier
from game.play.record_flag import RecordFlag
from game.play.session import Session
from game.replay.track import Track
from scripts.record_replay import COMMITTED
from tests.replay import staged

needs_pipes = pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")


def test_recording_onto_earlier_replays_keeps_each_and_prints_its_name(tmp_path, capsys):
    for ticks in 10, 20, 30:
        assert main(["sim", "--max-ticks", str(ticks), "--record", str(tmp_path / "a.replay"), "--json"]) == 0

    lengths = {path.name: len(Track(path)) - 1 for path in tmp_path.iterdir()}
    assert lengths == {"a-earlier-1.replay": 10, "a-earlier-2.replay": 20, "a.replay": 30}
    printed = capsys.readouterr()
    assert [Path(line.split(" kept as ")[1]).name for line in printed.err.splitlines()] == sorted(lengths)[:2]
    assert "earlier" not in printed.out


def test_playing_keeps_an_earlier_replay_too(tmp_path, capsys):
    (tmp_path / "a.replay").write_bytes(COMMITTED.read_bytes())
    session = Session()
    session.record_flag = RecordFlag(tmp_path / "a.replay")

    session.save_recording(staged.recorded(5))

    assert (tmp_path / "a-earlier-1.replay").read_bytes() == COMMITTED.read_bytes()
    assert "a-earlier-1.replay" in session.take_notices()[0]
    assert "a-earlier-1.replay" in capsys.readouterr().err


@pytest.mark.parametrize("failing", [".part", ".replay"])
def test_a_failed_write_leaves_the_earlier_file_as_it_was(tmp_path, monkeypatch, failing):
    path, real_replace = tmp_path / "a.replay", Path.replace
    path.write_bytes(b"old")

    def replace(source, target):
        if source.suffix == failing:
            raise PermissionError
        return real_replace(source, target)

    monkeypatch.setattr(Path, "replace", replace)

    with pytest.raises(PermissionError):
        write_keeping_earlier(path, b"new")
    assert {each.name: each.read_bytes() for each in tmp_path.iterdir()} == {"a.replay": b"old"}


@needs_pipes
@pytest.mark.parametrize("through_a_link", [False, True])
@pytest.mark.parametrize("command", ["png", "sim", "play"])
def test_a_named_pipe_is_refused_and_left_alone(tmp_path, capsys, command, through_a_link):
    os.mkfifo(pipe := tmp_path / "pipe.png")
    (link := tmp_path / "link.png").symlink_to(pipe)
    png = ["replay", str(COMMITTED), "--tick", "5", "--png"]

    assert (
        main([*(png if command == "png" else [command, "--record"]), str(link if through_a_link else pipe)])
        == 2
    )
    assert "not a regular file" in capsys.readouterr().err
    assert pipe.is_fifo()


@needs_pipes
@pytest.mark.parametrize("write", [write_atomically, write_keeping_earlier])
def test_a_pipe_that_appears_during_a_run_is_not_replaced(tmp_path, write):
    os.mkfifo(pipe := tmp_path / "pipe")

    with pytest.raises(OSError, match="not a regular file"):
        write(pipe, b"data")
    assert [path.is_fifo() for path in tmp_path.iterdir()] == [True]
