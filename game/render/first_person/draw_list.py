"""A DrawList that takes what the top-down code draws, and gives it a place in three dimensions.

The floor's layers lie on the floor. Whatever is drawn between `stand` and `leave` becomes one upright picture
that faces the viewer. Anything else in the air floats at the height of a shot.
"""

import math
from array import array
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from components.scene import Actor
from components.units import Vec
from game.render.atlas import Atlas
from game.render.draw_list import ABOVE_ENEMIES, DrawList
from game.render.first_person.eye import Projection
from game.render.first_person.mesh import CARVED, Mesh, oblong
from game.render.grid import Floats
from game.render.palette import CREAM, INK, Paint, paint, shine
from game.render.quads import PLAIN, POSITION, QUAD_FLOATS, SCALE_X, SCALE_Y, Quads, ViewRect
from game.render.sheets import Frame

SHOT_HEIGHT = 0.55
"""Tiles. Shots fly well below the eye, so they hide little of the floor and their spacing can be seen."""

# A billboard is a quad's columns followed by these: the point where it stands, and how it is turned.
ANCHOR, ANCHOR_X, ANCHOR_Y, HEIGHT, MODE, ORDER = np.s_[18:20], 18, 19, 20, 21, 22
BILLBOARD_FLOATS = 23
UPRIGHT, SCENERY, FLYING, DANGER, PANEL, FRIEND = range(6)
"""The modes. Scenery and panels take the light map's light. A panel is fixed in the world, along its angle.
Flying things and dangers point along their angle as it is seen, and only dangers stay solid near the eye.
A friend fades out further from the eye than the rest, since it cannot hurt."""

LEVEL_SPRITES = ("slash", "ring", "ripple")
"""These show an area, so they lie level."""
FEET_DROP = 0.5
"""A mark on the floor up to this many tiles south of a body is at its feet."""
LAST = 10 * ABOVE_ENEMIES
"""The order of the parts that go in front of the rest of their picture."""
DOOR_HEIGHT, BLOCK_HEIGHT = 2.0, 1.0
SIDE_BIAS = 0.35
FIGHTERS = ("knight", "ally", "enemy")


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


