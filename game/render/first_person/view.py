"""Draws a frame through a knight's eyes."""

import math
from collections.abc import Container, Iterator
from contextlib import nullcontext

from arcade.gl import Context

from components.scene import Actor, Scene, View
from components.units import PARTY_TEAM, Vec
from game.render.atlas import Atlas
from game.render.board_renderer import BoardRenderer, StaticScenery, blended
from game.render.draw_list import DrawList
from game.render.effects import Effects
from game.render.first_person.draw_list import EyeDrawList
from game.render.first_person.eye import Eye, Projection, knight_of
from game.render.first_person.hand import HeldWeapon, screen_window
from game.render.first_person.passes import EyePasses
from game.render.first_person.sky import add_sun, sky_tint
from game.render.first_person.upscaler import Upscaler
from game.render.lighting import Ambience
from game.render.palette import Rgb
from game.render.quads import QuadPainter, ViewRect
from game.render.settings import is_software

LIT_TILES, LIT_AHEAD, LIT_STEP = 64, 18, 2
"""The side of the square that the light map covers, how far ahead its middle is, and the steps in which it
moves. A step is a whole number of its pixels, so that the light does not crawl."""
TURN_RATE = 0.16
"""The fraction of the way to the knight's aim that an eye with no yaw of its own turns each tick."""
INSIDE_BODY = 0.9
"""The part of a glide after which the knight's body is hidden and its weapon comes up."""
BAKING_STEPS = {True: 1, False: 4}
"""In each frame, keyed by whether the quality is low."""
STEPS_BEFORE_A_GLIDE = 6


