"""What all screens share: the canvas's size, headings, captions and bars."""

from collections.abc import Collection, Mapping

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


def progress_bar(canvas: Canvas, box: Box, fraction: float, background: str = WELL) -> None:
    """Draw a rounded bar that is filled from the left."""
    radius = box.height / 2
    canvas.rect(*box, background, radius=radius)
    if fraction > 0:
        canvas.rect(*box._replace(width=max(box.height, box.width * fraction)), GOLD, radius=radius)


def scroll_bar(canvas: Canvas, track: Box, visible: Collection[int], count: int) -> None:
    """Show which of `count` items are visible, unless all of them are."""
    if len(visible) < count:
        step = track.height / count
        canvas.rect(*track, WELL, radius=2)
        canvas.rect(track.x, track.y + step * min(visible), track.width, step * len(visible), GOLD, radius=2)


def index_at(boxes: Mapping[int, Box], x: float, y: float) -> int | None:
    """The key of the box that holds a spot on the canvas."""
    return next((index for index, box in boxes.items() if box.holds(x, y)), None)
