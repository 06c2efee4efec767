"""Check pictures, sheets, sounds and biomes, so that the window never meets a bad one."""

import os
import warnings
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

from annotated_types import Interval, Len

from game.content import limits
from game.content.biome import Biome
from game.content.catalogue import Catalogue
from game.content.decoding import Decoder
from game.content.files import Source, check_once, find_ignoring_case
from game.content.folders import fold
from game.content.inheritance import Draft
from game.content.overlooked import explain_doubled_suffix
from game.content.problems import ContentError, Problem, refusal
from game.content.shapes import TableShape
from game.content.sounds import check_sounds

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


def check_media(catalogue: Catalogue, *, built_in: bool) -> list[Problem]:
    """The problems of the mods' files, and of the built-in ones too if asked."""
    checks: dict[str, Callable[[Source, Catalogue], object]] = {
        "sprites": _check_sprite,
        "biomes": partial(_decode, Biome),
    }
    problems = list(check_sounds(catalogue, thorough=built_in))
    for folder, check in checks.items():
        for source in catalogue.winners(folder).values():
            if built_in or source.mod is not None:
                try:
                    check(source, catalogue)
                except ContentError as error:
                    problems += error.problems
    sheets = {
        sheet_path(each.path) for layer in catalogue.layers["sprites"].values() for each in layer if each.mod
    }
    for path in catalogue.strays["sprites"]:
        if path.suffix.lower() == ".toml" and path not in sheets:
            cause = f"describes no picture; put {path.stem}.png beside it"
            if path.stem.lower().endswith((".png", ".toml")):
                cause = explain_doubled_suffix(path)
            elif twin := sheet_path(path):
                if twin.samefile(path) and twin in sheets:
                    continue  # This file system ignores letter case.
                cause = f"has the name of {twin.name}; keep one" if twin in sheets else cause
            problems.append(Problem(str(path), "", cause))
    return problems


def sheet_path(picture: Path) -> Path | None:
    """The TOML file that makes a picture a sheet, if there is one."""
    path = find_ignoring_case(picture.with_suffix(".toml"))
    return path if os.path.lexists(path) else None


def read_sheet_file(path: Path) -> Sheet:
    """The sheet of one of a Library's sprites."""
    sheet: Sheet = _decode(Sheet, Source(path), None)
    return replace(sheet, clips={fold(name): clip for name, clip in sheet.clips.items()})


def read_biome(path: Path) -> Biome:
    """One of a Library's biomes. The names in it were checked as the Library loaded."""
    biome: Biome = _decode(Biome, Source(path), None)
    return biome


def _decode(cls: type, source: Source, catalogue: Catalogue | None) -> Any:
    decoder = Decoder(catalogue)
    value = decoder.decode(TableShape(cls), source.read_toml())
    if decoder.faults:
        raise ContentError(Draft(origins={(): source}).blame(decoder.faults))
    return value


def _check_sprite(source: Source, catalogue: Catalogue) -> None:
    width, height = check_once(_picture_size, source)
    if (path := sheet_path(source.path)) is None:
        return
    description = Source(path, source.mod)
    sheet: Sheet = _decode(Sheet, description, catalogue)
    across, down = sheet.frame or (width, height)
    frames = min((width // across) * (height // down), limits.SHEET_FRAMES)
    if not frames:
        cause = f"is larger than the picture, which is {width} by {height}"
        raise ContentError([Problem(str(description), "frame", cause)])
    if overruns := [name for name, clip in sheet.clips.items() if clip.first + clip.count > frames]:
        cause = f"runs past the end of the sheet, whose frames are 0 to {frames - 1}"
        raise ContentError(Problem(str(description), f"clips.{name}", cause) for name in overruns)


def _picture_size(source: Source) -> tuple[int, int]:
    from PIL import Image

    too_large = refusal(source, f"is over the limit of {limits.PICTURE_SIDE} pixels a side")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(source.path, formats=["PNG"]) as picture:
            if max(picture.size) > limits.PICTURE_SIDE:
                raise too_large
            picture.load()
            return picture.width, picture.height
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, SyntaxError, ValueError) as error:
        raise refusal(source, "is not a whole PNG picture; export it again as PNG") from error
