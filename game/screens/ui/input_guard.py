"""Keeps the last presses of a fight from working the screen that follows it."""

from game.devices.device import Press
from game.screens.ui.screen import Window
from game.storage.bindings import DIRECTIONS

IGNORE_INPUT_SECONDS = 0.4
"""No press counts until the screen has shown for this long."""
QUIET_SECONDS = 1.0
"""The controls of the fight work the screen only once they have been left alone for this long."""


def is_tap(press: Press) -> bool:
    """Whether it is a press that a player repeats in a fight, such as fire or dash."""
    return press.action not in ("", "pause", *DIRECTIONS)


class InputGuard:
    """Decides which presses are meant for a screen that has just opened."""

    def __init__(self, window: Window, last_tap: float) -> None:
        self._window = window
        self.last_tap = last_tap
        """When someone last fired or dashed, by the window's clock."""
        self._age = 0.0
        self.is_settled = False
        """Whether the players have stopped fighting, so that any press is meant for the screen."""

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._age >= IGNORE_INPUT_SECONDS and self._window.seconds - self.last_tap >= QUIET_SECONDS:
            self.is_settled = True

    def allows(self, press: Press) -> bool:
        """Whether to act on a press. A tap that is refused starts the wait again."""
        if is_tap(press):
            self.last_tap = self._window.seconds
        for_menus_only = bool(press.control) and press.action in ("", "pause")
        return self.is_settled or (for_menus_only and self._age >= IGNORE_INPUT_SECONDS)
