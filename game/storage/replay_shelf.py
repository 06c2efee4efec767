"""The replays that the game keeps by itself."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

from game.errors import BadInputError
from game.formats.files import fresh_name, newest_first, write_atomically
from game.replay.archive import SUFFIX, read_stamp
from game.storage.notices import Notices

RECENT_KEPT = 10

Shelf = Literal["recent", "records", "saved"]


class ReplayShelf:
    """Only `recent` is ever thinned out."""

    def __init__(self, folder: Path, notices: Notices) -> None:
        self.folder = folder
        self._notices = notices

    def all(self) -> list[Path]:
        """Newest first."""
        return newest_first(self.folder, f"**/*{SUFFIX}")

    def keep(self, shelf: Shelf, level: str, replay: bytes) -> Path | None:
        """Where it was put, or None if it could not be."""
        path = self.folder / shelf / f"{fresh_name(level)}{SUFFIX}"
        with self._notices.saving(path):
            write_atomically(path, replay)
            if shelf == "recent":
                self._thin_out(sparing=path)
            return path
        return None

    def _thin_out(self, sparing: Path) -> None:
        ours = newest_first(sparing.parent, f"????-??-??-??????-*{SUFFIX}")
        for path in [path for path in ours if path != sparing][RECENT_KEPT - 1 :]:
            # One that is damaged or from a newer version is not ours to delete.
            with suppress(BadInputError, OSError):
                read_stamp(path)
                path.unlink()
