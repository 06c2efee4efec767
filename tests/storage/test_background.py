"""Runs are stored off the game's thread, and nothing is lost by it."""

import errno
import json
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from game.storage import background
from game.storage.store import Store
from tests.storage.saves import begin, latest

PATIENCE_SECONDS = 120
"""Only so that a failure ends."""


def test_ticks_go_on_while_the_disk_hangs_and_quitting_waits_for_it(home, monkeypatch):
    disk, fsync = threading.Event(), os.fsync

    def hanging(descriptor):
        assert threading.current_thread() is not threading.main_thread()
        assert disk.wait(PATIENCE_SECONDS), "the game waited for the disk"
        fsync(descriptor)

    try:
        session, play = begin("descent")
        monkeypatch.setattr(os, "fsync", hanging)
        session.progress.file.add("anything", 1)
        session.progress.file.save_in_background()
        for _ in range(20):
            play.tick()
        play.recording.storage.begin_finishing()
        play.tick()
        assert not (home / "progress.json").exists()
    finally:
        disk.set()
        monkeypatch.setattr(os, "fsync", fsync)
    play.close()

    (save,) = home.glob("saves/*.json")
    assert json.loads(save.read_bytes())["start"]["checkpoint"]["tick"] == 20
    assert len(list(home.glob("replays/recent/*"))) == 1
    assert json.loads((home / "progress.json").read_bytes())["feats"]["anything"]["count"] == 1


def test_progress_that_the_disk_refused_is_reported_and_then_counted_once(store, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    store.progress.add("kills", 2)
    store.progress.save_in_background()
    background.wait()
    other = Store().progress
    other.add("kills", 10)
    other.save()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        store.progress.add("kills", 3)
        store.progress.save_in_background()
        background.wait()

    assert [notice.kind for notice in store.take_notices()] == ["unsaved"]
    store.retry_failed_writes()
    assert store.progress.feat("kills").count == Store().progress.feat("kills").count == 15


def test_a_job_that_raises_is_not_missed():
    with pytest.raises(ZeroDivisionError):
        background.submit(lambda: 1 / 0)
        background.wait()


def test_a_save_that_is_waiting_when_the_program_crashes_is_still_written(home):
    code = "from tests.storage.saves import *; s = Session((), 'descent'); s.party.join(BOT)\n"
    code += "BotRun(s, s.next_run()); raise RuntimeError('a crash')"
    crashed = subprocess.run(
        [sys.executable, "-c", code], cwd=Path(__file__).parents[2], capture_output=True, check=False
    )

    assert b"a crash" in crashed.stderr
    assert latest(Store()).level == "descent"
