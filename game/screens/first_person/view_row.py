"""The pause menu's row for changing the view."""

from game.content.words import say
from game.screens.ui.rows import Row
from game.screens.ui.screen import Window


def view_row(window: Window, people: int) -> list[Row]:
    """A row that goes to the other view and back to the game. There is none for a spectator."""
    other = "top" if window.session.view == "first-person" else "first-person"

    def change(_: object) -> None:
        window.session.view_flag = None
        window.set_options(window.session.options.changed("view", other))
        window.pop()

    return [Row(say(f"first_person.to_{other}"), change)] if people == 1 else []
