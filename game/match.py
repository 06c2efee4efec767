"""One run: an esper world, and the only way to step it."""

from collections.abc import Iterable
from typing import Self

import esper

from components import Scene
from components.board import BoardStack
from components.run import (
    BeatenBosses,
    Checkpoint,
    Director,
    Ledger,
    Lives,
    Outcome,
    Result,
    RunSettings,
    SeatStatistics,
    Summary,
)
from components.versus import CardTimers, Decision, Scoreboard
from game.ordering.step import Step
from game.registry import current_pipeline
from game.simulation.debug import DebugPort
from game.simulation.invariants import violations
from game.simulation.snapshots import Snapshot, restore_snapshot, take_snapshot
from game.simulation.state_hash import state_hash
from game.simulation.world import Commands, World
from systems.checkpoints.checkpoints import can_be_saved, take_checkpoint
from systems.content import Content
from systems.run_status.endless_rounds import deepest_wave
from systems.run_status.history import expanded_deaths, expanded_ledger
from systems.support.tick import Tick
from systems.triggers.relic_pool import found_relics


class Match:
    """Commands go in and Scenes come out. The same settings, content and Commands give the same run."""

    def __init__(
        self, settings: RunSettings, content: Content, pipeline: Iterable[Step] | None = None
    ) -> None:
        self.settings = settings
        self.world = World(settings, content, current_pipeline() if pipeline is None else pipeline)
        self.debug = DebugPort(self.world)
        self._state = self.world.tick

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Delete the world. The last Scene and the summary can still be read."""
        self.world.close()

    def enter(self) -> Tick:
        """Make this match's world esper's current one, and return its resources."""
        return self.world.enter()

    def step(self, commands: Commands = ()) -> Scene:
        """Run the pipeline once, and return the tick's Scene."""
        self._run(commands, wants_scene=True)
        return self.world.scene

    def advance(self, commands: Commands = ()) -> None:
        """Run the pipeline once without building a Scene, for a tick that nobody will see."""
        self._run(commands, wants_scene=False)

    def _run(self, commands: Commands, *, wants_scene: bool) -> None:
        if self.debug.is_stepping:
            self.debug.finish_tick(commands)
        else:
            esper.process(self.world.begin_tick(commands, wants_scene=wants_scene))

    def snapshot(self) -> Snapshot:
        """A copy of the whole state. A tick that the debug port has half stepped is finished first."""
        self.debug.finish_half_tick()
        return take_snapshot(self.enter())

    def restore(self, snapshot: Snapshot) -> None:
        """Return to a snapshot of this match, or of another with the same settings and content."""
        self.debug.finish_half_tick()
        restore_snapshot(self.enter(), snapshot)

    @property
    def scene(self) -> Scene:
        """The latest tick's Scene."""
        return self.world.scene

    @property
    def tick(self) -> int:
        """Ticks stepped."""
        return self._state.now

    @property
    def result(self) -> Result | None:
        """How the match ended, once it has. It can be stepped on, but nothing more counts."""
        return self._state[Outcome].result

    @property
    def can_be_saved(self) -> bool:
        """Whether the run has floors or is endless, and so has checkpoints."""
        return can_be_saved(self._state)

    @property
    def checkpoint(self) -> Checkpoint | None:
        """The run as Continue would find it if it were saved now. The match must be open."""
        return take_checkpoint(self.enter()) if self.can_be_saved else None

    def summary(self) -> Summary:
        """The run so far."""
        state = self._state
        is_versus = state.mode.versus is not None
        seats = zip(state[Scoreboard].seats, state[CardTimers].seats[: state.mode.seats], strict=False)
        statistics = [SeatStatistics(t.kills, t.deaths, t.assists, timer.played) for t, timer in seats]
        return Summary(
            settings=self.settings,
            result=state[Outcome].result,
            ticks=state[Outcome].tick if state[Outcome].result else state.run_time,
            lives=state[Lives].left,
            zones_cleared=state[Director].zones_cleared,
            floor=state[BoardStack].floor,
            scores=tuple(state[Ledger].totals),
            ledger=expanded_ledger(state[Ledger].entries),
            deaths=expanded_deaths(state[Lives].deaths),
            debugged=self.debug.was_used,
            bosses=tuple(state[BeatenBosses]),
            upgrades=found_relics(state),
            waves=deepest_wave(state) if state.mode.endless else None,
            winner=state[Decision].winner,
            team_scores=tuple(state[Scoreboard].team_scores) if is_versus else (),
            statistics=tuple(statistics) if is_versus else (),
        )

    def state_hash(self) -> str:
        """A digest of everything that can affect what happens next."""
        return state_hash(self.enter())

    def violations(self) -> list[str]:
        """The invariants that do not hold now. There should never be any."""
        return violations(self.enter())
