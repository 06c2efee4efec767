"""Messages that slide down over whichever screen is showing."""

from collections import deque
from collections.abc import Container

from game.render import Canvas
from game.render.palette import INK
from game.screens.chrome import CENTRE

NOTICE_WIDTH = 760


class NoticeBoard:
    """A queue of messages. They show one at a time, each for as long as it takes to read."""

    def __init__(self) -> None:
        self.waiting: deque[str] = deque()
        self._shown_for = 0.0

    def post(self, text: str) -> None:
        """Queue a message, unless it is there already."""
        if text not in self.waiting:
            self.waiting.append(text)

    def update(self, seconds: float) -> None:
        """Advance the timer of the message on screen."""
        if self.waiting:
            self._shown_for += seconds
            if self._shown_for > min(12.0, 2.0 + len(self.waiting[0]) / 22):
                self.waiting.popleft()
                self._shown_for = 0.0

    def withdraw(self, texts: Container[str]) -> None:
        """Remove messages that a screen is now showing itself."""
        if self.waiting and self.waiting[0] in texts:
            self._shown_for = 0.0
        self.waiting = deque(text for text in self.waiting if text not in texts)

    def draw(self, canvas: Canvas) -> None:
        """Slide the first message down from the top."""
        if not self.waiting:
            return
        lines = canvas.wrap(self.waiting[0], NOTICE_WIDTH, 19, False)[:6]
        width = max((canvas.measure(line, 19, False) for line in lines), default=0) + 56
        height = 26 * len(lines) + 26
        top = canvas.top + 12 - (height + 12) * max(0.0, 1 - self._shown_for / 0.2)
        canvas.rect(CENTRE - width / 2, top, width, height, INK)
        canvas.panel(CENTRE - width / 2, top, width, height)
        for number, line in enumerate(lines):
            canvas.text(line, CENTRE, top + 26 + 26 * number, size=19, align="center", bold=False)
