"""Reads a sprite's picture and the description beside it."""

import math
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from PIL import Image

PLAIN_TILES = 1.1
"""The longer side of a picture that has no description."""

LARGEST_PLAIN, LARGEST_SHEET = 256, 2048
"""Pixels a side. A larger picture is shrunk."""

Frame = tuple[float, float, float, float, float, float, float, float]
"""Left, top, right and bottom about the pivot, and then the same in the atlas's pixels."""


class Clip(NamedTuple):
    """A run of frames."""

    first: int = 0
    length: int = 1
    fps: float = 1.0


@dataclass(frozen=True, slots=True, kw_only=True)
class Sheet:
    """One sprite, decoded."""

    pixels: bytes
    """Premultiplied RGBA, with a clear pixel all round."""
    frames: tuple[Frame, ...]
    clips: dict[str, Clip]
    view: str
    size: tuple[float, float]
    """Of a whole frame, in tiles."""


def stored_size(path: Path) -> tuple[int, int]:
    """The pixels that a sprite needs, border and all. Only the file's header is read."""
    largest = LARGEST_SHEET if path.with_suffix(".toml").is_file() else LARGEST_PLAIN
    with Image.open(path) as picture:
        shrink = min(1.0, largest / max(picture.size))
        return math.ceil(picture.width * shrink) + 2, math.ceil(picture.height * shrink) + 2


def read_sheet(path: Path, place: tuple[int, int, int, int]) -> Sheet:
    """Decode a sprite for its rectangle in the atlas. It needs no OpenGL, so any thread can do it."""
    with Image.open(path) as opened:
        picture = opened.convert("RGBA").convert("RGBa")
    description = path.with_suffix(".toml")
    plain = {"pixels_per_tile": max(picture.size) / PLAIN_TILES}
    told = tomllib.loads(description.read_text(encoding="utf-8-sig")) if description.is_file() else plain
    clips = {
        name: Clip(int(clip.get("first", 0)), int(clip.get("count", 1)), clip.get("fps", 12))
        for name, clip in told.get("clips", {}).items()
    }
    width, height = map(int, told.get("frame", picture.size))
    density = told.get("pixels_per_tile", 80)
    x, y, room_across, room_down = place
    across, down = (room_across - 2) / picture.width, (room_down - 2) / picture.height

    frames = []
    for index in range(max((clip.first + clip.length for clip in clips.values()), default=1)):
        row, column = divmod(index, max(1, picture.width // width))
        frame_x, frame_y = column * width, row * height
        # A clear margin would cost as much to draw as paint does.
        painted = picture.crop((frame_x, frame_y, frame_x + width, frame_y + height)).getbbox() or (
            1,
            1,
            1,
            1,
        )
        left, top, right, bottom = painted[0] - 0.5, painted[1] - 0.5, painted[2] + 0.5, painted[3] + 0.5
        frames.append(
            (
                (left - width / 2) / density,
                (top - height / 2) / density,
                (right - width / 2) / density,
                (bottom - height / 2) / density,
                x + 1 + (frame_x + left) * across,
                y + 1 + (frame_y + top) * down,
                x + 1 + (frame_x + right) * across,
                y + 1 + (frame_y + bottom) * down,
            )
        )
    bordered = picture.resize((room_across - 2, room_down - 2)).crop((-1, -1, room_across - 1, room_down - 1))
    size = width / density, height / density
    return Sheet(
        pixels=bordered.tobytes(),
        frames=tuple(frames),
        clips=clips,
        view=told.get("view", "front"),
        size=size,
    )
