"""Run a case, and lay its figures out."""

from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field

from rich.table import Table

from game.benchmarks.cases import Case
from game.benchmarks.timing import Timing, interleaved
from game.content import Library
from game.errors import BadInputError


@dataclass(frozen=True, slots=True)
class Measured:
    """One case. Without a timing, `skipped` says why."""

    timing: Timing | None
    baselines: dict[str, Timing] = field(default_factory=dict)
    target: float | None = None
    skipped: str = ""


def measure(case: Case, library: Library, rounds: int) -> Measured:
    with ExitStack() as stack:
        try:
            setup = case.set_up(library, stack)
        except BadInputError as error:
            return Measured(None, skipped=str(error))
        timings = interleaved({"": setup.game, **setup.baselines}, rounds)
    return Measured(timings.pop(""), timings, case.target)


def as_json(measured: Measured) -> dict[str, object]:
    if measured.timing is None:
        return {"ms": None, "skipped": measured.skipped}
    baselines = {
        name: _rounded(timing) | {"ratio": round(measured.timing.ms / timing.ms, 3)}
        for name, timing in measured.baselines.items()
    }
    target = measured.target and round(measured.target, 3)
    return {**_rounded(measured.timing), "baselines": baselines, "target_ratio": target}


def _rounded(timing: Timing) -> dict[str, float]:
    return {name: round(ms, 4) for name, ms in timing._asdict().items()}


def as_table(results: Mapping[str, Measured]) -> Table:
    table = Table("Case", caption="Milliseconds a tick or a frame. A ratio is of the medians.")
    for heading in ("Median", "99th", "Baseline", "Median", "Ratio", "Target"):
        table.add_column(heading, justify="right")
    for name, measured in results.items():
        if measured.timing is None:
            table.add_row(name, "skipped")
            continue
        ms, baselines = measured.timing.ms, measured.baselines
        table.add_row(
            name,
            f"{ms:.2f}",
            f"{measured.timing.p99_ms:.2f}",
            "\n".join(baselines),
            "\n".join(f"{timing.ms:.2f}" for timing in baselines.values()),
            "\n".join(f"{ms / timing.ms:.3g}" for timing in baselines.values()),
            f"{measured.target:.3g}" if measured.target else "",
        )
    return table
