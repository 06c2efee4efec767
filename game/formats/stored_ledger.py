"""The stored form of the ledger, which stays small however many points a run has scored."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import AfterValidator, Field

from components.run import LedgerEntry
from components.units import SEAT_COUNT
from game.formats.base import Stored
from systems.run_status.history import merged_ledger

MAX_REPEATS = 1_000_000
"""In one ledger. Past this, a save keeps every point but stops counting the times that they were paid."""


class StoredPoints(Stored):
    """A line of the ledger."""

    tick: int
    seat: Annotated[int, Field(ge=-1, lt=SEAT_COUNT)]
    points: int
    zone: str = ""
    source: str = ""
    kill: bool = False
    repeats: Annotated[int, Field(ge=0)] = 0
    """How many more payments of the same kind it stands for. `points` is the total of them all."""


def _within_limit(lines: tuple[StoredPoints, ...]) -> tuple[StoredPoints, ...]:
    if sum(line.repeats for line in lines) > MAX_REPEATS:
        raise ValueError(f"more than {MAX_REPEATS} repeats")
    return lines


StoredLedger = Annotated[tuple[StoredPoints, ...], AfterValidator(_within_limit)]


def condensed(ledger: Iterable[LedgerEntry]) -> tuple[LedgerEntry, ...]:
    """The same totals and counts, arranged so that each seat, zone and source needs one stored line."""
    entries: list[LedgerEntry] = []
    room = MAX_REPEATS
    for entry in merged_ledger(ledger):
        entries.append(entry._replace(repeats=min(entry.repeats, room)))
        room -= entries[-1].repeats
    return tuple(entries)


def store_ledger(ledger: Iterable[LedgerEntry]) -> tuple[StoredPoints, ...]:
    """Lines from which `read_ledger` gives back exactly these entries, with any merged ones expanded."""
    lines: list[StoredPoints] = []
    repeat, counts = None, []
    for entry in ledger:
        if entry == repeat:
            counts[-1] += 1
            continue
        tick, seat, zone, source, points, kill, repeats = entry
        lines.append(StoredPoints(tick=tick, seat=seat, zone=zone, source=source, points=points, kill=kill))
        repeat = entry._replace(points=0, repeats=0)
        counts.append(repeats)
    for line, count in zip(lines, counts, strict=True):
        line.repeats = count
    return tuple(lines)


def read_ledger(lines: Iterable[StoredPoints]) -> tuple[LedgerEntry, ...]:
    """A line becomes one entry with all of its points, and one with none for each repeat."""
    entries: list[LedgerEntry] = []
    for line in lines:
        entry = LedgerEntry(line.tick, line.seat, line.zone, line.source, line.points, line.kill)
        entries += [entry] + [entry._replace(points=0)] * line.repeats
    return tuple(entries)
