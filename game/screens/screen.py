"""What every screen answers to."""

from typing import TYPE_CHECKING

from game.content.words import say
from game.devices.device import MenuAction, Press
from game.devices.labels import menu_labels
from game.render import Canvas
from game.screens.hints import Hint

if TYPE_CHECKING:
    from game.screens.window import GameWindow


class Screen:
    """One of the window's stack. The top one is updated, drawn and given the input."""

    has_backdrop = False
    """Whether it paints the whole window. If not, the nearest screen below that does shows behind it."""

    def __init__(self, window: "GameWindow") -> None:
        self.window = window
        self.session = window.session

    @property
    def shows_pointer(self) -> bool:
        """Whether the system's mouse pointer is visible."""
        return True

    @property
    def takes_whole_keyboard(self) -> bool:
        """Whether the second player's keys count as the first's."""
        return False

    def on_show(self) -> None:
        """It came to the top, for the first time or again."""

    def on_close(self) -> None:
        """It left the stack, or the window is closing."""

    def update(self, seconds: float) -> None:
        """A frame passed, with this screen on top."""

    def update_covered(self, seconds: float) -> None:
        """A frame passed, with another screen over this one."""

    def update_backdrop(self, seconds: float) -> None:
        """A frame passed, with this screen's backdrop showing."""

    def draw_backdrop(self) -> None:
        """Paint the whole window, before the canvas opens."""

    def draw(self, canvas: Canvas) -> None:
        """Draw over the backdrop."""

    def hints(self) -> list[Hint]:
        """The controls to show."""
        return []

    def hint(self, action: MenuAction, words: str) -> Hint:
        """A menu control on the device in use, with words from `[hints]`. One direction stands for all."""
        labels = menu_labels(self.window.devices.latest, self.session.options)
        text = say(f"hints.{words}")
        return Hint(labels[action], text, action) if action in labels else Hint(labels["choose"], text)

    def on_press(self, press: Press) -> None:
        """A key, mouse button or pad button went down."""

    def on_text(self, text: str) -> None:
        """Something was typed."""

    def on_pointer(self, x: float, y: float, dragging: bool) -> None:
        """The mouse moved to this spot on the canvas."""

    def on_click(self, x: float, y: float) -> None:
        """The left button went down at this spot on the canvas. `on_press` has heard of it first."""

    def on_focus_lost(self) -> None:
        """The player turned to another window."""
