"""A sprite's frames and clips, read from its picture and the description beside it."""

import math
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from struct import Struct
from typing import NamedTuple

from PIL import Image

from components.units import Vec
from game.content import media
from game.content.files import stamp
from game.content.pictures import read_picture

PLAIN_TILES = 1.1
"""The length in tiles of the longer side of a picture that has no TOML file."""

MAX_PLAIN_SIDE, MAX_SHEET_SIDE = 256, 2048
"""Pixels a side. A larger picture is shrunk."""

PNG_HEADER = Struct(">16xII")
"""Every PNG begins with 16 fixed bytes, and then its width and its height."""

Frame = tuple[float, float, float, float, float, float, float, float]
"""Left, top, right and bottom in tiles from the pivot, and then the same four in the atlas's pixels."""

BLANK: Frame = (0, 0, 0, 0, 0, 0, 0, 0)
COMPASS = ("e", "se", "s", "se", "e", "ne", "n", "ne")

_read_ahead: dict[Path, Future[Image.Image]] = {}
"""The pictures that were asked for early. Each is given out once."""


class AnimationClip(NamedTuple):
    """A run of frames."""

    first: int = 0
    length: int = 1
    fps: float = 1.0


@dataclass(frozen=True, slots=True, kw_only=True)
class Sprite:
    """A sheet's frames, as they lie in the atlas."""

    frames: tuple[Frame, ...]
    clips: dict[str, AnimationClip]
    view: str
    size: Vec
    """The size of a whole frame, in tiles."""

    def has(self, clip: str) -> bool:
        """Whether it has this clip, for any facing."""
        return clip in self.clips or f"{clip}_s" in self.clips

    def clip(self, name: str, point: str = "s") -> AnimationClip:
        """The clip for a pose and a point of the compass, or else the idle one."""
        clips = self.clips
        if self.view == "compass" and (facing := clips.get(f"{name}_{point}")):
            return facing
        return clips.get(name) or clips.get(f"idle_{point}") or clips.get("idle") or AnimationClip()

    def looping(self, seconds: float, name: str = "idle", point: str = "s") -> Frame:
        """The frame of a clip that repeats."""
        first, length, fps = self.clip(name, point)
        return self.frames[first + int(seconds * fps) % length]

    def once(self, progress: float, name: str = "idle", point: str = "s") -> Frame:
        """The frame of a clip that is this far through."""
        first, length, _ = self.clip(name, point)
        return self.frames[first + max(0, min(length - 1, int(progress * length)))]

    def turned(self, facing: Vec) -> tuple[str, float, float]:
        """How to show it facing a direction: the compass point, the angle, and -1 to mirror it or else 1."""
        if self.view == "front":
            return "s", 0.0, 1.0
        angle = math.atan2(facing[1], facing[0])
        if self.view == "top":
            return "s", angle, 1.0
        if self.view == "side":
            return "s", 0.0, -1.0 if facing[0] < 0 else 1.0
        eighth = round(angle * 4 / math.pi) % 8
        return COMPASS[eighth], 0.0, -1.0 if 3 <= eighth <= 5 else 1.0


def stored_size(path: Path, max_plain_side: int = MAX_PLAIN_SIDE) -> tuple[int, int]:
    """The pixels that a sprite needs, border and all. Only the file's header is read."""
    with path.open("rb") as file:  # Pillow takes ten times as long, and a start reads hundreds.
        width, height = PNG_HEADER.unpack(file.read(PNG_HEADER.size))
    longer = max(width, height)
    largest = MAX_SHEET_SIDE if longer > max_plain_side and media.sheet_path(path) else max_plain_side
    shrink = min(1.0, largest / longer)
    return math.ceil(width * shrink) + 2, math.ceil(height * shrink) + 2


def sheet_stamp(path: Path) -> object:
    """Something that changes whenever a sprite's picture or description does."""
    try:
        return [(each, stamp(each)) for each in (path, media.sheet_path(path)) if each]
    except OSError:
        return object()  # It is being saved, so it equals no other stamp.


