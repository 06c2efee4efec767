"""The replays that the game keeps by itself."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

from game.errors import BadInputError
from game.formats.files import fresh_name, newest_first, write_atomically
from game.replay.archive import SUFFIX, read_stamp
from game.storage.notices import Notices

MAX_RECENT = 10

Subfolder = Literal["recent", "records", "saved"]


class KeptReplays:
    """Only those in `recent` are ever deleted, oldest first."""

    def __init__(self, folder: Path, notices: Notices) -> None:
        self.folder = folder
        self._notices = notices

    def all(self) -> list[Path]:
        """Newest first."""
        return newest_first(self.folder, f"**/*{SUFFIX}")

    def keep(self, subfolder: Subfolder, level: str, replay: bytes) -> Path | None:
        """Where it was put, or None if it could not be."""
        path = self.folder / subfolder / f"{fresh_name(level)}{SUFFIX}"
        with self._notices.saving(path):
            write_atomically(path, replay)
            if subfolder == "recent":
                self._delete_oldest(newest=path)
            return path
        return None

    def _delete_oldest(self, newest: Path) -> None:
        ours = newest_first(newest.parent, f"????-??-??-??????-*{SUFFIX}")
        for path in [path for path in ours if path != newest][MAX_RECENT - 1 :]:
            # One that is damaged or from a newer version is not ours to delete.
            with suppress(BadInputError, OSError):
                read_stamp(path)
                path.unlink()
