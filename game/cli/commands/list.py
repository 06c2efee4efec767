"""Name the levels, knights, enemies or other content that the game has."""

import argparse
import json

from game.cli.run_arguments import add_mod_argument, add_plugin_argument

KINDS = (
    "levels",
    "knights",
    "enemies",
    "bosses",
    "weapons",
    "cards",
    "relics",
    "currencies",
    "rewards",
    "rooms",
    "modes",
    "feats",
    "vows",
    "twists",
    "stories",
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kind", metavar="KIND", type=str.lower, choices=KINDS, help=", ".join(KINDS))
    parser.add_argument("--json", action="store_true", help="print a JSON list of objects, each with a name")
    add_mod_argument(parser)
    add_plugin_argument(parser)


def run(args: argparse.Namespace) -> int:
    from game.content import load
    from game.content.listing import names_of

    names = names_of(args.kind, load(args.mods).content)
    print(json.dumps([{"name": name} for name in names]) if args.json else "\n".join(names))
    return 0
