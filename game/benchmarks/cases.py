"""What `tidewick bench` measures, and what each measurement is held against."""

import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from components.command import Occupant
from components.run import RunSettings
from components.scene import Scene
from components.units import NEVER, SEAT_COUNT
from game.benchmarks.baselines.columns import ColumnBullets
from game.benchmarks.baselines.compiled import CompiledBullets
from game.benchmarks.baselines.entities import EntityBullets
from game.benchmarks.baselines.workload import Workload
from game.benchmarks.storm import ENEMIES, Storm
from game.benchmarks.timing import Work
from game.content import Library
from game.headless.playthrough import RunSpec, playthrough
from game.screens.launch import needing_a_display

SETTLE = 120
"""Ticks in which bullets spread their ages and enemies close in."""
BUSY_ENEMIES = 24
BUSY_FRAMES = 120


@dataclass(frozen=True, slots=True)
class Setup:
    """A case's own work, and its baselines' by name."""

    game: Work
    baselines: dict[str, Work] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Case:
    set_up: Callable[[Library, ExitStack], Setup]
    target: float | None = None
    """The most that it should cost, as a fraction of its first baseline."""


def _esper_grid(bullets: int, a_turn: int, stack: ExitStack) -> dict[str, Work]:
    baseline = stack.enter_context(closing(EntityBullets(Workload(bullets, 200))))
    return {"esper-grid": Work(baseline.tick, a_turn, warm_up=20)}


def _temple(players: int, seed: int) -> RunSpec:
    party = tuple(Occupant(colour=seat, bot=True) for seat in range(players))
    return RunSpec(settings=RunSettings(party=party, seed=seed), max_ticks=NEVER)


def _ordinary(library: Library, stack: ExitStack) -> Setup:
    def scenes() -> Iterator[Scene]:
        for seed in count(1):
            with playthrough(_temple(2, seed)) as run:
                yield from run

    endless = scenes()
    return Setup(Work(lambda: next(endless), 500), _esper_grid(1000, 15, stack))


def _storm(library: Library, stack: ExitStack) -> Setup:
    storm = stack.enter_context(closing(Storm(library.content, Workload(10_000, 200))))
    return Setup(Work(storm.tick, 15, SETTLE), _esper_grid(10_000, 3, stack))


def _storm_x10(library: Library, stack: ExitStack) -> Setup:
    # Two thousand bodies would cover every tile of one arena.
    storm = stack.enter_context(closing(Storm(library.content, Workload(100_000, 2000), spread=3)))
    return Setup(Work(storm.tick, 3, SETTLE // 2), _esper_grid(10_000, 3, stack))


def _bullets(library: Library, stack: ExitStack) -> Setup:
    workload = Workload(100_000, 200)
    storm = Storm(library.content, workload, cards=False, stages=("hits", "damage", "cleanup"))
    stack.enter_context(closing(storm))
    baselines = {"numpy-f64": Work(ColumnBullets(workload).tick, 10, SETTLE)}
    if shutil.which("cc"):
        folder = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        baselines["c"] = Work(CompiledBullets(workload, Path(folder)).tick, 10, SETTLE)
    return Setup(Work(storm.tick, 10, SETTLE), baselines)


def busy_scenes() -> list[Scene]:
    """Two seconds of four knights against two dozen enemies in the Temple's first court."""
    scenes = []
    with playthrough(_temple(SEAT_COUNT, 1)) as run:
        run.match.debug.set_invulnerable(True)
        for scene in run:
            for number in range(sum(actor.role == "enemy" for actor in scene.actors), BUSY_ENEMIES):
                place = scene.tick + number
                at = scene.view.x + place * 7 % 25 - 12, scene.view.y + place * 5 % 13 - 6
                run.match.debug.spawn(ENEMIES[place % len(ENEMIES)], at)
            scenes.append(scene)
            if len(scenes) == 2 * SETTLE + BUSY_FRAMES:
                break
    return scenes[-BUSY_FRAMES:]


def _frame(library: Library, stack: ExitStack, *, high: bool) -> Setup:
    with needing_a_display():
        from game.render.timing import frame_timer

        frame = stack.enter_context(frame_timer("high" if high else "low", library, busy_scenes()))
    # A frame is mostly the work of other threads or of the GPU, so it is timed by the wall clock.
    return Setup(Work(frame, 3, 20, time.perf_counter))


CASES = {
    "ordinary": Case(_ordinary, 1 / 3),
    "storm": Case(_storm, 1 / 6),
    "storm_x10": Case(_storm_x10, 2),
    "bullets": Case(_bullets, 2),
    "frame_low": Case(lambda library, stack: _frame(library, stack, high=False)),
    "frame_high": Case(lambda library, stack: _frame(library, stack, high=True)),
}
