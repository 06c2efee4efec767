"""What all screens share: the canvas's size, boxes, headings and captions."""

from typing import NamedTuple

from game.render import Canvas
from game.render.palette import GOLD, MUTED

WIDTH, HEIGHT = 1280, 720
CENTRE = WIDTH / 2
WELL = "#2a2340"
"""The background colour of sliders, key caps and rows."""


class Box(NamedTuple):
    """A rectangle on the canvas."""

    x: float
    y: float
    width: float
    height: float

    def holds(self, x: float, y: float) -> bool:
        """Whether a point is inside the box."""
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height

    def inset(self, margin: float) -> "Box":
        """The box within a margin."""
        return Box(self.x + margin, self.y + margin, self.width - 2 * margin, self.height - 2 * margin)


def heading(canvas: Canvas, text: str, y: float = 62, x: float = CENTRE, size: int = 44) -> None:
    """Draw a screen's title between two gold lines."""
    half = canvas.text(text, x, y, size=size, colour=GOLD, align="center", outline=True, max_width=800) / 2
    for side in (-1, 1):
        canvas.line(x + side * (half + 30), y + 2, x + side * (half + 110), y + 2, GOLD, width=2, alpha=0.7)
        canvas.circle(x + side * (half + 24), y + 2, 4, GOLD)


def caption(canvas: Canvas, text: str, y: float, x: float = CENTRE, width: float = 1100) -> None:
    """Draw a line of explanation in muted text."""
    canvas.text(text, x, y, size=19, colour=MUTED, align="center", bold=False, outline=True, max_width=width)
