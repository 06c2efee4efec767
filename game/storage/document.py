"""A versioned JSON file that is never overwritten unless it was understood."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import ValidationError

from game.formats.base import Stamp, Stored
from game.formats.files import cause, fresh_name, locked, write_atomically
from game.storage.notices import Notice, Notices

MAX_BYTES = 16 * 2**20


Body = TypeVar("Body", bound=Stored)


class NewerVersionError(Exception):
    """The file was written by a later release, so this one must leave it alone."""


@dataclass(frozen=True)
class Document(Generic[Body]):
    """One stored file. No method raises: a failure becomes a notice for the player."""

    path: Path
    format: str
    version: int
    body: type[Body]
    notices: Notices
    indent: int | None = 1
    """None writes one line, which is several times quicker, for a file that is written during play."""

    def read(self) -> Body | None:
        """The file's contents, or None if it has none that can be used."""
        try:
            try:
                return self._parse()
            except ValueError:
                with locked(self.path.parent):
                    return self._parse_or_set_aside()
        except NewerVersionError:
            self.notices.add(Notice("newer", self.path))
        except OSError as error:
            self.notices.add(Notice("unreadable", self.path, cause(error)))
        return None

    def update(
        self, change: Callable[[Body | None], Body | None], pause: Callable[[], None] = lambda: None
    ) -> bool:
        """Apply a change to what is on disk now, since another copy of the game may have written it.

        A change that returns None deletes the file. The result says whether the change was stored.
        `pause` is called between the slow steps.
        """
        with self.notices.saving(self.path), locked(self.path.parent):
            try:
                body = change(self._parse_or_set_aside())
            except NewerVersionError:
                self.notices.add(Notice("newer", self.path))
                return False
            if body is None:
                self.path.unlink(missing_ok=True)
                return True
            pause()
            whole = {"format": self.format, "version": self.version, **body.model_dump()}
            data = f"{json.dumps(whole, indent=self.indent)}\n".encode()
            pause()
            try:
                self._decode(data)  # Never replace a good file with one that could not be read back.
            except ValueError as error:
                self.report(error)
                return False
            write_atomically(self.path, data)
            return True
        return False

    def report(self, error: ValueError) -> None:
        """Tell the player that something was not saved because the format cannot hold it."""
        self.notices.add(Notice("unsaved", self.path, _fault(error)))

    def _parse(self) -> Body | None:
        try:
            with self.path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        except FileNotFoundError:
            return None
        return self._decode(data)

    def _decode(self, data: bytes) -> Body:
        if len(data) > MAX_BYTES:
            raise ValueError(f"larger than {MAX_BYTES >> 20} MB")
        try:
            whole = json.loads(data)
        except RecursionError:
            raise ValueError("nested too deeply") from None
        stamp = Stamp.model_validate(whole)
        if stamp.format != self.format:
            raise ValueError("another kind of file")
        if stamp.version > self.version:
            raise NewerVersionError
        del whole["format"], whole["version"]
        return self.body.model_validate(whole)

    def _parse_or_set_aside(self) -> Body | None:
        try:
            return self._parse()
        except ValueError as error:
            aside = self.path.with_name(f"{self.path.name}.{fresh_name('damaged')}")
            self.path.rename(aside)
            self.notices.add(Notice("damaged", self.path, f"{aside.name} ({_fault(error)})"))
            return None


def _fault(error: ValueError) -> str:
    """The first thing that is wrong with a file's contents, and where it is."""
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        return f"{'.'.join(map(str, first['loc']))}: {first['msg']}".removeprefix(": ")
    return str(error)
