"""Compare the knights, as bots play them: `python -m scripts.compare_knights coop|versus`.

Whole runs are slow and say little, since most of one is easy. So co-op is measured on the Temple's last wave
with one life, and versus on short matches between mixed teams.
"""

import argparse
from collections import ChainMap, Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice
from random import Random

from components.command import Occupant
from components.run import RunSettings, Summary
from components.units import MAX_SEATS, ticks
from game.content import load
from game.headless.playthrough import Playthrough, RunSpec
from game.match import Match
from systems.content import Content

MAX_TRIAL_SECONDS = 180
VERSUS_SECONDS = 60


def last_wave_only(content: Content) -> Content:
    """The Temple cut down to its last wave, and the party to one life."""
    temple = content.levels["temple"]
    last = temple.zones[-1]
    zone = replace(last, waves=last.waves[-1:], order=0)
    level = replace(temple, zones=(zone,), barriers=(), start=zone.spawns[0])
    rules = replace(content.rules, lives=replace(content.rules.lives, shared=1))
    return replace(content, rules=rules, levels=ChainMap({"temple": level}, content.levels))  # type: ignore[arg-type]


def play(content: Content, settings: RunSettings, seconds: int) -> Summary:
    with Match(settings, content) as match:
        for _ in Playthrough(RunSpec(settings=settings, max_ticks=ticks(seconds)), match):
            pass
        return match.summary()


def coop(content: Content, knight: str, seeds: range) -> str:
    party, trial = (Occupant(colour=0, bot=True, knight=knight),), last_wave_only(content)
    runs = [play(trial, RunSettings(party=party, seed=seed), MAX_TRIAL_SECONDS) for seed in seeds]
    won = [run.ticks for run in runs if run.result == "victory"]
    unfinished = sum(run.result is None for run in runs)
    seconds = sum(won) / max(1, len(won)) / ticks(1)
    return f"won {len(won)} of {len(runs)}, in {seconds:.0f} s on average; {unfinished} unfinished"


def versus(content: Content, knights: Sequence[str], seeds: range) -> dict[str, str]:
    """Deal the knights to the seats at random. Each two seeds share a deal and an arena, and swap sides."""
    arenas, kills, deaths = (
        content.levels_for("versus", sorted(content.levels)),
        Counter[str](),
        Counter[str](),
    )
    for seed in seeds:
        deal, side = divmod(seed, 2)
        seated = list(islice(cycle(Random(deal).sample(knights, len(knights))), MAX_SEATS))
        party = tuple(
            Occupant(colour=seat, bot=True, knight=seated[seat ^ side]) for seat in range(MAX_SEATS)
        )
        settings = RunSettings(mode="versus", level=arenas[deal % len(arenas)], party=party, seed=seed)
        for occupant, figures in zip(party, play(content, settings, VERSUS_SECONDS).statistics, strict=True):
            kills[occupant.knight] += figures.kills
            deaths[occupant.knight] += figures.deaths
    return {name: f"{kills[name]} kills and {deaths[name]} deaths" for name in knights}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=("coop", "versus"))
    parser.add_argument("knights", nargs="*", help="default: all of them")
    parser.add_argument("--seed", type=int, default=2, help="the first seed; in versus, an even one")
    parser.add_argument("--runs", type=int, default=20, help="trials for each knight, or matches in all")
    args = parser.parse_intermixed_args()
    content, seeds = load().content, range(args.seed, args.seed + args.runs)
    knights = args.knights or list(content.knights)
    if unknown := [name for name in knights if name not in content.knights]:
        parser.error(f"no such knight: {', '.join(unknown)}")
    results = versus(content, knights, seeds) if args.mode == "versus" else {}
    for knight in knights:
        print(f"{knight}: {results[knight] if results else coop(content, knight, seeds)}", flush=True)


if __name__ == "__main__":
    main()
