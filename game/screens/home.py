"""The way back to the title screen.

The title leads to every other screen, so they cannot import it. They call `window.go_home()`, and `launch`
gives the window this function to do it with.
"""

from game.screens.title.screen import Title, open_lobby
from game.screens.ui.screen import Window


def show_home(window: Window, to_lobby: bool) -> None:
    """Close every screen and show the title, or the lobby over it."""
    window.switch(lambda: Title(window))
    if to_lobby:
        open_lobby(window)
