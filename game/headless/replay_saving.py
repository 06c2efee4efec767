"""Saves the replay that `--record` asks for."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.replay.messages import recording_messages
from game.replay.recorder import Recorder
from game.storage.folders import user_folders
from game.storage.mod_locations import remember_mods


@contextmanager
def saving_replay(recorder: Recorder | None, path: Path | None) -> Iterator[None]:
    """Save it at the end, even after an error. With no recorder or no path, nothing is saved."""
    try:
        yield
    finally:
        if recorder and path:
            remember_mods(user_folders(), recorder.library)
            for message in recording_messages(recorder, path, recorder.save(path)):
                print(message, file=sys.stderr)
