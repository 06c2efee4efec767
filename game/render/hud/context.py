"""The state and helpers that every part of the HUD needs."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from components.level import Tile
from components.scene import Scene, ShotRow
from components.units import Vec
from game.content.biome import Biome
from game.content.keycaps import keycaps
from game.content.words import BUTTON_PLACEHOLDERS, fill, name_of
from game.render.canvas import HEIGHT, WIDTH, Canvas
from game.render.effects import Effects
from game.render.effects.timers import TimerName
from game.render.first_person.eye import OFF_SCREEN, Eye, Projection
from game.render.fog_of_war import FogOfWar
from game.render.grid import Doubles
from game.render.quads import ViewRect
from systems.physics.grids import grid_of

FADE_START, FADE_END = 60.0, 20.0
"""A part of the HUD fades as the action comes from the first distance to the second, in canvas units."""

BODY_HEIGHT = 0.8
"""Tiles from the floor to the middle of a body, in first person."""

INSIDE_BLEND = 0.9
"""How far the glide to first person must have gone for the HUD to be that view's."""

FADED_ALPHA = 0.35
"""The alpha of a part of the HUD while a body or a hostile shot is under it."""


@dataclass(frozen=True, kw_only=True)
class HudContext:
    """One frame's canvas, and the state to show on it."""

    canvas: Canvas
    scene: Scene
    effects: Effects
    fog: FogOfWar
    window: ViewRect
    """The part of the world that is shown from above."""
    seconds: float
    buttons: Mapping[int, Mapping[str, str]]
    biome_named: Callable[[str], Biome]
    projection: Projection | None = None
    """The first-person camera, if it is in use."""
    eye: Eye | None = None

    def place(self, x: float, y: float, height: float = 0.0) -> Vec:
        """Where a point of the world is on the canvas. A point behind the viewer is far off it.

        `height` is in tiles above the middle of a body that stands there.
        """
        if self.projection:
            on_screen = self.projection.to_screen(x, y, max(0.0, BODY_HEIGHT + height))
            return self.canvas.from_screen(*on_screen or (OFF_SCREEN, OFF_SCREEN))
        y -= height
        left, top, width, _ = self.window
        scale = (self.canvas.right - self.canvas.left) / width
        return self.canvas.left + (x - left) * scale, self.canvas.top + (y - top) * scale

    @property
    def viewer_seat(self) -> int | None:
        """The seat through whose eyes the frame is seen, or None if it is seen from above."""
        return (
            self.eye.seat if self.eye and self.projection and self.projection.blend > INSIDE_BLEND else None
        )

    def is_in_sight(self, x: float, y: float, max_tiles: float) -> bool:
        """Whether to label a point. In first person it must also be this near, with no wall in between."""
        if self.fog.hides(x, y):
            return False
        if self.viewer_seat is None or not self.projection:
            return True
        focus, terrain = self.projection.focus, self.scene.terrain
        return (
            math.dist(focus, (x, y)) <= max_tiles and grid_of(terrain).ray(self._walls, focus, (x, y), 1) == 1
        )

    @cached_property
    def _walls(self) -> bytes:
        return bytes((self.scene.terrain.tiles == Tile.WALL).tobytes())

    def pulse(self, name: TimerName, owner: int = 0, duration: float = 0.3) -> float:
        """A value that is 1 when a timer starts, and falls to 0 over `duration`."""
        return 1 - self.effects.timers.progress(name, owner, duration, self.seconds)

    @cached_property
    def _fight_points(self) -> Doubles:
        """Where each body, hostile shot and warning is: a row of x, and a row of y.

        Both run from -1 to 1 across the window, so that they hold at every zoom of the canvas.
        """
        scene, table = self.scene, self.scene.shots.table
        points = [(each.x, each.y - 0.3) for each in scene.actors if each.role in ("knight", "ally", "enemy")]
        points += [(each.x, each.y) for each in scene.telegraphs]
        points += [(each.x, each.y) for each in scene.hazards]
        shots = table[[ShotRow.X, ShotRow.Y]][:, table[ShotRow.HOSTILE] > 0]
        world = np.hstack((np.array(points, np.float64).reshape(-1, 2).T, shots), dtype=np.float64)
        if self.projection:
            return self.projection.all_to_screen(world, BODY_HEIGHT)
        left, top, width, height = self.window
        return (world - ((left,), (top,))) * ((2 / width,), (2 / height,)) - 1

    def fade_alpha(self, x: float, y: float, width: float, height: float) -> float:
        """The alpha for a box with this centre and size. It fades as any part of a fight comes under it."""
        canvas, (xs, ys) = self.canvas, self._fight_points
        half_width, half_height = (canvas.right - canvas.left) / 2, (canvas.bottom - canvas.top) / 2
        across = abs(xs * half_width + (WIDTH / 2 - x)) - width / 2
        down = abs(ys * half_height + (HEIGHT / 2 - y)) - height / 2
        gap = float(np.maximum(across, down).min(initial=FADE_START))
        return FADED_ALPHA + (1 - FADED_ALPHA) * max(0.0, (gap - FADE_END) / (FADE_START - FADE_END))

    def with_buttons(self, text: str, seat: int | None = None) -> str:
        """Text with its `{dash}` and the like as keycaps, for one seat, or for every person playing."""
        people = [view.seat for view in self.scene.seats if not view.bot]
        seats = [self.buttons.get(each, {}) for each in (people if seat is None else [seat])]
        caps = {
            action: keycaps(
                [labels[action] for labels in seats if action in labels] or [name_of("actions", action)]
            )
            for action in BUTTON_PLACEHOLDERS
            if f"{{{action}}}" in text
        }
        return fill(text, caps)
