"""The journal: a page of feats, the pages of the codex, and the stories."""

from game.content.words import say
from game.devices.device import Press
from game.render import Canvas
from game.render.layout import Box
from game.screens.progress.entries import PAGES, entries_of
from game.screens.progress.gallery import Gallery
from game.screens.story.screen import StoryScreen
from game.screens.ui.hints import Hint
from game.screens.ui.rows import Row, cycled, draw_row, steps_to
from game.screens.ui.screen import Window

TABS = Box(40, 88, 1200, 44)


class Journal(Gallery):
    """The secondary button turns the page. So do left and right, after going up to the tabs."""

    title = "progress.journal"

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._open(PAGES[0])

    def hints(self) -> list[Hint]:
        choose, back = super().hints()
        watch = [self.hint("accept", "watch_story")] if self._story else []
        return [choose, *watch, self.hint("other", "next_tab"), back]

    def activate(self) -> None:
        if self._story:
            self.window.push(StoryScreen(self.window, self._story))

    @property
    def _story(self) -> str:
        """The name of the story that has the focus, if it can be watched."""
        entry = self.entries[self.focus] if self.page == "story" and self.focus >= 0 else None
        return entry.key if entry and not entry.picture.hidden else ""

    def on_press(self, press: Press) -> None:
        is_on_tabs = self.focus < 0
        if press.menu == "other" or (is_on_tabs and press.menu in ("left", "right")):
            self._turn(-1 if press.menu == "left" else 1)
        elif press.menu == "up" and self.focus < self.layout[0]:
            self.set_focus(-1)
        elif press.menu in ("down", "accept") and is_on_tabs:
            self.set_focus(0)
        else:
            super().on_press(press)

    def on_click(self, x: float, y: float) -> None:
        if TABS.holds(x, y):
            self._turn(steps_to(self._tabs(), TABS, x))
        else:
            super().on_click(x, y)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_row(canvas, self._tabs(), TABS, focused=self.focus < 0, framed=False)

    def _tabs(self) -> Row:
        return Row("", value=say(f"progress.{self.page}"), tabs=[say(f"progress.{page}") for page in PAGES])

    def _turn(self, steps: int) -> None:
        self._open(cycled(PAGES, self.page, steps))
        self.window.audio.play("menu_change")

    def _open(self, page: str) -> None:
        self.page, self.entries, self.focus = page, entries_of(page, self.session), min(self.focus, 0)
        is_feats = page == "feats"
        count = sum(entry.ticked if is_feats else not entry.picture.hidden for entry in self.entries)
        words = "progress.earned_count" if is_feats else "progress.met_count"
        self.footer = say(words, count=count, total=len(self.entries))