def read_ahead(paths: Iterable[Path]) -> None:
    """Decode pictures on another thread, for sprites that will certainly be read in a moment."""
    reader = ThreadPoolExecutor(1, "picture reader")
    _read_ahead.update({path: reader.submit(read_picture, path) for path in paths})
    reader.shutdown(wait=False)


def read_sheet(path: Path, place: tuple[int, int, int, int]) -> tuple[Sprite, bytes]:
    """Read a sprite for its rectangle in the atlas. The pixels are premultiplied and have a clear border.

    It needs no OpenGL, so any thread can do it.
    """
    sprite, picture = _read_fitted(path, place)
    return sprite, picture.crop((-1, -1, picture.width + 1, picture.height + 1)).convert("RGBa").tobytes()


def _read_fitted(path: Path, place: tuple[int, int, int, int]) -> tuple[Sprite, Image.Image]:
    """A sprite, and its picture at the size of its rectangle less the border. It is not premultiplied."""
    early = _read_ahead.pop(path, None)
    picture = early.result() if early and not early.cancel() else read_picture(path)
    sheet = sheet_of(path, picture.size)
    clips = {name: AnimationClip(clip.first, clip.count, clip.fps) for name, clip in sheet.clips.items()}
    (width, height), density = sheet.frame or picture.size, sheet.pixels_per_tile
    x, y, room_across, room_down = place
    inner = room_across - 2, room_down - 2
    across, down = inner[0] / picture.width, inner[1] / picture.height

    frames, pivot_y = [], height / 2 + sheet.pivot_drop
    for index in range(max((clip.first + clip.length for clip in clips.values()), default=1)):
        row, column = divmod(index, max(1, picture.width // width))
        frame_x, frame_y = column * width, row * height
        # Trim the transparent margin, which costs as much to draw as any other pixels.
        painted = picture.crop((frame_x, frame_y, frame_x + width, frame_y + height)).getbbox()
        box = painted or (1, 1, 1, 1)
        left, top, right, bottom = box[0] - 0.5, box[1] - 0.5, box[2] + 0.5, box[3] + 0.5
        frames.append(
            (
                (left - width / 2) / density,
                (top - pivot_y) / density,
                (right - width / 2) / density,
                (bottom - pivot_y) / density,
                x + 1 + (frame_x + left) * across,
                y + 1 + (frame_y + top) * down,
                x + 1 + (frame_x + right) * across,
                y + 1 + (frame_y + bottom) * down,
            )
        )
    fitted = picture if picture.size == inner else picture.resize(inner)
    size = width / density, height / density
    sprite = Sprite(frames=tuple(frames), clips=clips, view=sheet.view, size=size)
    return sprite, fitted


def read_frames(path: Path, size: tuple[int, int]) -> tuple[Sprite, list[Image.Image]]:
    """Like `read_sheet`, but each frame is cut out, without its margins, as a picture of its own."""
    sprite, sheet = _read_fitted(path, (-1, -1, *size))
    frames, pictures = [], []
    for frame in sprite.frames:
        # Filtering reads half a pixel beyond the source.
        left, top = (math.floor(edge - 0.5) for edge in frame[4:6])
        right, bottom = (math.ceil(edge + 0.5) for edge in frame[6:])
        pictures.append(sheet.crop((left, top, right, bottom)).convert("RGBa"))
        frames.append(moved(frame, -left, -top))
    return replace(sprite, frames=tuple(frames)), pictures


def moved(frame: Frame, x: float, y: float, across: float = 1.0, down: float = 1.0) -> Frame:
    """A frame whose source has been scaled, and then moved by some pixels."""
    left, top, right, bottom = frame[4:]
    return *frame[:4], x + left * across, y + top * down, x + right * across, y + bottom * down


def sheet_of(path: Path, size: tuple[int, int]) -> media.Sheet:
    """What the file beside a picture says of it. The Library has checked that, so it is only read here."""
    description = media.sheet_path(path)
    if description is None:
        return media.Sheet(pixels_per_tile=max(size) / PLAIN_TILES)
    return media.read_sheet_file(description)
