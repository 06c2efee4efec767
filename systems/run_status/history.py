"""Merges and counts the entries of the ledger and of the list of deaths."""

from collections.abc import Iterable

from components.run import Death, LedgerEntry


def merged_ledger(entries: Iterable[LedgerEntry], split_at: int = -1) -> list[LedgerEntry]:
    """One entry for each seat, zone and source. Those after the tick `split_at` are kept apart."""
    merged: dict[object, LedgerEntry] = {}
    for entry in entries:
        key = entry.seat, entry.zone, entry.source, entry.kill, entry.tick > split_at
        if first := merged.get(key):
            entry = first._replace(
                points=first.points + entry.points, repeats=first.repeats + entry.repeats + 1
            )
        merged[key] = entry
    return list(merged.values())


def merged_deaths(deaths: Iterable[Death], split_at: int = -1) -> list[Death]:
    """The latest death of each kind, oldest first. Those after the tick `split_at` are kept apart."""
    merged: dict[object, Death] = {}
    for death in deaths:
        key = death.seat, death.zone, death.cause, death.cost_a_life, death.tick > split_at
        if earlier := merged.pop(key, None):
            death = death._replace(repeats=earlier.repeats + death.repeats + 1)
        merged[key] = death
    return list(merged.values())


def expanded_ledger(entries: Iterable[LedgerEntry]) -> tuple[LedgerEntry, ...]:
    """Undo the merging, to give an entry for every payment. The first of a group has all of its points."""
    expanded: list[LedgerEntry] = []
    for entry in entries:
        if entry.repeats:
            expanded += [entry._replace(repeats=0)] + [entry._replace(points=0, repeats=0)] * entry.repeats
        else:
            expanded.append(entry)
    return tuple(expanded)


def expanded_deaths(deaths: Iterable[Death]) -> tuple[Death, ...]:
    """An entry for every death. Those of a merged group share the latest one's tick."""
    return tuple(death._replace(repeats=0) for death in deaths for _ in range(1 + death.repeats))


def lives_spent(deaths: Iterable[Death]) -> int:
    """How many lives these deaths cost."""
    return sum(1 + death.repeats for death in deaths if death.cost_a_life)
