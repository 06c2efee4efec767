"""The interface through which the pause and results screens use the run that opened them."""

from typing import Protocol

from components.scene import Scene
from game.devices.device import Device
from game.play.run_source import RunSource


class RunInPlay(Protocol):
    """`Run` implements this. It imports the screens that it opens, so they cannot import it back."""

    teaching: bool
    """Whether this is the tutorial that comes before the chosen run."""
    last_tap: float
    """When someone last fired or dashed, in seconds on the window's clock."""

    @property
    def play(self) -> RunSource:
        """What runs the match."""

    @property
    def scene(self) -> Scene:
        """The latest tick."""

    @property
    def people(self) -> dict[int, Device]:
        """The device of each person on this machine, by seat."""

    @property
    def names(self) -> dict[int, str]:
        """The players' own names, by seat. Anyone without one is known by their colour."""

    @property
    def fallen(self) -> set[int]:
        """The seats whose knights are waiting to respawn."""

    def retry(self) -> None:
        """Begin again with the same party and choices."""

    def leave_tutorial(self) -> None:
        """Go on to the run that was chosen."""
