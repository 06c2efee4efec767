"""The screen that tells a story: after a victory, or again from the Journal."""

import math
from collections.abc import Callable

from components.stories import CREDITS
from game.devices.device import Press
from game.render import Canvas
from game.screens.story.credits import draw_credits
from game.screens.story.playback import StoryPlayback
from game.screens.ui.hints import Hint
from game.screens.ui.input_guard import InputGuard
from game.screens.ui.screen import Screen, Window

CREDITS_SECONDS = 20.0
"""How long the credits stay when they follow a story."""


class StoryScreen(Screen):
    """The pages turn by themselves. Accept turns one early, and back skips the rest."""

    has_backdrop = True

    def __init__(
        self,
        window: Window,
        name: str,
        then: Callable[[float], None] | None = None,
        last_tap: float = -math.inf,
    ) -> None:
        """`last_tap` is when someone last fired or dashed. `then` is given the same as the story ends."""
        super().__init__(window)
        self.playback = StoryPlayback(window, name)
        self._then, self._guard = then, InputGuard(window, last_tap)
        self._credits_seconds = math.inf if name == CREDITS else CREDITS_SECONDS
        if name != CREDITS:
            self.session.progress.file.mark_seen(f"stories/{name}")

    @property
    def shows_credits(self) -> bool:
        return self.playback.name == CREDITS

    def hints(self) -> list[Hint]:
        if self.shows_credits:
            return [self.hint("accept", "go_on") if self._then else self.hint("back", "back")]
        return [self.hint("accept", "go_on"), self.hint("back", "skip")]

    def update(self, seconds: float) -> None:
        self._guard.update(seconds)
        self.playback.update(seconds, turns=not self.shows_credits)
        if self.shows_credits and self.playback.age >= self._credits_seconds:
            self._leave()
        elif self.playback.is_over:
            self._end_story()

    def on_press(self, press: Press) -> None:
        if not self._guard.allows(press):
            return
        if press.menu == "back":
            self._leave()
        elif press.menu == "accept":
            self._go_on()

    def on_click(self, x: float, y: float) -> None:
        if self._guard.is_settled:
            self._go_on()

    def on_close(self) -> None:
        self.playback.close()

    def draw_backdrop(self) -> None:
        self.playback.draw_picture(fades_out=not self.shows_credits)

    def draw(self, canvas: Canvas) -> None:
        if self.shows_credits:
            draw_credits(canvas, self.playback.line, self.window.seconds)
        else:
            self.playback.draw_line(canvas)

    def _go_on(self) -> None:
        self.window.audio.play("menu_move")
        self.playback.turn_page()
        if self.playback.is_over:
            self._end_story()

    def _end_story(self) -> None:
        if self.playback.story.credits and not self.shows_credits:
            self.playback = StoryPlayback(self.window, CREDITS)
        else:
            self._leave()

    def _leave(self) -> None:
        self.window.pop()
        if self._then:
            self._then(self._guard.last_tap)
