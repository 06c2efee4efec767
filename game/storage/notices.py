"""What the player must be told about the stored files."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import Literal, NamedTuple

from game.formats.files import cause


class Notice(NamedTuple):
    """One message. Its kind is its key under `[notices]` in the words."""

    kind: Literal["damaged", "newer", "unreadable", "unsaved", "bad_option"]
    path: Path
    detail: str = ""
    """Where a damaged file went and why, the system's reason, or the options' names."""


class Notices:
    """Collects notices until a screen takes them. Only a failure to write is ever reported twice."""

    def __init__(self) -> None:
        self._waiting: list[Notice] = []
        self._given: set[Notice] = set()
        self._lock = Lock()
        """The thread that writes files adds notices too."""

    def add(self, notice: Notice) -> None:
        with self._lock:
            if notice not in self._waiting and (notice.kind == "unsaved" or notice not in self._given):
                self._waiting.append(notice)
                self._given.add(notice)

    def take(self) -> list[Notice]:
        with self._lock:
            taken, self._waiting = self._waiting, []
        return taken

    @contextmanager
    def retrying(self) -> Iterator[None]:
        """Do not report writes that fail inside this, since the player was told the first time."""
        earlier = len(self._waiting)
        yield
        self._waiting[earlier:] = [notice for notice in self._waiting[earlier:] if notice.kind != "unsaved"]

    @contextmanager
    def saving(self, path: Path) -> Iterator[None]:
        """Turn a failure to write into a notice, so that the game goes on."""
        try:
            yield
        except OSError as error:
            self.add(Notice("unsaved", path, cause(error)))
