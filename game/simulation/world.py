"""One esper world, its resources, and the systems that step it."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count

import esper

from components import Command, Scene
from components.command import SeatCommands
from components.events import Events, PreviousEvents
from components.run import RunSettings
from components.scene import LatestScene
from game.ordering.step import RunCondition, Step
from game.simulation.opening import opening_tick
from game.simulation.run_checks import check_run
from systems.checkpoints.checkpoints import remember_fight_start
from systems.content import Content
from systems.scene_building.scene import SceneSystem
from systems.support.system import System
from systems.support.tick import Tick

Commands = Sequence[Command] | Mapping[int, Command]
"""By seat. A seat that is left out does nothing."""

NO_COMMAND = Command()
_worlds = count(1)


class _Conditional(esper.Processor):
    """Runs a system on the ticks when its run condition holds."""

    def __init__(self, system: System, condition: RunCondition) -> None:
        self.system, self._run, self._holds = system, system.process, condition.holds

    def process(self, tick: Tick) -> None:
        if self._holds(tick):
            self._run(tick)


class World:
    """The state of one match. esper has one current world, so every method switches to this one first."""

    def __init__(self, settings: RunSettings, content: Content, pipeline: Iterable[Step]) -> None:
        self._name = f"match-{next(_worlds)}"
        self.schedule: list[tuple[Step, esper.Processor]] = []
        """The mode's steps in the order in which they run, each with its processor."""
        esper.switch_world(self._name)
        try:
            self._open(settings, content, sorted(pipeline, key=lambda step: -step.priority))
        except BaseException:
            self.close()
            raise

    def _open(self, settings: RunSettings, content: Content, pipeline: list[Step]) -> None:
        check_run(settings, content)
        mode = content.modes[settings.mode]
        steps = [step for step in pipeline if step.runs_in(mode)]
        self.tick = opening_tick(settings, content, mode, steps)
        for step in steps:
            processor = _Conditional(step.system(), step.run_if) if step.run_if else step.system()
            esper.add_processor(processor, step.priority)
            self.schedule.append((step, processor))

    def close(self) -> None:
        """Delete the esper world."""
        esper.switch_world("default")
        if self._name in esper.list_worlds():
            esper.delete_world(self._name)

    def enter(self) -> Tick:
        """Make this esper's current world, and return the resources."""
        if esper.current_world != self._name:
            esper.switch_world(self._name)
        return self.tick

    def begin_tick(self, commands: Commands, *, wants_scene: bool = True) -> Tick:
        """Advance the clock, put the last tick's events aside, and hand over the Commands."""
        tick = self.enter()
        remember_fight_start(tick)
        tick.now += 1
        tick[PreviousEvents][:] = tick[Events]
        tick[Events].clear()
        seats = tick.mode.seats
        if hasattr(commands, "get"):
            commands = [commands.get(seat, NO_COMMAND) for seat in range(seats)]
        tick[SeatCommands][:] = [*commands, *[NO_COMMAND] * seats][:seats]
        tick[LatestScene].wanted = wants_scene
        return tick

    def build_scene(self) -> None:
        """Build the Scene of the world as it stands, outside the pipeline."""
        tick = self.enter()
        tick[LatestScene].scene = None
        SceneSystem().process(tick)

    @property
    def scene(self) -> Scene:
        """The Scene of the latest tick. It is built now if that tick was run without one."""
        latest = self.tick[LatestScene]
        if latest.scene is None or latest.scene.tick != self.tick.now:
            self.build_scene()
        assert latest.scene
        return latest.scene
