"""Decode a tile layer, whole or in chunks, into one grid of tile ids."""

import base64
import zlib

import numpy as np
from backports import zstd
from numpy.typing import NDArray

from game.content import limits
from game.content.files import Table

WITHOUT_FLIPS = 0x0FFFFFFF
"""A tile id's top four bits say how it is flipped."""
ZLIB_OR_GZIP = zlib.MAX_WBITS | 32
CHUNK_SLACK = 128
"""Chunks are aligned, so they overhang the tiles that were drawn."""


class MapError(ValueError):
    """A map that cannot be read any further. The message leaves the file to the caller."""


def check_size(width: int, height: int, slack: int = 0) -> None:
    """Refuse a map that is too large."""
    if max(width, height) > limits.MAP_SIDE + slack:
        side = limits.MAP_SIDE
        raise MapError(f"is {width} by {height} tiles, over the limit of {side} by {side}")


def read_cells(layer: Table) -> tuple[NDArray[np.uint32], int, int]:
    """The ids by [row, column], and the column and row of the first."""
    endless = "chunks" in layer
    chunks = layer["chunks"] if endless else [{**layer, "x": 0, "y": 0}]
    if not any(chunk.get("data") for chunk in chunks):
        raise MapError("its terrain layer is empty")
    boxes = [[int(chunk[key]) for key in ("x", "y", "width", "height")] for chunk in chunks]
    left, top = min(box[0] for box in boxes), min(box[1] for box in boxes)
    right, bottom = max(box[0] + box[2] for box in boxes), max(box[1] + box[3] for box in boxes)
    check_size(right - left, bottom - top, CHUNK_SLACK if endless else 0)
    if any(min(box[2:]) < 1 for box in boxes) or sum(box[2] * box[3] for box in boxes) > (
        (right - left) * (bottom - top)
    ):
        raise MapError("its terrain layer has a size or chunks that make no sense")
    grid = np.zeros((bottom - top, right - left), np.uint32)
    for chunk, (x, y, width, height) in zip(chunks, boxes, strict=True):
        cells = _decode(chunk["data"], layer, width * height)
        grid[y - top : y - top + height, x - left : x - left + width] = cells.reshape(height, width)
    return grid & np.uint32(WITHOUT_FLIPS), left, top


def _decode(data: str | list[int], layer: Table, count: int) -> NDArray[np.uint32]:
    try:
        if isinstance(data, list):
            cells = np.array(data[: count + 1], np.uint32)
        elif layer.get("encoding") == "base64":
            packed = _inflate(base64.b64decode(data), layer.get("compression", ""), 4 * (count + 1))
            cells = np.frombuffer(packed, "<u4")
        else:
            cells = np.array(data.strip().rstrip(",").split(",", count + 1)[: count + 1], np.uint32)
    except (ValueError, OverflowError, zlib.error, zstd.ZstdError) as error:
        raise MapError(f"its terrain layer's data is damaged: {str(error)[:100]}") from error
    if cells.shape != (count,):
        more = "more" if cells.size > count else "fewer"
        raise MapError(f"its terrain layer holds {more} than the {count} cells that its size calls for")
    return cells


def _inflate(packed: bytes, compression: str, max_bytes: int) -> bytes:
    match compression:
        case "":
            return packed
        case "zlib" | "gzip":
            return zlib.decompressobj(ZLIB_OR_GZIP).decompress(packed, max_bytes)
        case "zstd":
            return zstd.ZstdDecompressor().decompress(packed, max_bytes)
    raise ValueError(f"unknown compression {compression}")
