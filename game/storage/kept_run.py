"""A run in progress, and all that is stored of it: its replay, its save and its records."""

from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import NamedTuple

from components.command import Command
from components.events import BoardEntered
from components.run import Result, Summary
from components.scene import Scene
from game.match import Match
from game.replay.recorder import Recorder
from game.storage.files import fresh_name
from game.storage.records import Best, Record, RecordsFile, Standing
from game.storage.replay_shelf import ReplayShelf
from game.storage.run_start import StoredCheckpoint, StoredSeat
from game.storage.saved_runs import Conditions, SavedRun, SavedRuns, StoredRun


class Verdict(NamedTuple):
    """What the results screen says about records."""

    standing: Standing = Standing()
    void: bool = False
    """The debug port changed the run."""
    replay: Path | None = None


class KeptRun:
    """Made by `Store.begin_run`, before the match's first step."""

    def __init__(
        self,
        match: Match,
        recorder: Recorder,
        resumed: SavedRun | None,
        records: RecordsFile,
        saves: SavedRuns,
        shelf: ReplayShelf,
    ) -> None:
        self.recorder = recorder
        self._match, self._records, self._saves, self._shelf = match, records, saves, shelf
        start = recorder.start
        earlier = resumed.conditions if resumed else Conditions()
        self._name = resumed.name if resumed else fresh_name(start.level)
        self._party = start.party
        self._party_size = max(earlier.party_size, len(start.party))
        self._debugged = earlier.debugged
        self._marks = set(earlier.marks)
        if start.mods or start.level_file:
            self._marks.add("mods")
        if start.dynamic:
            self._marks.add("dynamic")
        self._saved_replay: Path | None = None
        self._save()

    def record(self, commands: Mapping[int, Command], scene: Scene, speed: float = 1.0) -> None:
        """Call it after each step, with the game speed in force. Ticks past the end are left out."""
        if self.recorder.result:
            return
        self.recorder.record(commands, scene)
        self._party_size = max(self._party_size, len(scene.seats))
        if speed < 1:
            self._marks.add("slow")
        if any(seat.bot for seat in scene.seats):
            self._marks.add("bots")
        if any(isinstance(event, BoardEntered) and event.new_floor for event in scene.events):
            self._save()

    def finish(self, *, abandon: bool = False) -> Verdict:
        """Store the run, won, lost or quit, once and while its match is open. `abandon` gives up its save."""
        summary, checkpoint = self._match.summary(), self._match.checkpoint
        goes_on = summary.result is None and not abandon
        if goes_on:
            self._save()
        verdict = self._judge(summary)
        if checkpoint and not goes_on:
            self._saves.discard(self._name, checkpoint.floor)
        return verdict

    def save_replay(self) -> Path | None:
        """Keep the replay for good. None means that it failed, and a notice says why."""
        if self._saved_replay is None:
            self._saved_replay = self._shelf.keep(
                "saved", self.recorder.start.level, self.recorder.to_bytes()
            )
        return self._saved_replay

    def _save(self) -> None:
        if (checkpoint := self._match.checkpoint) is None:
            return
        seats = self._match.scene.seats
        self._party = tuple(StoredSeat(seat=s.seat, colour=s.colour, bot=s.bot) for s in seats) or self._party
        start = self.recorder.start.model_copy(
            update={"party": self._party, "checkpoint": StoredCheckpoint.of(checkpoint)}
        )
        conditions = Conditions(
            party_size=self._party_size,
            marks=tuple(sorted(self._marks)),
            debugged=self._debugged or self._match.summary().debugged,
        )
        self._saves.save(self._name, StoredRun(start=start, conditions=conditions))

    def _judge(self, summary: Summary) -> Verdict:
        void = self._debugged or summary.debugged
        if self.recorder.frames == 1:
            return Verdict(void=void)
        level, replay = self.recorder.start.level, self.recorder.to_bytes()
        if void or summary.result is None:
            return Verdict(void=void, replay=self._shelf.keep("recent", level, replay))
        standing = self._records.standing(self._as_record(summary, summary.result, None))
        path = self._shelf.keep("records" if standing.is_record else "recent", level, replay)
        if standing.is_record:
            self._records.enter(self._as_record(summary, summary.result, path))
        return Verdict(standing, replay=path)

    def _as_record(self, summary: Summary, result: Result, replay: Path | None) -> Record:
        best = Best(
            score=sum(summary.scores),
            ticks=summary.ticks,
            result=result,
            floor=summary.floor,
            seed=summary.settings.seed,
            date=date.today().isoformat(),
            replay=replay.relative_to(self._shelf.folder).as_posix() if replay else "",
        )
        return Record(
            level=self.recorder.start.level,
            difficulty=summary.settings.difficulty,
            party_size=self._party_size,
            marks=tuple(sorted(self._marks)),
            best_score=best if best.score > 0 else None,
            best_time=best if result == "victory" else None,
        )
