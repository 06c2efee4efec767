"""A guest's copies of hosts' mods, which are kept apart from its own mods."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from game.content import ContentError, Library, load
from game.content.archives import unpack
from game.content.limits import MEGABYTE
from game.formats.files import cause, newest_first, write_atomically
from game.network.errors import NetworkError, ProtocolError
from game.network.fields import plain_text
from game.network.wire.messages import MAX_DOWNLOAD_BYTES, Download

MAX_KEPT_BYTES = 1024 * MEGABYTE
"""Past this, the downloads that were used longest ago are deleted."""


class Downloads:
    """One host's offer, on its way into a folder. Each zip is named by a hash that is worked out here."""

    def __init__(self, offer: Sequence[Download], folder: Path) -> None:
        if sum(each.size for each in offer) > 2 * MAX_DOWNLOAD_BYTES:
            raise ProtocolError("the mods are too large")
        self._offer, self._folder = offer, folder
        self._paths = {path.stem: path for path in newest_first(folder, "*.zip")}
        self.missing = [place for place, each in enumerate(offer) if not self._is_kept(each)]
        """The places in the offer of the zips that have yet to arrive."""
        self._total = sum(offer[place].size for place in self.missing)
        self._received = 0
        self._buffer = bytearray()

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        return self._received / self._total if self._total else 1.0

    def add(self, piece: bytes) -> None:
        """Take the next bytes of the missing zips, which come one after another."""
        self._received += len(piece)
        if self._received > self._total:
            raise ProtocolError("more was sent than was offered")
        self._buffer += piece
        while self.missing and len(self._buffer) >= (expected := self._offer[self.missing[0]]).size:
            self._keep(bytes(self._buffer[: expected.size]), expected)
            del self._buffer[: expected.size], self.missing[0]

    def load(self) -> Library:
        """The built-in content under the host's mods alone, checked as any mod is."""
        mods = [self._paths[each.sha256] for each in self._offer if not each.is_map]
        maps = [self._paths[each.sha256] for each in self._offer if each.is_map]
        self._delete_oldest({*mods, *maps})
        try:
            return load(mods, next((path for each in maps for path in unpack(each).glob("*.tmj")), None))
        except ContentError as error:
            first = str(error.problems[0])
            for each in self._offer:
                first = first.replace(str(self._paths[each.sha256]), each.name)
            raise NetworkError("bad_mods", problem=plain_text(first, 300)) from None

    def _is_kept(self, download: Download) -> bool:
        with suppress(OSError, KeyError):
            path = self._paths[download.sha256]
            if hashlib.sha256(path.read_bytes()).hexdigest() == download.sha256:
                path.touch()
                return True
        return False

    def _keep(self, data: bytes, expected: Download) -> None:
        digest = hashlib.sha256(data).hexdigest()
        if digest != expected.sha256:
            raise ProtocolError("a mod is not the one that was offered")
        self._paths[digest] = self._folder / f"{digest}.zip"
        try:
            write_atomically(self._paths[digest], data)
        except OSError as error:
            raise NetworkError("cannot_keep_mods", cause=cause(error)) from None

    def _delete_oldest(self, in_use: set[Path]) -> None:
        total = 0
        for path in newest_first(self._folder, "*.zip"):
            with suppress(OSError):
                total += path.stat().st_size
                if total > MAX_KEPT_BYTES and path not in in_use:
                    path.unlink()
