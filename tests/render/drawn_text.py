"""Records where a canvas really puts its letters."""

from contextlib import contextmanager
from itertools import combinations
from typing import NamedTuple
from unittest.mock import patch

from game.render import Canvas, fonts
from game.render.layout import Box

INK_HEIGHT = 0.8
"""From the tops of capitals to the tails of letters, as a fraction of the size."""


class DrawnText(NamedTuple):
    text: str
    box: Box
    """In pixels, as is the size."""
    size: int


@contextmanager
def recording_text():
    drawn, draw = [], Canvas._letters

    def record(canvas, text, x, y, style, tint, zoom):
        pixels, bold, _ = style
        if text.strip():
            (left, middle), size = canvas._to_pixels(x, y), pixels * zoom
            box = Box(
                left, middle - size * INK_HEIGHT / 2, fonts.width_of(text, bold) * size, size * INK_HEIGHT
            )
            drawn.append(DrawnText(text, box.inset(0.1), pixels))
        draw(canvas, text, x, y, style, tint, zoom)

    with patch.object(Canvas, "_letters", record):
        yield drawn


def overlapping(drawn):
    return [(a.text, b.text) for a, b in combinations(drawn, 2) if a.box.overlaps(b.box)]


def text_faults(window):
    """Draw a frame, and describe any text that is covered, too small to read from a sofa, or off screen."""
    with recording_text() as drawn:
        window.on_draw()
    screen, smallest = Box(0, 0, *window.get_framebuffer_size()), int(16 * window.renderer.canvas.density)
    return [
        *(f"{a!r} covers {b!r}" for a, b in overlapping(drawn)),
        *(f"{it.text!r} is too small" for it in drawn if it.size < smallest),
        *(f"{it.text!r} is off screen" for it in drawn if not on_screen(it.box, screen)),
    ]


def on_screen(box, screen):
    return screen.inset(-1).holds(box.x, box.y) and screen.inset(-1).holds(
        box.x + box.width, box.y + box.height
    )
