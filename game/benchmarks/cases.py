"""What `tidewick bench` measures, and the baselines that each case is compared with."""

import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from functools import partial
from itertools import count, cycle
from pathlib import Path

from components.command import Occupant
from components.run import RunSettings
from components.scene import Scene
from components.units import NEVER, SEAT_COUNT
from game.benchmarks.baselines.columns import ColumnBullets
from game.benchmarks.baselines.compiled import CompiledBullets
from game.benchmarks.baselines.entities import PooledEntityBullets
from game.benchmarks.baselines.workload import Baseline, Workload
from game.benchmarks.boss_fight import BossFight, dense_scenes
from game.benchmarks.load import Load, match_load, scene_load
from game.benchmarks.rollback import Rollbacks, VersusFight, top_up_enemies
from game.benchmarks.storm import Storm
from game.benchmarks.timing import TimedTask
from game.benchmarks.wave import Wave
from game.content import Library
from game.headless.playthrough import RunSpec, playthrough
from game.match import Match
from game.screens.launch import needing_a_display

WARM_UP_TICKS = 120
"""Long enough for the bullets to be of all ages, and for the enemies to close in."""
BUSY_FRAMES = 120


@dataclass(frozen=True, slots=True)
class CaseTasks:
    """The game's task, and its baselines' tasks by name."""

    game: TimedTask
    baselines: dict[str, TimedTask] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Case:
    set_up: Callable[[Library, ExitStack], CaseTasks]
    target: float | None = None
    """The highest acceptable ratio of its time to its first baseline's."""


def _baseline_task(baseline: Baseline, steps_per_round: int) -> TimedTask:
    return TimedTask(baseline.tick, baseline.load, steps_per_round, WARM_UP_TICKS)


def _storm_task(storm: Storm, steps_per_round: int) -> TimedTask:
    return TimedTask(storm.tick, partial(match_load, storm.match), steps_per_round, WARM_UP_TICKS)


def _esper_pooled(bullets: int, stack: ExitStack, enemies: int = 200) -> dict[str, TimedTask]:
    baseline = stack.enter_context(closing(PooledEntityBullets(Workload(bullets, enemies))))
    return {"esper-pooled": _baseline_task(baseline, 15)}


def _temple(players: int, seed: int) -> RunSpec:
    party = tuple(Occupant(colour=seat, bot=True) for seat in range(players))
    return RunSpec(settings=RunSettings(party=party, seed=seed), max_ticks=NEVER)


def _ordinary(library: Library, stack: ExitStack) -> CaseTasks:
    def endless_ticks() -> Iterator[Match]:
        for seed in count(1):
            with playthrough(_temple(2, seed)) as run:
                yield from (run.match for _ in run)

    ticks = endless_ticks()
    match = next(ticks)

    def step() -> None:
        nonlocal match
        match = next(ticks)

    return CaseTasks(TimedTask(step, lambda: match_load(match), 500), _esper_pooled(10, stack, enemies=5))


def _storm(library: Library, stack: ExitStack) -> CaseTasks:
    storm = stack.enter_context(closing(Storm(library.content, Workload(10_000, 200))))
    return CaseTasks(_storm_task(storm, 15), _esper_pooled(10_000, stack))


def _storm_x10(library: Library, stack: ExitStack) -> CaseTasks:
    ten = stack.enter_context(closing(Storm(library.content, Workload(100_000, 2000), copies=(2, 5))))
    one = stack.enter_context(closing(Storm(library.content, Workload(10_000, 200))))
    # Both take the same number of ticks, so that their enemies have had as long to close in.
    return CaseTasks(_storm_task(ten, 6), {"storm": _storm_task(one, 6)})


def _wave_x10(library: Library, stack: ExitStack) -> CaseTasks:
    def task(enemies: int) -> TimedTask:
        wave = stack.enter_context(closing(Wave(library.content, enemies)))
        return TimedTask(wave.tick, partial(match_load, wave.match), 6, 2 * WARM_UP_TICKS)

    return CaseTasks(task(1000), {"wave": task(100)})


