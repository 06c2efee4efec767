"""A DrawList that takes what the top-down code draws, and gives it a place in three dimensions.

The floor's layers lie on the floor. Whatever is drawn between `stand` and `leave` becomes one upright picture
that faces the viewer. Anything else in the air floats at the height of a shot.
"""

import math
from dataclasses import fields, replace
from functools import lru_cache, partial
from operator import attrgetter

from components import Look
from components.scene import Actor
from components.units import Vec
from game.render.atlas import Atlas
from game.render.draw_list import ABOVE_ENEMIES, DrawList
from game.render.first_person.billboards import (
    DANGER,
    FLYING,
    FRIEND,
    PANEL,
    UPRIGHT,
    AirQuads,
    Billboards,
    LyingQuads,
    Stand,
    unturned,
)
from game.render.first_person.eye import SHOT_HEIGHT, Projection
from game.render.first_person.mesh import CARVED, Mesh, oblong
from game.render.grid import Floats
from game.render.palette import CREAM, INK, Paint, paint, shine
from game.render.quads import PLAIN, ViewRect
from game.render.sheets import Frame

DOOR_HEIGHT, BLOCK_HEIGHT = 2.0, 1.0
SIDE_BIAS = 0.35
UPRIGHT_SHRINK = 0.2
"""How much smaller `project_upright` in `common.glsl` draws a picture."""
FIGHTERS = ("knight", "ally", "enemy")

_fields_of = attrgetter(*(field.name for field in fields(Actor)))


@lru_cache(256)
def _with_sprite(look: Look, sprite: str) -> Look:
    return replace(look, sprite=sprite)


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
        super().__init__(atlas, window, seconds=seconds, blend=blend, darkness=darkness, low=low)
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
        atlas, (across, toward) = self.atlas, unturned(self._turn(at), *facing)
        name = atlas.front_view(sprite)
        # A face-on picture is only right for a body that faces the viewer. Its own shows it turned aside.
        if (
            toward <= abs(across)
            and name != sprite
            and (atlas[sprite].view, atlas[name].view) == ("side", "front")
        ):
            name = sprite
        return name, (across, toward)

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
        look, feet = actor.look if name == actor.look.sprite else _with_sprite(actor.look, name), None
        weak_points = self._weak_points_in_sight(actor, at, turn) if actor.weak_points else ()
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
        shown = Actor(*_fields_of(actor))  # `dataclasses.replace` takes ten times as long.
        shown.look, shown.facing, shown.aim, shown.weak_points = look, facing, seen(*actor.aim), weak_points
        return shown

    def _weak_points_in_sight(
        self, actor: Actor, at: Vec, turn: float
    ) -> tuple[tuple[float, float, float], ...]:
        """Those that the body does not shield, each moved across the picture to where a shot would hit it."""
        points, distance, blend = [], math.dist(at, self._viewer), self._projection.blend
        for dx, dy, radius in actor.weak_points:
            across, toward = unturned(turn, dx, dy)
            across *= 1 + blend * toward / max(distance - toward, radius)
            if blend < 1 or toward > 0 or abs(across) + radius > actor.radius:
                points.append((across / (1 - UPRIGHT_SHRINK * blend), dy, radius))
        return tuple(points)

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
