"""Runs to continue: a file for each, so that no run overwrites another."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from components.run import RunSettings
from game.storage.document import Document, Stored
from game.storage.files import newest_first
from game.storage.folders import Folders
from game.storage.notices import Notices
from game.storage.run_start import RunStart


class Conditions(Stored):
    """What the records must know about a run, on whichever floor it happened."""

    party_size: int = 1
    """The most seats in use at once."""
    marks: tuple[str, ...] = ()
    debugged: bool = False


class StoredRun(Stored):
    """Version 1."""

    start: RunStart
    conditions: Conditions = Conditions()

    @property
    def floor(self) -> int:
        return self.start.checkpoint.floor if self.start.checkpoint else 0


@dataclass(frozen=True, slots=True, kw_only=True)
class SavedRun:
    """What Continue needs."""

    name: str
    settings: RunSettings
    mods: tuple[Path, ...]
    level: str
    """The level as `game.content.load` takes it: a name or a path."""
    conditions: Conditions


class SavedRuns:
    """If two copies continue the same run, the one that is further on keeps the save."""

    def __init__(self, folders: Folders, notices: Notices) -> None:
        self._folders = folders
        self._notices = notices

    def newest_first(self) -> Iterator[SavedRun]:
        for path in newest_first(self._folders.saves, "*.json"):
            if stored := self._document(path.stem).read():
                yield SavedRun(
                    name=path.stem,
                    settings=stored.start.settings(),
                    mods=stored.start.find_mods(self._folders.mods),
                    level=stored.start.level_source,
                    conditions=stored.conditions,
                )

    def save(self, name: str, run: StoredRun) -> None:
        self._document(name).update(lambda stored: stored if stored and stored.floor > run.floor else run)

    def discard(self, name: str, floor: int) -> None:
        """Forget a run that ended on a floor."""
        self._document(name).update(lambda stored: stored if stored and stored.floor > floor else None)

    def _document(self, name: str) -> Document[StoredRun]:
        return Document(self._folders.saves / f"{name}.json", "tidewick-run", 1, StoredRun, self._notices)
