"""Check pictures, sheets, sounds and biomes, so that the window never meets a bad one."""

import warnings
from collections.abc import Callable
from functools import partial

from game.content import limits
from game.content.biome import Biome
from game.content.catalogue import Catalogue
from game.content.checks.sounds import check_sounds
from game.content.files import Source, check_once
from game.content.media import Sheet, decode_file, sheet_path
from game.content.overlooked import explain_doubled_suffix
from game.content.problems import ContentError, Problem, refusal


def check_media(catalogue: Catalogue, *, built_in: bool) -> list[Problem]:
    """The problems of the mods' files, and of the built-in ones too if asked."""
    checks: dict[str, Callable[[Source, Catalogue], object]] = {
        "sprites": _check_sprite,
        "biomes": partial(decode_file, Biome),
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


def _check_sprite(source: Source, catalogue: Catalogue) -> None:
    width, height = check_once(_picture_size, source)
    if (path := sheet_path(source.path)) is None:
        return
    description = Source(path, source.mod)
    sheet: Sheet = decode_file(Sheet, description, catalogue)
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
