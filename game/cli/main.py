"""Parse the command line and run one command."""

import argparse
import importlib
import pkgutil
import sys
from collections.abc import Sequence
from typing import NoReturn

from game import VERSION
from game.cli import commands
from game.errors import BadInputError

BAD_INPUT = 2
INTERRUPTED = 130


class Parser(argparse.ArgumentParser):
    """Reports a bad argument in one line, without the usage."""

    def error(self, message: str) -> NoReturn:
        raise BadInputError(message)


def build_parser() -> Parser:
    """The parser of every command. With no command, the title screen opens."""
    parser = Parser(
        prog="tidewick", description="A couch co-op bullet-hell. With no command, it opens the title screen."
    )
    parser.add_argument("--version", action="version", version=f"tidewick {VERSION}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    for found in pkgutil.iter_modules(commands.__path__):
        command = importlib.import_module(f"{commands.__name__}.{found.name}")
        summary = (command.__doc__ or "").splitlines()[0]
        subparser = subparsers.add_parser(found.name.replace("_", "-"), help=summary, description=summary)
        command.configure(subparser)
        subparser.set_defaults(run=command.run)
        if configure_title := getattr(command, "configure_title", None):
            configure_title(parser)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    try:
        args = build_parser().parse_args(argv)
        status: int = args.run(args)
    except BadInputError as error:
        print(f"tidewick: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return status
