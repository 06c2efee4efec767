"""Storing the replay and the record of a run that has ended, and trying again if the disk refuses."""

from pathlib import Path
from typing import NamedTuple

from game.storage.kept_replays import KeptReplays
from game.storage.records import Record, RecordsFile, Standing


class _FinishedRun(NamedTuple):
    level: str
    replay: bytes
    record: Record | None
    """The record that it set, if it set one."""


class FinishedRuns:
    """A replay that could not be written is held in memory until `retry` succeeds."""

    def __init__(self, records: RecordsFile, replays: KeptReplays) -> None:
        self.replays = replays
        self._records = records
        self._unwritten: list[_FinishedRun] = []

    def add(self, level: str, replay: bytes, result: Record | None) -> tuple[Standing, Path | None]:
        """Store a run, and return how it ranks and where its replay is. With no `result` it is not ranked."""
        standing = self._records.standing(result) if result else Standing()
        return standing, self._write(_FinishedRun(level, replay, result if standing.is_record else None))

    def retry(self) -> None:
        unwritten, self._unwritten = self._unwritten, []
        for run in unwritten:
            self._write(run)
        self._records.retry()

    def _write(self, run: _FinishedRun) -> Path | None:
        path = self.replays.keep("records" if run.record else "recent", run.level, run.replay)
        if path is None:
            self._unwritten.append(run)
        if run.record:
            replay = path.relative_to(self.replays.folder).as_posix() if path else ""
            self._records.enter(run.record.with_replay(replay))
        return path
