"""Writing that survives a kill, a full disk and a second copy of the game."""

import errno
import os
import re
import secrets
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

LOCK_PATIENCE_SECONDS = 3.0

if sys.platform == "win32":
    import msvcrt

    def _try_lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
else:
    import fcntl

    def _try_lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


def write_atomically(path: Path, data: bytes) -> None:
    """Leave either the whole new file or the old one, untouched. A link is written through."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other copies of the game out of a read, change and write. The lock dies with its process."""
    folder.mkdir(parents=True, exist_ok=True)
    deadline = time.monotonic() + LOCK_PATIENCE_SECONDS
    with (folder / ".lock").open("ab") as file:
        while True:
            try:
                _try_lock(file.fileno())
                break
            except (BlockingIOError, PermissionError):
                if time.monotonic() > deadline:
                    raise OSError(errno.EBUSY, "another copy of the game is holding it") from None
                time.sleep(0.002)
        yield


def fresh_name(label: str) -> str:
    """A file name that sorts by time, is legal on every platform, and that no other copy will pick."""
    legible = re.sub(r"\W+", "-", label)[-40:].strip("-")
    return f"{datetime.now():%Y-%m-%d-%H%M%S}-{legible}-{secrets.token_hex(3)}"


def newest_first(folder: Path, pattern: str) -> list[Path]:
    """The files that match, by when they were written. Another copy may be deleting them meanwhile."""
    dated = []
    with suppress(OSError):
        for path in folder.glob(pattern):
            with suppress(OSError):
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def cause(error: OSError) -> str:
    """The system's words for what went wrong, without its number."""
    return error.strerror or str(error)
