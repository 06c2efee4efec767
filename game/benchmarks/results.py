"""Run a case, and format its results as JSON or as tables."""

from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field

from rich.table import Table

from game.benchmarks.cases import Case
from game.benchmarks.timing import Timing, time_in_turn
from game.content import Library
from game.errors import BadInputError

LOAD_HEADINGS = {
    "bullets": "Bullets",
    "enemies": "Enemies",
    "enemies_seeing_target": "Seeing a\ntarget",
    "enemy_shots_fired": "Shots that\nthey fire",
    "hits": "Hits",
}


@dataclass(frozen=True, slots=True)
class CaseResult:
    """If there is no timing, `skipped` gives the reason."""

    timing: Timing | None
    baselines: dict[str, Timing] = field(default_factory=dict)
    target: float | None = None
    skipped: str = ""


def measure(case: Case, library: Library, rounds: int) -> CaseResult:
    with ExitStack() as stack:
        try:
            tasks = case.set_up(library, stack)
        except BadInputError as error:
            return CaseResult(None, skipped=str(error))
        timings = time_in_turn({"": tasks.game, **tasks.baselines}, rounds)
    return CaseResult(timings.pop(""), timings, case.target)


def as_json(result: CaseResult) -> dict[str, object]:
    if result.timing is None:
        return {"ms": None, "skipped": result.skipped}
    baselines = {
        name: _rounded(timing) | {"ratio": round(result.timing.ms / timing.ms, 3)}
        for name, timing in result.baselines.items()
    }
    target = result.target and round(result.target, 3)
    return {**_rounded(result.timing), "baselines": baselines, "target_ratio": target}


def _rounded(timing: Timing) -> dict[str, object]:
    return {
        "ms": round(timing.ms, 4),
        "mean_ms": round(timing.mean_ms, 4),
        "p99_ms": round(timing.p99_ms, 4),
        "load": {name: round(mean, 2) for name, mean in timing.load.items()},
    }


def load_table(results: Mapping[str, CaseResult]) -> Table:
    table = Table("Case or baseline", caption="The mean load of a timed step.")
    for heading in LOAD_HEADINGS.values():
        table.add_column(heading, justify="right")
    for name, result in results.items():
        if result.timing:
            table.add_row(name, *_load_cells(result.timing))
        for baseline, timing in result.baselines.items():
            table.add_row(f"  {baseline}", *_load_cells(timing))
    return table


def _load_cells(timing: Timing) -> list[str]:
    means = [timing.load.get(name) for name in LOAD_HEADINGS]
    return ["" if mean is None else f"{mean:,.0f}" if mean >= 10 else f"{mean:.2g}" for mean in means]


def time_table(results: Mapping[str, CaseResult]) -> Table:
    table = Table("Case", caption="Milliseconds a tick or a frame. A ratio is of the medians.")
    for heading in ("Median", "99th", "Baseline", "Median", "Ratio", "Target"):
        table.add_column(heading, justify="right")
    for name, result in results.items():
        if result.timing is None:
            table.add_row(name, "skipped")
            continue
        ms, baselines = result.timing.ms, result.baselines
        table.add_row(
            name,
            f"{ms:.2f}",
            f"{result.timing.p99_ms:.2f}",
            "\n".join(baselines),
            "\n".join(f"{timing.ms:.2f}" for timing in baselines.values()),
            "\n".join(f"{ms / timing.ms:.3g}" for timing in baselines.values()),
            f"{result.target:.3g}" if result.target else "",
        )
    return table
