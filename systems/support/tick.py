"""What every system is handed: the state of the match that belongs to no entity."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from components.board import Board, Journey
from components.command import Command
from components.definitions import Rules
from components.events import Events
from components.requests import Blasts, Gifts, Hits, ResolvedHits, Teleports
from components.run import Deck, Dice, Director, Hoard, Ledger, Lives, Outcome, RunSettings
from components.scene import Scene

if TYPE_CHECKING:  # Content holds tree nodes and trigger actions, which take a Tick.
    from systems.support.content import Content


@dataclass(slots=True, kw_only=True)
class Tick:
    """The match as it stands on the tick in progress."""

    content: "Content" = field(compare=False)
    rules: Rules = field(compare=False)
    settings: RunSettings = field(compare=False)
    now: int = 0
    """The number of this tick. The first is 1."""
    commands: Sequence[Command] = field(default=(), compare=False)
    """One for each seat."""

    board: Board
    journey: Journey
    lives: Lives
    director: Director
    dice: Dice
    ledger: Ledger = field(default_factory=Ledger)
    hoard: Hoard = field(default_factory=Hoard)
    deck: Deck = field(default_factory=Deck)
    outcome: Outcome = field(default_factory=Outcome)
    invulnerable: bool = False
    """The debug port's switch: knights ignore every hit."""

    events: Events = field(default_factory=Events)
    hits: Hits = field(default_factory=Hits)
    resolved: ResolvedHits = field(default_factory=ResolvedHits)
    blasts: Blasts = field(default_factory=Blasts)
    teleports: Teleports = field(default_factory=Teleports)
    gifts: Gifts = field(default_factory=Gifts)
    scene: Scene | None = field(default=None, compare=False)

    @property
    def run_time(self) -> int:
        """Ticks since the run began, counting those before a checkpoint that it continues from."""
        return self.now + (self.settings.resume.tick if self.settings.resume else 0)
