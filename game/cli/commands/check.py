"""Check mods and levels, and report every problem. With no path, check the built-in content."""

import argparse
from pathlib import Path

from game.cli.arguments import add_mod_argument, add_plugin_argument


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        metavar="PATH",
        nargs="*",
        type=Path,
        help="a mod's folder or zip, a file in one, or a Tiled map",
    )
    add_mod_argument(parser)
    add_plugin_argument(parser)


def run(args: argparse.Namespace) -> int:
    from game.content import check
    from game.content.font_files import letters_without_a_font
    from game.content.problems import printable, quote
    from game.content.targets import sort_targets

    mods, levels = sort_targets(args.paths)
    library = check(dict.fromkeys(args.mods + mods), levels)
    checked = ", ".join(map(str, args.plugins + args.mods + args.paths)) or "the built-in content"
    print(printable(f"No problems in {checked}"))
    if letters := letters_without_a_font(library.language):
        print(
            printable(f"The game's font lacks {quote(letters)}, so each player's system must supply them."),
            "To be sure that they show, put a font that has them in the mod's fonts/ folder.",
        )
    return 0
