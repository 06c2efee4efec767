"""What `sim` prints: a line for each run, and a table for them all."""

from collections import Counter
from collections.abc import Sequence
from statistics import median

from rich.console import Console
from rich.table import Table
from rich.text import Text

from components.units import TEAM_NAMES
from game.content.words import clock_time
from game.headless.playthrough import RunResult


def as_json(played: RunResult) -> dict[str, object]:
    summary = played.summary
    kills = Counter(entry.source for entry in summary.ledger if entry.kill)
    versus = {
        "winner": summary.winner,
        "team_scores": summary.team_scores,
        "statistics": [seat._asdict() for seat in summary.statistics[: len(summary.settings.party)]],
    }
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
        **(versus if summary.team_scores else {}),
        **({} if summary.waves is None else {"waves": summary.waves}),
        "bosses": [{"name": boss.name, "ticks": boss.ticks} for boss in summary.bosses],
        "upgrades": summary.upgrades[: len(summary.settings.party)],
        "state_hash": played.state_hash,
    }


def as_line(played: RunResult) -> str:
    summary = played.summary
    if summary.team_scores:
        scores = " to ".join(map(str, summary.team_scores))
        return f"seed {summary.settings.seed}: {_outcome(played)} at {clock_time(summary.ticks)}, {scores}"
    depth = f"zones cleared {summary.zones_cleared}" if summary.waves is None else f"wave {summary.waves}"
    return (
        f"seed {summary.settings.seed}: {played.result} at {clock_time(summary.ticks)}, "
        f"lives {summary.lives}, {depth}, score {sum(summary.scores)}"
    )


def _outcome(played: RunResult) -> str:
    winner = played.summary.winner
    return played.result if winner is None else f"{TEAM_NAMES[winner]} wins"


def print_tables(runs: Sequence[RunResult], console: Console) -> None:
    """Win rate and length, and deaths by zone and by cause."""
    results = _table("Result", "Runs", "Share", "Median length")
    is_versus = bool(runs[0].summary.team_scores)
    endings = [f"{team} wins" for team in TEAM_NAMES] if is_versus else ["victory", "defeat"]
    for result in (*endings, "timeout"):
        lengths = [played.summary.ticks for played in runs if _outcome(played) == result]
        length = clock_time(int(median(lengths))) if lengths else "-"
        results.add_row(result, str(len(lengths)), f"{len(lengths) / len(runs):.0%}", length)
    console.print(results)
    deaths = [death for played in runs for death in played.summary.deaths]
    if not deaths:
        console.print("No deaths.")
        return
    zones, causes = Counter(death.zone for death in deaths), Counter(death.cause for death in deaths)
    for heading, counts in [("Cause", causes)] if is_versus else [("Zone", zones), ("Cause", causes)]:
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
