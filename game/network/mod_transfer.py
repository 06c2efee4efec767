"""The host's mods as zips, and a guest's copies of them, which are kept apart from its own mods."""

import hashlib
import io
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from game.content import ContentError, Library, load
from game.content.archives import unpack
from game.content.folders import SUFFIXES
from game.content.limits import MEGABYTE
from game.content.mod_tree import ModTree
from game.formats.files import cause, newest_first, write_atomically
from game.network.errors import NetworkError, ProtocolError
from game.network.fields import plain_text
from game.network.wire.messages import MAX_DOWNLOAD_BYTES, MAX_DOWNLOADS, Download
from game.replay.map_files import pack_map, unpack_map

TILED_SUFFIXES = (".tsx", ".tsj", ".tx", ".tj")
"""Tilesets and templates, which maps refer to."""
SENT_SUFFIXES = {".json", *TILED_SUFFIXES, *(suffix for suffixes in SUFFIXES.values() for suffix in suffixes)}
ALREADY_COMPRESSED = (".png", ".ogg")
MAX_KEPT_BYTES = 1024 * MEGABYTE
"""Past this, the downloads that were used longest ago are deleted."""


def loose_map(library: Library) -> Path | None:
    """The map that the library was given as a file, if there is one."""
    source = library.level_source
    return Path(source) if source and Path(source).is_absolute() else None


def pack_content(library: Library) -> list[tuple[Download, bytes]]:
    """What a guest needs to load the same content. Files that the game would not read stay here."""
    try:
        files = [_content_files(mod) for mod in library.mods]
        total = sum(path.stat().st_size for each in files for path in each.values())
        if total > MAX_DOWNLOAD_BYTES or len(files) >= MAX_DOWNLOADS:
            raise NetworkError(
                "mods_too_large", limit=MAX_DOWNLOAD_BYTES // MEGABYTE, count=MAX_DOWNLOADS - 1
            )
        packed = [
            _zipped(mod.absolute().name, {name: path.read_bytes() for name, path in each.items()})
            for mod, each in zip(library.mods, files, strict=True)
        ]
    except OSError as error:
        raise NetworkError("cannot_send_mods", cause=cause(error)) from None
    if path := loose_map(library):
        packed.append(_zipped(path.name, unpack_map(pack_map(path), path.stem), is_map=True))
    return packed


def _content_files(mod: Path) -> dict[str, Path]:
    tree = ModTree(mod)
    paths = [*tree.singles.values(), *(path for paths in tree.folders.values() for path in paths)]
    paths = [path for path in paths if path.suffix.lower() in SENT_SUFFIXES]
    paths += [path for path in tree.elsewhere if path.suffix.lower() in TILED_SUFFIXES]
    return {path.relative_to(tree.root).as_posix(): path for path in paths}


def _zipped(name: str, files: Mapping[str, bytes], *, is_map: bool = False) -> tuple[Download, bytes]:
    """The same files always make the same zip, so a guest need not fetch them twice."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for path, data in sorted(files.items() or [("archetypes/_empty.txt", b"")]):
            method = ZIP_STORED if path.lower().endswith(ALREADY_COMPRESSED) else ZIP_DEFLATED
            archive.writestr(ZipInfo(path), data, method, compresslevel=1)
    data = buffer.getvalue()
    return Download(name=name, size=len(data), sha256=hashlib.sha256(data).hexdigest(), is_map=is_map), data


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
