"""Compare the knights, as bots play them: `python -m scripts.compare_knights coop|versus`.

Whole runs are slow and say little, since most of one is easy. So co-op is measured on the Temple's last wave
with one life, and versus on short matches against the Lancer, played from each side in turn.
"""

import argparse
from collections import ChainMap
from dataclasses import replace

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


def versus(content: Content, knight: str, seeds: range) -> str:
    arenas, own, other = content.levels_for("versus", sorted(content.levels)), 0, 0
    for seed in seeds:
        side = seed % 2
        party = tuple(
            Occupant(colour=seat, bot=True, knight=knight if seat % 2 == side else "")
            for seat in range(MAX_SEATS)
        )
        settings = RunSettings(mode="versus", level=arenas[seed % len(arenas)], party=party, seed=seed)
        scores = play(content, settings, VERSUS_SECONDS).team_scores
        own, other = own + scores[side], other + scores[1 - side]
    return f"{own} kills to the Lancers' {other}, or {own / max(1, own + other):.0%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=("coop", "versus"))
    parser.add_argument("knights", nargs="*", help="default: all of them")
    parser.add_argument("--seed", type=int, default=1, help="the first seed")
    parser.add_argument("--runs", type=int, default=20, help="for each knight")
    args = parser.parse_intermixed_args()
    content, measure = load().content, coop if args.mode == "coop" else versus
    for knight in args.knights or content.knights:
        print(f"{knight}: {measure(content, knight, range(args.seed, args.seed + args.runs))}", flush=True)


if __name__ == "__main__":
    main()
