"""Unpack a zipped mod into a temporary folder, where it is read like any other mod."""

import re
import shutil
import stat
import zlib
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.content import limits
from game.content.files import Source
from game.content.folders import is_hidden
from game.content.problems import ContentError, Problem, refusal
from game.content.scratch import scratch_folder

ENCRYPTED_FLAG, UTF8_FLAG = 0x1, 0x800
UNSAFE_NAME = re.compile(r"[. ]*|.*:.*|(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE | re.DOTALL)
"""A part of a path that some system takes for a parent folder, a drive or a device."""

_unpacked: dict[object, Path] = {}
"""Where each zip was unpacked, by its path and its files' checksums."""


def unpack(archive: Path) -> Path:
    """The folder that holds the zip's files. A zip that has not changed is unpacked only once."""
    Source(archive).admit(limits.ZIP_BYTES)
    try:
        with ZipFile(archive) as opened:
            members = _checked_members(archive, opened.infolist())
            key = (archive.resolve(), *((name, member.CRC) for name, member in members.items()))
            if key not in _unpacked:
                _unpacked[key] = _extract(opened, members)
    except (BadZipFile, EOFError, NotImplementedError, ValueError, zlib.error) as error:
        raise refusal(archive, f"is not a whole zip file ({error}); download or zip it again") from error
    except OSError as error:
        raise refusal(archive, f"cannot be unpacked: {error.strerror or error}") from error
    return _unpacked[key]


def _checked_members(archive: Path, members: list[ZipInfo]) -> dict[str, ZipInfo]:
    """The files to unpack, by path. `zipfile` never reads past a stated size, so the sizes can be trusted."""
    if len(members) > limits.ZIP_FILES:
        raise refusal(archive, f"holds more than the limit of {limits.ZIP_FILES} files")
    if sum(member.file_size for member in members) > limits.ZIP_BYTES:
        raise refusal(archive, f"unpacks to more than the limit of {limits.ZIP_BYTES // limits.MEGABYTE} MB")
    files: dict[str, ZipInfo] = {}
    for member in members:
        name = _name_of(member)
        parts = [part for part in name.split("/") if part not in ("", ".")]
        if name.startswith("/") or any(map(UNSAFE_NAME.fullmatch, parts)):
            cause = "has a path that leads outside the mod on some systems; rename it and zip the mod again"
        elif not parts or name.endswith("/") or any(map(is_hidden, parts)):
            continue
        elif len(parts) > limits.NESTING:
            cause = f"is nested deeper than the limit of {limits.NESTING}"
        elif "/".join(parts) in files:
            cause = "is in the zip twice; zip the mod again"
        elif not (cause := _why_unreadable(member)):
            files["/".join(parts)] = member
            continue
        raise ContentError([Problem(str(archive), name, cause)])
    return files


def _name_of(member: ZipInfo) -> str:
    """Return a member's path. PowerShell writes backslashes, and macOS writes UTF-8 without marking it."""
    name = member.filename
    if not member.flag_bits & UTF8_FLAG:
        utf8 = name.encode("cp437", "replace").decode("utf-8", "replace")
        name = name if "\N{REPLACEMENT CHARACTER}" in utf8 or "?" in utf8 else utf8
    return name.replace("\\", "/")


def _why_unreadable(member: ZipInfo) -> str:
    if stat.S_ISLNK(member.external_attr >> 16):
        return "is a symbolic link; put the file itself in the zip"
    if member.flag_bits & ENCRYPTED_FLAG:
        return "needs a password; zip the mod again without one"
    # `zipfile` inflates the other methods with no bound on memory.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return "uses an unusual compression method; zip the mod again with Deflate"
    if member.file_size > limits.MEDIA_BYTES:
        return f"is larger than the limit of {limits.MEDIA_BYTES // limits.MEGABYTE} MB"
    return ""


def _extract(opened: ZipFile, members: dict[str, ZipInfo]) -> Path:
    folder = scratch_folder()
    try:
        for name, member in members.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with opened.open(member) as packed, (folder / name).open("xb") as file:
                shutil.copyfileobj(packed, file)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    return folder
