"""Notices when files are saved."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from game.content.folders import SOUND_SUFFIXES

LOOK_EVERY_SECONDS = 0.2
WATCHED = (".toml", ".png", *SOUND_SUFFIXES, ".tmx", ".tmj", ".tsx", ".tsj", ".json", ".tx", ".tj")


class Watcher:
    """Polls files' dates and sizes, which works the same on every platform and with every editor."""

    def __init__(self, folders: Iterable[Path]) -> None:
        self._folders = tuple(folders)
        self._seen = self._look()
        self._changed: set[str] = set()
        self._waited = 0.0

    def saved(self, seconds: float) -> list[Path]:
        """Return the files that were created, changed or deleted.

        They are reported once a whole poll finds no further change, because saving a file takes a moment.
        """
        self._waited += seconds
        if self._waited < LOOK_EVERY_SECONDS:
            return []
        self._waited = 0.0
        before, self._seen = self._seen, self._look()
        if before != self._seen:
            self._changed |= {path for path, _ in before.items() ^ self._seen.items()}
            return []
        changed, self._changed = self._changed, set()
        return sorted(map(Path, changed))

    def _look(self) -> dict[str, tuple[int, int]]:
        # Plain strings, since making a Path for each of a thousand files would cost a frame.
        stamps = {}
        for root in self._folders:
            with suppress(OSError):
                if root.is_file():  # A zipped mod.
                    stamps[str(root)] = root.stat().st_mtime_ns, root.stat().st_size
            for folder, inner, names in os.walk(root):
                inner[:] = [name for name in inner if not name.startswith(".")]
                for name in names:
                    if name.lower().endswith(WATCHED) and not name.startswith("."):
                        with suppress(OSError):
                            status = os.stat(path := f"{folder}{os.sep}{name}")  # noqa: PTH116
                            stamps[path] = status.st_mtime_ns, status.st_size
        return stamps
