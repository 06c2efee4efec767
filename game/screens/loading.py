"""What a run shows while a board's terrain is being baked."""

from game.content.words import say
from game.render import Canvas
from game.render.palette import GOLD, INK
from game.screens.ui.chrome import CENTRE, WELL, heading

PROGRESS_BAR_DELAY = 0.15
"""A load that takes fewer seconds than this shows no progress bar, which would only flicker."""


def draw_loading(canvas: Canvas, fraction: float, seconds: float) -> None:
    """Cover the window, and show a progress bar once the load has taken long enough."""
    canvas.fill(INK)
    if seconds > PROGRESS_BAR_DELAY:
        heading(canvas, say("pause.loading"), y=330, size=32)
        canvas.rect(CENTRE - 200, 380, 400, 8, WELL, radius=4)
        canvas.rect(CENTRE - 200, 380, 400 * fraction, 8, GOLD, radius=4)
