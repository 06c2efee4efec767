"""Key positions and the keyboard layout on X11."""

from ctypes import byref, c_int, create_string_buffer
from typing import Any

from pyglet.libs.x11 import xlib
from pyglet.window import key

from game.devices.keyboard.keys import US_CHARACTERS, LayoutKey

KEYCODE_OFFSET = 8
"""An X keycode is the PC scancode plus this."""
XKB_USE_CORE_KEYBOARD = 0x100
XKB_GROUP_SHIFT = 13
DEAD_KEYS = {0xFE50: "`", 0xFE51: "\u00b4", 0xFE52: "^", 0xFE53: "~", 0xFE57: "¨", 0xFE5A: "ˇ"}
"""A dead key types nothing by itself, so it is labelled with its accent."""


def report_positions(window: Any) -> None:
    """Make the window's key events carry each key's US symbol. Typed text is not affected."""
    look_up = window._event_text_symbol

    def look_up_by_position(event: Any) -> tuple[str | None, int]:
        text, symbol = look_up(event)
        us_character = US_CHARACTERS.get(event.xkey.keycode - KEYCODE_OFFSET)
        return text, ord(us_character) if us_character else symbol

    window._event_text_symbol = look_up_by_position


def read_keys(window: Any) -> list[LayoutKey]:
    """Ask Xlib what a press of each key would type."""
    # X keeps several layouts loaded, as "groups". The active one is the first byte of an XkbStateRec.
    state = create_string_buffer(32)
    xlib._lib.XkbGetState(window._x_display, XKB_USE_CORE_KEYBOARD, state)
    press = xlib.XKeyEvent(type=xlib.KeyPress, display=window._x_display, window=window._window)
    press.state = state.raw[0] << XKB_GROUP_SHIFT
    keys = []
    for scancode, us_character in US_CHARACTERS.items():
        press.keycode = scancode + KEYCODE_OFFSET
        keysym, text = xlib.KeySym(), create_string_buffer(16)
        xlib.XLookupString(press, None, 0, byref(keysym), None)
        if window._x_ic:  # pyglet makes an input context only in a UTF-8 locale.
            xlib.Xutf8LookupString(window._x_ic, press, text, len(text) - 1, byref(keysym), byref(c_int()))
        latin_1 = chr(keysym.value) if keysym.value < 0x100 else ""
        character = DEAD_KEYS.get(keysym.value) or text.value.decode() or latin_1
        keys.append(LayoutKey(us_character, character, (keysym.value, key.user_key(press.keycode))))
    return keys
