"""Check mods and levels, and report every problem. With no path, check the built-in content."""

import argparse
from pathlib import Path

from game.cli.run_arguments import add_mod_argument


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        metavar="PATH",
        nargs="*",
        type=Path,
        help="a mod's folder or zip, a file in one, or a Tiled map",
    )
    add_mod_argument(parser)


def run(args: argparse.Namespace) -> int:
    from game.content import check
    from game.content.problems import printable
    from game.content.targets import sort_targets

    mods, levels = sort_targets(args.paths)
    check(dict.fromkeys(args.mods + mods), levels)
    checked = ", ".join(map(str, args.mods + args.paths)) or "the built-in content"
    print(printable(f"No problems in {checked}"))
    return 0
