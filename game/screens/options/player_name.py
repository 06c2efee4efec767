"""Asking for the name that others see in network play."""

import secrets
from collections.abc import Callable

from game.content.words import say
from game.screens.ui.rows import Row
from game.screens.ui.screen import Window
from game.screens.ui.text_entry import NAME_KEYPAD, TextEntry


def ask_for_name(window: Window, then: Callable[[], object] | None = None) -> None:
    """Ask for a name. The suggested one has a number, since a dropped player gets their seat back by name."""

    def keep(name: str) -> None:
        window.set_options(window.session.options.changed("player_name", name))
        window.pop()
        if then:
            then()

    suggestion = window.session.options.player_name or say(
        "entry.default_name", number=secrets.randbelow(1000)
    )
    window.push(TextEntry(window, NAME_KEYPAD, keep, suggestion[: NAME_KEYPAD.max_length]))


def with_a_name(window: Window, then: Callable[[], object]) -> None:
    """Do something, after asking for a name if there is none yet."""
    if window.session.options.player_name:
        then()
    else:
        ask_for_name(window, then)


def name_row(window: Window) -> Row:
    """A row that shows the name, and changes it."""
    name = window.session.options.player_name or say("entry.no_name")
    return Row(say("entry.name"), lambda _: ask_for_name(window), value=name, note=say("entry.name_note"))
