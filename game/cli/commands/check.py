"""Check mods and levels, and report every problem. With no path, check the built-in content."""

import argparse
from pathlib import Path

from game.cli.run_arguments import add_mod_argument


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", metavar="PATH", nargs="*", type=Path, help="a mod's folder, a file in one, or a Tiled map"
    )
    add_mod_argument(parser)


def run(args: argparse.Namespace) -> int:
    from game.content import check
    from game.content.mods import mod_of
    from game.content.problems import printable

    mods, levels = list(args.mods), []
    for path in args.paths:
        if mod := mod_of(path):
            mods.append(mod)
        else:
            levels.append(path)
    check(dict.fromkeys(mods), levels)
    print(
        printable(f"No problems in {', '.join(map(str, args.mods + args.paths)) or 'the built-in content'}.")
    )
    return 0