class EyeDrawList(DrawList):
    """The draw list of a first-person frame."""

    def __init__(
        self,
        atlas: Atlas,
        window: ViewRect,
        projection: Projection,
        *,
        own_body: int,
        own_team: int,
        seconds: float,
        blend: float,
        darkness: float,
        low: bool,
    ) -> None:
        """`own_body` is the id of the knight whose eyes these are, which is not drawn."""
        super().__init__(
            atlas, window, seconds=seconds, blend=blend, darkness=darkness, low=low, hostile_shots=0
        )
        self.overhead = False
        self._projection, self._own_body = projection, own_body
        self._own_team = own_team
        self.solids = Mesh()
        """Stonework that moves."""
        self._viewer: list[float] = projection.position[:2].tolist()
        self.billboards = billboards = Billboards(atlas)
        self._lying = self.floor, self.glows, self.warnings = LyingQuads(), LyingQuads(), LyingQuads()
        self.air, self.cores = AirQuads(billboards, FLYING), AirQuads(billboards, FLYING)
        self.friendly = AirQuads(billboards, FLYING, shapes_lie=True)
        self.hostile = AirQuads(billboards, DANGER, shapes_lie=True)

    def shows(self, x: float, y: float, margin: float = 2.5) -> bool:
        return self._projection.shows(x, y, margin)

    def stand(self, x: float, y: float, feet: float | None = None) -> None:
        self._use(Stand(x, y, feet))

    def leave(self) -> None:
        self._use(None)

    def _use(self, stand: Stand | None) -> None:
        self.billboards.stand = self.billboards.level.stand = stand
        for layer in self._lying:
            layer.stand = stand

    def _turn(self, at: Vec) -> float:
        toward = math.atan2(self._viewer[1] - at[1], self._viewer[0] - at[0])
        return math.remainder(toward - math.pi / 2, math.tau) * self._projection.blend

    def seen_as(self, sprite: str, at: Vec, facing: Vec) -> tuple[str, Vec]:
        return self.atlas.front_view(sprite), unturned(self._turn(at), *facing)

    def stand_actor(self, actor: Actor, at: Vec) -> Actor:
        """The actor is returned with its front view, turned as if the viewer were to its south."""
        if actor.id == self._own_body:
            self._use(Stand(*at, 0.0, hidden=True))
            return actor
        self._use(None)
        if "weight" in actor.marks:  # A pressure plate lies on the floor.
            return actor
        turn = self._turn(at)
        seen = partial(unturned, turn)
        name, facing = self.seen_as(actor.look.sprite, at, actor.facing)
        look, feet = actor.look if name == actor.look.sprite else replace(actor.look, sprite=name), None
        weak_points = tuple((seen(dx, dy)[0], dy, radius) for dx, dy, radius in actor.weak_points)
        if actor.role != "knight":
            sprite = self.atlas[look.sprite]
            feet = (max(sprite.size) * 0.4 if sprite.view == "top" else sprite.frames[0][3]) * look.scale
            if sprite.view == "side":  # It would flip to and fro while it looked straight at the viewer.
                facing = facing[0] + (SIDE_BIAS if actor.id % 2 else -SIDE_BIAS), facing[1]
            if actor.role == "enemy" and sprite.view != "compass" and "hidden" not in actor.marks:
                self._mark_facing(actor, at)
            if sprite.view in ("top", "compass"):  # Its weak points turn with it, so it can hide them.
                turned = ((*seen(dx, dy), radius) for dx, dy, radius in actor.weak_points)
                weak_points = tuple((dx, 0.0, radius) for dx, dy, radius in turned if dy > -radius)
        self._use(
            Stand(
                *at,
                feet,
                turn,
                UPRIGHT if actor.team != self._own_team and actor.role in FIGHTERS else FRIEND,
            )
        )
        return replace(actor, look=look, facing=facing, aim=seen(*actor.aim), weak_points=weak_points)

    def _mark_facing(self, actor: Actor, at: Vec) -> None:
        """An arrow at a body's feet, for one whose picture cannot show which way it is turned."""
        (dx, dy), reach = actor.facing, actor.radius + 0.45
        arrow, angle = self.atlas.still("player_arrow"), math.atan2(-dx, dy)
        self.floor.add(arrow, at[0] + dx * reach, at[1] + dy * reach, 0.8, paint(CREAM, 0.7), angle)

    def add_sorted(
        self,
        depth: float,
        frame: Frame,
        x: float,
        y: float,
        scale: float = 1.0,
        tint: Paint = PLAIN,
        angle: float = 0.0,
        stretch: Vec = (1.0, 1.0),
        flash: float = 0.0,
    ) -> None:
        billboards, across, down = self.billboards, scale * stretch[0], scale * stretch[1]
        if stand := billboards.stand:
            if stand.feet is None:
                stand.feet = frame[3] * down
            billboards.add(
                billboards.sprites, [x, y, across, down, angle, flash, *frame, *tint], UPRIGHT, depth
            )
        elif depth < y - ABOVE_ENEMIES / 2:  # It is meant to be under every body.
            self.floor.add(frame, x, y, scale, tint, angle, stretch, flash)
        else:
            row = [0, -frame[3] * down, across, down, angle, flash, *frame, *tint]
            billboards.sprites.fromlist([*row, x, y, 0, FRIEND, depth])

    def add_raised(self, quads: Floats, heights: Floats) -> None:
        self.billboards.extend(quads, heights + SHOT_HEIGHT, FLYING)

    def add_gate(self, frame: Frame, x: float, y: float, amount: float, tint: Paint) -> None:
        left, top, right, bottom, *source = frame
        source[3] = source[1] + (source[3] - source[1]) * amount  # The rest is under the floor.
        for side in range(4):
            angle = side * math.pi / 2
            at = x - math.sin(angle) / 2, y + math.cos(angle) / 2
            if (self._viewer[0] - at[0]) * (at[0] - x) + (self._viewer[1] - at[1]) * (at[1] - y) > 0:
                size = 1.04 / (right - left), DOOR_HEIGHT * amount / (bottom - top)
                row = [0, -bottom * size[1], *size, angle, 0, left, top, right, bottom, *source, *tint]
                self.billboards.sprites.fromlist([*row, *at, 0, PANEL, 0])

    def add_block(self, frame: Frame, x: float, y: float, amount: float, tint: Paint) -> None:
        self.solids.block(oblong((x, y), (0.5, 0.5)), 0, BLOCK_HEIGHT * amount, CARVED)

    def glow(self, x: float, y: float, size: float, colour: str, power: float) -> None:
        stand = self.billboards.stand
        if self.low:
            super().glow(x, stand.y if stand else y, size, colour, power)
        else:
            self.air.add(self.atlas.still("glow"), x, y, size, shine(colour, power * 0.8))

    def shadow(self, x: float, y: float, size: float, alpha: float = 0.5) -> None:
        if stand := self.billboards.stand:
            x, y = stand.x, stand.y
        self.floor.add(self.atlas.still("blob"), x, y, size * 1.1, paint(INK, alpha))
