"""The attract mode: a match played by bots behind the title screen."""

from typing import TYPE_CHECKING

from components.command import Occupant
from components.run import RunSettings
from components.scene import Scene
from game.bots import Bot, make_bot
from game.play.choices import CAMPAIGN
from game.play.clock import TickClock
from game.play.seeds import random_seed
from game.render.palette import INK
from game.screens.ui.screen import Window

if TYPE_CHECKING:
    from game.match import Match

PARTY = (Occupant(colour=0, bot=True), Occupant(colour=1, bot=True))
FADE_SECONDS = 0.8
CLEARANCE = 2.0
"""Where the dark band behind the menu ends, in tiles to the right of the screen's middle."""
MAX_SHIFT = 0.36
SHIFT_RATE = 1.2
PAINTING_SECONDS = 0.02
"""The time spent baking terrain in each frame. It is short, so that the menu stays responsive."""


class Attract:
    """Runs and draws the bots' match. It starts after the title's first frame, so as not to delay that."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._clock = TickClock()
        self.match: Match | None = None
        self._library = window.session.library
        self._bots: list[Bot] = []
        self._drawn = False
        self._brightness = 0.0
        self._last_updated = 0.0
        self._shift = 0.0

    def update(self, seconds: float) -> None:
        """Step the match. When it ends, fade into a new one."""
        window, renderer = self._window, self._window.renderer
        if self._library is not window.session.library:
            self.close()
        if not self.match:
            if self._drawn:
                self._begin()
            return
        if window.seconds - seconds > self._last_updated + 1e-6:
            # Another screen has used the renderer since the last update.
            renderer.jump(self.match.scene)
        self._last_updated = window.seconds
        if not self._brightness and renderer.prepare(self.match.scene, PAINTING_SECONDS) < 1:
            return
        for _ in range(self._clock.advance(seconds)):
            scene = self.match.scene
            renderer.observe(
                self.match.step({seat: bot.command(scene) for seat, bot in enumerate(self._bots)})
            )
        self._keep_knights_clear(self.match.scene, seconds)
        way = -1 if self.match.result else 1
        self._brightness = min(1.0, self._brightness + way * seconds / FADE_SECONDS)
        if self._brightness <= 0 and self.match.result:
            self.close()

    def draw(self) -> None:
        """Fill the window."""
        renderer, self._drawn = self._window.renderer, True
        if self._brightness:
            renderer.free_camera = renderer.view._replace(x=renderer.view.x - self._shift)
            renderer.draw(self._clock.blend, hud=False)
            renderer.free_camera = None
        if self._brightness < 1:
            with renderer.canvas as canvas:
                canvas.fill(INK, alpha=1 - self._brightness)

    def close(self) -> None:
        """Free the match."""
        if self.match:
            self.match.close()
        self.match, self._brightness, self._library = None, 0.0, self._window.session.library

    def _keep_knights_clear(self, scene: Scene, seconds: float) -> None:
        """Slide the picture to the right while a knight would be under the menu."""
        view = scene.view
        leftmost = min((actor.x for actor in scene.actors if actor.role == "knight"), default=view.x)
        wanted = min(max(0.0, view.x - leftmost + CLEARANCE), view.width * MAX_SHIFT)
        self._shift += (wanted - self._shift) * min(1.0, seconds * SHIFT_RATE)

    def settings(self, seed: int) -> RunSettings:
        """The run that the bots play."""
        hardest = self._window.session.difficulties()[-1]
        return RunSettings(level=CAMPAIGN[0], party=PARTY, difficulty=hardest, seed=seed)

    def _begin(self) -> None:
        from game.match import Match

        settings = self.settings(random_seed())
        self.match = Match(settings, self._library.content)
        self._bots = [make_bot("skilled", seat, settings.seed) for seat in range(len(settings.party))]
        self._window.renderer.jump(self.match.scene)
        self._last_updated = self._window.seconds
