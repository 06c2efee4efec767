"""The base class of every screen, and the interface through which a screen uses the window."""

import math
from collections.abc import Callable
from typing import Literal, Protocol

from game.audio.audio import Audio
from game.content import Library
from game.content.words import say
from game.devices.device import MenuAction, Press
from game.devices.input_router import InputRouter
from game.devices.labels import direction_label, menu_labels
from game.play.session import Session
from game.render import Canvas, Renderer
from game.screens.ui.hints import Hint
from game.screens.ui.notice_board import NoticeBoard
from game.storage.options import Options


class Window(Protocol):
    """What a screen may use of the window. `GameWindow` implements it, and no screen imports that."""

    screens: list["Screen"]
    """The open screens, with the top one last."""
    session: Session
    renderer: Renderer
    audio: Audio
    devices: InputRouter
    notices: NoticeBoard
    seconds: float
    """Time since the window opened, for animating menus."""

    @property
    def width(self) -> int:
        """In window pixels."""

    @property
    def height(self) -> int:
        """In window pixels."""

    def push(self, screen: "Screen") -> None:
        """Open a screen over the current one."""

    def pop(self) -> None:
        """Close the top screen. Closing the last one quits."""

    def switch(self, make: Callable[[], "Screen"]) -> None:
        """Close every screen, and only then make and open another."""

    def go_home(self, *, to_lobby: bool = False) -> None:
        """Close every screen and show the title, or the lobby over it."""

    def quit(self) -> None:
        """Close every screen, and end the program."""

    def set_options(self, options: Options) -> None:
        """Save options, and put them into effect."""

    def reload_assets(self, library: Library | None = None) -> None:
        """Load a library's sprites and sounds, by default the session's."""

    def clear(self) -> None:
        """Paint the whole window in its background colour."""


class Screen:
    """One entry in the window's stack. The top one is updated, drawn and given the input."""

    has_backdrop = False
    """Whether it paints the whole window. If not, the nearest screen below that does shows behind it."""
    max_hud_size = math.inf
    """The largest that the HUD in its backdrop may be, whatever the options say."""

    def __init__(self, window: Window) -> None:
        self.window = window
        self.session = window.session

    @property
    def shows_pointer(self) -> bool:
        """Whether the system's mouse pointer is visible."""
        return True

    @property
    def captures_pointer(self) -> bool:
        """Whether the mouse is held in the window, and reports only how far it moves."""
        return False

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

    def draw_with_hud(self, canvas: Canvas) -> None:
        """Draw panels that take a place in `canvas.layout` before the HUD's prompts and labels do."""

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

    def direction_hint(self, action: Literal["right", "down"], words: str) -> Hint:
        """Left and right, or up and down, on the device in use."""
        name = "left_or_right" if action == "right" else "up_or_down"
        return Hint(direction_label(name, self.window.devices.latest), say(f"hints.{words}"), action)

    def go_back(self) -> None:
        """Close this screen, with the sound of the back button."""
        self.window.audio.play("menu_back")
        self.window.pop()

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
