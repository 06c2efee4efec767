"""Share trials among processes, and show how far they have got."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from typing import TypeVar

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from game.trials.playthrough import Trial

Outcome = TypeVar("Outcome")


def run_all(job: Callable[[Trial], Outcome], trials: Sequence[Trial], jobs: int | None) -> Iterator[Outcome]:
    """Each trial's outcome, in the order given. With `jobs` None, every core is used."""
    workers = min(jobs or os.cpu_count() or 1, len(trials))
    console = Console(stderr=True)
    with ExitStack() as stack:
        outcomes: Iterator[Outcome] = map(job, trials)
        if workers > 1:
            # Workers leave Ctrl+C to the parent, which ends them on its way out.
            pool = multiprocessing.get_context("spawn").Pool(
                workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)
            )
            outcomes = stack.enter_context(pool).imap(job, trials)
        bar = Progress(
            *Progress.get_default_columns(),
            MofNCompleteColumn(),
            console=console,
            transient=True,
            disable=not console.is_terminal,
            # What is printed meanwhile scrolls above the bar, unless it is bound for a file.
            redirect_stdout=os.isatty(1),
        )
        task = stack.enter_context(bar).add_task("Playing", total=len(trials))
        for done, outcome in enumerate(outcomes, 1):
            bar.advance(task)
            if bar.disable and done % max(1, len(trials) // 10) == 0 and len(trials) > 1:
                console.print(f"played {done} of {len(trials)}")
            yield outcome
