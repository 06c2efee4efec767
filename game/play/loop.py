"""Join the seats' sources of Commands to a source of Scenes, at the tick rate."""

from collections.abc import Callable, Iterator, Mapping
from typing import Protocol

from components.command import Command
from components.scene import Scene
from game.play.clock import TickClock


class CommandSource(Protocol):
    """What plays one seat, such as a person's device or a bot."""

    def command(self, scene: Scene) -> Command:
        """This tick's Command. It is called once a tick, with the latest Scene."""


class SceneSource(Protocol):
    """What runs the match, on this machine or elsewhere."""

    @property
    def scene(self) -> Scene:
        """The latest tick."""

    @property
    def can_pause(self) -> bool:
        """Whether it waits while the players here are in a menu."""

    def step(self, commands: Mapping[int, Command]) -> Scene:
        """Take one tick's Commands, by seat, and return the Scene to show."""


class Seats(Protocol):
    """Who plays on this machine."""

    def sources(self, *, paused: bool) -> Mapping[int, CommandSource]:
        """This tick's source for each seat. While `paused`, people are not steering."""


class PlayLoop:
    """`is_paused` says whether the players are away from the match, for instance in a menu."""

    def __init__(self, seats: Seats, scenes: SceneSource, is_paused: Callable[[], bool]) -> None:
        self._seats, self._scenes, self._is_paused = seats, scenes, is_paused
        self._clock = TickClock()

    @property
    def blend(self) -> float:
        """How far the present lies between the last tick and the next."""
        return self._clock.blend

    def advance(self, seconds: float, speed: float = 1.0) -> Iterator[Scene]:
        """Run the ticks that are due in a frame, and yield each Scene. A pause drops those that remain."""
        if self._is_waiting():
            return
        for _ in range(self._clock.advance(seconds, speed)):
            sources, scene = self._seats.sources(paused=self._is_paused()), self._scenes.scene
            yield self._scenes.step({seat: source.command(scene) for seat, source in sources.items()})
            if self._is_waiting():
                return

    def _is_waiting(self) -> bool:
        return self._scenes.can_pause and self._is_paused()
