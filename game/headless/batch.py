"""Spread runs over several processes, and show their progress."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from typing import TypeVar

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from game.plugins import load_plugins
from game.registry import PLUGINS

Spec = TypeVar("Spec")
Outcome = TypeVar("Outcome")


def _with_plugins(plugins: Sequence[str], job: Callable[[Spec], Outcome], spec: Spec) -> Outcome:
    """A worker starts with no plugins. Loading them in a job, not as it starts, lets an error come back."""
    load_plugins(*plugins)
    return job(spec)


def run_all(job: Callable[[Spec], Outcome], specs: Sequence[Spec], jobs: int | None) -> Iterator[Outcome]:
    """The outcome of each run, in the order given. With `jobs` None, every core is used."""
    workers = min(jobs or os.cpu_count() or 1, len(specs))
    console = Console(stderr=True)
    with ExitStack() as stack:
        outcomes: Iterator[Outcome] = map(job, specs)
        if workers > 1:
            # Workers leave Ctrl+C to the parent, which ends them on its way out.
            pool = multiprocessing.get_context("spawn").Pool(
                workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)
            )
            plugins = [plugin.source for plugin in PLUGINS.values()]
            outcomes = stack.enter_context(pool).imap(partial(_with_plugins, plugins, job), specs)
        bar = Progress(
            *Progress.get_default_columns(),
            MofNCompleteColumn(),
            console=console,
            transient=True,
            disable=not console.is_terminal,
            # On a terminal, printed lines scroll above the bar. Redirected output is left alone.
            redirect_stdout=os.isatty(1),
        )
        task = stack.enter_context(bar).add_task("Playing", total=len(specs))
        for done, outcome in enumerate(outcomes, 1):
            bar.advance(task)
            if bar.disable and done % max(1, len(specs) // 10) == 0 and len(specs) > 1:
                console.print(f"played {done} of {len(specs)}")
            yield outcome
