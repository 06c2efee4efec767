"""Packs every sprite and glyph into one texture, so that a whole layer can be drawn in one call."""

import math
from collections.abc import Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from importlib.resources import files
from pathlib import Path

from arcade.gl import Context, Texture2D
from PIL import Image
from pyglet import gl

from components.units import COLOURS
from game.render.packing import ColumnPacker, Place, place_all
from game.render.shaders import unit
from game.render.sheets import BLANK, Frame, Sprite, moved, read_frames, read_sheet, sheet_stamp, stored_size

COLUMN_WIDTH = 4048
"""In pixels. It is not a power of two, because such rows compete for a software rasteriser's CPU cache."""

MAX_SIDE = 3 * COLUMN_WIDTH
"""In pixels. It keeps a huge mod from using up video memory."""

GLYPH_TOP, GLYPH_ROWS = 4, 1024
"""The rows of pixels in the first column that are reserved for glyphs."""

BOSS_ROWS = 1000
"""Room for a boss, since growing the texture in the middle of a fight would cause a hitch."""

SPARE_ROWS = BOSS_ROWS + 4200
"""Room for a boss, six knights and first person. To grow later takes memory for two textures at once."""

LARGE_SHEET = 300_000
"""In pixels. A level does not wait for larger sheets, since few of them are needed in its first seconds."""

HUGE_SHEET = 750_000
"""In pixels. In practice, a boss."""

UPLOAD_PIXELS = 500_000
"""About how much a frame uploads of the sheets that are loaded on demand. More would cause a hitch."""

FIRST_PERSON_PREFIX = "first_person_"
"""It begins the names of the sprites that only the first-person view draws."""

STORY_PREFIX = "story_"
"""It begins the names of the stories' pictures, which `Illustration` loads outside the atlas."""

BUILT_IN = Path(str(files("assets") / "sprites"))

Decoded = tuple[Sprite, bytes | list[Image.Image]]
"""A sprite with the pixels of its whole sheet, or with a picture of each frame."""

MISSING = Sprite(frames=(BLANK,), clips={}, view="front", size=(1, 1))


def is_loaded_on_demand(name: str, size: tuple[int, int]) -> bool:
    """Whether a sheet is a boss's, a knight's in one colour, for first person or for a story."""
    pixels = size[0] * size[1]
    if name.startswith((FIRST_PERSON_PREFIX, STORY_PREFIX)):
        return True
    return pixels > HUGE_SHEET or (pixels > LARGE_SHEET / 2 and name.rpartition("_")[2] in COLOURS)


def lay_out(sizes: Mapping[str, tuple[int, int]], max_side: int) -> tuple[ColumnPacker, dict[str, Place]]:
    """Place these sprites. They are scaled down only if the largest texture cannot hold them."""
    names = sorted(sizes)
    empty = ColumnPacker(COLUMN_WIDTH, max_side, top=GLYPH_TOP + GLYPH_ROWS)
    packer, places = place_all(empty, [sizes[name] for name in names])
    packer.end_rows()
    return packer, dict(zip(names, places, strict=False))