class FirstPersonView:
    """Follows one knight, and keeps what has been baked for this view. It is made when it is first used."""

    def __init__(self, ctx: Context, painter: QuadPainter) -> None:
        self._ctx, self._painter = ctx, painter
        self._upscaler = Upscaler(ctx) if is_software(ctx.info.RENDERER) else None
        self._passes: EyePasses | None = None
        self._baked: tuple[StaticScenery, Atlas] | None = None
        self._setup: Iterator[None] = iter(())
        """The steps that are left of switching to that board."""
        self._hand = HeldWeapon()
        self._following: tuple[BoardRenderer, int] | None = None
        self._scene: Scene | None = None
        self._places: tuple[Vec, Vec] = (0, 0), (0, 0)
        self._yaws = 0.0, 0.0
        """The knight's position and heading at the last two ticks. They stay put while it is dead."""

    def observe(self, board: BoardRenderer, seat: int) -> None:
        """Take one tick's step."""
        self._scene = board.scene  # Or `_cut_to` would take the next tick for a jump.
        self._cut_to(board, seat)
        (_, at), (_, yaw) = self._places, self._yaws
        self._places, self._yaws = (at, at), (yaw, yaw)
        if knight := knight_of(board.scene, seat):
            turn = math.remainder(math.atan2(knight.aim[1], knight.aim[0]) - yaw, math.tau)
            self._places, self._yaws = (at, (knight.x, knight.y)), (yaw, yaw + turn * TURN_RATE)
            self._hand.observe(knight)

    def _cut_to(self, board: BoardRenderer, seat: int) -> None:
        if self._following != (board, seat) or self._scene is not board.scene:
            self._following, self._scene, scene = (board, seat), board.scene, board.scene
            knight = knight_of(scene, seat)
            at = (knight.x, knight.y) if knight else (scene.view.x, scene.view.y)
            yaw = math.atan2(knight.aim[1], knight.aim[0]) if knight else 0.0
            self._places, self._yaws, self._hand = (at, at), (yaw, yaw), HeldWeapon()

    def projection(self, board: BoardRenderer, eye: Eye, overhead: View, blend: float) -> Projection:
        """The camera between the last two ticks."""
        self._cut_to(board, eye.seat)
        before, now = self._yaws
        yaw = before + (now - before) * blend if eye.yaw is None else eye.yaw
        return Projection(eye, blended(*self._places, blend), yaw, overhead, overhead.width / overhead.height)

    def prepare(self, board: BoardRenderer, atlas: Atlas, projection: Projection, low: bool) -> EyePasses:
        """Set up the passes for this board and quality, and choose the ground that is wanted."""
        passes = self._begin_setup(board, atlas, low)
        for _ in self._setup:
            pass
        passes.ground.follow(projection.focus)
        return passes

    def prepare_a_step(self, board: BoardRenderer, atlas: Atlas, at: Vec, low: bool) -> bool:
        """Do one frame's share of `prepare`, and of the ground round a point. Returns whether all is done."""
        passes = self._begin_setup(board, atlas, low)
        for _ in self._setup:
            return False
        passes.ground.follow(at)
        return passes.ground.bake_nearby(STEPS_BEFORE_A_GLIDE)

    def _begin_setup(self, board: BoardRenderer, atlas: Atlas, low: bool) -> EyePasses:
        if not self._passes or self._passes.low != low:
            self._passes, self._baked = EyePasses(self._ctx, self._painter, low), None
        atlas.upload_decoded()
        self._passes.light_map.update_tiles(board.scene, board.scenery.source, board.fog.seen)
        if self._baked != (board.scenery, atlas):
            self._baked = board.scenery, atlas
            self._setup = self._steps(self._passes, board.scenery, atlas)
        return self._passes

    def _steps(self, passes: EyePasses, scenery: StaticScenery, atlas: Atlas) -> Iterator[None]:
        yield from passes.use(scenery.source, atlas)
        yield
        with self._upscaler.target().activate() if self._upscaler and passes.low else nullcontext():
            passes.warm_up()
            self._painter.warm_up()

    def draw(
        self,
        board: BoardRenderer,
        effects: Effects,
        eye: Eye,
        projection: Projection,
        *,
        seconds: float,
        blend: float,
        flash: Rgb,
        local_seats: Container[int],
    ) -> None:
        """Draw the world and the weapon in hand. Call `prepare` first."""
        assert self._passes and self._baked
        passes, (_, atlas), knight = self._passes, self._baked, knight_of(board.scene, eye.seat)
        passes.ground.bake_for(projection, BAKING_STEPS[passes.low])
        inside = max(0.0, projection.blend - INSIDE_BODY) / (1 - INSIDE_BODY)
        draw_list = EyeDrawList(
            atlas,
            lit_window(projection),
            projection,
            own_body=knight.id if knight and inside else 0,
            own_team=next((seat.team for seat in board.scene.seats if seat.seat == eye.seat), PARTY_TEAM),
            seconds=seconds,
            blend=blend,
            darkness=board.darkness,
            low=passes.low,
        )
        tint = sky_tint(board.scenery.biome, board.eclipse, board.dark_room)
        stars = board.eclipse * (1 - board.dark_room)
        ambience = Ambience(board.eclipse, flash, projection.focus)
        with self._upscaler.drawing_small() if self._upscaler and passes.low else nullcontext():
            passes.light_map.light_frame(
                draw_list,
                ambience,
                lambda: board.draw(draw_list, effects, local_seats),
                lambda: passes.backdrop(draw_list, projection, tint, stars),
            )
            add_sun(draw_list.billboards, atlas, projection, board.eclipse, 1 - board.dark_room)
            passes.layers(draw_list, projection)
            if knight and inside:
                self._draw_weapon(draw_list, projection, knight, effects, bob=eye.bob, raised=inside)
        passes.light_map.paint_ahead(draw_list, ambience)
        self._ctx.flush()  # A software rasteriser can get on with that while the HUD is prepared.

    def _draw_weapon(
        self,
        world: DrawList,
        projection: Projection,
        knight: Actor,
        effects: Effects,
        *,
        bob: float,
        raised: float,
    ) -> None:
        """Draw it flat over the world. `raised` runs from 0 below the screen to 1 at the end of a glide."""
        window = screen_window(projection.slope_x / projection.slope_y)
        held = DrawList(
            world.atlas,
            window,
            seconds=world.seconds,
            blend=world.blend,
            darkness=world.darkness,
            low=world.low,
        )
        drop = max(0.0, 0.999 - raised)  # Rounding can leave `raised` just short of 1.
        self._hand.draw(held, knight, effects, bob, drop)
        self._painter.draw(window, held.air)


def lit_window(projection: Projection) -> ViewRect:
    """The part of the world that the light map is to cover."""
    left, top = (
        round((at + ahead * LIT_AHEAD * projection.blend) / LIT_STEP) * LIT_STEP - LIT_TILES / 2
        for at, ahead in zip(projection.focus, projection.heading, strict=True)
    )
    return left, top, LIT_TILES, LIT_TILES
