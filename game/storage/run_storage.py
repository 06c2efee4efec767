"""A run in progress, and all that is stored of it: its replay, its save and its records."""

from collections.abc import Mapping
from concurrent.futures import Future
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from components.command import Command
from components.events import BoardEntered, EncounterStarted, LivesChanged, Relit, Used, ZoneCleared
from components.run import Checkpoint, Result, Summary
from components.scene import Scene
from game.formats.files import fresh_name
from game.formats.run_start import StoredSeat
from game.formats.stored_checkpoint import StoredCheckpoint
from game.formats.stored_ledger import condensed
from game.replay.recorder import Recorder
from game.storage import background
from game.storage.daily import day_of_seed
from game.storage.finished_runs import FinishedRuns
from game.storage.records import Best, Record, Standing
from game.storage.saved_runs import Conditions, SavedRuns, StoredRun

if TYPE_CHECKING:
    from game.match import Match

SAVED_AFTER = (BoardEntered, EncounterStarted, ZoneCleared, LivesChanged, Relit, Used)
"""The run is saved on a tick with any of these events, so that a killed process loses one room at most."""


class RecordOutcome(NamedTuple):
    """What the results screen says about records."""

    standing: Standing = Standing()
    void: bool = False
    """Whether the run was changed through the debug port, and so sets no record."""
    replay: Path | None = None


class RunStorage:
    """Made by `Store.begin_run`, before the match's first step. `save_name` is that of a continued run."""

    def __init__(
        self,
        match: "Match",
        recorder: Recorder,
        conditions: Conditions,
        save_name: str | None,
        saves: SavedRuns,
        finished: FinishedRuns,
    ) -> None:
        self.recorder = recorder
        self._match, self._conditions, self._saves, self._finished = match, conditions, saves, finished
        start = recorder.start
        self._name = save_name or fresh_name(start.level)
        self._party = start.party
        self._party_size = max(conditions.party_size, len(start.party))
        self._marks = set(conditions.marks)
        self._knights = dict.fromkeys([*conditions.knights, *(seat.knight for seat in match.scene.seats)])
        if start.level_file or any(recorder.library.mods_by_definition.values()):
            self._marks.add("mods")
        if start.plugins:
            self._marks.add("plugins")
        if start.dynamic:
            self._marks.add("dynamic")
        self._saved_replay: Path | None = None
        self._saving: Future[None] | None = None
        self._outcome: Future[RecordOutcome] | None = None
        self._save()

    def record(self, commands: Mapping[int, Command], scene: Scene, speed: float = 1.0) -> None:
        """Call it after each step, with the game speed in force. Ticks past the end are left out."""
        if self.recorder.result:
            return
        self.recorder.record(commands, scene)
        self._party_size = max(self._party_size, len(scene.seats))
        self._knights |= dict.fromkeys(seat.knight for seat in scene.seats)
        if speed < 1:
            self._marks.add("slow")
        if any(seat.bot for seat in scene.seats):
            self._marks.add("bots")
        if not scene.result and any(isinstance(event, SAVED_AFTER) for event in scene.events):
            self._save()

    def begin_finishing(self, *, abandon: bool = False) -> Future[RecordOutcome]:
        """Start to store the run, won, lost or quit. `abandon` deletes its save.

        Only the first call does anything, and the match must be open for that one.
        """
        if self._outcome is None:
            summary = self._match.summary()
            goes_on = summary.result is None and not abandon
            if goes_on:
                self._save()
            ended = None if goes_on else self._match.checkpoint
            self._outcome = background.submit(partial(self._store_end, summary, ended))
        return self._outcome

    def finish(self, *, abandon: bool = False) -> RecordOutcome:
        """`begin_finishing`, and then wait until all is stored."""
        outcome = self.begin_finishing(abandon=abandon)
        background.wait()
        return outcome.result()

    def save_replay(self) -> Path | None:
        """Keep the replay for good. None means that it failed, and a notice says why."""
        background.wait()
        if self._saved_replay is None:
            level, replay = self.recorder.start.level, self.recorder.to_bytes()
            self._saved_replay = self._finished.replays.keep("saved", level, replay)
        return self._saved_replay

    def _save(self) -> None:
        if (checkpoint := self._match.checkpoint) is None:
            return
        seats = self._match.scene.seats
        default = self.recorder.library.content.rules.lives.knight
        party = (
            StoredSeat(
                seat=s.seat, colour=s.colour, bot=s.bot, knight="" if s.knight == default else s.knight
            )
            for s in seats
        )
        self._party = tuple(party) or self._party
        conditions = self._conditions.model_copy(
            update={
                "party_size": self._party_size,
                "marks": tuple(sorted(self._marks)),
                "knights": tuple(self._knights),
                "debugged": self._conditions.debugged or self._match.summary().debugged,
            }
        )
        if self._saving:
            self._saving.cancel()  # If it has not begun, this newer save replaces it.
        self._saving = background.submit(partial(self._write_save, checkpoint, self._party, conditions))

    def _write_save(
        self, checkpoint: Checkpoint, party: tuple[StoredSeat, ...], conditions: Conditions
    ) -> None:
        background.let_a_frame_pass()
        try:
            stored = StoredCheckpoint.of(replace(checkpoint, ledger=condensed(checkpoint.ledger)))
        except ValueError as error:
            self._saves.report(self._name, error)
            return
        background.let_a_frame_pass()
        start = self.recorder.start.model_copy(update={"party": party, "checkpoint": stored})
        self._saves.save(self._name, StoredRun(start=start, conditions=conditions))

    def _store_end(self, summary: Summary, ended: Checkpoint | None) -> RecordOutcome:
        outcome = self._store_result(summary)
        if ended:
            self._saves.discard(self._name, (ended.floor, ended.tick))
        return outcome

    def _store_result(self, summary: Summary) -> RecordOutcome:
        void = self._conditions.debugged or summary.debugged
        if self.recorder.frames == 1:
            return RecordOutcome(void=void)
        is_ranked = not (void or summary.team_scores)  # Versus has no records.
        record = self._as_record(summary, summary.result) if summary.result and is_ranked else None
        standing, path = self._finished.add(
            self.recorder.start.level, self.recorder.to_bytes(summary), record
        )
        return RecordOutcome(standing, void, path)

    def _as_record(self, summary: Summary, result: Result) -> Record:
        best = Best(
            score=sum(summary.scores),
            ticks=summary.ticks,
            result=result,
            floor=summary.floor,
            waves=summary.waves or 0,
            seed=summary.settings.seed,
            date=date.today().isoformat(),
            knights=tuple(self._knights),
        )
        settings = summary.settings
        is_daily = self._conditions.seed_choice == "daily" and settings.twist
        return Record(
            vows=tuple(sorted(set(settings.vows))),
            twist=settings.twist,
            day=day_of_seed(settings.seed) if is_daily else "",
            level=self._conditions.record_name,
            difficulty=settings.difficulty,
            party_size=self._party_size,
            marks=tuple(sorted(self._marks)),
            waves_version=self._conditions.waves_version,
            best_score=best if best.score > 0 else None,
            best_time=best if result == "victory" else None,
            best_depth=best if summary.waves else None,
        )
