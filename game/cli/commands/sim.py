"""Let bots play with no window, and report how they did."""

import argparse
import json
import os
from pathlib import Path

from components.run import RunSettings
from game.cli.batch_arguments import add_batch_arguments, seeds
from game.cli.run_arguments import add_run_arguments, run_settings


def configure(parser: argparse.ArgumentParser) -> None:
    add_run_arguments(parser)
    parser.add_argument(
        "--bot",
        metavar="NAME[,NAME]",
        default="skilled",
        help="skilled (default), novice, cardless, idle, random or a plugin's; several go by seat, repeating",
    )
    add_batch_arguments(parser, runs=1)
    parser.add_argument(
        "--record",
        metavar="FILE",
        type=Path,
        help="save a replay; with several runs, each one's seed is added to the name",
    )
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each run")
    parser.set_defaults(seed=1)


def run(args: argparse.Namespace) -> int:
    from game.bots import make_bot
    from game.cli.console import TableConsole
    from game.content.knight_checks import check_knights
    from game.headless import report
    from game.headless.batch import run_all
    from game.headless.playthrough import RunSpec, bot_names, library_for, play
    from game.replay.archive import check_destination
    from game.simulation.run_checks import check_run, checked_mode

    for name in bot_names(args.bot):
        make_bot(name, seat=0, seed=0)  # An unknown name is refused before any worker starts.
    library = library_for(tuple(args.mods), args.level)
    content = library.content
    is_versus = checked_mode(RunSettings(mode=args.mode), content).versus
    players = args.players or (content.seats_for(args.mode, args.level) if is_versus else 1)
    first = run_settings(args, people=0, bots=players, seed=args.seed)
    check_run(first, content)
    check_knights(first, library)
    specs = [
        RunSpec(
            settings=run_settings(args, people=0, bots=players, seed=seed),
            bot=args.bot,
            max_ticks=args.max_ticks,
            mods=tuple(args.mods),
            record=_replay_path(args, seed),
        )
        for seed in seeds(args)
    ]
    for spec in specs:
        if spec.record:
            check_destination(spec.record)
    runs = []
    for played in run_all(play, specs, args.jobs):
        print(json.dumps(report.as_json(played)) if args.json else report.as_line(played), flush=True)
        runs.append(played)
    if len(runs) > 1 or not args.json:
        report.print_tables(runs, TableConsole(stderr=args.json))
    return 0


def _replay_path(args: argparse.Namespace, seed: int) -> Path | None:
    path: Path | None = args.record
    if path and args.runs > 1 and not os.path.isdir(path):  # noqa: PTH112 - it never raises
        return path.with_stem(f"{path.stem}-{seed}")
    return path
