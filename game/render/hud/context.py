"""The state and helpers that every part of the HUD needs."""

from collections.abc import Mapping
from dataclasses import dataclass

from components.scene import Scene
from components.units import Vec
from game.content.words import BUTTON_PLACEHOLDERS, fill, name_of
from game.render.canvas import Canvas
from game.render.effects import Effects
from game.render.effects.timers import TimerName
from game.render.fog_of_war import FogOfWar
from game.render.quads import ViewRect

FADE_START, FADE_END = 60.0, 20.0
"""A part of the HUD fades as a body comes from the first distance to the second, in canvas units."""

FADED_ALPHA = 0.35
"""The alpha of a part of the HUD while a knight or an enemy is under it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class HudContext:
    """One frame's canvas, and the state to show on it."""

    canvas: Canvas
    scene: Scene
    effects: Effects
    fog: FogOfWar
    window: ViewRect
    seconds: float
    buttons: Mapping[int, Mapping[str, str]]

    def place(self, x: float, y: float) -> Vec:
        """Where a point of the world is on the canvas."""
        left, top, width, _ = self.window
        scale = (self.canvas.right - self.canvas.left) / width
        return self.canvas.left + (x - left) * scale, self.canvas.top + (y - top) * scale

    def pulse(self, name: TimerName, owner: int = 0, duration: float = 0.3) -> float:
        """A value that is 1 when a timer starts, and falls to 0 over `duration`."""
        return 1 - self.effects.timers.progress(name, owner, duration, self.seconds)

    def fade_alpha(self, x: float, y: float, width: float, height: float, enemies: bool = False) -> float:
        """The alpha for a box with this centre and size.

        It fades as a knight, or an enemy, comes under it.
        """
        clear = FADE_START
        for actor in self.scene.actors:
            if actor.role == "knight" or (enemies and actor.role == "enemy"):
                at_x, at_y = self.place(actor.x, actor.y - 0.3)
                clear = min(clear, max(abs(at_x - x) - width / 2, abs(at_y - y) - height / 2))
        return FADED_ALPHA + (1 - FADED_ALPHA) * max(
            0.0, min(1.0, (clear - FADE_END) / (FADE_START - FADE_END))
        )

    def with_buttons(self, text: str, seat: int | None = None) -> str:
        """Text with its `{dash}` and the like named for one seat, or for every person playing."""
        people = [view.seat for view in self.scene.seats if not view.bot]
        labels: dict[str, dict[str, None]] = {}
        for each in people if seat is None else [seat]:
            for action, label in self.buttons.get(each, {}).items():
                labels.setdefault(action, {})[label] = None
        # No line breaks inside a label.
        named = {
            action: " / ".join(each).replace(" ", "\N{NO-BREAK SPACE}") for action, each in labels.items()
        }
        return fill(
            text,
            {
                action: f"[{named.get(action) or name_of('actions', action)}]"
                for action in BUTTON_PLACEHOLDERS
            },
        )
