"""Play hundreds of runs of every kind, checking the game's invariants on every tick."""

import argparse
from dataclasses import replace
from pathlib import Path

from components.run import MAX_SEED
from game.cli.commands.sim import add_batch_arguments, seeds
from game.cli.run_arguments import add_mod_argument, whole_number

LEVELS = ("temple", "sanctum", "descent", "tutorial")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--level",
        dest="levels",
        metavar="NAME|PATH",
        action="append",
        help=f"a level to play; repeatable; default: {', '.join(LEVELS)}",
    )
    parser.add_argument(
        "--seed", metavar="N", type=whole_number(0, MAX_SEED), default=1, help="the first seed; default: 1"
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
    from game.headless.playthrough import library_for
    from game.headless.soak import keep_replay, soak, soak_specs

    levels, mods = args.levels or LEVELS, tuple(args.mods)
    libraries = [library_for(mods, level) for level in levels]
    specs = soak_specs(levels, list(libraries[0].content.difficulties), seeds(args), args.max_ticks)
    failures = ticks = ended = 0
    for checked in run_all(soak, [replace(spec, mods=mods) for spec in specs], args.jobs):
        ticks += checked.ticks
        ended += checked.ended
        if checked.fault:
            failures += 1
            settings = checked.spec.settings
            print(
                f"--seed {settings.seed} ({settings.level}, {settings.difficulty}, {len(settings.party)} "
                f"{checked.spec.bot}), tick {checked.ticks}: {checked.fault}",
                flush=True,
            )
            if replay := keep_replay(checked, args.failures):
                print(f"replay: {replay}", flush=True)
    runs = f"{len(specs)} run{'s' * (len(specs) > 1)}"
    print(f"{runs}, {ended} to the end, {ticks:,} ticks checked, {failures} failed")
    return 1 if failures else 0
