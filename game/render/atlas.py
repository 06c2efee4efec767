"""Every sprite and glyph in one texture, so that a whole layer is one draw."""

import math
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from arcade.gl import Context

from components.units import Vec
from game.render.sheets import Clip, Frame, read_sheet, stored_size

BLANK: Frame = (0, 0, 0, 0, 0, 0, 0, 0)
WIDTH = 4096
MOST_PIXELS = 20_000_000
"""Past this, every sprite is shrunk alike."""

GLYPH_ROWS = 768
"""Pixels at the bottom that are kept for glyphs."""

COMPASS = ("e", "se", "s", "se", "e", "ne", "n", "ne")


@dataclass(frozen=True, slots=True, kw_only=True)
class Sprite:
    """A sheet whose frames are in the atlas."""

    frames: tuple[Frame, ...]
    clips: dict[str, Clip]
    view: str
    size: Vec
    """Of a whole frame, in tiles."""

    def has(self, clip: str) -> bool:
        """Whether it has this clip, for any facing."""
        return clip in self.clips or f"{clip}_s" in self.clips

    def clip(self, name: str, point: str = "s") -> Clip:
        """The clip for a pose and a point of the compass, or else the idle one."""
        clips = self.clips
        if self.view == "compass" and (facing := clips.get(f"{name}_{point}")):
            return facing
        return clips.get(name) or clips.get(f"idle_{point}") or clips.get("idle") or Clip()

    def looping(self, seconds: float, name: str = "idle", point: str = "s") -> Frame:
        """The frame of a clip that repeats."""
        first, length, fps = self.clip(name, point)
        return self.frames[first + int(seconds * fps) % length]

    def once(self, progress: float, name: str = "idle", point: str = "s") -> Frame:
        """The frame of a clip that is this far through."""
        first, length, _ = self.clip(name, point)
        return self.frames[first + max(0, min(length - 1, int(progress * length)))]

    def turned(self, facing: Vec) -> tuple[str, float, float]:
        """How to face it that way: the point of the compass, the angle, and -1 to mirror or else 1."""
        if self.view == "front":
            return "s", 0.0, 1.0
        angle = math.atan2(facing[1], facing[0])
        if self.view == "top":
            return "s", angle, 1.0
        if self.view == "side":
            return "s", 0.0, -1.0 if facing[0] < 0 else 1.0
        eighth = round(angle * 4 / math.pi) % 8
        return COMPASS[eighth], 0.0, -1.0 if 3 <= eighth <= 5 else 1.0


class Shelves:
    """Hands out room in rows, left to right."""

    def __init__(self, width: int, top: int = 0) -> None:
        self.width = width
        self.x, self.y, self.bottom = 0, top, top

    def take(self, width: int, height: int) -> tuple[int, int]:
        """The corner of a free rectangle."""
        if self.x + width > self.width:
            self.x, self.y = 0, self.bottom
        corner = self.x, self.y
        self.x += width
        self.bottom = max(self.bottom, self.y + height)
        return corner


class Atlas:
    """The texture, and where each sprite is in it. Pictures are decoded in the background."""

    def __init__(self, ctx: Context, paths: Mapping[str, Path]) -> None:
        sizes = {name: stored_size(path) for name, path in paths.items()}
        shrink = min(1.0, math.sqrt(MOST_PIXELS / sum(width * height for width, height in sizes.values())))
        shelves = Shelves(WIDTH, top=4)
        self._places = {}
        for name in sorted(sizes, key=lambda name: (-sizes[name][1], name)):
            width, height = (max(3, int(side * shrink)) for side in sizes[name])
            self._places[name] = *shelves.take(width, height), width, height
        self.glyph_top = shelves.bottom
        self.texture = ctx.texture(
            (WIDTH, shelves.bottom + GLYPH_ROWS), wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE
        )
        self.texture.write(b"\xff" * 64, viewport=(0, 0, 4, 4))
        self.solid: Frame = (0, 0, 1, 1, 1, 1, 3, 3)
        """A white unit square whose pivot is its top left corner."""
        self._paths = paths
        self._sprites: dict[str, Sprite] = {}
        reader = ThreadPoolExecutor(1)
        self._pending = {
            name: reader.submit(read_sheet, paths[name], at) for name, at in self._places.items()
        }
        reader.shutdown(wait=False)

    def __getitem__(self, name: str) -> Sprite:
        """A sprite. A replay can name one from a mod that has gone, and shows a stand-in."""
        return self._sprites.get(name) or self._upload(name if self.has(name) else "effigy")

    def has(self, name: str) -> bool:
        """Whether there is a sprite of this name."""
        return name in self._paths

    def coloured(self, name: str, colour: str) -> Sprite:
        """A sprite in a seat's colour, where it comes in them."""
        return self[f"{name}_{colour}" if self.has(f"{name}_{colour}") else name]

    def phased(self, name: str, phase: int) -> Sprite:
        """A boss's sprite for a phase, or else for the latest one before it that has its own."""
        for number in range(phase, 1, -1):
            if self.has(f"{name}_phase_{number}"):
                return self[f"{name}_phase_{number}"]
        return self[name]

    def still(self, name: str) -> Frame:
        """A sprite's first frame."""
        return self[name].frames[0]

    def catch_up(self) -> None:
        """Take in what has been decoded, so that no sprite is met for the first time in a fight."""
        for name in [name for name, reading in self._pending.items() if reading.done()]:
            self._upload(name)

    def _upload(self, name: str) -> Sprite:
        if reading := self._pending.pop(name, None):
            place = self._places[name]
            try:
                sheet = read_sheet(self._paths[name], place) if reading.cancel() else reading.result()
            except (OSError, ValueError):
                # The file was checked a moment ago, so a modder is saving it: the sandbox will load it again.
                self._sprites[name] = Sprite(frames=(BLANK,), clips={}, view="front", size=(1, 1))
            else:
                self.texture.write(sheet.pixels, viewport=place)
                self._sprites[name] = Sprite(
                    frames=sheet.frames, clips=sheet.clips, view=sheet.view, size=sheet.size
                )
        return self._sprites[name]
