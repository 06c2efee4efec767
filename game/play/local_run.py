"""A match that runs on this machine, and is recorded and stored."""

from collections.abc import Mapping
from pathlib import Path

from components.command import Command
from components.run import RunSettings
from components.scene import Scene
from game.match import Match
from game.play.choices import TUTORIAL
from game.play.session import Session
from game.progress.run_tracker import RunTracker
from game.storage.run_storage import RecordOutcome
from game.storage.saved_runs import SavedRun


class LocalRun:
    """A source of Scenes."""

    can_pause = True

    def __init__(self, session: Session, settings: RunSettings, resumed: SavedRun | None = None) -> None:
        self._session = session
        self.settings = settings
        self.match = Match(settings, session.library.content)
        self.storage = session.store.begin_run(
            self.match, session.library, resumed, session.choices.seed_choice
        )
        was_debugged = bool(resumed and resumed.conditions.debugged)
        self._tracker = RunTracker(session.progress, self.match, session.library, was_debugged=was_debugged)
        self._verdict: RecordOutcome | None = None

    @property
    def scene(self) -> Scene:
        """The latest tick."""
        return self.match.scene

    def step(self, commands: Mapping[int, Command]) -> Scene:
        """Step once, and start to store the run if that ends it."""
        scene = self.match.step(commands)
        self.storage.record(commands, scene, self._session.options.game_speed / 100)
        if self.settings.level != TUTORIAL:
            self._tracker.observe(scene)
        if scene.result and self._session.record_flag:
            self.finish()
        elif scene.result and self.settings.level != TUTORIAL:
            self.storage.begin_finishing()
        return scene

    def finish(self, *, abandon: bool = False) -> RecordOutcome:
        """Store the run, once. `abandon` gives up its save. The match may still be stepped for show."""
        if self._verdict is None:
            # The tutorial sets no record, and does not push a real run's replay off the shelf.
            is_tutorial = self.settings.level == TUTORIAL
            self._verdict = RecordOutcome() if is_tutorial else self.storage.finish(abandon=abandon)
            self._session.save_recording(self.storage.recorder)
        return self._verdict

    def save_replay(self) -> Path | None:
        """Keep the replay for good, and say where."""
        return self.storage.save_replay()

    def close(self) -> None:
        """Store what is not yet stored, and free the match."""
        self._session.store.retry_failed_writes()
        self.finish()
        self.match.close()
