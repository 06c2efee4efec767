"""One thread that writes files during play, in the order asked, so that no tick waits for the disk.

A job must use only data that the game has stopped changing. Whatever reads these files calls `wait` first.
Python finishes the jobs that are left before it exits, even after a crash.
"""

import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

Result = TypeVar("Result")

THREAD_NAME = "storage"
FRAME_SECONDS = 1 / 60

_thread = ThreadPoolExecutor(1, THREAD_NAME)
_jobs: deque[Future[Any]] = deque()
_is_awaited = threading.Event()


def submit(job: Callable[[], Result]) -> Future[Result]:
    """Queue a job. If an earlier one has raised an exception, raise it here, so that it is not missed."""
    future = _thread.submit(job)
    _jobs.append(future)
    while _jobs and _jobs[0].done():
        _collect(_jobs.popleft())
    return future


def wait() -> None:
    """Return when every job is done, or raise the exception of one that failed."""
    _is_awaited.set()
    try:
        while _jobs:
            _collect(_jobs.popleft())
    finally:
        _is_awaited.clear()


def let_a_frame_pass() -> None:
    """Call it between the slow parts of a job. On any other thread it does nothing.

    Python runs one thread at a time, so a job that never rested would still hold up one frame.
    """
    if threading.current_thread().name.startswith(THREAD_NAME):
        _is_awaited.wait(FRAME_SECONDS)


def _collect(job: Future[Any]) -> None:
    if not job.cancelled():
        job.result()
