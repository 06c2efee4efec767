"""Writing that survives a kill, a full disk and a second copy of the game."""

import errno
import os
import re
import secrets
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

LOCK_TIMEOUT_SECONDS = 3.0

if sys.platform == "win32":
    import msvcrt

    def _try_lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
else:
    import fcntl

    def _try_lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


def write_atomically(path: Path, data: bytes) -> None:
    """Leave either the whole new file or the old one, untouched. A symbolic link's target is written."""
    with _temporary_copy(path, data) as (temporary, target):
        temporary.replace(target)


def write_keeping_earlier(path: Path, data: bytes) -> Path | None:
    """Like `write_atomically`, but a file that is already there is renamed. Returns its new path."""
    with _temporary_copy(path, data) as (temporary, target):
        earlier = None
        if target.exists() and target.stat().st_size > 0:
            earlier = _rename_aside(target)
        try:
            temporary.replace(target)
        except OSError:
            if earlier:
                earlier.replace(target)
            raise
        return earlier


def check_replaceable(path: Path) -> None:
    """Raise OSError if the path is a folder, a pipe, a device or anything else but a regular file."""
    with suppress(FileNotFoundError):
        mode = path.stat().st_mode
        if stat.S_ISDIR(mode):
            raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
        if not stat.S_ISREG(mode):
            raise OSError(errno.EINVAL, "not a regular file, so it will not be replaced")


@contextmanager
def _temporary_copy(path: Path, data: bytes) -> Iterator[tuple[Path, Path]]:
    """A file that holds the data, safely on disk, and the path beside it that it is meant to replace."""
    check_replaceable(path)
    target = path.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    temporary = target.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        yield temporary, target
    finally:
        with suppress(OSError):
            temporary.unlink()


def _rename_aside(path: Path) -> Path:
    number = 1
    while True:
        # The stem is shortened so that the name stays within the 255 bytes that file systems allow.
        stem = os.fsencode(path.stem)[:200].decode(errors="ignore")
        aside = path.with_name(f"{stem}-earlier-{number}{path.suffix}")
        try:
            aside.touch(exist_ok=False)  # Claims the name, even against another copy of the game.
            break
        except FileExistsError:
            number += 1
    try:
        return path.replace(aside)
    except OSError:
        aside.unlink()
        raise


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other copies of the game out of a read, change and write. The lock dies with its process."""
    folder.mkdir(parents=True, exist_ok=True)
    deadline = time.monotonic() + LOCK_TIMEOUT_SECONDS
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
