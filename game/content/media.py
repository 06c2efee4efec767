"""Read the TOML files that only the window needs: a sprite's sheet, and a biome."""

import os
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, Literal

from annotated_types import Interval, Len

from game.content import limits
from game.content.biome import Biome
from game.content.catalogue import Catalogue, sprites_by_colour
from game.content.decoding import Decoder
from game.content.files import Source, find_ignoring_case
from game.content.folders import fold
from game.content.inheritance import Draft
from game.content.letter_case import respelled
from game.content.problems import ContentError
from game.content.shapes import TableShape

Pixels = Annotated[int, Interval(ge=1, le=limits.PICTURE_SIDE)]


@dataclass(frozen=True, kw_only=True)
class Clip:
    """A run of a sheet's frames."""

    first: Annotated[int, Interval(ge=0, le=limits.SHEET_FRAMES - 1)] = 0
    """Frames count from 0, left to right and then down."""
    count: Annotated[int, Interval(ge=1, le=limits.SHEET_FRAMES)] = 1
    fps: Annotated[float, Interval(ge=0, le=240)] = 12.0
    """Frames a second."""


@dataclass(frozen=True, kw_only=True)
class Sheet:
    """`sprites/NAME.toml`, which makes the PNG beside it a sheet of frames."""

    frame: tuple[Pixels, Pixels] | None = None
    """Width and height in pixels; by default the whole picture. The pivot is its centre."""
    pivot_drop: Annotated[float, Interval(ge=-limits.PICTURE_SIDE, le=limits.PICTURE_SIDE)] = 0.0
    """Pixels by which the pivot is below the frame's centre. It saves blank space under a tall figure."""
    pixels_per_tile: Annotated[float, Interval(ge=4, le=limits.PICTURE_SIDE)] = 80.0
    view: Literal["top", "side", "front", "compass"] = "front"
    """Facing right and rotated, facing right and mirrored, never turned, or with a clip for each way."""
    clips: Annotated[dict[str, Clip], Len(0, 256)] = field(default_factory=dict)
    """By pose: idle, walk, wind_up, attack, recover, dash, hurt, die, arrive or on."""


def sheet_path(picture: Path) -> Path | None:
    """The TOML file that makes a picture a sheet, if there is one."""
    path = find_ignoring_case(picture.with_suffix(".toml"))
    return path if os.path.lexists(path) else None


def read_sheet_file(path: Path) -> Sheet:
    """The sheet of one of a Library's sprites."""
    sheet: Sheet = decode_file(Sheet, Source(path), None)
    return replace(sheet, clips={fold(name): clip for name, clip in sheet.clips.items()})


def read_biome(path: Path, sprites: Collection[str] = ()) -> Biome:
    """One of a Library's biomes. Each sprite that it names is spelled as it is in `sprites`."""
    biome: Biome = decode_file(Biome, Source(path), _SpriteNames(sprites))
    return biome


class _SpriteNames(Catalogue):
    """Corrects the letter case of names, and refuses only empty ones: loading has checked the rest."""

    def __init__(self, sprites: Collection[str]) -> None:
        self._sprites = sprites

    def explain_unknown(self, folder: str, name: str) -> str:
        return "must name a sprite"

    def spelling(self, folder: str, name: str) -> str:
        if name in self._sprites:
            return name
        return respelled(name, [*self._sprites, *sprites_by_colour(self._sprites)])


def decode_file(cls: type, source: Source, catalogue: Catalogue | None) -> Any:
    """Decode a file that has no parent, or raise ContentError. With no catalogue, names are not checked."""
    decoder = Decoder(catalogue)
    value = decoder.decode(TableShape(cls), source.read_toml())
    if decoder.faults:
        raise ContentError(Draft(origins={(): source}).blame(decoder.faults))
    return value
