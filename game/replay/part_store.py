"""Holds the finished parts of a recording, so that a long run does not fill the memory."""

import os
import weakref
from contextlib import suppress
from tempfile import TemporaryFile
from typing import IO

MAX_BYTES_IN_MEMORY = 2**19


class PartStore:
    """Parts by name. The first few stay in memory, and the rest go to a temporary file if they can."""

    def __init__(self) -> None:
        self.bytes_in_memory = 0
        self._parts: dict[str, bytes | range] = {}
        """Each part, or where it is in the file."""
        self._file: IO[bytes] | None = None

    def __setitem__(self, name: str, part: bytes) -> None:
        if self.bytes_in_memory + len(part) > MAX_BYTES_IN_MEMORY:
            with suppress(OSError):
                file = self._opened()
                start = file.seek(0, os.SEEK_END)
                if file.write(part) == len(part):
                    self._parts[name] = range(start, start + len(part))
                    return
        self._parts[name] = part
        self.bytes_in_memory += len(part)

    def __getitem__(self, name: str) -> bytes:
        part = self._parts[name]
        if isinstance(part, bytes):
            return part
        self._opened().seek(part.start)
        return self._opened().read(len(part))

    def all(self) -> dict[str, bytes]:
        """Every part, in the order in which they were added."""
        return {name: self[name] for name in self._parts}

    def _opened(self) -> IO[bytes]:
        if self._file is None:
            self._file = TemporaryFile(buffering=0)  # noqa: SIM115
            weakref.finalize(self, self._file.close)
        return self._file
