"""Every sprite and glyph in one texture, so that a whole layer is one draw."""

import math
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from arcade.gl import Context

from game.render.sheets import BLANK, Frame, Sprite, read_sheet, stored_size

WIDTH = 4048
"""Not a power of two, whose rows would evict each other from a software rasteriser's cache."""

MOST_PIXELS = 20_000_000
"""Past this, every sprite is shrunk alike."""

GLYPH_ROWS = 1024
"""Pixels at the bottom that are kept for glyphs."""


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

    def catch_up(self, *, wait: bool = False) -> None:
        """Take in what has been decoded, or with `wait` everything, so that a fight meets no new sprite."""
        for name in [name for name, reading in self._pending.items() if wait or reading.done()]:
            self._upload(name)

    def _upload(self, name: str) -> Sprite:
        if reading := self._pending.pop(name, None):
            place = self._places[name]
            try:
                sprite, pixels = (
                    read_sheet(self._paths[name], place) if reading.cancel() else reading.result()
                )
            except (OSError, ValueError):
                # The file was checked a moment ago, so a modder is saving it: the sandbox will load it again.
                self._sprites[name] = Sprite(frames=(BLANK,), clips={}, view="front", size=(1, 1))
            else:
                self.texture.write(pixels, viewport=place)
                self._sprites[name] = sprite
        return self._sprites[name]
