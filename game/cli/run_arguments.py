"""The arguments that describe a run, shared by the commands that start one."""

import argparse
from collections.abc import Callable
from pathlib import Path

from components.command import Occupant
from components.run import MAX_SEED, RunSettings
from components.units import SEAT_COUNT


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """An argparse type for a whole number in a range."""

    def parse(text: str) -> int:
        if not (text.strip().isdecimal() and len(text) < 20 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"must be a whole number from {least} to {most}, not {text!r}")
        return int(text)

    return parse


def spell_level(level: str, mods: list[Path]) -> str:
    """A level's name in the letter case that the content has. A path is left as it is."""
    from game.content.catalogue import Catalogue

    return Catalogue(mods).spelling("places", level) or level


def _spell_difficulty(name: str) -> str:
    return name.lower() if name.lower() in ("easy", "medium", "hard") else name


def add_mod_argument(parser: argparse.ArgumentParser) -> None:
    """`--mod DIR`, repeatable."""
    parser.add_argument(
        "--mod",
        dest="mods",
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


def add_run_arguments(parser: argparse.ArgumentParser) -> None:
    """Level, players, difficulty, seed and mods."""
    parser.add_argument("--level", metavar="NAME|PATH", default="temple", help="default: temple")
    parser.add_argument(
        "--players", metavar="N", type=whole_number(1, SEAT_COUNT), help="seats in use, 1 to 4"
    )
    parser.add_argument(
        "--difficulty",
        metavar="NAME",
        type=_spell_difficulty,
        default="medium",
        help="easy, medium (default) or hard",
    )
    parser.add_argument("--dynamic", action="store_true", help="let the director adjust the difficulty")
    parser.add_argument(
        "--seed", metavar="N", type=whole_number(0, MAX_SEED), help="the same seed is the same run"
    )
    add_mod_argument(parser)
    add_plugin_argument(parser)


def run_settings(args: argparse.Namespace, *, people: int, bots: int, seed: int) -> RunSettings:
    """The settings that the arguments ask for. People take the first seats."""
    party = tuple(Occupant(colour=seat, bot=seat >= people) for seat in range(people + bots))
    return RunSettings(
        level=args.level, party=party, difficulty=args.difficulty, dynamic=args.dynamic, seed=seed
    )
