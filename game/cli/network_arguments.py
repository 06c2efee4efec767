"""What `host` and `join` share: their arguments, and the result that they print."""

import argparse
import json
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.arguments import add_view_argument
from game.errors import BadInputError

if TYPE_CHECKING:
    from game.headless.network_play import NetworkResult
    from game.play.session import Session


def add_network_arguments(parser: argparse.ArgumentParser, *, name: str) -> None:
    parser.add_argument(
        "--name", help=f"what the others see you as; default: your name in the options, or {name}"
    )
    parser.set_defaults(default_name=name)
    parser.add_argument(
        "--headless", action="store_true", help="open no window, and let a bot play this machine's seat"
    )
    parser.add_argument(
        "--bot",
        metavar="NAME",
        default="skilled",
        help="with --headless: skilled (default), novice, cardless, idle or random",
    )
    add_view_argument(parser)
    parser.add_argument("--record", metavar="FILE", type=Path, help="save a replay")
    parser.add_argument("--json", action="store_true", help="with --headless: end with a line of JSON")


def check_network_arguments(args: argparse.Namespace) -> None:
    """Refuse now what would otherwise fail once others are playing."""
    from game.bots import make_bot
    from game.replay.archive import check_destination

    if args.headless and args.view:
        raise BadInputError("--headless opens no window, so it takes no --view")
    if args.headless:
        args.name = args.name or args.default_name
    elif args.json:
        raise BadInputError("--json needs --headless")
    make_bot(args.bot, 0, 0)
    if args.record:
        check_destination(args.record)


def windowed_session(args: argparse.Namespace, mods: list[Path], level: str | None) -> tuple["Session", str]:
    """A session with nothing locked, and the player's name."""
    from game.screens.launch import loading_for_good

    with loading_for_good():
        from game.play.session import Session

        session = Session(mods, level, locks=False)
    return session, args.name or session.options.player_name or args.default_name


def print_result(args: argparse.Namespace, result: "NetworkResult") -> None:
    """The line that `sim` would print, and the number of resyncs."""
    from game.headless import report

    if args.json:
        print(json.dumps({**report.as_json(result.played), "resyncs": result.resyncs}), flush=True)
    else:
        print(f"{report.as_line(result.played)}, resyncs {result.resyncs}", flush=True)
