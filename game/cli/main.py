"""Parse the command line and run one command."""

import argparse
import importlib
import io
import os
import pkgutil
import sys
from collections.abc import Sequence
from typing import NoReturn

from game import VERSION
from game.cli import commands
from game.errors import BadInputError

BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


class Parser(argparse.ArgumentParser):
    """Reports a bad argument in one line, without the usage."""

    def error(self, message: str) -> NoReturn:
        is_about_the_command = message.startswith("argument COMMAND")
        raise BadInputError(message + ("; options come after it: see --help" if is_about_the_command else ""))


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


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    """The arguments. A `--mod` before a command counts as if it came after it."""
    from game.cli.run_arguments import spell_level

    args = build_parser().parse_args(argv)
    if "mods" in args:
        args.mods, args.title_mods = [*args.title_mods, *args.mods], []
    if "level" in args:
        args.level = spell_level(args.level, args.mods)
    return args


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    # Nothing here multiplies matrices, and numpy would start a spinning thread on each core for that.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        args = parse(argv)
        status: int = args.run(args)
        print(end="", flush=True)
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    except BadInputError as error:
        print(f"tidewick: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return status
