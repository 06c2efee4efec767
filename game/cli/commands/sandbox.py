"""Try archetypes in an arena that reloads their files as they are saved."""

import argparse
from typing import TYPE_CHECKING

from game.cli.arguments import add_mod_argument, add_plugin_argument

if TYPE_CHECKING:
    from game.screens.ui.screen import Screen
    from game.screens.window import GameWindow


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("archetypes", metavar="ARCHETYPE", nargs="*", help="one of each stands in the arena")
    parser.add_argument("--hexagons", action="store_true", help="use an arena of moving hexagonal columns")
    add_mod_argument(parser)
    add_plugin_argument(parser)


def run(args: argparse.Namespace) -> int:
    from game.play.session import Session
    from game.screens.launch import launch
    from game.screens.sandbox.playground import Playground

    playground = Playground(args.mods, args.archetypes, hexagons=args.hexagons)

    def sandbox(window: "GameWindow") -> "Screen":
        from game.screens.sandbox.screen import SandboxScreen

        return SandboxScreen(window, playground)

    return launch(Session(user_mods=False), sandbox)
