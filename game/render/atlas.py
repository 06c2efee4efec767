"""Packs every sprite and glyph into one texture, so that a whole layer can be drawn in one call."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from arcade.gl import Context

from components.units import COLOURS
from game.render.sheets import BLANK, Frame, Sprite, read_sheet, sheet_stamp, stored_size

MIN_WIDTH = 4048
"""In pixels. It is not a power of two, because such rows compete for a software rasteriser's CPU cache."""

MAX_SIDE = 3 * MIN_WIDTH
"""In pixels. It keeps a huge mod from using up video memory."""

SHRINK_STEP = 0.9
MIN_GAP = 24
"""Pixels. A thinner gap is not worth searching."""

LARGE_SHEET = 300_000
"""In pixels. A level does not wait for larger sheets, since few of them are needed in its first seconds."""

GLYPH_ROWS = 1024
"""The rows of pixels at the bottom of the texture that are reserved for glyphs."""


class ShelfPacker:
    """Packs rectangles from left to right, and starts a new row when one is full."""

    def __init__(self, width: int, top: int = 0) -> None:
        self.width = width
        self.x, self.y, self.bottom = 0, top, top

    def take(self, width: int, height: int) -> tuple[int, int]:
        """Reserve a rectangle, and return its top left corner."""
        if self.x + width > self.width:
            self.x, self.y = 0, self.bottom
        corner = self.x, self.y
        self.x += width
        self.bottom = max(self.bottom, self.y + height)
        return corner


class GapFillingPacker(ShelfPacker):
    """Also uses the space that is left under the shorter rectangles of a row. Give it the tallest first."""

    def __init__(self, width: int, top: int = 0) -> None:
        super().__init__(width, top)
        self._gaps: list[tuple[int, int, int, int]] = []

    def take(self, width: int, height: int) -> tuple[int, int]:
        for index, (x, y, across, down) in enumerate(self._gaps):
            if width <= across and height <= down:
                rest = (x + width, y, across - width, height), (x, y + height, across, down - height)
                self._gaps[index : index + 1] = [gap for gap in rest if min(gap[2:]) >= MIN_GAP]
                return x, y
        if self.x + width > self.width:
            self._gaps.append((self.x, self.y, self.width - self.x, self.bottom - self.y))
        x, y = super().take(width, height)
        if self.bottom - y - height >= MIN_GAP:
            self._gaps.append((x, y + height, width, self.bottom - y - height))
        return x, y


class AtlasLayout(NamedTuple):
    """The texture's width, the rows that the sprites use, and each sprite's rectangle."""

    width: int
    bottom: int
    places: dict[str, tuple[int, int, int, int]]


def lay_out(sizes: Mapping[str, tuple[int, int]], max_side: int) -> AtlasLayout:
    """Place every sprite. The texture grows down, then across, and only then are the sprites scaled down."""
    tallest_first = sorted(sizes, key=lambda name: (-sizes[name][1], name))
    width, shrink = min(MIN_WIDTH, max_side), 1.0
    while True:
        shelves, places = GapFillingPacker(width, top=4), {}
        for name in tallest_first:
            across, down = (max(3, int(side * shrink)) for side in sizes[name])
            places[name] = *shelves.take(across, down), across, down
        if shelves.bottom + GLYPH_ROWS <= max_side:
            return AtlasLayout(width, shelves.bottom, places)
        if width < max_side:
            width = min(width + MIN_WIDTH, max_side)
        else:
            shrink *= SHRINK_STEP


class Atlas:
    """The texture, and where each sprite is in it. Pictures are decoded in the background."""

    def __init__(self, ctx: Context, paths: Mapping[str, Path]) -> None:
        sizes = {name: stored_size(path) for name, path in paths.items()}
        width, self.glyph_top, self._places = lay_out(sizes, min(MAX_SIDE, ctx.info.MAX_TEXTURE_SIZE))
        self.texture = ctx.texture(
            (width, self.glyph_top + GLYPH_ROWS), wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE
        )
        self.texture.write(b"\xff" * 64, viewport=(0, 0, 4, 4))
        self.solid: Frame = (0, 0, 1, 1, 1, 1, 3, 3)
        """A white unit square whose pivot is its top left corner."""
        self._paths = paths
        self._names = set(paths)
        self._stamps = {name: sheet_stamp(path) for name, path in paths.items()}
        self._sprites: dict[str, Sprite] = {}
        reader = ThreadPoolExecutor(1)
        self._pending = {
            name: reader.submit(read_sheet, paths[name], self._places[name])
            for name in sorted(paths, key=self._pixels_of)
        }
        reader.shutdown(wait=False)

    def __getitem__(self, name: str) -> Sprite:
        """The sprite of this name.

        An unknown name, as from a replay whose mod is gone, gets a placeholder.
        """
        return self._sprites.get(name) or self._upload(name if self.has(name) else "effigy")

    def reuse_for(self, paths: Mapping[str, Path]) -> bool:
        """Offer only these sprites from now on. False, and no change, if any of them is new or altered."""
        if any(self._stamps.get(name) != sheet_stamp(path) for name, path in paths.items()):
            return False
        self._names = set(paths)
        return True

    def has(self, name: str) -> bool:
        """Whether there is a sprite of this name."""
        return name in self._names

    def coloured(self, name: str, colour: str) -> Sprite:
        """A sprite in a seat's colour."""
        return self[self.coloured_name(name, colour)]

    def coloured_name(self, name: str, colour: str) -> str:
        """The name of a sprite's variant in a seat's colour, or else of the plain sprite.

        A mod need not draw amber and ice, which then borrow red and blue.
        """
        stand_in = COLOURS[COLOURS.index(colour) % 2]
        return next(filter(self.has, (f"{name}_{colour}", name, f"{name}_{stand_in}")), name)

    def portrait(self, sprite: str, colour: str) -> str:
        """The name of a knight's portrait. One that has none of its own borrows the Lancer's."""
        return self._part_of(sprite, "portrait", colour) or f"portrait_{colour}"

    def held_weapon(self, sprite: str, colour: str) -> str:
        """The name of the weapon that a knight is drawn holding. By default that is the lance."""
        return self._part_of(sprite, "weapon", colour) or f"lance_{colour}"

    def _part_of(self, sprite: str, part: str, colour: str) -> str:
        name = self.coloured_name(f"{sprite}_{part}", colour)
        return name if self.has(name) else ""

    def phased(self, name: str, phase: int) -> Sprite:
        """A boss's sprite for a phase. A phase with no sprite of its own uses the previous phase's."""
        for number in range(phase, 1, -1):
            if self.has(f"{name}_phase_{number}"):
                return self[f"{name}_phase_{number}"]
        return self[name]

    def still(self, name: str) -> Frame:
        """A sprite's first frame."""
        return self[name].frames[0]

    def upload_decoded(self, *, wait: bool = False) -> None:
        """Upload the sprites that have been decoded. With `wait`, wait for all but the large sheets."""
        for name, reading in list(self._pending.items()):
            if reading.done() or (wait and self._pixels_of(name) < LARGE_SHEET):
                self._upload(name)

    def _pixels_of(self, name: str) -> int:
        _, _, width, height = self._places[name]
        return width * height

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
