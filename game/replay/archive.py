"""The replay file: a zip of a stamp and gzipped parts, and the limits on what it may unpack to."""

import gzip
import io
import json
import os
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from game.content.limits import MEGABYTE
from game.errors import BadInputError
from game.formats.base import Stamp
from game.formats.files import cause, check_replaceable

FORMAT = "tidewick-replay"
FORMAT_VERSION = 1
SUFFIX = ".replay"
STAMP = "tidewick-replay.json"
"""The zip's first entry. Its name is at a fixed offset, so even a cut-off file can be told as a replay."""

MAX_FILE_BYTES = 512 * MEGABYTE
MAX_PART_BYTES = 32 * MEGABYTE
MAX_UNPACKED_BYTES = 4096 * MEGABYTE

_FIRST_NAME_AT = 30
"""The length of a zip entry's fixed header, which its name follows."""
_GZIP_WINDOW = 31
"""Tells zlib to expect a gzip header."""
_ZIP_ERRORS = (zipfile.BadZipFile, EOFError, KeyError, ValueError, RuntimeError, OverflowError)


def pack_part(data: bytes) -> bytes:
    # Large parts come from bullet storms, which arrive faster than the usual level can compress them.
    return gzip.compress(data, compresslevel=6 if len(data) < MEGABYTE else 1, mtime=0)


def pack_archive(parts: Mapping[str, bytes]) -> bytes:
    """The bytes of the whole file, from parts that are already compressed."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(zipfile.ZipInfo(STAMP), json.dumps({"format": FORMAT, "version": FORMAT_VERSION}))
        for name, packed in parts.items():
            archive.writestr(zipfile.ZipInfo(name), packed)
    return buffer.getvalue()


class Archive:
    """A replay's parts, each unpacked when it is asked for.

    With `preload` the whole file is read at once, so that it can be played even if it is then deleted.
    """

    def __init__(self, path: Path, *, preload: bool = True) -> None:
        self.path = path
        self._parts: dict[str, bytes] | None = None
        if not preload:
            return
        with _opened(path) as archive:
            self._parts = {name: archive.read(name) for name in archive.namelist() if name != STAMP}
        sizes = [_unpacked_size(packed) for packed in self._parts.values()]
        if max(sizes, default=0) > MAX_PART_BYTES or sum(sizes) > MAX_UNPACKED_BYTES:
            raise _too_large(path)

    def part(self, name: str) -> bytes:
        with self.reading(name):
            packed, unpacker = self._packed(name), zlib.decompressobj(_GZIP_WINDOW)
            data = unpacker.decompress(packed, _unpacked_size(packed) + 1)
            if not unpacker.eof:
                raise ValueError("it is not the size that it claims")
            return data

    def _packed(self, name: str) -> bytes:
        if self._parts is not None:
            return self._parts[name]
        with _opened(self.path) as archive:
            packed = archive.read(name)
        if _unpacked_size(packed) > MAX_PART_BYTES:
            raise _too_large(self.path)
        return packed

    @contextmanager
    def reading(self, name: str) -> Iterator[None]:
        """Report whatever a malformed part makes its decoder raise as damage to the file."""
        try:
            yield
        except (
            ValueError,
            LookupError,
            TypeError,
            AttributeError,
            ArithmeticError,
            RecursionError,
            zlib.error,
        ) as error:
            raise BadInputError(
                f"{self.path}: the replay is damaged: its part {name} is unreadable"
            ) from error


def read_stamp(path: Path) -> Stamp:
    """Raises unless the file is a replay in a version that this release reads."""
    with _opened(path) as archive:
        return Stamp.model_validate_json(archive.read(STAMP))


def check_destination(path: Path) -> None:
    """Refuse, before the run is played, a place that its replay could not or should not be written to."""
    try:
        if path.is_dir():
            raise BadInputError(f"{path}: this is a folder; name a file for the replay")
        check_replaceable(path)
        if path.exists() and path.stat().st_size > 0:
            try:
                read_stamp(path)
            except BadInputError as error:
                raise BadInputError(f"{error}, so it will not be overwritten") from None
        folder = next(parent for parent in path.absolute().parents if parent.exists())
        if not (folder.is_dir() and os.access(folder, os.W_OK)):
            raise BadInputError(f"{path}: cannot write in {folder}")
    except OSError as error:
        raise BadInputError(f"{path}: {cause(error)}") from None


@contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise BadInputError(
                f"{path}: larger than the {MAX_FILE_BYTES // MEGABYTE} MB that a replay may be"
            )
        if not path.is_file():
            raise BadInputError(f"{path}: not a Tidewick replay")
        file = path.open("rb")
    except OSError as error:
        raise BadInputError(f"{path}: {cause(error)}") from None
    with file:
        if file.read(_FIRST_NAME_AT + len(STAMP))[_FIRST_NAME_AT:] != STAMP.encode():
            raise BadInputError(f"{path}: not a Tidewick replay")
        try:
            with zipfile.ZipFile(file) as archive:
                _check_entries(path, archive)
                yield archive
        except (OSError, *_ZIP_ERRORS):
            raise BadInputError(f"{path}: the replay is cut off or damaged") from None


def _check_entries(path: Path, archive: zipfile.ZipFile) -> None:
    entries = archive.infolist()
    if sum(entry.file_size for entry in entries) > MAX_FILE_BYTES:
        raise _too_large(path)
    if archive.getinfo(STAMP).compress_type != zipfile.ZIP_STORED:
        raise ValueError("the stamp is compressed")
    stamp = Stamp.model_validate_json(archive.read(STAMP))
    if stamp.format != FORMAT:
        raise BadInputError(f"{path}: not a Tidewick replay")
    if stamp.version > FORMAT_VERSION:
        raise BadInputError(
            f"{path}: made by a newer Tidewick (format {stamp.version}; this one reads {FORMAT_VERSION})"
        )
    if any(entry.compress_type != zipfile.ZIP_STORED for entry in entries):
        raise ValueError("an entry is compressed twice")


def _unpacked_size(packed: bytes) -> int:
    """The size that gzip's last four bytes claim. `Archive.part` never unpacks more than that."""
    return int.from_bytes(packed[-4:], "little")


def _too_large(path: Path) -> BadInputError:
    return BadInputError(
        f"{path}: the replay unpacks past the limit of {MAX_PART_BYTES // MEGABYTE} MB a part "
        f"or {MAX_UNPACKED_BYTES // MEGABYTE} MB in all"
    )
