"""What `sim` prints: a line for each run, and a table for them all."""

from collections import Counter
from collections.abc import Sequence
from statistics import median

from rich.console import Console
from rich.table import Table
from rich.text import Text

from game.content.words import clock_time
from game.headless.playthrough import RunResult


def as_json(played: RunResult) -> dict[str, object]:
    summary = played.summary
    kills = Counter(entry.source for entry in summary.ledger if entry.kill)
    return {
        "seed": summary.settings.seed,
        "result": played.result,
        "ticks": summary.ticks,
        "lives": summary.lives,
        "zones_cleared": summary.zones_cleared,
        "floor": summary.floor,
        "scores": summary.scores[: len(summary.settings.party)],
        "kills": dict(sorted(kills.items())),
        "deaths": [
            {"tick": death.tick, "seat": death.seat, "zone": death.zone, "cause": death.cause}
            for death in summary.deaths
        ],
        "state_hash": played.state_hash,
    }


def as_line(played: RunResult) -> str:
    summary = played.summary
    return (
        f"seed {summary.settings.seed}: {played.result} at {clock_time(summary.ticks)}, "
        f"lives {summary.lives}, zones cleared {summary.zones_cleared}, score {sum(summary.scores)}"
    )


def print_tables(runs: Sequence[RunResult], console: Console) -> None:
    """Win rate and length, and deaths by zone and by cause."""
    results = _table("Result", "Runs", "Share", "Median length")
    for result in ("victory", "defeat", "timeout"):
        lengths = [played.summary.ticks for played in runs if played.result == result]
        length = clock_time(int(median(lengths))) if lengths else "-"
        results.add_row(result, str(len(lengths)), f"{len(lengths) / len(runs):.0%}", length)
    console.print(results)
    deaths = [death for played in runs for death in played.summary.deaths]
    if not deaths:
        console.print("No deaths.")
        return
    zones, causes = Counter(death.zone for death in deaths), Counter(death.cause for death in deaths)
    for heading, counts in ("Zone", zones), ("Cause", causes):
        table = _table(heading, "Deaths", "Share", "A run")
        for name, count in counts.most_common():
            table.add_row(
                Text(name or "-"), str(count), f"{count / len(deaths):.0%}", f"{count / len(runs):.2f}"
            )
        console.print(table)


def _table(first: str, *figures: str) -> Table:
    table = Table(first)
    for heading in figures:
        table.add_column(heading, justify="right")
    return table
