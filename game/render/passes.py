"""The OpenGL passes of a frame: the light map, ground, water and tides, and the layers of a DrawList."""

import numpy as np
from arcade.gl import Context, Program

from game.render.column_pass import ColumnPass
from game.render.draw_list import DrawList
from game.render.lighting import LightMap
from game.render.quads import Instances, QuadPainter, alpha_blending
from game.render.shaders import biome_uniforms, compile_program, set_uniforms, unit
from game.render.stamps import StampPainter
from game.render.terrain.baking import TerrainSource
from game.render.terrain.cache import TerrainCache

UNFILTERED = {True: (0.9, 1.6), False: (0.9999, 1.0001)}
"""The range of texels per pixel in which the ground is not filtered, keyed by whether the quality is low."""


class Passes:
    """The programs and buffers of one quality preset."""

    def __init__(self, ctx: Context, painter: QuadPainter, low: bool) -> None:
        self._ctx, self._painter, self.low = ctx, painter, low
        self.light_map = LightMap(ctx, low)
        self._dry = compile_program(ctx, "ground", "lit.glsl", "ground.frag", low=low)
        self._wet = compile_program(ctx, "ground", "lit.glsl", "water.frag", low=low)
        self._tide = compile_program(ctx, "tide", "lit.glsl", "tide.frag", low=low)
        self._barrier = compile_program(ctx, "barrier", "barrier.frag", low=low)
        self._tides = Instances(ctx, "2f 1f 2f", ["in_tile", "in_around", "in_state"])
        self._barriers = Instances(ctx, "4f 1f", ["in_ends", "in_strength"])
        self._stamps = StampPainter(ctx, painter) if low else None
        self._columns: ColumnPass | None = None

    def use(self, source: TerrainSource, ground: TerrainCache) -> None:
        """Switch to a board's biome, and make an empty draw with every shader so that none compiles in a
        fight.
        """
        self.light_map.use(source)
        for program in self._dry, self._wet, self._tide:
            set_uniforms(program, biome_uniforms(source.biome))
        self.light_map.warm_up()
        ground.warm_up(self._dry, self._wet)
        with alpha_blending(self._ctx):
            self._tides.warm_up(self._tide)
            self._barriers.warm_up(self._barrier)
        if source.basalt:
            self._columns = self._columns or ColumnPass(self._ctx, self.low)
            self._columns.use(source.basalt, source.biome)
        self._painter.warm_up()
        if self._stamps:
            self._stamps.warm_up()

    def ground(self, draw_list: DrawList, ground: TerrainCache, pixels_per_tile: float) -> None:
        """Draw the lit ground and its water, which is still in a crowded frame."""
        minimum, maximum = UNFILTERED[self.low]
        for program in self._dry, self._wet:
            self._set_view(program, draw_list)
        self._wet["stillness"] = draw_list.crowding
        wet = self._wet if draw_list.crowding < 1 else self._dry
        ground.draw(
            draw_list.window, self._dry, wet, not minimum < ground.density / pixels_per_tile < maximum
        )
        self._ctx.flush()  # A software rasteriser can now get on with that while the rest is prepared.

    def layers(self, draw_list: DrawList) -> None:
        """Draw everything between the ground and the HUD."""
        draw_list.atlas.texture.use(unit("atlas"))
        self._draw_instances(self._tides, self._tide, draw_list, draw_list.tides.tobytes())
        if self._columns:
            self._columns.draw(draw_list, self.light_map.window)
        self._painter.draw(
            draw_list.window, draw_list.floor, draw_list.glows, draw_list.friendly, draw_list.warnings
        )
        self._draw_instances(self._barriers, self._barrier, draw_list, draw_list.barriers.tobytes())
        self._painter.draw(draw_list.window, draw_list.bodies(), draw_list.air)

    def dangers(self, draw_list: DrawList) -> None:
        """Draw what goes over the HUD: hostile beams and shots, and the knights' hitboxes."""
        if self._stamps and draw_list.stamped:
            self._painter.draw(draw_list.window, draw_list.hostile)
            self._stamps.draw(draw_list.window, draw_list.atlas, np.concatenate(draw_list.stamped))
            self._painter.draw(draw_list.window, draw_list.cores)
        else:
            self._painter.draw(draw_list.window, draw_list.hostile, draw_list.cores)

    def _draw_instances(
        self, instances: Instances, program: Program, draw_list: DrawList, rows: bytes
    ) -> None:
        if rows:
            self._set_view(program, draw_list)
            with alpha_blending(self._ctx):
                instances.draw(program, rows)

    def _set_view(self, program: Program, draw_list: DrawList) -> None:
        set_uniforms(
            program, {"view": draw_list.window, "time": draw_list.seconds, "lit_view": self.light_map.window}
        )
