"""The wait, and the progress bar, while a board's terrain is baked."""

from components.scene import Scene
from game.content.words import say
from game.render import Canvas, Renderer
from game.render.layout import Box
from game.render.palette import INK
from game.screens.ui.chrome import CENTRE, heading, progress_bar

PROGRESS_BAR_DELAY = 0.15
"""A load that takes fewer seconds than this shows no progress bar, which would only flicker."""


class BoardLoader:
    """Bakes a board's terrain over several frames. Play waits until it is done."""

    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._fraction = self._seconds = 0.0

    @property
    def is_done(self) -> bool:
        return self._fraction >= 1

    def begin(self, scene: Scene) -> None:
        """Start on a new board."""
        self._fraction, self._seconds = self._renderer.prepare(scene), 0.0

    def update(self, scene: Scene, seconds: float) -> None:
        """Do one frame's work, if any is left."""
        if not self.is_done:
            self._seconds += seconds
            self._fraction = self._renderer.prepare(scene)

    def draw(self, canvas: Canvas) -> None:
        """Cover the window, and show a progress bar once the load has taken long enough."""
        canvas.fill(INK)
        if self._seconds > PROGRESS_BAR_DELAY:
            heading(canvas, say("pause.loading"), y=330, size=32)
            progress_bar(canvas, Box(CENTRE - 200, 380, 400, 8), self._fraction)
