"""Key positions and the keyboard layout on Windows."""

from ctypes import create_string_buffer, create_unicode_buffer
from typing import Any

from pyglet.libs.win32 import _user32, constants, winkey
from pyglet.window import key

from game.devices.keyboard.keys import US_CHARACTERS, LayoutKey

PRESS_MESSAGES = (constants.WM_KEYDOWN, constants.WM_SYSKEYDOWN)
RELEASE_MESSAGES = (constants.WM_KEYUP, constants.WM_SYSKEYUP)
WAS_DOWN = 1 << 30
SCANCODE_TO_VIRTUAL_KEY = 1
KEEP_DEAD_KEY_STATE = 4


def report_positions(window: Any) -> None:
    """Make the window's key events carry each key's US symbol. Typed text is not affected."""
    pyglet_handler = window._event_handlers[constants.WM_KEYDOWN]

    def handle(message: int, virtual_key: int, details: int) -> Any:
        # Nine bits, to include the "extended" flag: keypad and media keys reuse the letters' scancodes.
        us_character = US_CHARACTERS.get(details >> 16 & 0x1FF)
        if us_character is None:
            return pyglet_handler(message, virtual_key, details)
        if message in RELEASE_MESSAGES:
            window.dispatch_event("on_key_release", ord(us_character), window._get_modifiers(details))
        elif not details & WAS_DOWN:
            window.dispatch_event("on_key_press", ord(us_character), window._get_modifiers(details))
        return None

    window._event_handlers.update(dict.fromkeys((*PRESS_MESSAGES, *RELEASE_MESSAGES), handle))


def read_keys(window: Any) -> list[LayoutKey]:
    """Ask Windows what a press of each key would type."""
    no_modifiers, keys = create_string_buffer(256), []
    for scancode, us_character in US_CHARACTERS.items():
        virtual_key = _user32.MapVirtualKeyW(scancode, SCANCODE_TO_VIRTUAL_KEY)
        if not virtual_key:  # The layout has no such key.
            continue
        text = create_unicode_buffer(8)
        # The length is negative for a dead key, whose accent is still written to the buffer.
        length = _user32.ToUnicode(virtual_key, scancode, no_modifiers, text, len(text), KEEP_DEAD_KEY_STATE)
        keys.append(LayoutKey(us_character, text.value[: abs(length)], (_pyglet_symbol(virtual_key),)))
    return keys


def _pyglet_symbol(virtual_key: int) -> int:
    character = _user32.MapVirtualKeyW(virtual_key, constants.MAPVK_VK_TO_CHAR)
    return winkey.keymap.get(virtual_key) or winkey.chmap.get(character) or key.user_key(virtual_key)
