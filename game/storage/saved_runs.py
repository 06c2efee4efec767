"""Runs to continue: a file for each, so that no run overwrites another."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from components.run import RunSettings
from game.formats.base import Stored
from game.formats.files import newest_first
from game.formats.run_start import RunStart
from game.storage.background import let_a_frame_pass
from game.storage.document import Document
from game.storage.folders import Folders
from game.storage.notices import Notices
from game.storage.records import FIRST_WAVES

VERSION = 2
"""Version 2 added the floor itself. A version 1 file is a valid version 2 file that has none."""

SeedChoice = Literal["random", "daily", "fixed"]
Progress = tuple[int, int]
"""How far a run has got: its floor, and then its time in ticks."""


class Conditions(Stored):
    """What must be remembered about a run that does not affect how it plays."""

    party_size: int = 1
    """The most seats in use at once."""
    marks: tuple[str, ...] = ()
    knights: tuple[str, ...] = ()
    """The archetypes that have been played so far."""
    debugged: bool = False
    seed_choice: SeedChoice | None = None
    """How the seed was chosen, for Start again. Version 1 does not say."""
    record_name: str = ""
    """The name under which its records are kept."""
    waves_version: str = FIRST_WAVES
    """The version of the waves under which it began, with whose records it competes."""
    unused_mods: tuple[int, ...] = ()
    """The positions in `start.mods` of those that cannot affect the run."""


class StoredRun(Stored):
    """The contents of a save file."""

    start: RunStart
    conditions: Conditions = Conditions()

    @property
    def progress(self) -> Progress:
        checkpoint = self.start.checkpoint
        return (checkpoint.floor, checkpoint.tick) if checkpoint else (0, 0)


@dataclass(frozen=True, slots=True, kw_only=True)
class SavedRun:
    """What Continue needs."""

    name: str
    settings: RunSettings
    mods: tuple[Path, ...]
    level: str
    """The level as `game.content.load` takes it: a name or a path."""
    conditions: Conditions
    plugins: tuple[str, ...] = ()


class SavedRuns:
    """If two copies of the game continue the same run, the one that is further on keeps the save.

    A change that could not be written holds until the game closes, and `retry` tries it again.
    """

    def __init__(self, folders: Folders, notices: Notices) -> None:
        self._folders = folders
        self._notices = notices
        self._unwritten: dict[str, tuple[Progress, StoredRun | None]] = {}
        """By name, the run to be saved, or None for one to be deleted."""

    def newest_first(self) -> Iterator[SavedRun]:
        unwritten = dict(self._unwritten)
        for name, (_, run) in reversed(unwritten.items()):
            if run:
                yield self._saved_run(name, run)
        for path in newest_first(self._folders.saves, "*.json"):
            if path.stem not in unwritten and (run := self._document(path.stem).read()):
                yield self._saved_run(path.stem, run)

    def save(self, name: str, run: StoredRun) -> None:
        self._write(name, run.progress, run)

    def discard(self, name: str, progress: Progress) -> None:
        """Delete the save of a run that has ended."""
        self._write(name, progress, None)

    def retry(self) -> None:
        for name, (progress, run) in list(self._unwritten.items()):
            self._write(name, progress, run)

    def report(self, name: str, error: ValueError) -> None:
        """Tell the player that a run has gone beyond what the format can hold."""
        self._document(name).report(error)

    def _write(self, name: str, progress: Progress, run: StoredRun | None) -> None:
        self._unwritten.pop(name, None)
        document = self._document(name)
        if not document.update(lambda old: old if old and old.progress > progress else run, let_a_frame_pass):
            self._unwritten[name] = progress, run

    def _saved_run(self, name: str, run: StoredRun) -> SavedRun:
        return SavedRun(
            name=name,
            settings=run.start.settings(),
            mods=run.start.find_mods(self._folders.mods),
            level=run.start.level_source,
            conditions=run.conditions,
            plugins=run.start.plugins,
        )

    def _document(self, name: str) -> Document[StoredRun]:
        path = self._folders.saves / f"{name}.json"
        return Document(path, "tidewick-run", VERSION, StoredRun, self._notices, indent=None)
