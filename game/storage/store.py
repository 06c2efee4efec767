"""All that the game stores, behind one object."""

from collections.abc import Iterator
from pathlib import Path

from game.content import Library
from game.match import Match
from game.options import Options
from game.replay.recorder import Recorder
from game.storage.crashes import report_crash
from game.storage.folders import Folders, user_folders
from game.storage.kept_run import KeptRun
from game.storage.notices import Notice, Notices
from game.storage.options_file import OptionsFile
from game.storage.records import Record, RecordsFile
from game.storage.replay_shelf import ReplayShelf
from game.storage.saved_runs import SavedRun, SavedRuns


class Store:
    """No state of the disk makes a method raise: trouble becomes a notice, and the game goes on."""

    def __init__(self, folders: Folders | None = None) -> None:
        self.folders = folders or user_folders()
        self._notices = Notices()
        self._options = OptionsFile(self.folders.config / "options.json", self._notices)
        self._records = RecordsFile(self.folders.data / "records.json", self._notices)
        self._saves = SavedRuns(self.folders, self._notices)
        self._shelf = ReplayShelf(self.folders.replays, self._notices)
        self._recorder: Recorder | None = None

    def take_notices(self) -> list[Notice]:
        """What has gone wrong since the last call."""
        return self._notices.take()

    def load_options(self) -> Options:
        return self._options.load()

    def save_options(self, options: Options) -> None:
        self._options.save(options)

    def records(self) -> list[Record]:
        return self._records.all()

    def saved_runs(self) -> Iterator[SavedRun]:
        """The runs that can be continued, the one saved last first. Each is read as it is asked for."""
        return self._saves.newest_first()

    def replays(self) -> list[Path]:
        """Every replay in the user's folder, newest first."""
        return self._shelf.all()

    def begin_run(self, match: Match, library: Library, resumed: SavedRun | None = None) -> KeptRun:
        """Start keeping a match that has not been stepped yet."""
        self._recorder = Recorder(match, library)
        return KeptRun(match, self._recorder, resumed, self._records, self._saves, self._shelf)

    def report_crash(self, error: BaseException) -> str:
        """Write a log and the latest run's replay, and return the words that say where."""
        return report_crash(self.folders.crashes, error, self._recorder)
