"""Time several workloads in turns, so that a machine's noise falls on all of them alike."""

import gc
import sys
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from statistics import fmean, median
from typing import NamedTuple

CPU_CLOCK = time.perf_counter if sys.platform == "win32" else time.thread_time
"""Windows counts CPU time in steps of 16 ms, which is no use here."""


@dataclass(frozen=True, slots=True)
class Work:
    """Something to do over and over."""

    step: Callable[[], object]
    a_turn: int
    """Steps in each of its turns."""
    warm_up: int = 0
    """Steps before timing begins, in which the load settles."""
    clock: Callable[[], float] = CPU_CLOCK


class Timing(NamedTuple):
    """Milliseconds a step."""

    ms: float
    """The median."""
    mean_ms: float
    p99_ms: float


def interleaved(works: Mapping[str, Work], rounds: int) -> dict[str, Timing]:
    for work in works.values():
        for _ in range(work.warm_up):
            work.step()
    samples: dict[str, list[float]] = {name: [] for name in works}
    gc.collect()
    gc.freeze()  # Or each would pay to scan the others' objects.
    try:
        for _ in range(rounds):
            for name, work in works.items():
                for _ in range(work.a_turn):
                    began = work.clock()
                    work.step()
                    samples[name].append((work.clock() - began) * 1000)
    finally:
        gc.unfreeze()
    return {name: summarised(times) for name, times in samples.items()}


def summarised(times: list[float]) -> Timing:
    return Timing(median(times), fmean(times), sorted(times)[len(times) * 99 // 100])
