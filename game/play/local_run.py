"""A match that runs on this machine, and is recorded and stored."""

from collections.abc import Mapping
from pathlib import Path

from components.command import Command
from components.run import RunSettings
from components.scene import Scene
from game.match import Match
from game.play.run_recording import RunRecording
from game.play.session import Session
from game.storage.run_storage import RecordOutcome
from game.storage.saved_runs import SavedRun


class LocalRun:
    """A source of Scenes."""

    can_pause = True

    def __init__(self, session: Session, settings: RunSettings, resumed: SavedRun | None = None) -> None:
        self._session = session
        self.settings = settings
        self.match = Match(settings, session.library.content)
        self.recording = RunRecording(session, self.match, resumed)

    @property
    def scene(self) -> Scene:
        """The latest tick."""
        return self.match.scene

    def step(self, commands: Mapping[int, Command]) -> Scene:
        """Step once, and start to store the run if that ends it."""
        scene = self.match.step(commands)
        self.recording.record(commands, scene, speed=self._session.options.game_speed / 100)
        if scene.result:
            self.recording.begin_finishing()
        return scene

    def finish(self, *, abandon: bool = False) -> RecordOutcome:
        """Store the run, once. `abandon` deletes its save. The match may still be stepped for show."""
        return self.recording.finish(abandon=abandon)

    def save_replay(self) -> Path | None:
        return self.recording.save_replay()

    def close(self) -> None:
        """Store what is not yet stored, and free the match."""
        self.recording.close()
        self.match.close()