class Atlas:
    """The texture, and where each sprite is in it. Pictures are decoded in the background."""

    def __init__(self, ctx: Context, paths: Mapping[str, Path]) -> None:
        self._ctx, self._paths = ctx, paths
        self._max_side = min(MAX_SIDE, ctx.info.MAX_TEXTURE_SIZE)
        self._sizes = {name: stored_size(path) for name, path in paths.items()}
        common = {name: size for name, size in self._sizes.items() if not is_loaded_on_demand(name, size)}
        self._packer, self._places = lay_out(common, self._max_side)
        """The common sheets have their places from the start. The rest are placed as they arrive."""
        self._common_packer = self._packer
        self.texture = self._new_texture()
        self.texture.write(b"\xff" * 64, viewport=(0, 0, 4, 4))
        self.solid: Frame = (0, 0, 1, 1, 1, 1, 3, 3)
        """A white unit square whose pivot is its top left corner."""
        self._names = set(paths)
        self._built_in = {name for name, path in paths.items() if path.parent == BUILT_IN}
        self._stamps = {name: sheet_stamp(path) for name, path in paths.items()}
        self._sprites: dict[str, Sprite] = {}
        self._pending: dict[str, Future[Decoded]] = {}
        # One thread does it all, since the C library keeps the memory that each thread has ever used.
        self._decoder = ThreadPoolExecutor(1, "sprite decoder")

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

    def front_view(self, name: str) -> str:
        """The name of a sprite's version for first person, or else its own.

        A mod that replaces a sprite is not given the game's own front view of the old one.
        """
        front = FIRST_PERSON_PREFIX + name
        if not (self.has(front) and self.has(name)):
            return name
        return name if front in self._built_in and name not in self._built_in else front

    def preload_common(self) -> None:
        """Start to decode the sheets that every level may need. Done sooner, it would delay the title."""
        self._decode(sorted(self._places, key=lambda name: (self._pixels_of(name), name)))

    def preload_front_views(self) -> None:
        """Start to decode the front views that have no seat's colour, so that none is loaded in a fight."""
        for name in sorted(self._names):
            front = self.front_view(name)
            if front != name and name.rpartition("_")[2] not in COLOURS:
                self._decode([front])

    def phased(self, name: str, phase: int) -> Sprite:
        """A boss's sprite for a phase. A phase with no sprite of its own uses the previous phase's."""
        if self.has(coming := f"{name}_phase_{phase + 1}"):
            self._decode([coming])
        for number in range(phase, 1, -1):
            if self.has(f"{name}_phase_{number}"):
                return self[f"{name}_phase_{number}"]
        return self[name]

    def still(self, name: str) -> Frame:
        """A sprite's first frame."""
        return self[name].frames[0]

    def upload_decoded(self, *, wait: bool = False) -> None:
        """Upload some sprites that have been decoded. With `wait`, all, and wait for all but the large."""
        budget = math.inf if wait else UPLOAD_PIXELS
        for name, reading in list(self._pending.items()):
            if budget > 0 and (reading.done() or (wait and self._pixels_of(name) < LARGE_SHEET)):
                self._upload(name)
                budget -= 0 if name in self._places else self._pixels_of(name)

    def make_spare_room(self) -> None:
        """Grow now, during loading, if another boss would not fit."""
        if self.texture.height < min(self._max_side, self._packer.size[1] + BOSS_ROWS):
            self._resize()

    @property
    def is_full(self) -> bool:
        """Whether another boss might not fit."""
        return self.texture.height < self._packer.size[1] + BOSS_ROWS

    def evict_if_full(self) -> None:
        """Drop the sheets that were loaded on demand, if another boss would not fit beside them.

        Their frames become invalid, so call this only as a board is set up. Each comes back when it is drawn.
        """
        if not self.is_full:
            return
        self._sprites = {name: sprite for name, sprite in self._sprites.items() if name in self._places}
        for name in self._pending.keys() - self._places.keys():
            self._pending.pop(name).cancel()
        self._packer = self._common_packer
        if self.texture.width > self._packer.size[0]:
            self._resize()

    def _pixels_of(self, name: str) -> int:
        width, height = self._sizes[name]
        return width * height

    def _decode(self, names: list[str]) -> None:
        for name in names:
            if name not in self._sprites and name not in self._pending:
                self._pending[name] = self._decoder.submit(self._read, name)

    def _read(self, name: str) -> Decoded:
        if place := self._places.get(name):
            return read_sheet(self._paths[name], place)
        return read_frames(self._paths[name], self._sizes[name])

    def _new_texture(self) -> Texture2D:
        width, height = self._packer.size
        size, clamp = (width, min(self._max_side, height + SPARE_ROWS)), self._ctx.CLAMP_TO_EDGE
        return self._ctx.texture(size, wrap_x=clamp, wrap_y=clamp)

    def _resize(self) -> None:
        """Move to a texture that suits what is packed. Frames are in pixels, so they all stay valid."""
        old, self.texture = self.texture, self._new_texture()
        source = self._ctx.framebuffer(color_attachments=[old])
        with source.activate():
            self.texture.use(unit("atlas"))
            gl.glCopyTexSubImage2D(gl.GL_TEXTURE_2D, 0, 0, 0, 0, 0, *map(min, old.size, self.texture.size))
        source.delete()  # type: ignore[no-untyped-call]
        old.delete()  # type: ignore[no-untyped-call]

    def _upload(self, name: str) -> Sprite:
        if known := self._sprites.get(name):
            return known
        sprite, reading = MISSING, self._pending.pop(name, None)
        # The file was checked a moment ago, so a modder is saving it: the sandbox will load it again.
        with suppress(OSError, ValueError):
            decoded, pixels = reading.result() if reading and not reading.cancel() else self._read(name)
            if isinstance(pixels, bytes):
                self.texture.write(pixels, viewport=self._places[name])
                sprite = decoded
            else:
                sprite = self._place_frames(decoded, pixels)
        self._sprites[name] = sprite
        return sprite

    def _place_frames(self, sprite: Sprite, pictures: list[Image.Image]) -> Sprite:
        self._packer, places = place_all(self._packer, [picture.size for picture in pictures])
        if not places:
            return MISSING
        width, height = self._packer.size
        if width > self.texture.width or height > self.texture.height:
            self._resize()
        frames = []
        for frame, picture, place in zip(sprite.frames, pictures, places, strict=True):
            self.texture.write(picture.resize(place[2:]).tobytes(), viewport=place)
            scale = place.width / picture.width, place.height / picture.height
            frames.append(moved(frame, place.x, place.y, *scale))
        return replace(sprite, frames=tuple(frames))
