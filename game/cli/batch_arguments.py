"""What `sim` and `soak` share: how many runs to play, and on which seeds."""

import argparse

from components.run import MAX_SEED
from game.cli.arguments import add_max_ticks_argument, whole_number
from game.errors import BadInputError

MAX_RUNS = 100_000
MAX_JOBS = 256


def add_batch_arguments(parser: argparse.ArgumentParser, *, runs: int) -> None:
    """How many runs, on how many processes, for how long."""
    parser.add_argument(
        "--runs",
        metavar="N",
        type=whole_number(1, MAX_RUNS),
        default=runs,
        help=f"runs to play, on seeds counting up from --seed; default: {runs}",
    )
    parser.add_argument(
        "--jobs", metavar="N", type=whole_number(1, MAX_JOBS), help="processes; default: one for each core"
    )
    add_max_ticks_argument(parser)


def seeds(args: argparse.Namespace) -> range:
    if args.seed + args.runs - 1 > MAX_SEED:
        raise BadInputError(f"--seed {args.seed} with --runs {args.runs} goes past the last seed, {MAX_SEED}")
    return range(args.seed, args.seed + args.runs)
