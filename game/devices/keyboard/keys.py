"""The keys that a layout can change, and the names of keys."""

from typing import NamedTuple

from pyglet.window import key

NUMBER_ROW = "1234567890-="
_ROWS = {0x02: NUMBER_ROW, 0x10: "qwertyuiop[]", 0x1E: "asdfghjkl;'`", 0x2B: "\\zxcvbnm,./", 0x56: "<"}
"""Runs of keys with consecutive scancodes. `<` is the extra key beside the left Shift in Europe."""

US_CHARACTERS = {first + index: char for first, row in _ROWS.items() for index, char in enumerate(row)}
"""What a US keyboard types, by PC scancode. pyglet's symbol for such a key is its character's code."""


class LayoutKey(NamedTuple):
    """One key, as the current layout has it."""

    us_character: str
    character: str
    """What it types with no modifier held. Empty if that is unknown."""
    symbols: tuple[int, ...]
    """The symbols by which pyglet itself reports it, which are what version 0.2.0 stored."""


def key_name(symbol: int) -> str:
    """The name of a pyglet key symbol, as bindings spell it."""
    if symbol == key.ENTER:  # pyglet has two names for it.
        return "ENTER"
    name = key.symbol_string(symbol)
    return f"KEY_{symbol >> 32:X}" if name.startswith("user_key") else name.upper()
