"""The parts of the Windows and macOS keyboard code that can run anywhere, against pyglet's own tables."""

import runpy
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pyglet
import pytest

pyglet.options.shadow_window = False  # Otherwise importing its key names opens a window.

import game.devices.keyboard  # noqa: E402
from game.devices.keyboard.keys import US_CHARACTERS, LayoutKey, key_name  # noqa: E402
from game.devices.keyboard.native import build_layout  # noqa: E402

PYGLET_LIBS = Path(pyglet.__file__).parent / "libs"
WM_KEYDOWN, WM_KEYUP = 0x100, 0x101


def load_system(monkeypatch, name, package, **contents):
    """One system's module, with a stand-in for the pyglet package that would load that system's libraries."""
    monkeypatch.setitem(sys.modules, package, SimpleNamespace(**contents))
    return SimpleNamespace(**runpy.run_path(Path(game.devices.keyboard.__file__).with_name(f"{name}.py")))


def load_windows(monkeypatch, user32=None):
    messages = {"WM_KEYDOWN": WM_KEYDOWN, "WM_KEYUP": WM_KEYUP, "WM_SYSKEYDOWN": 0x104, "WM_SYSKEYUP": 0x105}
    constants = SimpleNamespace(**messages, MAPVK_VK_TO_CHAR=2)
    winkey = SimpleNamespace(keymap={}, chmap={})
    return load_system(
        monkeypatch, "windows", "pyglet.libs.win32", constants=constants, _user32=user32, winkey=winkey
    )


def test_a_windows_layout_may_lack_keys_and_have_dead_ones(monkeypatch):
    def dead_circumflex(virtual_key, scancode, modifiers, text, size, flags):
        text.value = "^"
        return -1

    user32 = SimpleNamespace(
        MapVirtualKeyW=lambda code, _: {0x1A: 0xDD}.get(code, 0), ToUnicode=dead_circumflex
    )

    layout = build_layout(tuple(load_windows(monkeypatch, user32).read_keys(None)))

    assert (layout.labels["BRACKETLEFT"], layout.labels["COMMA"]) == ("^", ",")
    assert layout.resolve("symbol:KEY_DD") == "BRACKETLEFT"


def test_macos_key_codes_are_reported_as_the_us_keys_in_their_places(monkeypatch):
    quartzkey = SimpleNamespace(**runpy.run_path(PYGLET_LIBS / "darwin" / "quartzkey.py"))
    macos = load_system(monkeypatch, "macos", "pyglet.libs.darwin", quartzkey=quartzkey)
    before = dict(quartzkey.keymap)
    punctuation = """BACKQUOTE MINUS EQUALS LEFTBRACKET RIGHTBRACKET BACKSLASH
        SEMICOLON QUOTE COMMA PERIOD SLASH"""
    names = {char: char for char in US_CHARACTERS.values() if char.isalnum()}
    names |= dict(zip(punctuation.split(), "`-=[]\\;',./", strict=True))

    macos.report_positions(None)

    assert {name: chr(quartzkey.keymap[getattr(quartzkey, f"QZ_{name}")]) for name in names} == names
    assert sorted(macos.US_CHARACTERS.values()) == sorted(US_CHARACTERS.values())
    assert before.items() <= quartzkey.keymap.items()


@pytest.mark.parametrize(
    ("message", "details", "events"),
    [
        (WM_KEYDOWN, 0x0011_0001, [("on_key_press", "W")]),
        (WM_KEYDOWN, 0x4011_0001, []),  # It repeats.
        (WM_KEYUP, 0xC011_0001, [("on_key_release", "W")]),
        (WM_KEYDOWN, 0x0135_0001, ["left to pyglet"]),  # The keypad's slash, with the main slash's scancode.
        (WM_KEYDOWN, 0x0039_0001, ["left to pyglet"]),  # Space.
    ],
)
def test_windows_messages_are_reported_by_scancode(monkeypatch, message, details, events):
    windows = load_windows(monkeypatch)
    heard = []
    window = Mock(
        _event_handlers={WM_KEYDOWN: lambda *_: heard.append("left to pyglet")},
        dispatch_event=lambda event, symbol, _: heard.append((event, key_name(symbol))),
    )

    windows.report_positions(window)
    window._event_handlers[message](message, ord("Z"), details)

    assert heard == events


@pytest.mark.parametrize(
    ("us_characters", "characters", "labels"),
    [
        ("w2'", "zéù", "ZéÙ"),
        ("ws", "ς\u03c3", "ςΣ"),
        ("i'", "\u0131i", "Iİ"),
        ("wasd", "\0 \u0301\U0010fffc", "WASD"),
    ],
)
def test_keys_are_labelled_as_their_caps_are_or_else_by_the_us_letter(us_characters, characters, labels):
    keys = tuple(LayoutKey(*pair, ()) for pair in zip(us_characters, characters, strict=True))

    assert "".join(build_layout(keys).labels[key_name(ord(char))] for char in us_characters) == labels
