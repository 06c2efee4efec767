"""Measure the real systems and renderer beside plainer ways of doing the same work."""

import argparse
import json
import os
import sys

from game.cli.arguments import whole_number

CASES = (
    "ordinary",
    "storm",
    "storm_x10",
    "wave_x10",
    "bullets",
    "rollback",
    "rollback_boss",
    "frame_low",
    "frame_high",
    "frame_dense",
    "frame_first_person",
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--case", dest="cases", choices=CASES, action="append", help="repeatable; default: all of them"
    )
    parser.add_argument(
        "--rounds",
        metavar="N",
        type=whole_number(1, 10_000),
        default=40,
        help="turns that each case and its baselines take; default: 40",
    )
    parser.add_argument("--json", action="store_true", help="print one object, keyed by case")


def run(args: argparse.Namespace) -> int:
    from game.benchmarks import cases, results
    from game.cli.console import TableConsole
    from game.headless.playthrough import library_for

    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ.setdefault("ARCADE_HEADLESS", "1")
    library = library_for((), "temple")
    measured = {}
    for name in dict.fromkeys(args.cases or CASES):
        print(f"measuring {name}", file=sys.stderr)
        measured[name] = results.measure(cases.CASES[name], library, args.rounds)
        if reason := measured[name].skipped:
            print(f"skipped {name}: {reason}", file=sys.stderr)
    if args.json:
        print(json.dumps({name: results.as_json(each) for name, each in measured.items()}, indent=2))
    else:
        TableConsole().print(results.time_table(measured), results.load_table(measured))
    return 0
