"""The OpenGL passes of a frame: light map, ground, water, tides, and the layers of a Stage."""

from arcade.gl import Context, Program

from game.render.baking import Site
from game.render.ground import Ground
from game.render.lighting import LightMap
from game.render.quads import Instances, QuadPainter, layering
from game.render.shaders import biome_uniforms, compile_program, set_uniforms, unit
from game.render.stage import Stage

UNFILTERED = {True: (0.9, 1.6), False: (0.9999, 1.0001)}
"""The texels to a pixel between which the ground is not filtered, at low quality and at high."""


class Passes:
    """The programs and buffers of one quality preset."""

    def __init__(self, ctx: Context, painter: QuadPainter, low: bool) -> None:
        self._ctx, self._painter, self.low = ctx, painter, low
        self.light_map = LightMap(ctx, low)
        self._dry = compile_program(ctx, "ground", "lit.glsl", "ground.frag", low=low)
        self._wet = compile_program(ctx, "ground", "lit.glsl", "water.frag", low=low)
        self._tide = compile_program(ctx, "tide", "lit.glsl", "tide.frag", low=low)
        self._barrier = compile_program(ctx, "barrier", "barrier.frag", low=low)
        self._tides = Instances(ctx, "4f 4f 2f 2f", ["in_box", "in_banks", "in_tile", "in_state"])
        self._barriers = Instances(ctx, "4f 1f", ["in_ends", "in_strength"])

    def use(self, site: Site, ground: Ground) -> None:
        """Take up a site's colours, and draw in every way that a frame can, so that no fight compiles."""
        self.light_map.use(site)
        for program in self._dry, self._wet, self._tide:
            set_uniforms(program, biome_uniforms(site.biome))
        self.light_map.rehearse()
        ground.rehearse(self._dry, self._wet)
        with layering(self._ctx):
            self._tides.rehearse(self._tide)
            self._barriers.rehearse(self._barrier)
        self._painter.rehearse()

    def ground(self, stage: Stage, ground: Ground, pixels_to_a_tile: float) -> None:
        """Draw the lit ground and its water."""
        least, most = UNFILTERED[self.low]
        for program in self._dry, self._wet:
            self._aim(program, stage)
        ground.draw(stage.window, self._dry, self._wet, not least < ground.density / pixels_to_a_tile < most)
        self._ctx.flush()  # A software rasteriser can now get on with that while the rest is prepared.

    def layers(self, stage: Stage) -> None:
        """Draw everything between the ground and the HUD."""
        stage.atlas.texture.use(unit("atlas"))
        self._lay(self._tides, self._tide, stage, stage.tides.tobytes())
        self._painter.draw(stage.window, stage.floor, stage.glows, stage.friendly, stage.warnings)
        self._lay(self._barriers, self._barrier, stage, stage.barriers.tobytes())
        self._painter.draw(stage.window, stage.bodies(), stage.air)

    def _lay(self, instances: Instances, program: Program, stage: Stage, rows: bytes) -> None:
        if rows:
            self._aim(program, stage)
            with layering(self._ctx):
                instances.draw(program, rows)

    def _aim(self, program: Program, stage: Stage) -> None:
        set_uniforms(
            program, {"view": stage.window, "time": stage.seconds, "lit_view": self.light_map.window}
        )
