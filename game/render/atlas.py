"""Every sprite and glyph in one texture, so that a whole layer is one draw."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from arcade.gl import Context

from components.units import Vec
from game.render.sheets import Clip, Cutout, Sheet

Frame = tuple[float, float, float, float, float, float, float, float]
"""Left, top, right and bottom about the pivot, and then the same in the atlas's pixels."""

BLANK: Frame = (0, 0, 0, 0, 0, 0, 0, 0)
NARROWEST = 4096
GLYPH_ROWS = 768
"""Pixels at the bottom that are kept for glyphs."""

COMPASS = ("e", "se", "s", "se", "e", "ne", "n", "ne")
SOLID = Cutout(b"\xff" * 64, 4, 4, (0.0, 0.0, 1.0, 1.0))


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
    """The texture, and where each sprite is in it."""

    def __init__(self, ctx: Context, sheets: Mapping[str, Sheet]) -> None:
        cutouts = [SOLID, *(cutout for sheet in sheets.values() for cutout in sheet.cutouts)]
        cutouts.sort(key=lambda cutout: -cutout.height)
        area = sum(cutout.width * cutout.height for cutout in cutouts)
        shelves = Shelves(min(max(NARROWEST, math.isqrt(area)), ctx.info.MAX_TEXTURE_SIZE))
        corners = [shelves.take(cutout.width, cutout.height) for cutout in cutouts]
        self.glyph_top = shelves.bottom
        self.texture = ctx.texture(
            (shelves.width, shelves.bottom + GLYPH_ROWS), wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE
        )
        frames = {id(cutout): self.put(cutout, *at) for cutout, at in zip(cutouts, corners, strict=True)}
        self.solid = frames[id(SOLID)]
        """A white unit square whose pivot is its top left corner."""
        self.sprites = {
            name: Sprite(
                frames=tuple(frames[id(cutout)] for cutout in sheet.cutouts),
                clips=sheet.clips,
                view=sheet.view,
                size=sheet.size,
            )
            for name, sheet in sheets.items()
        }

    def __getitem__(self, name: str) -> Sprite:
        """A sprite. A replay can name one from a mod that has gone, and shows a spark in its place."""
        return self.sprites.get(name) or self.sprites["spark"]

    def coloured(self, name: str, colour: str) -> Sprite:
        """A sprite in a seat's colour, where it comes in them."""
        return self.sprites.get(f"{name}_{colour}") or self[name]

    def still(self, name: str) -> Frame:
        """A sprite's first frame."""
        return self[name].frames[0]

    def put(self, cutout: Cutout, x: int, y: int) -> Frame:
        """Copy pixels in at this corner."""
        self.texture.write(cutout.pixels, viewport=(x, y, cutout.width, cutout.height))
        return (*cutout.box, x + 0.5, y + 0.5, x + cutout.width - 0.5, y + cutout.height - 0.5)
