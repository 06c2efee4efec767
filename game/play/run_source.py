"""What the run's screens need of a match, whether it runs on this machine or over the network."""

from pathlib import Path
from typing import Protocol

from game.match import Match
from game.play.loop import SceneSource
from game.storage.run_storage import RecordOutcome


class RunSource(SceneSource, Protocol):
    """A source of Scenes that is recorded."""

    @property
    def match(self) -> Match:
        """The match as it really stands, with nothing predicted."""

    def finish(self, *, abandon: bool = False) -> RecordOutcome:
        """Store the run, once. `abandon` gives up its save."""

    def save_replay(self) -> Path | None:
        """Keep the replay for good, and say where. None means that it could not be."""

    def close(self) -> None:
        """Call it when the run's screen closes."""
