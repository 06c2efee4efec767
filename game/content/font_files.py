"""Open font files, and find which letters they have."""

import shutil
from functools import cache, lru_cache

from PIL import ImageFont

from game.content.files import ASSETS, Source
from game.content.problems import refusal
from game.content.scratch import scratch_folder
from game.content.words import Language

UNASSIGNED = "\U0010fffd"
"""No font has this letter, so it shows what a font draws for one that it lacks."""


@lru_cache(maxsize=96)
def font(path: str, size: int) -> ImageFont.FreeTypeFont:
    """A font file at a size in pixels."""
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@cache
def bundled(bold: bool) -> str:
    """The path of the game's own font."""
    return str(ASSETS / "fonts" / ("Vollkorn-Bold.ttf" if bold else "Vollkorn-Medium.ttf"))


def covers(path: str, letter: str) -> bool:
    """Whether a font has a letter."""
    small = font(path, 12)
    return bytes(small.getmask(letter)) != bytes(small.getmask(UNASSIGNED))


def checked_copy(source: Source) -> str:
    """The path of a copy of a mod's font. Raises ContentError unless it can be drawn at any size.

    A font is opened again for each size of text, and by then the player may have moved or deleted the mod.
    """
    try:
        copy = shutil.copyfile(source.path, scratch_folder() / source.path.name)
    except OSError as error:
        raise refusal(source, f"cannot be read: {error.strerror}") from error
    try:
        # Unlike `truetype`, this does not fall back on a system font of the same name.
        for size in (12, 37):
            ImageFont.FreeTypeFont(copy, size, layout_engine=ImageFont.Layout.BASIC).getmask("Aa")
    except (OSError, ValueError) as error:
        raise refusal(source, "is not a whole TrueType or OpenType font that scales to any size") from error
    return str(copy)


def letters_without_a_font(language: Language) -> str:
    """The letters in the words that neither the game's font nor a mod's has."""
    letters = {letter for table in language.tables.values() for text in table.values() for letter in text}
    fonts = (bundled(True), *language.fonts)
    drawn = (letter for letter in sorted(letters) if letter.isprintable() and not letter.isascii())
    return "".join(letter for letter in drawn if not any(covers(path, letter) for path in fonts))
