"""Stores a run that this machine simulates, whether it is local or hosted."""

from collections.abc import Collection, Mapping
from pathlib import Path

from components.command import Command
from components.scene import Scene
from game.match import Match
from game.play.choices import TUTORIAL
from game.play.session import Session
from game.progress.run_tracker import RunTracker
from game.storage.run_storage import RecordOutcome
from game.storage.saved_runs import SavedRun


class RunRecording:
    """A run's replay, save, records and feats. Make it before the match's first step."""

    def __init__(self, session: Session, match: Match, resumed: SavedRun | None) -> None:
        self._session = session
        self.storage = session.store.begin_run(match, session.library, resumed, session.choices.seed_choice)
        was_debugged = bool(resumed and resumed.conditions.debugged)
        self._tracker = RunTracker(session.progress, match, session.library, was_debugged=was_debugged)
        # The tutorial earns nothing, and its replay must not displace a real run's among the recent ones.
        self._is_tutorial = match.settings.level == TUTORIAL
        self._outcome: RecordOutcome | None = None

    def record(
        self,
        commands: Mapping[int, Command],
        scene: Scene,
        *,
        speed: float = 1.0,
        own_seats: Collection[int] | None = None,
    ) -> None:
        """Call it after each step. Only `own_seats` earn feats, and by default all do."""
        self.storage.record(commands, scene, speed)
        if not self._is_tutorial:
            self._tracker.observe(scene, own_seats)

    def begin_finishing(self) -> None:
        """Store a run that has ended in the background, or at once if `--record` is waiting for it."""
        if self._session.record_flag:
            self.finish()
        elif not self._is_tutorial:
            self.storage.begin_finishing()

    def finish(self, *, abandon: bool = False) -> RecordOutcome:
        """Store the run, once, and wait for that. `abandon` deletes its save."""
        if self._outcome is None:
            self._outcome = RecordOutcome() if self._is_tutorial else self.storage.finish(abandon=abandon)
            self._session.save_recording(self.storage.recorder)
        return self._outcome

    def save_replay(self) -> Path | None:
        """Keep the replay for good, and say where."""
        return self.storage.save_replay()

    def close(self) -> None:
        """Store whatever is not yet stored."""
        self._session.store.retry_failed_writes()
        self.finish()
