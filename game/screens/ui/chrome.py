"""What all screens share: the canvas's size, headings and captions."""

from game.render import Canvas
from game.render.layout import Box as Box
from game.render.palette import GOLD, MUTED

WIDTH, HEIGHT = 1280, 720
CENTRE = WIDTH / 2
WELL = "#2a2340"
"""The background colour of sliders, key caps and rows."""


def heading(canvas: Canvas, text: str, y: float = 62, x: float = CENTRE, size: int = 44) -> None:
    """Draw a screen's title between two gold lines. It gives way to a notice."""
    if canvas.layout.is_free(Box.around(x, y, min(800, canvas.measure(text, size)), size)):
        _draw_heading(canvas, text, x, y, size)


def placed_heading(canvas: Canvas, text: str, y: float, size: int = 44) -> None:
    """Draw a title over a fight, as near to `y` as the HUD allows."""
    if box := canvas.layout.place(
        Box.around(CENTRE, y, min(800, canvas.measure(text, size)) + 220, size + 8)
    ):
        _draw_heading(canvas, text, *box.centre, size)


def _draw_heading(canvas: Canvas, text: str, x: float, y: float, size: int) -> None:
    half = canvas.text(text, x, y, size=size, colour=GOLD, align="center", outline=True, max_width=800) / 2
    for side in (-1, 1):
        canvas.line(x + side * (half + 30), y + 2, x + side * (half + 110), y + 2, GOLD, width=2, alpha=0.7)
        canvas.circle(x + side * (half + 24), y + 2, 4, GOLD)


def caption(canvas: Canvas, text: str, y: float, x: float = CENTRE, width: float = 1100) -> None:
    """Draw a line of explanation in muted text."""
    canvas.text(text, x, y, size=19, colour=MUTED, align="center", bold=False, outline=True, max_width=width)
