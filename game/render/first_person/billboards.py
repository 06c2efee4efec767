"""The layers of a first-person draw list: those that lie on the floor, and those that face the viewer."""

import math
from array import array
from dataclasses import dataclass

import numpy as np

from components.units import Vec
from game.render.atlas import Atlas
from game.render.draw_list import ABOVE_ENEMIES
from game.render.first_person.eye import SHOT_HEIGHT
from game.render.grid import Floats
from game.render.palette import Paint
from game.render.quads import PLAIN, POSITION, QUAD_FLOATS, SCALE_X, SCALE_Y, Quads
from game.render.sheets import Frame

# A billboard is a quad's columns followed by these: the point where it stands, and how it is turned.
ANCHOR, HEIGHT, MODE, ORDER = np.s_[18:20], 20, 21, 22
BILLBOARD_FLOATS = 23
UPRIGHT, SCENERY, FLYING, DANGER, PANEL, FRIEND = range(6)
"""The modes. Scenery and panels take the light map's light. A panel is fixed in the world, along its angle.
Flying things and dangers point along their angle as it is seen, and only dangers stay solid near the eye.
Friends and flying things fade out further from the eye than the rest, since they cannot hurt."""

LEVEL_SPRITES = ("slash", "ring", "ripple")
"""These show an area, so they lie level."""
FEET_DROP = 0.5
"""A mark on the floor up to this many tiles south of a body is at its feet."""
LAST = 10 * ABOVE_ENEMIES
"""The order of the parts that go in front of the rest of their picture."""


@dataclass(slots=True)
class Stand:
    """The upright picture that is being drawn."""

    x: float
    y: float
    feet: float | None
    """Tiles from its middle down to the floor. If None, its first sprite decides."""
    turn: float = 0.0
    """The angle from the picture, in which the viewer is to the south, to the world."""
    mode: int = UPRIGHT
    hidden: bool = False


class LyingQuads(Quads):
    """A layer on the floor. It turns what a body draws back from the body's picture to the world."""

    def __init__(self) -> None:
        super().__init__()
        self.stand: Stand | None = None

    def add(
        self,
        frame: Frame,
        x: float,
        y: float,
        scale: float = 1.0,
        tint: Paint = PLAIN,
        angle: float = 0.0,
        stretch: Vec = (1.0, 1.0),
        flash: float = 0.0,
    ) -> None:
        if stand := self.stand:
            if x == stand.x and 0 < y - stand.y <= FEET_DROP:
                y, stretch = stand.y, (stretch[0], stretch[0])
            x, y, angle = *in_world(stand, x, y), angle + stand.turn
        super().add(frame, x, y, scale, tint, angle, stretch, flash)

    def add_shape(self, row: list[float]) -> None:
        if stand := self.stand:
            row[:2] = in_world(stand, row[0], row[1])
            row[4] += stand.turn
        super().add_shape(row)


def in_world(stand: Stand, x: float, y: float) -> Vec:
    """Where on the floor a point of a body's picture is."""
    dx, dy, cos, sin = x - stand.x, y - stand.y, math.cos(stand.turn), math.sin(stand.turn)
    return stand.x + dx * cos - dy * sin, stand.y + dx * sin + dy * cos


def unturned(turn: float, x: float, y: float) -> Vec:
    """A direction in the world, as it is in a picture that has this turn."""
    cos, sin = math.cos(turn), math.sin(turn)
    return x * cos + y * sin, y * cos - x * sin


class Billboards:
    """Everything of one frame that faces the viewer, and the level layer at the height of a shot."""

    def __init__(self, atlas: Atlas) -> None:
        self.sprites, self.shapes = array("f"), array("f")
        self.level = LyingQuads()
        self.level_frames = {frame for name in LEVEL_SPRITES for frame in atlas[name].frames}
        self.stand: Stand | None = None

    def add(self, rows: "array[float]", row: list[float], mode: int, order: float) -> None:
        """Add a quad to the current picture, or else let it float."""
        if not (stand := self.stand):
            rows.fromlist([0, 0, *row[2:], row[0], row[1], SHOT_HEIGHT, mode, order])
        elif not stand.hidden:
            down = row[1] - stand.y - (SHOT_HEIGHT if stand.feet is None else stand.feet)
            mode = FRIEND if order == LAST else stand.mode  # Bars and icons are no danger either.
            rows.fromlist([row[0] - stand.x, down, *row[2:], stand.x, stand.y, 0, mode, order])

    def extend(self, quads: Floats, heights: Floats | float, mode: int) -> None:
        """Add many floating sprites."""
        rows = np.zeros((len(quads), BILLBOARD_FLOATS), np.float32)
        rows[:, 2:QUAD_FLOATS], rows[:, ANCHOR] = quads[:, 2:], quads[:, POSITION]
        rows[:, HEIGHT], rows[:, MODE], rows[:, ORDER] = heights, mode, LAST
        self.sprites.frombytes(rows.tobytes())


class AirQuads(Quads):
    """A layer above the floor. It keeps nothing itself, and sorts what it is given into `Billboards`."""

    def __init__(self, billboards: Billboards, mode: int, *, shapes_lie: bool = False) -> None:
        super().__init__()
        self._billboards, self._mode, self._shapes_lie = billboards, mode, shapes_lie

    def add(
        self,
        frame: Frame,
        x: float,
        y: float,
        scale: float = 1.0,
        tint: Paint = PLAIN,
        angle: float = 0.0,
        stretch: Vec = (1.0, 1.0),
        flash: float = 0.0,
    ) -> None:
        billboards = self._billboards
        if frame in billboards.level_frames:
            billboards.level.add(frame, x, y, scale, tint, angle, stretch, flash)
        else:
            row = [x, y, scale * stretch[0], scale * stretch[1], angle, flash, *frame, *tint]
            billboards.add(billboards.sprites, row, self._mode if angle else UPRIGHT, LAST)

    def extend(self, quads: Floats) -> None:
        if self._shapes_lie and (is_stream := quads[:, SCALE_X] != quads[:, SCALE_Y]).any():
            # The shots of a stream are stretched to meet, which they only do if they lie level.
            self._billboards.level.extend(quads[is_stream])
            quads = quads[~is_stream]
        self._billboards.extend(quads, SHOT_HEIGHT, self._mode)

    def add_shape(self, row: list[float]) -> None:
        half_width, corner, outline = row[6], row[10], row[11]
        if self._shapes_lie or (outline and corner == half_width):  # A beam, or a ring or arc round a body.
            self._billboards.level.add_shape(row)
        else:
            self._billboards.add(self._billboards.shapes, row, UPRIGHT, LAST)
