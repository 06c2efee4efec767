"""Play hundreds of runs of every kind, checking the game's invariants on every tick."""

import argparse
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from components.run import MAX_SEED, RunSettings
from game.cli.commands.sim import add_batch_arguments, seeds
from game.cli.run_arguments import add_mod_argument, add_mode_argument, whole_number

if TYPE_CHECKING:
    from game.headless.playthrough import RunSpec

LEVELS = ("temple", "sanctum", "descent", "tutorial")


def configure(parser: argparse.ArgumentParser) -> None:
    add_mode_argument(parser)
    parser.add_argument(
        "--level",
        dest="levels",
        metavar="NAME|PATH",
        action="append",
        help=f"a level to play; repeatable; default: {', '.join(LEVELS)}, or in versus every arena",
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
    from game.headless.soak import keep_replay, soak

    specs, mods = _specs(args), tuple(args.mods)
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


def _specs(args: argparse.Namespace) -> list["RunSpec"]:
    from game.content import load
    from game.headless.playthrough import library_for
    from game.headless.soak import soak_specs, versus_specs
    from game.simulation.opening import check_run, checked_mode

    mods = tuple(args.mods)
    content = load(mods).content
    mode = checked_mode(RunSettings(mode=args.mode), content)
    usual = LEVELS if mode.family == "coop" else content.levels_for(args.mode, content.levels)
    contents = {level: library_for(mods, level).content for level in args.levels or usual or [mode.level]}
    if mode.versus:
        seats = {level: each.seats_for(args.mode, level) for level, each in contents.items()}
        specs = versus_specs(args.mode, seats, seeds(args), args.max_ticks)
    else:
        specs = soak_specs(list(contents), list(content.difficulties), seeds(args), args.max_ticks)
        specs = [replace(spec, settings=replace(spec.settings, mode=args.mode)) for spec in specs]
    for spec in specs:
        check_run(spec.settings, contents[spec.settings.level])
    return specs
