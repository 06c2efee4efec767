"""The host's mods, packed as zips for its guests to download."""

import hashlib
import io
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from game.content import Library
from game.content.folders import SUFFIXES
from game.content.limits import MEGABYTE
from game.content.mod_tree import ModTree
from game.formats.files import cause
from game.network.errors import NetworkError
from game.network.map_file import map_file_of
from game.network.wire.messages import MAX_DOWNLOAD_BYTES, MAX_DOWNLOADS, Download
from game.replay.map_files import pack_map, unpack_map

TILED_SUFFIXES = (".tsx", ".tsj", ".tx", ".tj")
"""Tilesets and templates, which maps refer to."""
SENT_SUFFIXES = {".json", *TILED_SUFFIXES, *(suffix for suffixes in SUFFIXES.values() for suffix in suffixes)}
ALREADY_COMPRESSED = (".png", ".ogg")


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
    if path := map_file_of(library):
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
