"""A grade and an award for each seat, worked out from a finished run."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from components.run import SeatStatistics, Summary
from components.units import TEAM_NAMES, TICK_RATE, ticks

GRADES = "DDCBBAS"
"""The letter for each number of points. A run is worth from 0 to 6."""
KILLS_PER_DEATH = (15, 40)
"""A knight earns a point for each of these ratios that it reaches."""
MIN_KILLS = 10
"""Fewer kills than this earn nothing for staying alive or for doing one's part."""
FAIR_PART = 0.75
"""The fraction of the party's average kills that counts as doing one's part."""
VERSUS_RATIOS = (0.3, 0.6, 1.0, 1.4, 2.0)
"""Kills, plus half of the assists, for each death. A knight earns a point for each that it reaches."""
FLURRY_TICKS = ticks(3.0)

MIN_COUNTS = {
    "unquenched": MIN_KILLS,
    "giant_slayer": 1,
    "collector": 5,
    "flurry": 6,
    "long_burn": 30,
    "scourge": 5,
    "duellist": 1,
    "rampage": 2,
    "right_hand": 2,
    "hard_target": 10,
    "mainstay": 2,
    "card_sharp": 2,
    "scavenger": 3,
    "diver": 2,
    "moth": 3,
}
"""The awards, most notable first, with the lowest count that earns each. They are keys under `[awards]`."""
TEASING = ("diver", "moth")
"""These go only to the seat with the highest count, and only if no other award is left for it."""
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


def deaths_of(summary: Summary, seat: int) -> int:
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
        deaths, points = deaths_of(summary, seat), progress
        if count >= MIN_KILLS:
            points += sum(count >= rate * deaths for rate in KILLS_PER_DEATH) + (not deaths)
            points += count >= FAIR_PART * sum(kills.values()) / len(seats)
        letters[seat] = GRADES[points]
    return letters


def awards(summary: Summary, seats: Sequence[int]) -> dict[int, PlayerAward]:
    """An award for each seat, if possible a different one. Whoever is nearest the lead in it comes first."""
    counts = {seat: _counts(summary, seat) for seat in seats}
    best = {name: max((each.get(name, 0) for each in counts.values()), default=0) for name in MIN_COUNTS}
    earned = [
        (seat, PlayerAward(name, counts[seat][name]))
        for name, minimum in MIN_COUNTS.items()
        for seat in seats
        if counts[seat].get(name, 0) >= minimum and (name not in TEASING or counts[seat][name] == best[name])
    ]
    earned.sort(key=lambda each: (each[1].name in TEASING, -each[1].amount / best[each[1].name]))
    given: dict[int, PlayerAward] = {}
    for may_repeat in False, True:
        for seat, award in earned:
            if may_repeat or all(each.name != award.name for each in given.values()):
                given.setdefault(seat, award)
    return {seat: given.get(seat, PlayerAward(CONSOLATION)) for seat in seats}


def _versus_points(figures: SeatStatistics) -> int:
    ratio = (figures.kills + figures.assists / 2) / max(1, figures.deaths)
    return sum(ratio >= step for step in VERSUS_RATIOS)


def _counts(summary: Summary, seat: int) -> Mapping[str, int]:
    kills, deaths = kills_of(summary, seat), deaths_of(summary, seat)
    in_any_mode = {"unquenched": kills * (not deaths), "moth": deaths}
    own = [entry for entry in summary.ledger if entry.seat == seat]
    # An endless run merges its ledger, which loses the time of each kill.
    times = [entry.tick for entry in own if entry.kill and summary.waves is None]
    own_deaths = [death for death in summary.deaths if death.seat == seat]
    death_times, bosses = [death.tick for death in own_deaths], {boss.name for boss in summary.bosses}
    on_one_life = max(Counter(bisect_left(death_times, at) for at in times).values(), default=0)
    in_any_mode["diver"] = sum(death.cause == "water" for death in own_deaths)
    if summary.statistics:
        figures = summary.statistics[seat]
        longest_life = max(end - start for start, end in pairwise([0, *death_times, summary.ticks]))
        return in_any_mode | {
            "duellist": kills,
            "rampage": on_one_life,
            "right_hand": figures.assists,
            "hard_target": longest_life // TICK_RATE,
            "mainstay": kills + figures.assists,
            "card_sharp": figures.cards_played,
        }
    return in_any_mode | {
        "giant_slayer": sum(entry.kill and entry.source in bosses for entry in own),
        "collector": len(summary.upgrades[seat]) if summary.upgrades else 0,
        "flurry": max(
            (n + 1 - bisect_left(times, at - FLURRY_TICKS) for n, at in enumerate(times)), default=0
        ),
        "long_burn": on_one_life,
        "scourge": kills,
        "scavenger": sum(not entry.kill and entry.source not in bosses for entry in own),
    }
