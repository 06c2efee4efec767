"""All that the game stores, behind one object."""

from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from game.content import Library
from game.content.mod_usage import chosen_keys
from game.replay.recorder import Recorder
from game.storage import background
from game.storage.crashes import report_crash
from game.storage.finished_runs import FinishedRuns
from game.storage.folders import Folders, user_folders
from game.storage.kept_replays import KeptReplays
from game.storage.lobby_file import LobbyFile
from game.storage.mod_locations import remember_mods
from game.storage.notices import Notice, Notices
from game.storage.options import Options
from game.storage.options_file import OptionsFile
from game.storage.progress_file import ProgressFile
from game.storage.records import CURRENT_WAVES, Record, RecordsFile
from game.storage.run_storage import RunStorage
from game.storage.saved_runs import Conditions, SavedRun, SavedRuns, SeedChoice

if TYPE_CHECKING:
    from game.match import Match


class Store:
    """No method raises, whatever state the disk is in: a failure becomes a notice, and the game goes on."""

    def __init__(self, folders: Folders | None = None) -> None:
        self.folders = folders or user_folders()
        self._notices = Notices()
        self._options = OptionsFile(self.folders.config / "options.json", self._notices)
        self.lobby = LobbyFile(self.folders.config / "lobby.json", self._notices)
        self._records = RecordsFile(self.folders.data / "records.json", self._notices)
        self.progress = ProgressFile(self.folders.data / "progress.json", self._notices)
        self._saves = SavedRuns(self.folders, self._notices)
        self._replays = KeptReplays(self.folders.replays, self._notices)
        self._finished = FinishedRuns(self._records, self._replays)
        self._recorder: Recorder | None = None
        self._unwritten_options: Options | None = None

    def take_notices(self) -> list[Notice]:
        """The failures since the last call."""
        return self._notices.take()

    def load_options(self) -> Options:
        return self._options.load()

    def save_options(self, options: Options) -> None:
        self._unwritten_options = None if self._options.save(options) else options

    def retry_failed_writes(self) -> None:
        """Write whatever the disk refused earlier: options, saves, progress, replays and records."""
        background.wait()
        with self._notices.retrying():
            if self._unwritten_options:
                self.save_options(self._unwritten_options)
            self._saves.retry()
            self.progress.save()
            self._finished.retry()

    def records(self) -> list[Record]:
        background.wait()
        return self._records.all()

    def saved_runs(self) -> Iterator[SavedRun]:
        """The runs that can be continued, the one saved last first. Each is read as it is asked for."""
        background.wait()
        return self._saves.newest_first()

    def replays(self) -> list[Path]:
        """Every replay in the user's folder, newest first."""
        background.wait()
        return self._replays.all()

    def begin_run(
        self,
        match: "Match",
        library: Library,
        resumed: SavedRun | None = None,
        seed_choice: SeedChoice = "random",
    ) -> RunStorage:
        """Start recording and saving a match. Call it before the first step."""
        self._recorder = Recorder(match, library)
        settings, earlier = (
            match.settings,
            resumed.conditions if resumed else Conditions(waves_version=CURRENT_WAVES),
        )
        used = library.mods_used(settings.level, settings.difficulty, chosen_keys(settings))
        conditions = earlier.model_copy(
            update={
                "seed_choice": seed_choice,
                "record_name": earlier.record_name or library.record_name(settings.level),
                "unused_mods": tuple(index for index, mod in enumerate(library.mods) if mod not in used),
            }
        )
        save_name = resumed.name if resumed else None
        return RunStorage(match, self._recorder, conditions, save_name, self._saves, self._finished)

    def keep_replay(self, recorder: Recorder) -> Future[Path | None]:
        """Start to store the finished replay of a run that another machine hosted. It sets no record."""
        remember_mods(self.folders, recorder.library)
        return background.submit(
            lambda: self._finished.add(recorder.start.level, recorder.to_bytes(), None)[1]
        )

    def save_replay(self, recorder: Recorder) -> Path | None:
        """Keep such a replay for good. None means that it failed, and a notice says why."""
        background.wait()
        return self._replays.keep("saved", recorder.start.level, recorder.to_bytes())

    def report_crash(self, error: BaseException) -> str:
        """Write a log and the latest run's replay, and return a message that says where they are."""
        with suppress(Exception):  # The log is about the first error.
            background.wait()
        return report_crash(self.folders.crashes, error, self._recorder)
