"""A system's entry in the pipeline."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from components.definitions import Mode
from components.requests import EndRequests
from components.scene import LatestScene
from systems.support.system import System
from systems.support.tick import Tick


@dataclass(frozen=True)
class RunCondition:
    """Decides on each tick whether a system runs."""

    name: str
    holds: Callable[[Tick], bool]
    reads: tuple[type, ...] = ()
    """What it looks at, which counts as read by the system."""


WHILE_PLAYING = RunCondition("while playing", lambda tick: not tick[EndRequests], (EndRequests,))
AFTER_THE_END = RunCondition("after the end", lambda tick: bool(tick[EndRequests]), (EndRequests,))
WHEN_WATCHED = RunCondition("when watched", lambda tick: tick[LatestScene].wanted, (LatestScene,))


@dataclass(frozen=True)
class Step:
    """A system's place. A higher priority runs first."""

    priority: int
    stage: str
    system: type[System]
    after: Mapping[type[System], str] = field(default_factory=dict)
    """Each system that it must follow, and why."""
    before: Mapping[type[System], str] = field(default_factory=dict)
    """Each system that it must precede, and why. With this, adding a step never means editing another."""
    either_way: Mapping[type[System], str] = field(default_factory=dict)
    """Each system that touches the same types as it does, and why their order still cannot matter."""
    after_changes_to: Mapping[type, str] = field(default_factory=dict)
    """Each type whose earlier changes it is meant to see, whichever system makes them, and why.

    A system that is added before it, and changes that type, then needs no order against it.
    """
    run_if: RunCondition | None = None
    rule_set: str = ""
    """If this is set, the system runs only in the modes that list it."""

    @property
    def reads(self) -> tuple[type, ...]:
        """What the system and its run condition read."""
        return self.system.reads + (self.run_if.reads if self.run_if else ())

    def runs_in(self, mode: Mode) -> bool:
        """Whether a mode includes this step."""
        return not self.rule_set or self.rule_set in mode.rule_sets