def _bullets(library: Library, stack: ExitStack) -> CaseTasks:
    workload = Workload(100_000, 200)
    storm = Storm(library.content, workload, cards=False, stages=("hits", "damage", "cleanup"))
    stack.enter_context(closing(storm))
    baselines = {"numpy-f64": _baseline_task(ColumnBullets(workload), 10)}
    if shutil.which("cc"):
        folder = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        baselines["c"] = _baseline_task(CompiledBullets(workload, Path(folder)), 10)
    return CaseTasks(_storm_task(storm, 10), baselines)


def _rollback(library: Library, stack: ExitStack, kind: type[VersusFight | BossFight]) -> CaseTasks:
    fight = kind(library.content)
    stack.callback(fight.close)
    task = TimedTask(Rollbacks(fight).roll_back, partial(match_load, fight.match), 15, 15)
    return CaseTasks(task, _esper_pooled(10_000, stack))


def busy_scenes() -> list[Scene]:
    """Two seconds of four knights against two dozen enemies in the Temple's first court."""
    scenes = []
    with playthrough(_temple(SEAT_COUNT, 1)) as run:
        run.match.debug.set_invulnerable(True)
        for scene in run:
            top_up_enemies(run.match, scene)
            scenes.append(scene)
            if len(scenes) == 2 * WARM_UP_TICKS + BUSY_FRAMES:
                break
    return scenes[-BUSY_FRAMES:]


def _frame_task(
    library: Library,
    stack: ExitStack,
    scenes: Callable[[], list[Scene]],
    *,
    high: bool,
    first_person: bool = False,
) -> TimedTask:
    with needing_a_display():
        from game.render.timing import frame_timer

        drawn = scenes()
        draw_next = stack.enter_context(frame_timer("high" if high else "low", library, drawn, first_person))
    loads = cycle(map(scene_load, drawn))
    load: Load = next(loads)  # The timer has drawn the first Scene already.

    def step() -> None:
        nonlocal load
        draw_next()
        load = next(loads)

    # A frame is mostly the work of other threads or of the GPU, so it is timed by the wall clock.
    return TimedTask(step, lambda: load, 3, 20, time.perf_counter)


def _bare_window(stack: ExitStack) -> dict[str, TimedTask]:
    with needing_a_display():
        from game.render.timing import bare_frame_timer

        draw = stack.enter_context(bare_frame_timer())
    return {"bare-window": TimedTask(draw, lambda: {"bullets": 0, "enemies": 0}, 3, 20, time.perf_counter)}


def _frame(library: Library, stack: ExitStack, *, high: bool) -> CaseTasks:
    return CaseTasks(_frame_task(library, stack, busy_scenes, high=high), _bare_window(stack))


def _frame_dense(library: Library, stack: ExitStack) -> CaseTasks:
    dense = _frame_task(library, stack, partial(dense_scenes, library.content, BUSY_FRAMES), high=False)
    low = _frame_task(library, stack, busy_scenes, high=False)
    return CaseTasks(dense, {"frame_low": low, **_bare_window(stack)})


def _frame_first_person(library: Library, stack: ExitStack) -> CaseTasks:
    scenes = busy_scenes()
    frame = partial(_frame_task, library, stack, lambda: scenes, high=False)
    return CaseTasks(frame(first_person=True), {"frame_low": frame(), **_bare_window(stack)})


CASES = {
    "ordinary": Case(_ordinary),
    "storm": Case(_storm, target=0.5),
    "storm_x10": Case(_storm_x10, target=12),
    "wave_x10": Case(_wave_x10, target=12),
    "bullets": Case(_bullets, target=3),
    "rollback": Case(partial(_rollback, kind=VersusFight), target=1.2),
    "rollback_boss": Case(partial(_rollback, kind=BossFight), target=1.2),
    "frame_low": Case(partial(_frame, high=False)),
    "frame_high": Case(partial(_frame, high=True)),
    "frame_dense": Case(_frame_dense, target=1.35),
    "frame_first_person": Case(_frame_first_person, target=1.5),
}
