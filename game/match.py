"""One run: an esper world, and the only way to step it."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import Self

import esper

from components import Command, Scene
from components.run import Checkpoint, Result, RunSettings, Summary
from components.units import SEAT_COUNT
from game.debug import DebugPort
from game.invariants import violations
from game.opening import opening_tick
from game.pipeline import OPENING, PIPELINE, Step
from game.state_hash import state_hash
from systems.support.checkpoints import can_be_saved, remember_fight_start, take_checkpoint
from systems.support.content import Content
from systems.support.system import System
from systems.support.tick import Tick

Commands = Sequence[Command] | Mapping[int, Command]
"""By seat. A seat that is left out does nothing."""

NO_COMMAND = Command()
_worlds = count(1)


class Match:
    """Commands go in and Scenes come out. The same settings, content and Commands give the same run."""

    def __init__(self, settings: RunSettings, content: Content, pipeline: Iterable[Step] = PIPELINE) -> None:
        self.settings = settings
        self._world = f"match-{next(_worlds)}"
        esper.switch_world(self._world)
        try:
            self._state = opening_tick(settings, content)
        except BaseException:
            self.close()
            raise
        self.systems: list[System] = []
        for step in sorted(pipeline, key=lambda step: -step.priority):
            self.systems.append(step.system())
            esper.add_processor(self.systems[-1], step.priority)
        for system in OPENING:
            system().process(self._state)
        self.debug = DebugPort(self)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Delete the world. The last Scene and the summary can still be read."""
        esper.switch_world("default")
        if self._world in esper.list_worlds():
            esper.delete_world(self._world)

    def enter(self) -> Tick:
        """Make this match's world esper's current one, and return the rest of its state."""
        if esper.current_world != self._world:
            esper.switch_world(self._world)
        return self._state

    def begin_tick(self, commands: Commands) -> None:
        """Advance the clock, empty the events, and hand over the Commands."""
        state = self.enter()
        remember_fight_start(state)
        by_seat = commands if isinstance(commands, Mapping) else dict(enumerate(commands))
        state.now += 1
        state.events.clear()
        state.commands = [by_seat.get(seat, NO_COMMAND) for seat in range(SEAT_COUNT)]

    def step(self, commands: Commands = ()) -> Scene:
        """Run the pipeline once."""
        if self.debug.is_stepping:
            return self.debug.finish_tick(commands)
        self.begin_tick(commands)
        esper.process(self._state)
        return self.scene

    @property
    def scene(self) -> Scene:
        """The latest Scene."""
        assert self._state.scene
        return self._state.scene

    @property
    def tick(self) -> int:
        """Ticks stepped."""
        return self._state.now

    @property
    def result(self) -> Result | None:
        """How the match ended, once it has. It can be stepped on, but nothing more counts."""
        return self._state.outcome.result

    @property
    def can_be_saved(self) -> bool:
        """Whether the run has floors, and so has checkpoints."""
        return can_be_saved(self._state)

    @property
    def checkpoint(self) -> Checkpoint | None:
        """The run as Continue would find it if it were saved now. The match must be open."""
        return take_checkpoint(self.enter()) if self.can_be_saved else None

    def summary(self) -> Summary:
        """The run so far."""
        state = self._state
        return Summary(
            settings=self.settings,
            result=state.outcome.result,
            ticks=state.outcome.tick if state.outcome.result else state.run_time,
            lives=state.lives.left,
            zones_cleared=state.director.zones_cleared,
            floor=state.journey.floor,
            scores=tuple(state.ledger.totals),
            ledger=tuple(state.ledger.entries),
            deaths=tuple(state.lives.deaths),
            debugged=self.debug.was_used,
        )

    def state_hash(self) -> str:
        """A digest of everything that can affect what happens next."""
        return state_hash(self.enter())

    def violations(self) -> list[str]:
        """The invariants that do not hold now. There should never be any."""
        return violations(self.enter())
