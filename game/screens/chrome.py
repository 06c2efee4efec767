"""What all screens share: headings, key caps, the bar of hints, and notices."""

from collections import deque
from collections.abc import Container
from typing import NamedTuple

from game.devices.device import MenuAction
from game.render import Canvas
from game.render.palette import GOLD, INK, MUTED
from game.screens.screen import Hint

WIDTH, HEIGHT = 1280, 720
CENTRE = WIDTH / 2
WELL = "#2a2340"
"""The ground of sliders, caps and rows."""
BAR_HEIGHT = 44
HINT_SIZE = 17
HINT_GAP = 30
NOTICE_WIDTH = 760


class Box(NamedTuple):
    """A rectangle on the canvas."""

    x: float
    y: float
    width: float
    height: float

    def holds(self, x: float, y: float) -> bool:
        """Whether a spot is inside."""
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height

    def inset(self, margin: float) -> "Box":
        """The box within a margin."""
        return Box(self.x + margin, self.y + margin, self.width - 2 * margin, self.height - 2 * margin)


def heading(canvas: Canvas, text: str, y: float = 62, x: float = CENTRE, size: int = 44) -> None:
    """A screen's name, between two gold rules."""
    half = canvas.text(text, x, y, size=size, colour=GOLD, align="center", outline=True, max_width=800) / 2
    for side in (-1, 1):
        canvas.line(x + side * (half + 30), y + 2, x + side * (half + 110), y + 2, GOLD, width=2, alpha=0.7)
        canvas.circle(x + side * (half + 24), y + 2, 4, GOLD)


def cap_width(canvas: Canvas, label: str) -> float:
    """How wide `key_cap` draws."""
    return max(28, canvas.measure(label, 16, True) + 16)


def key_cap(canvas: Canvas, label: str, x: float, y: float) -> float:
    """A control's name in a frame, from x and centred on y. Returns its width."""
    width = cap_width(canvas, label)
    canvas.rect(x, y - 13, width, 26, WELL, radius=6)
    canvas.rect(x, y - 13, width, 26, GOLD, radius=6, outline=1.5, alpha=0.8)
    canvas.text(label, x + width / 2, y, size=16, colour=GOLD, align="center")
    return width


def hints_width(canvas: Canvas, hints: list[Hint], gap: float = HINT_GAP) -> float:
    """How wide `hint_line` draws."""
    texts = sum(cap_width(canvas, it.control) + 7 + canvas.measure(it.text, HINT_SIZE, False) for it in hints)
    return texts + gap * (len(hints) - 1)


def hint_line(
    canvas: Canvas, hints: list[Hint], y: float, middle: float = CENTRE, room: float = WIDTH
) -> list[Box]:
    """Hints side by side, closer together if room is short. Returns where each is."""
    gap = min(HINT_GAP, max(6, (room - hints_width(canvas, hints, 0)) / len(hints)))
    x, boxes = middle - hints_width(canvas, hints, gap) / 2, []
    for hint in hints:
        after = x + key_cap(canvas, hint.control, x, y) + 7
        canvas.text(hint.text, after, y, size=HINT_SIZE, bold=False)
        boxes.append(Box(x, y - BAR_HEIGHT / 2, hints_width(canvas, [hint]), BAR_HEIGHT))
        x += boxes[-1].width + gap
    return boxes


def wrapped(canvas: Canvas, hints: list[Hint], room: float) -> list[list[Hint]]:
    """Hints broken into lines that fit."""
    lines: list[list[Hint]] = []
    for hint in hints:
        if not lines or hints_width(canvas, [*lines[-1], hint]) > room:
            lines.append([])
        lines[-1].append(hint)
    return lines


def hint_bar(canvas: Canvas, hints: list[Hint]) -> list[tuple[Box, MenuAction]]:
    """Draw hints along the bottom, on as many lines as they need, and return those that can be clicked."""
    lines, boxes = wrapped(canvas, hints, WIDTH - HINT_GAP), []
    for number, line in enumerate(lines):
        top = canvas.bottom - BAR_HEIGHT * (len(lines) - number)
        canvas.rect(canvas.left, top, canvas.right - canvas.left, BAR_HEIGHT, INK, alpha=0.85)
        boxes += hint_line(canvas, line, top + BAR_HEIGHT / 2)
    return [(box, hint.click) for box, hint in zip(boxes, hints, strict=True) if hint.click]


def hint_plaque(canvas: Canvas, hints: list[Hint], bottom: float, room: float) -> None:
    """Draw hints on a plaque of their own, for a screen whose corners are taken."""
    lines = wrapped(canvas, hints, room)
    top = bottom - 8 - 32 * len(lines)
    width = max(hints_width(canvas, line) for line in lines) + 28
    canvas.rect(CENTRE - width / 2, top, width, bottom - top, INK, radius=10, alpha=0.8)
    for number, line in enumerate(lines):
        hint_line(canvas, line, top + 20 + 32 * number)


def caption(canvas: Canvas, text: str, y: float, x: float = CENTRE, width: float = 1100) -> None:
    """A quiet line of explanation."""
    canvas.text(text, x, y, size=19, colour=MUTED, align="center", bold=False, outline=True, max_width=width)


class Notices:
    """Messages that show one at a time, for as long as they take to read."""

    def __init__(self) -> None:
        self.waiting: deque[str] = deque()
        self._shown_for = 0.0

    def post(self, text: str) -> None:
        """Queue a message, unless it is there already."""
        if text not in self.waiting:
            self.waiting.append(text)

    def update(self, seconds: float) -> None:
        """Let the one on show age."""
        if self.waiting:
            self._shown_for += seconds
            if self._shown_for > min(12.0, 2.0 + len(self.waiting[0]) / 22):
                self.waiting.popleft()
                self._shown_for = 0.0

    def withdraw(self, texts: Container[str]) -> None:
        """Drop messages that a screen now tells in full."""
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
