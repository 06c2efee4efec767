"""Name the levels, knights, enemies or other content that the game has."""

import argparse
import json

from game.cli.arguments import add_mod_argument, add_plugin_argument

MEDIA_KINDS = ("biomes", "sprites", "sounds", "music")
KINDS = (
    "levels",
    "knights",
    "enemies",
    "bosses",
    "elites",
    "weapons",
    "cards",
    "relics",
    "currencies",
    "rewards",
    "rooms",
    "crossings",
    "modes",
    "feats",
    "vows",
    "twists",
    "stories",
    "archetypes",
    "brains",
    "attacks",
    "statuses",
    "triggers",
    "quests",
    "boards",
    *MEDIA_KINDS,
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kind", metavar="KIND", type=str.lower, choices=KINDS, help=", ".join(KINDS))
    parser.add_argument(
        "--json",
        action="store_true",
        help="print a JSON list of objects, each with a name; a relic has a kind and a rarity too",
    )
    add_mod_argument(parser)
    add_plugin_argument(parser)


def run(args: argparse.Namespace) -> int:
    from game.content import load
    from game.content.listing import details_of, names_of

    library = load(args.mods)
    content = library.content
    is_media = args.kind in MEDIA_KINDS
    names = sorted(getattr(library, args.kind)) if is_media else names_of(args.kind, content)
    print(
        json.dumps([details_of(args.kind, name, content) for name in names])
        if args.json
        else "\n".join(names)
    )
    return 0
