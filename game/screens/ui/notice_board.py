"""Messages that appear at the top of whichever screen is showing."""

from collections import deque
from collections.abc import Container

from game.render import Canvas
from game.render.layout import Box
from game.render.palette import INK
from game.screens.ui.chrome import CENTRE

NOTICE_WIDTH, PADDING, TEXT_SIZE, LINE_HEIGHT = 816, 24, 20, 26
ICON_SIZE = 42
PAGE_LINES = 2
"""In a menu, a notice takes the heading's place, and more lines would not fit there."""
LETTERS_A_SECOND, MAX_SECONDS = 22, 20.0


class NoticeBoard:
    """A queue of messages. They show one at a time, each for as long as it takes to read."""

    def __init__(self) -> None:
        self.waiting: deque[str] = deque()
        self._icons: dict[str, str] = {}
        self._shown_for = 0.0

    def post(self, text: str, icon: str = "") -> None:
        """Queue a message, unless it is there already. `icon` is a sprite to show beside it."""
        if icon:
            self._icons[text] = icon
        if text not in self.waiting:
            self.waiting.append(text)

    def update(self, seconds: float) -> None:
        """Advance the timer of the message on screen."""
        if self.waiting:
            self._shown_for += seconds
            if self._shown_for > self._duration():
                self.waiting.popleft()
                self._shown_for = 0.0

    def withdraw(self, texts: Container[str]) -> None:
        """Remove messages that a screen is now showing itself."""
        if self.waiting and self.waiting[0] in texts:
            self._shown_for = 0.0
        self.waiting = deque(text for text in self.waiting if text not in texts)

    def place(self, canvas: Canvas) -> Box | None:
        """Take a place in the layout for the first message, if there is one."""
        if not self.waiting:
            return None
        lines = self._lines(canvas)
        width = max(canvas.measure(line, TEXT_SIZE, False) for line in lines) + 2 * PADDING
        width += ICON_SIZE * (self.waiting[0] in self._icons)
        height = LINE_HEIGHT * min(len(lines), PAGE_LINES) + 22
        return canvas.layout.place(Box(CENTRE - width / 2, canvas.top + 8, width, height))

    def draw(self, canvas: Canvas, box: Box | None) -> None:
        """Fade the first message in, where `place` put it. A long one turns its pages while it shows."""
        if not (box and self.waiting):
            return
        lines = self._lines(canvas)
        pages = [lines[first : first + PAGE_LINES] for first in range(0, len(lines), PAGE_LINES)]
        page = pages[min(len(pages) - 1, int(len(pages) * self._shown_for / self._duration()))]
        alpha = min(1.0, 0.2 + self._shown_for / 0.2)
        canvas.rect(*box, INK, alpha=alpha)
        canvas.panel(*box, alpha=alpha)
        x = box.centre[0]
        if icon := self._icons.get(self.waiting[0]):
            canvas.sprite(icon, box.x + 10 + ICON_SIZE / 2, box.centre[1], ICON_SIZE, alpha=alpha)
            x += ICON_SIZE / 2
        for number, line in enumerate(page):
            y = box.y + 11 + LINE_HEIGHT * (number + 0.5)
            canvas.text(line, x, y, TEXT_SIZE, align="center", bold=False, alpha=alpha)

    def _lines(self, canvas: Canvas) -> list[str]:
        return canvas.wrap(self.waiting[0], NOTICE_WIDTH - 2 * PADDING, TEXT_SIZE, False)

    def _duration(self) -> float:
        return min(MAX_SECONDS, 2.0 + len(self.waiting[0]) / LETTERS_A_SECOND)
