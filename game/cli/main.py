"""Parse the command line and run one command."""

import argparse
import gc
import importlib
import io
import os
import pkgutil
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from typing import NoReturn

from game import VERSION
from game.cli import commands
from game.cli.arguments import add_plugin_argument
from game.cli.run_arguments import default_level
from game.cli.spelling import respell_names
from game.errors import BadInputError

BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141

GC_THRESHOLD = 10_000
"""New objects between garbage collections. At Python's usual 700, every snapshot would start one."""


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
    add_plugin_argument(parser, dest="title_plugins")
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
    """The arguments. A `--mod` or a `--plugin` before a command counts as if it came after it."""
    args = build_parser().parse_args(argv)
    if "mods" in args:
        args.mods, args.title_mods = [*args.title_mods, *args.mods], []
    args.plugins = [*args.title_plugins, *getattr(args, "plugins", [])]
    respell_names(args)
    return args


def run(args: argparse.Namespace) -> int:
    """Run the chosen command with its plugins. Nothing but the command line can name one."""
    with ExitStack() as stack:
        if args.plugins:
            from game.plugins import using_plugins

            stack.enter_context(using_plugins(*args.plugins))
        if "level" in args and args.level is None:
            args.level = default_level(args.mode, args.mods)
        status: int = args.run(args)
    return status


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    gc.set_threshold(GC_THRESHOLD)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = run(parse(argv))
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
