"""Key positions and the keyboard layout on macOS."""

from ctypes import CDLL, byref, c_uint8, c_uint16, c_uint32, c_ulong, c_void_p, create_string_buffer
from functools import cache
from typing import Any

from pyglet.libs.darwin import quartzkey

from game.devices.keyboard.keys import LayoutKey

_ROWS = {0x00: "asdfhgzxcv<bqweryt123465=97-80]ou[ip", 0x25: "lj'k;\\,/nm.", 0x32: "`"}
US_CHARACTERS = {first + index: char for first, row in _ROWS.items() for index, char in enumerate(row)}
"""What a US keyboard types, by macOS key code. These codes are positions, in no useful order."""

CARBON = "/System/Library/Frameworks/Carbon.framework/Carbon"
KEY_ACTION_DISPLAY = 3
NO_DEAD_KEYS = 1
MAX_CHARACTERS = 4


def report_positions(window: Any) -> None:
    """Make key events carry each key's US symbol. Typed text is not affected."""
    # pyglet looks a key code up in this table first, and only then at what the key types.
    quartzkey.keymap.update({code: ord(char) for code, char in US_CHARACTERS.items()})


def read_keys(window: Any) -> list[LayoutKey]:
    """Ask Text Input Sources what a press of each key would type."""
    carbon = _carbon()
    source = c_void_p(carbon.TISCopyCurrentKeyboardLayoutInputSource())
    if not source:
        return []
    try:
        layout_property = c_void_p.in_dll(carbon, "kTISPropertyUnicodeKeyLayoutData")
        data = c_void_p(carbon.TISGetInputSourceProperty(source, layout_property))
        if not data:
            return []
        layout = c_void_p(carbon.CFDataGetBytePtr(data))
        return [_read_key(layout, code) for code in US_CHARACTERS]
    finally:
        carbon.CFRelease(source)


def _read_key(layout: c_void_p, code: int) -> LayoutKey:
    carbon, length, text = _carbon(), c_ulong(), create_string_buffer(2 * MAX_CHARACTERS)
    carbon.UCKeyTranslate(
        layout,
        c_uint16(code),
        c_uint16(KEY_ACTION_DISPLAY),
        c_uint32(0),  # No modifiers.
        c_uint32(carbon.LMGetKbdType()),
        c_uint32(NO_DEAD_KEYS),
        byref(c_uint32()),
        c_ulong(MAX_CHARACTERS),
        byref(length),
        text,
    )
    character = text.raw[: 2 * length.value].decode("utf-16-le")
    # pyglet reports this one key as a backslash on every layout.
    symbol = quartzkey.charmap.get("\\" if code == quartzkey.QZ_BACKSLASH else character.upper())
    return LayoutKey(US_CHARACTERS[code], character, (symbol,) if symbol else ())


@cache
def _carbon() -> CDLL:
    carbon = CDLL(CARBON)
    carbon.TISCopyCurrentKeyboardLayoutInputSource.restype = c_void_p
    carbon.TISGetInputSourceProperty.restype = c_void_p
    carbon.CFDataGetBytePtr.restype = c_void_p
    carbon.LMGetKbdType.restype = c_uint8
    return carbon
