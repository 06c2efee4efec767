"""Time several tasks in turn, so that a busy machine slows them all alike."""

import gc
import sys
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from statistics import fmean, median
from typing import NamedTuple

from game.benchmarks.load import Load

CPU_CLOCK = time.perf_counter if sys.platform == "win32" else time.thread_time
"""Windows counts CPU time in steps of 16 ms, which is too coarse."""


@dataclass(frozen=True, slots=True)
class TimedTask:
    """A step, such as a tick or a frame, to run many times."""

    step: Callable[[], object]
    load: Callable[[], Load]
    """Called after each timed step, with the clock stopped."""
    steps_per_round: int
    warm_up_steps: int = 0
    clock: Callable[[], float] = CPU_CLOCK


class Timing(NamedTuple):
    """Milliseconds for one step, and the mean load of the steps that were timed."""

    ms: float
    """The median."""
    mean_ms: float
    p99_ms: float
    load: Load


def time_in_turn(tasks: Mapping[str, TimedTask], rounds: int) -> dict[str, Timing]:
    for task in tasks.values():
        for _ in range(task.warm_up_steps):
            task.step()
        task.load()  # A load that counts since its last call must leave out the warm-up.
    times: dict[str, list[float]] = {name: [] for name in tasks}
    loads: dict[str, list[Load]] = {name: [] for name in tasks}
    gc.collect()
    gc.freeze()  # Otherwise each task would pay for the garbage collector to scan the others' objects.
    try:
        for _ in range(rounds):
            for name, task in tasks.items():
                for _ in range(task.steps_per_round):
                    began = task.clock()
                    task.step()
                    times[name].append((task.clock() - began) * 1000)
                    loads[name].append(task.load())
    finally:
        gc.unfreeze()
    return {name: _summarise(times[name], loads[name]) for name in tasks}


def _summarise(times: list[float], loads: list[Load]) -> Timing:
    mean_load = {name: fmean(load[name] for load in loads) for name in loads[0]}
    return Timing(median(times), fmean(times), sorted(times)[len(times) * 99 // 100], mean_load)
