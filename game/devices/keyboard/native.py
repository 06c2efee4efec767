"""The keyboard of whichever system this is."""

import sys
import unicodedata
from functools import lru_cache

from pyglet.window import BaseWindow

from game.content.font_files import covers
from game.devices.keyboard.keys import NUMBER_ROW, US_CHARACTERS, LayoutKey, key_name
from game.devices.keyboard.layout import KeyboardLayout
from game.render.fonts import font_for

if sys.platform == "win32":
    from game.devices.keyboard import windows as system
elif sys.platform == "darwin":
    from game.devices.keyboard import macos as system
else:
    from game.devices.keyboard import x11 as system

DOTLESS_I = "\u0131"
TURKISH_CAPITALS = {DOTLESS_I: "I", "i": "İ"}


def report_positions(window: BaseWindow) -> None:
    """From now on, the window reports each key by the symbol that a US keyboard has in its position."""
    system.report_positions(window)


def read_layout(window: BaseWindow) -> KeyboardLayout:
    """The layout that is active now."""
    return build_layout(tuple(system.read_keys(window)))


@lru_cache(maxsize=8)
def build_layout(keys: tuple[LayoutKey, ...]) -> KeyboardLayout:
    """The layout that these keys make up. Any key that it lacks keeps its US label."""
    labels = {key_name(ord(character)): character.upper() for character in US_CHARACTERS.values()}
    positions: dict[str, str] = {}
    is_turkish = any(key.character == DOTLESS_I for key in keys)
    for key in keys:
        position = key_name(ord(key.us_character))
        labels[position] = TURKISH_CAPITALS.get(key.character, _label(key)) if is_turkish else _label(key)
        for symbol in key.symbols:
            positions.setdefault(key_name(symbol), position)
    return KeyboardLayout(labels, positions)


def _label(key: LayoutKey) -> str:
    """What the key cap says. Keyboards in scripts that we cannot draw print the US letter as well."""
    if not key.character or not all(map(_can_draw, key.character)):
        return key.us_character.upper()
    # AZERTY's number row prints é in lower case, and ß and the Greek ς have no capital of their own.
    capital = key.character.title()
    keeps_case = key.us_character in NUMBER_ROW or capital.lower() != key.character
    return key.character if keeps_case else capital


def _can_draw(character: str) -> bool:
    stands_alone = unicodedata.category(character)[0] not in "CMZ"  # Controls, combining marks and spaces.
    return stands_alone and (character.isascii() or covers(font_for(character, True), character))
