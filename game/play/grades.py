"""A grade and an award for each seat, worked out from a finished run."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from components.run import SeatStatistics, Summary
from components.units import TEAM_NAMES, ticks

GRADES = "DDCBBAS"
"""By points. A run is worth from 0 to 6."""
KILLS_PER_FALL = (15, 40)
"""Each that a knight reaches is worth a point."""
MIN_KILLS = 10
"""Fewer kills than this earn nothing for staying alive or for doing one's part."""
FAIR_PART = 0.75
"""The fraction of the party's average kills that counts as doing one's part."""
VERSUS_RATIOS = (0.3, 0.6, 1.0, 1.4, 2.0)
"""Kills, plus half of the assists, for each death. Each that a knight reaches is worth a point."""
FLURRY_TICKS = ticks(3.0)

MIN_COUNTS = {
    "unquenched": MIN_KILLS,
    "giant_slayer": 1,
    "collector": 5,
    "flurry": 6,
    "long_burn": 30,
    "scourge": 5,
    "duellist": 1,
    "right_hand": 2,
    "card_sharp": 2,
    "scavenger": 3,
    "diver": 2,
    "moth": 3,
}
"""The awards, most notable first, with the lowest count that earns each. They are keys under `[awards]`."""
CONSOLATION = "wick_bearer"


class PlayerAward(NamedTuple):
    """What a seat stood out for."""

    name: str
    amount: int = 0
    """The number of kills, relics or whatever else it was given for."""


def kills_of(summary: Summary, seat: int) -> int:
    if summary.statistics:
        return summary.statistics[seat].kills
    return sum(entry.kill and entry.seat == seat for entry in summary.ledger)


def falls_of(summary: Summary, seat: int) -> int:
    if summary.statistics:
        return summary.statistics[seat].deaths
    return sum(death.seat == seat for death in summary.deaths)


def foes_of(summary: Summary, seat: int) -> list[tuple[str, int]]:
    """How many of each archetype a seat killed. Those that gave the most points come first."""
    points: Counter[str] = Counter()
    counts: Counter[str] = Counter()
    for entry in summary.ledger:
        if entry.kill and entry.seat == seat:
            points[entry.source] += entry.points
            counts[entry.source] += 1
    return [(name, counts[name]) for name, _ in points.most_common()]


def grades(summary: Summary, seats: Sequence[int]) -> dict[int, str]:
    """A letter for each seat."""
    if summary.statistics:
        return {
            seat: GRADES[
                _versus_points(summary.statistics[seat]) + (summary.winner == seat % len(TEAM_NAMES))
            ]
            for seat in seats
        }
    kills = {seat: kills_of(summary, seat) for seat in seats}
    got_far = bool(summary.bosses) or summary.zones_cleared >= 2
    progress = 2 if summary.result == "victory" or len(summary.bosses) >= 3 else int(got_far)
    letters = {}
    for seat, count in kills.items():
        falls, points = falls_of(summary, seat), progress
        if count >= MIN_KILLS:
            points += sum(count >= rate * falls for rate in KILLS_PER_FALL) + (not falls)
            points += count >= FAIR_PART * sum(kills.values()) / len(seats)
        letters[seat] = GRADES[points]
    return letters


def awards(summary: Summary, seats: Sequence[int]) -> dict[int, PlayerAward]:
    """An award for each seat, and as far as possible a different one. A leader in something comes first."""
    counts = {seat: _counts(summary, seat) for seat in seats}
    given: dict[int, PlayerAward] = {}
    for leaders_only, repeats in (True, False), (False, False), (False, True):
        for name, minimum in MIN_COUNTS.items():
            best = max((each.get(name, 0) for each in counts.values()), default=0)
            for seat in sorted(seats, key=lambda seat: -counts[seat].get(name, 0)):
                count, taken = counts[seat].get(name, 0), any(it.name == name for it in given.values())
                if count >= max(minimum, best * leaders_only) and (repeats or not taken):
                    given.setdefault(seat, PlayerAward(name, count))
    return {seat: given.get(seat, PlayerAward(CONSOLATION)) for seat in seats}


def _versus_points(figures: SeatStatistics) -> int:
    ratio = (figures.kills + figures.assists / 2) / max(1, figures.deaths)
    return sum(ratio >= step for step in VERSUS_RATIOS)


def _counts(summary: Summary, seat: int) -> Mapping[str, int]:
    kills, falls = kills_of(summary, seat), falls_of(summary, seat)
    both = {"unquenched": kills * (not falls), "moth": falls}
    if summary.statistics:
        figures = summary.statistics[seat]
        return both | {"duellist": kills, "right_hand": figures.assists, "card_sharp": figures.cards_played}
    own = [entry for entry in summary.ledger if entry.seat == seat]
    # An endless run merges its ledger, which loses the time of each kill.
    times = [entry.tick for entry in own if entry.kill and summary.waves is None]
    deaths = [death for death in summary.deaths if death.seat == seat]
    death_times, bosses = [death.tick for death in deaths], {boss.name for boss in summary.bosses}
    return both | {
        "giant_slayer": sum(entry.kill and entry.source in bosses for entry in own),
        "collector": len(summary.upgrades[seat]) if summary.upgrades else 0,
        "flurry": max(
            (n + 1 - bisect_left(times, at - FLURRY_TICKS) for n, at in enumerate(times)), default=0
        ),
        "long_burn": max(Counter(bisect_left(death_times, at) for at in times).values(), default=0),
        "scourge": kills,
        "scavenger": sum(not entry.kill and entry.source not in bosses for entry in own),
        "diver": sum(death.cause == "water" for death in deaths),
    }
