"""Writes the replays that `--record` asks for."""

import sys
from itertools import count
from os.path import lexists
from pathlib import Path

from game.errors import BadInputError
from game.replay.messages import recording_messages
from game.replay.recorder import Recorder


class RecordFlag:
    """The first run of a launch goes to `path`, and each later one to a numbered file beside it."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._is_first = True
        self._errors: list[str] = []

    def save(self, recorder: Recorder) -> list[str]:
        """Write a run that has ended, and return what to tell the player."""
        path = self._path
        if not self._is_first:
            numbered = (self._path.with_stem(f"{self._path.stem}-{number}") for number in count(2))
            path = next(each for each in numbered if not lexists(each))
        self._is_first = False
        try:
            messages = recording_messages(recorder, path, recorder.save(path))
        except BadInputError as error:
            self._errors.append(str(error))
            return [str(error)]
        for message in messages:  # The window may be closing, and then shows no notice.
            print(message, file=sys.stderr)
        return messages

    def raise_errors(self) -> None:
        """Raise BadInputError if any replay could not be written."""
        if self._errors:
            raise BadInputError("\n".join(self._errors))
