"""Best scores, times and depths."""

from pathlib import Path
from typing import NamedTuple

from components.run import Result
from game.formats.base import Stored
from game.storage.document import Document
from game.storage.notices import Notices

FIRST_WAVES = "0.2.0"
CURRENT_WAVES = "0.3.0"
"""The version in which the waves last changed. Raise it when old scores and times stop being comparable."""


class Best(Stored):
    """The run that holds a record."""

    score: int
    """The whole party's total."""
    ticks: int
    result: Result
    floor: int = 1
    waves: int = 0
    """In an endless run, the wave that it reached."""
    seed: int = 0
    date: str = ""
    """The day that it was played, in the form 2030-01-31."""
    knights: tuple[str, ...] = ("knight",)
    """The archetypes that were played in the run, each once. Version 0.2.0 had only the one."""
    replay: str = ""
    """The path of its replay inside the replays folder, or empty if none was written."""


class Record(Stored):
    """The best score and time of one kind of run. A run competes only with those of the same `key`."""

    level: str
    """A built-in level's name, or `MOD/LEVEL#DIGEST` for any other."""
    difficulty: str
    party_size: int
    marks: tuple[str, ...] = ()
    """Any of bots, dynamic, mods, plugins and slow."""
    waves_version: str = FIRST_WAVES
    """The version of the game whose waves it was played against. Version 1 of the file does not say."""
    vows: tuple[str, ...] = ()
    twist: str = ""
    day: str = ""
    """For a daily run, the day whose run it is, in the form 2030-01-31."""
    best_score: Best | None = None
    best_time: Best | None = None
    """Only a victory has a time."""
    best_depth: Best | None = None
    """Only an endless run has a depth. Of two that reach the same wave, the first keeps the record."""

    @property
    def category(self) -> tuple[str, str, int, tuple[str, ...]]:
        return self.level, self.difficulty, self.party_size, tuple(sorted(self.marks))

    @property
    def key(self) -> tuple[str, str, int, tuple[str, ...], str, tuple[str, ...], str, str]:
        """Only runs with equal keys compete."""
        return *self.category, self.waves_version, tuple(sorted(self.vows)), self.twist, self.day

    def with_replay(self, replay: str) -> "Record":
        """A copy in which all the bests point to this replay."""
        bests = {"best_score": self.best_score, "best_time": self.best_time, "best_depth": self.best_depth}
        return self.model_copy(
            update={name: best and best.model_copy(update={"replay": replay}) for name, best in bests.items()}
        )


class StoredRecords(Stored):
    """The contents of the records file."""

    records: list[Record]


class Standing(NamedTuple):
    """How a run compares with the record as it stood."""

    best_score: bool = False
    best_time: bool = False
    previous: Record | None = None
    best_depth: bool = False

    @property
    def is_record(self) -> bool:
        return self.best_score or self.best_time or self.best_depth


class RecordsFile:
    """All the records. Those that could not be written last until the game closes, and are tried again."""

    def __init__(self, path: Path, notices: Notices) -> None:
        self._document = Document(path, "tidewick-records", 2, StoredRecords, notices)
        self._unsaved: list[Record] = []

    def all(self) -> list[Record]:
        """Every record, sorted by level, difficulty, party size, marks and version."""
        return self._with_unsaved(self._document.read()).records

    def standing(self, run: Record) -> Standing:
        """Compare a run with the record of its kind. The run is given as a record that holds only itself."""
        previous = next((record for record in self.all() if record.key == run.key), None)
        return _compare(run, previous)

    def enter(self, run: Record) -> None:
        """Keep whichever of a run's bests beat the record."""
        self._unsaved.append(run)
        self.retry()

    def retry(self) -> None:
        """Write the records that are not on disk yet."""
        if self._unsaved and self._document.update(self._with_unsaved):
            self._unsaved.clear()

    def _with_unsaved(self, stored: StoredRecords | None) -> StoredRecords:
        stored = stored or StoredRecords(records=[])
        merged: dict[object, Record] = {}
        for run in stored.records + self._unsaved:
            record = merged.setdefault(run.key, run.model_copy())
            standing = _compare(run, record)
            if standing.best_score or _adds_replay(run.best_score, record.best_score):
                record.best_score = run.best_score
            if standing.best_time or _adds_replay(run.best_time, record.best_time):
                record.best_time = run.best_time
            if standing.best_depth or _adds_replay(run.best_depth, record.best_depth):
                record.best_depth = run.best_depth
        stored.records = sorted(merged.values(), key=lambda record: record.key)
        return stored


def _adds_replay(new: Best | None, old: Best | None) -> bool:
    """Whether both are the same run, whose replay could not be written the first time."""
    return new is not None and old == new.model_copy(update={"replay": ""})


def _compare(run: Record, previous: Record | None) -> Standing:
    score, time = (previous.best_score, previous.best_time) if previous else (None, None)
    depth = previous.best_depth if previous else None
    return Standing(
        best_score=run.best_score is not None and (score is None or run.best_score.score > score.score),
        best_time=run.best_time is not None and (time is None or run.best_time.ticks < time.ticks),
        best_depth=run.best_depth is not None and (depth is None or run.best_depth.waves > depth.waves),
        previous=previous,
    )
