"""Turns a run into text and score totals, for the pause and results screens."""

from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import PurePath
from typing import NamedTuple

from components.run import LedgerEntry, Summary
from game.content.words import clock_time, name_of, say
from game.play.session import Session


class ScoreTotal(NamedTuple):
    """The total of the ledger entries that have one name, such as a zone's or an archetype's."""

    name: str
    points: int
    entries: int


def level_name(level: str) -> str:
    """A level that was given as a path is called by its file's name."""
    return name_of("levels", PurePath(level).stem if level.lower().endswith((".tmx", ".tmj")) else level)


def run_line(summary: Summary, session: Session) -> str:
    """Level, floor, difficulty, time and seed. In versus, only the arena and the time."""
    settings, floor = summary.settings, summary.floor
    if summary.team_scores:
        return say("menu.separator").join([level_name(settings.level), clock_time(summary.ticks)])
    difficulty = name_of("difficulties", settings.difficulty)
    parts = [
        level_name(settings.level),
        *([say("pause.floor", floor=floor)] if settings.level in session.library.content.boards else []),
        say("results.dynamic", difficulty=difficulty) if settings.dynamic else difficulty,
        clock_time(summary.ticks),
        say("results.seed", seed=settings.seed),
    ]
    return say("menu.separator").join(parts)


def score_totals(ledger: Iterable[LedgerEntry], name: Callable[[LedgerEntry], str]) -> list[ScoreTotal]:
    """The ledger grouped by a name, in the order first earned."""
    points: Counter[str] = Counter()
    entries: Counter[str] = Counter()
    for entry in ledger:
        points[name(entry)] += entry.points
        entries[name(entry)] += 1
    return [ScoreTotal(each, points[each], entries[each]) for each in points]


def at_most(count: int, parts: list[ScoreTotal]) -> list[ScoreTotal]:
    """Limit the number of lines by merging the smallest into one, so that they still add up to the total."""
    if len(parts) <= count:
        return parts
    kept = sorted(parts, key=lambda part: -part.points)[: count - 1]
    rest = [part for part in parts if part not in kept]
    others = ScoreTotal(say("results.others", count=len(rest)), sum(part.points for part in rest), 0)
    return [*(part for part in parts if part in kept), others]
