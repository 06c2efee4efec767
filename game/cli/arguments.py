"""The arguments that many commands take."""

import argparse
from collections.abc import Callable
from pathlib import Path

from components.units import HOUR


def whole_number(minimum: int, maximum: int) -> Callable[[str], int]:
    """An argparse type for a whole number in a range."""

    def parse(text: str) -> int:
        if not (text.strip().isdecimal() and len(text) < 20 and minimum <= int(text) <= maximum):
            raise argparse.ArgumentTypeError(
                f"must be a whole number from {minimum} to {maximum}, not {text!r}"
            )
        return int(text)

    return parse


def add_mod_argument(parser: argparse.ArgumentParser, dest: str = "mods") -> None:
    """`--mod DIR`, repeatable."""
    parser.add_argument(
        "--mod",
        dest=dest,
        metavar="DIR",
        type=Path,
        action="append",
        default=[],
        help="load a mod's folder or zip; repeatable, and a later one wins",
    )


def add_plugin_argument(parser: argparse.ArgumentParser, dest: str = "plugins") -> None:
    """`--plugin MODULE`, repeatable. A command need do no more: `main` loads them before it runs."""
    parser.add_argument(
        "--plugin",
        dest=dest,
        metavar="MODULE",
        action="append",
        default=[],
        help="run a Python module or .py file that adds components, systems and bots; repeatable",
    )


def add_view_argument(parser: argparse.ArgumentParser, default: str = "as in the options") -> None:
    parser.add_argument(
        "--view", choices=("top", "first-person"), help=f"from above, or as a knight sees; default: {default}"
    )


def add_max_ticks_argument(parser: argparse.ArgumentParser, condition: str = "") -> None:
    parser.add_argument(
        "--max-ticks",
        metavar="N",
        type=whole_number(1, 100 * HOUR),
        default=HOUR,
        help=f"{condition}stop a run after this many sixtieths of a second; default: an hour of play",
    )
