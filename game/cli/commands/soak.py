"""Play hundreds of runs of every kind, checking the game's invariants on every tick."""

import argparse
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

from components.run import MAX_SEED, RunSettings
from game.cli.arguments import add_mod_argument, whole_number
from game.cli.batch_arguments import add_batch_arguments, seeds

if TYPE_CHECKING:
    from game.headless.soak.plans import SoakPlan
    from game.headless.soak.results import SoakResult

LEVELS = ("temple", "sanctum", "descent", "tutorial", "causeway")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--mode",
        metavar="NAME",
        type=str.lower,
        help="coop, versus or endless; default: every mode, or coop with --level",
    )
    parser.add_argument(
        "--level",
        dest="levels",
        metavar="NAME|PATH",
        action="append",
        help=f"a level to play; repeatable; default: {', '.join(LEVELS)}, and every arena",
    )
    parser.add_argument(
        "--seed", metavar="N", type=whole_number(0, MAX_SEED), default=1, help="the first seed; default: 1"
    )
    parser.add_argument(
        "--short",
        action="store_true",
        help="play 12 seconds of each run, starting at a boss, a shop, a pick or the like",
    )
    parser.add_argument(
        "--network",
        action="store_true",
        help="play short runs with guests on a faulty network in memory",
    )
    add_mod_argument(parser)
    add_batch_arguments(parser, runs=320)
    parser.add_argument(
        "--failures",
        metavar="DIR",
        type=Path,
        default=Path(),
        help="where the replay of a failed run goes; default: here",
    )


def run(args: argparse.Namespace) -> int:
    from game.headless.batch import run_all
    from game.headless.soak.local import keep_replay, soak
    from game.headless.soak.network import soak_network

    plans = _plans(args)
    failures = ticks = ended = 0
    reached: Counter[str] = Counter()
    for checked in run_all(soak_network if args.network else soak, plans, args.jobs):
        ticks += checked.ticks
        ended += checked.ended
        reached += checked.reached
        if checked.fault:
            failures += 1
            print(_describe(checked), flush=True)
            if not args.network and (replay := keep_replay(checked, args.failures)):
                print(f"replay: {replay}", flush=True)
    if reached:
        print("reached:", ", ".join(f"{name} {count:,}" for name, count in sorted(reached.items())))
    runs = f"{len(plans)} run{'s' * (len(plans) > 1)}"
    print(f"{runs}, {ended} to the end, {ticks:,} ticks checked, {failures} failed")
    return 1 if failures else 0


def _describe(failure: "SoakResult") -> str:
    spec, settings = failure.plan.spec, failure.plan.spec.settings
    kind = f"{settings.level}, {settings.difficulty}, {len(settings.party)} {spec.bot}"
    return f"--seed {settings.seed} ({kind}), tick {failure.ticks}: {failure.fault}"


def _plans(args: argparse.Namespace) -> list["SoakPlan"]:
    from game.content import load
    from game.headless.playthrough import library_for
    from game.headless.soak.plans import soak_plans
    from game.simulation.run_checks import check_run, checked_mode

    mods = tuple(args.mods)
    content = load(mods).content
    places = []
    default_modes = ["coop"] if args.levels else list(content.modes)
    for name in [args.mode] if args.mode else default_modes:
        mode = checked_mode(RunSettings(mode=name), content)
        usual = LEVELS if mode.family == "coop" else content.levels_for(name, content.levels)
        places += [(name, level) for level in args.levels or usual or [mode.level]]
    plans = soak_plans(places, seeds(args), mods, args.max_ticks, is_short=args.short or args.network)
    for plan in plans:
        check_run(plan.spec.settings, library_for(plan.spec.mods, plan.spec.settings.level).content)
    return plans
