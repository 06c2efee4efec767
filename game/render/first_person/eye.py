"""Where the first-person camera is, and how it projects the world onto the screen.

The world's x points east, y points south and z points up. All three are in tiles.
"""

import math
from dataclasses import dataclass

import numpy as np

from components.scene import Actor, Scene, View
from components.units import Vec
from game.render.grid import Doubles

EYE_HEIGHT = 1.75
"""Tiles. It is above a knight's flame, so that warnings on the floor and the shore can be read."""
SHOT_HEIGHT = 0.55
"""Tiles. Shots fly well below the eye, so they hide little of the floor and their spacing can be seen."""
RESTING_PITCH = math.radians(-9)
NEAR_PLANE, FAR_PLANE = 0.08, 400.0
VIEW_DISTANCE = 44.0
"""Tiles at which the haze hides everything."""
OVERHEAD_SLOPE = 0.25
"""The tangent of half the vertical field of view at the start of a glide, narrow so as to look flat."""
NORTH = -math.pi / 2
OFF_SCREEN = 1000.0
"""The screen position given to a point behind the camera."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Eye:
    """Whose eyes to look through, and how. Angles are in radians, except for the field of view."""

    seat: int = 0
    yaw: float | None = None
    """The heading, as `atan2(y, x)`, so that it grows to the right. None follows the knight's aim."""
    pitch: float = RESTING_PITCH
    """Positive looks up."""
    aim_offset: float = 0.0
    """How far to the right of `yaw` aim assist is sending the shots."""
    roll: float = 0.0
    """Positive leans to the right."""
    height: float = EYE_HEIGHT
    sway: float = 0.0
    """Tiles to the right of the knight."""
    field_of_view: float = 90.0
    """Degrees across a 16:9 picture. A wider window shows more at the sides."""
    bob: float = 1.0
    """How much the weapon in hand moves as the knight walks, from 0 to 1."""
    blend: float = 1.0
    """From 0 at the top-down or free camera to 1 at the eyes. The renderer eases it."""


class Projection:
    """The camera of one frame. Screen positions run from -1 to 1, with y pointing down."""

    def __init__(self, eye: Eye, at: Vec, yaw: float, overhead: View, aspect: float) -> None:
        """`at` and `yaw` are the knight's. `overhead` is the view from which a glide starts."""
        blend = min(1.0, max(0.0, eye.blend))
        self.blend = blend = blend * blend * (3 - 2 * blend)
        self.yaw = NORTH + math.remainder(yaw - NORTH, math.tau) * blend
        # The camera dives first and looks up last, so that the knight stays in the picture.
        self.pitch = -math.pi / 2 + (eye.pitch + math.pi / 2) * blend**2
        slope = math.tan(math.radians(eye.field_of_view) / 2) * 9 / 16
        self.slope_y = OVERHEAD_SLOPE + (slope - OVERHEAD_SLOPE) * blend
        self.slope_x = self.slope_y * aspect
        """The tangents of half the field of view."""
        self.heading = cos, sin = math.cos(self.yaw), math.sin(self.yaw)
        level, rise = math.cos(self.pitch), math.sin(self.pitch)
        self.forward = np.array([cos * level, sin * level, rise])
        self.right = np.array([-sin, cos, 0.0])
        self.up = np.array([-cos * rise, -sin * rise, level])
        """`right` and `up` ignore the roll."""
        start, end = np.array([overhead.x, overhead.y, 0.0]), np.array([*at, eye.height])
        target = start + (end + self.right * eye.sway - start) * blend
        self.focus: Vec = float(target[0]), float(target[1])
        """The point on the floor round which the world is drawn."""
        self.position = target - self.forward * overhead.height / 2 / self.slope_y * (1 - blend)
        self.matrix = self._matrix(eye.roll * blend)
        # Seen from above, the view is a wedge. Looking up or down widens it and moves its tip back.
        spread = level - abs(rise) * self.slope_y
        self._wedge = self.slope_x / spread if blend == 1 and spread > 0.3 else None

    def _matrix(self, roll: float) -> Doubles:
        right = self.right * math.cos(roll) - self.up * math.sin(roll)
        up = self.up * math.cos(roll) + self.right * math.sin(roll)
        depth = (FAR_PLANE + NEAR_PLANE) / (FAR_PLANE - NEAR_PLANE)
        rows = np.array([right / self.slope_x, up / self.slope_y, self.forward * depth, self.forward])
        matrix = np.column_stack([rows, -rows @ self.position])
        matrix[2, 3] -= NEAR_PLANE * (depth + 1)
        return matrix

    def to_screen(self, x: float, y: float, height: float = 0.0) -> Vec | None:
        """Where a point is on the screen, or None if it is behind the camera."""
        across, up, _, depth = (self.matrix @ (x, y, height, 1.0)).tolist()
        return (across / depth, -up / depth) if depth > NEAR_PLANE else None

    def all_to_screen(self, points: Doubles, height: float) -> Doubles:
        """Project a row of x and a row of y. Points behind the camera go to `OFF_SCREEN`."""
        clip = self.matrix[:, :2] @ points + (self.matrix[:, 2:] @ (height, 1.0))[:, None]
        ahead = clip[3] > NEAR_PLANE
        return np.where(ahead, clip[:2] * ((1,), (-1,)) / np.maximum(clip[3], NEAR_PLANE), OFF_SCREEN)

    def to_floor(self, x: float, y: float) -> Vec:
        """The point of the floor under a screen position. For the sky it is a far point in that direction."""
        ray = np.linalg.solve(self.matrix[[0, 1, 3], :3], (x, -y, 1.0))
        reach = self.position[2] / max(-ray[2], self.position[2] / FAR_PLANE)
        return float(self.position[0] + ray[0] * reach), float(self.position[1] + ray[1] * reach)

    def shows(self, x: float, y: float, margin: float) -> bool:
        """Whether anything within a margin of a point on the floor may be in view."""
        (cos, sin), dx, dy = self.heading, x - self.focus[0], y - self.focus[1]
        if dx * dx + dy * dy > (VIEW_DISTANCE + margin) ** 2:
            return False
        if self._wedge is None:
            return True
        ahead = dx * cos + dy * sin + margin
        return ahead > 0 and abs(dy * cos - dx * sin) < ahead * self._wedge + margin


def knight_of(scene: Scene, seat: int) -> Actor | None:
    """A seat's knight, unless it is waiting to respawn."""
    return next((actor for actor in scene.actors if actor.role == "knight" and actor.seat == seat), None)
