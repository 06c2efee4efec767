"""Reads a sprite's picture and the description beside it."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from PIL import Image

PLAIN_TILES = 1.1
"""The longer side of a picture that has no description."""

LARGEST_PLAIN = 160
LARGEST_FRAME = 2048
"""Pixels. Larger frames are shrunk."""


class Clip(NamedTuple):
    """A run of frames."""

    first: int = 0
    length: int = 1
    fps: float = 1.0


class Cutout(NamedTuple):
    """The part of a frame that has paint on it, with a clear pixel all round."""

    pixels: bytes
    """Premultiplied RGBA."""
    width: int
    height: int
    box: tuple[float, float, float, float]
    """Left, top, right and bottom, in tiles from the pivot."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Sheet:
    """One sprite, decoded."""

    cutouts: list[Cutout]
    clips: dict[str, Clip]
    view: str
    size: tuple[float, float]
    """Of a whole frame, in tiles."""


def read_sheet(path: Path) -> Sheet:
    """Decode a sprite. It needs no OpenGL, so several can be read at once."""
    with Image.open(path) as opened:
        picture = opened.convert("RGBA").convert("RGBa")
    description = path.with_suffix(".toml")
    if not description.is_file():
        picture.thumbnail((LARGEST_PLAIN, LARGEST_PLAIN))
        return cut(picture, picture.size, max(picture.size) / PLAIN_TILES, "front", {})
    told = tomllib.loads(description.read_text(encoding="utf-8-sig"))
    clips = {
        name: Clip(int(clip.get("first", 0)), int(clip.get("count", 1)), clip.get("fps", 12))
        for name, clip in told.get("clips", {}).items()
    }
    width, height = told.get("frame", picture.size)
    density = told.get("pixels_per_tile", 80)
    return cut(picture, (int(width), int(height)), density, told.get("view", "front"), clips)


def cut(
    picture: Image.Image, frame: tuple[int, int], density: float, view: str, clips: dict[str, Clip]
) -> Sheet:
    """Split a picture into the frames that its clips use."""
    width, height = frame
    columns = max(1, picture.width // width)
    cutouts = []
    for index in range(max((clip.first + clip.length for clip in clips.values()), default=1)):
        left, top = index % columns * width, index // columns * height
        whole = picture.crop((left, top, left + width, top + height))
        whole.thumbnail((LARGEST_FRAME, LARGEST_FRAME))
        cutouts.append(trim(whole, density * whole.width / width))
    return Sheet(cutouts=cutouts, clips=clips, view=view, size=(width / density, height / density))


def trim(frame: Image.Image, density: float) -> Cutout:
    """Drop a frame's clear margin, which would cost as much to draw as paint does."""
    left, top, right, bottom = frame.getbbox() or (0, 0, 1, 1)
    kept = frame.crop((left - 1, top - 1, right + 1, bottom + 1))
    x, y = frame.width / 2, frame.height / 2
    edges = left - 0.5 - x, top - 0.5 - y, right + 0.5 - x, bottom + 0.5 - y
    box = edges[0] / density, edges[1] / density, edges[2] / density, edges[3] / density
    return Cutout(kept.tobytes(), kept.width, kept.height, box)
