"""A guest's replay."""

from collections.abc import Callable, Mapping

from components.command import Command
from components.run import RunSettings
from components.scene import Scene
from game.content import Library
from game.match import Match
from game.replay.recorder import Recorder


class Recording:
    """Plays the confirmed Commands from the first tick, in a match of its own that no snapshot touches.

    So the replay is whole, and verifies, even for a guest that joined late or was resynced.
    """

    def __init__(
        self,
        settings: RunSettings,
        library: Library,
        commands_at: Callable[[int], Mapping[int, Command] | None],
        on_scene: Callable[[Scene], None],
    ) -> None:
        self._match = Match(settings, library.content)
        self._commands_at = commands_at
        self.recorder = Recorder(self._match, library)
        self._on_scene = on_scene

    @property
    def tick(self) -> int:
        return self._match.tick

    def catch_up(self, max_ticks: int) -> None:
        """Record as many of the next ticks as have arrived, up to a limit."""
        for _ in range(max_ticks):
            if (commands := self._commands_at(self._match.tick + 1)) is None:
                return
            scene = self._match.step(commands)
            self.recorder.record(commands, scene)
            self._on_scene(scene)

    def close(self) -> None:
        self._match.close()
