"""The arguments that describe a run, shared by the commands that start one."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from components.command import Occupant
from components.run import MAX_KILL_LIMIT, MAX_SEED, MAX_TIME_LIMIT, RunSettings
from components.units import MAX_SEATS
from game.cli.arguments import add_mod_argument, add_plugin_argument, whole_number

if TYPE_CHECKING:
    from game.play.choices import Choices


def default_level(mode: str, mods: list[Path]) -> str:
    """The level that a mode is played on unless another is chosen."""
    if mode == RunSettings().mode:
        return RunSettings().level  # Loading the content to ask would slow down every start.
    from game.content import load
    from game.simulation.run_checks import checked_mode

    return checked_mode(RunSettings(mode=mode), load(mods).content).level


def _names(text: str) -> tuple[str, ...]:
    names = tuple(name.strip() for name in text.split(","))
    if not all(names):
        raise argparse.ArgumentTypeError(f"must be names with commas between, not {text!r}")
    return names


def _knight_names(text: str) -> tuple[str, ...]:
    names = _names(text)
    if len(names) > MAX_SEATS:
        raise argparse.ArgumentTypeError(f"must be 1 to {MAX_SEATS} names with commas between, not {text!r}")
    return names


def knights_by_seat(args: argparse.Namespace) -> list[str]:
    """The knight that `--knights` gives to each seat. An empty name is the default knight."""
    return [args.knights[seat % len(args.knights)] for seat in range(MAX_SEATS)]


def add_run_arguments(parser: argparse.ArgumentParser) -> None:
    """Mode, level, players, knights, difficulty, vows, seed, limits and mods."""
    parser.add_argument(
        "--mode", metavar="NAME", type=str.lower, default="coop", help="coop (default), versus or endless"
    )
    parser.add_argument(
        "--level", metavar="NAME|PATH", help="default: temple, colonnade in versus, or tidewheel in endless"
    )
    parser.add_argument(
        "--players",
        metavar="N",
        type=whole_number(1, MAX_SEATS),
        help="seats in use: 1 to 4, or 2 to 6 in versus, where even seats play odd seats",
    )
    parser.add_argument(
        "--knights",
        metavar="NAME[,NAME]",
        type=_knight_names,
        default=("",),
        help="by seat, repeating; `tidewick list knights` names them; default: knight, the Lancer",
    )
    parser.add_argument(
        "--difficulty",
        metavar="NAME",
        default="medium",
        help="easy, medium (default) or hard",
    )
    parser.add_argument("--dynamic", action="store_true", help="let the director adjust the difficulty")
    parser.add_argument(
        "--vows",
        metavar="NAME[,NAME]",
        type=_names,
        default=(),
        help="handicaps, which stack; `tidewick list vows` names them",
    )
    parser.add_argument(
        "--twist",
        metavar="NAME",
        default="",
        help="one of the daily run's; `tidewick list twists` names them",
    )
    parser.add_argument(
        "--seed", metavar="N", type=whole_number(0, MAX_SEED), help="the same seed is the same run"
    )
    parser.add_argument(
        "--kill-limit",
        metavar="N",
        type=whole_number(1, MAX_KILL_LIMIT),
        default=0,
        help="in versus: the score that wins",
    )
    parser.add_argument(
        "--time-limit",
        metavar="SECONDS",
        type=whole_number(1, MAX_TIME_LIMIT),
        default=0,
        help="in versus: when the leader wins",
    )
    add_mod_argument(parser)
    add_plugin_argument(parser)


def run_settings(args: argparse.Namespace, *, people: int, bots: int, seed: int) -> RunSettings:
    """The settings that the arguments ask for. People take the first seats."""
    knights = knights_by_seat(args)
    party = tuple(
        Occupant(colour=seat, bot=seat >= people, knight=knights[seat]) for seat in range(people + bots)
    )
    return RunSettings(
        vows=args.vows,
        twist=args.twist,
        level=args.level,
        party=party,
        difficulty=args.difficulty,
        dynamic=args.dynamic,
        seed=seed,
        mode=args.mode,
        kill_limit=args.kill_limit,
        time_limit=args.time_limit,
    )


def lobby_choices(args: argparse.Namespace) -> "Choices":
    """What the arguments ask for, as if it had been chosen in the lobby."""
    from game.play.choices import Choices

    return Choices(
        vows=args.vows,
        twist=args.twist,
        mode=args.mode,
        level=args.level,
        difficulty=args.difficulty,
        dynamic=args.dynamic,
        seed="random" if args.seed is None else args.seed,
        kill_limit=args.kill_limit,
        time_limit=args.time_limit,
    )
