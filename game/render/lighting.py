"""The light map: the sky, the fog and every lamp, painted small and multiplied into the ground."""

import math
from array import array

import numpy as np
from arcade.gl import Context, Framebuffer

from components.level import Tile, cells
from components.scene import Scene
from game.render.baking import Site
from game.render.grid import Floats
from game.render.palette import Rgb
from game.render.patterns import NOISE_SIZE, noise
from game.render.quads import Instances, Window
from game.render.shaders import biome_uniforms, compile_program, set_uniforms, unit
from game.render.stage import Stage

ROWS = {True: 72, False: 135}
"""Its height in pixels, at low quality and at high."""

GAIN_SIZE = 320, 180
KEPT_SECONDS, KEPT_TILES = 0.03, 0.5
"""The low preset reuses a light map for this long, unless the camera has moved this far."""


class LightMap:
    """One quality preset's light map, and the survey of the board from which it is painted."""

    def __init__(self, ctx: Context, low: bool) -> None:
        self._ctx, self._low = ctx, low
        self._ambient = compile_program(ctx, "rectangle", "ambient.frag", low=low)
        self._light = compile_program(ctx, "light", "light.frag", low=low)
        self._gain = compile_program(ctx, "rectangle", "gain.frag")
        self._boxes = Instances(ctx, "4f", ["in_box"])
        self._lights = Instances(ctx, "3f 3f", ["in_light", "in_colour"])
        self._survey = ctx.texture((1, 1), wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE)
        self._noise = ctx.texture((NOISE_SIZE, NOISE_SIZE), data=noise().tobytes())
        self._painted = self._target((math.ceil(ROWS[low] * 16 / 9), ROWS[low]), ctx.LINEAR)
        self._enlarged = self._target(GAIN_SIZE, ctx.NEAREST)
        self._seen: Floats | None = None
        self._painted_at = -math.inf
        self.window: Window = 0, 0, 1, 1
        """What it covers."""

    def survey(self, scene: Scene, site: Site, seen: Floats) -> None:
        """Catch up with the board and its fog, and bind the textures that all terrain shaders read."""
        if seen is not self._seen:
            self._seen, self._painted_at = seen, -math.inf
            tiles, dark = site.tiles, np.zeros(site.tiles.shape, bool)
            for room in scene.rooms:
                dark[cells(room.area, 1)] |= room.dark
            survey = np.empty((*tiles.shape, 4), np.uint8)
            layers = tiles == Tile.WALL, (tiles == Tile.WATER) | site.flats, seen, dark
            for channel, values in enumerate(layers):
                survey[..., channel] = values * np.uint8(255)
            size = tiles.shape[1], tiles.shape[0]
            if self._survey.size != size:
                self._survey.resize(size)
            self._survey.write(survey.tobytes())
            self._ambient["level"] = self._light["level"] = size
        self._noise.use(unit("noise"))
        self._survey.use(unit("survey"))

    def use(self, site: Site) -> None:
        """Paint in this site's biome from now on."""
        set_uniforms(self._ambient, biome_uniforms(site.biome))

    def serves(self, stage: Stage) -> bool:
        """Whether it will do for this frame as it is."""
        moved = max(abs(now - then) for now, then in zip(stage.window, self.window, strict=True))
        return self._low and moved < KEPT_TILES and 0 < stage.seconds - self._painted_at < KEPT_SECONDS

    def paint(self, stage: Stage, eclipse: float, flash: Rgb) -> None:
        """Paint it afresh, with a frame's lights."""
        self.window, self._painted_at = stage.window, stage.seconds
        set_uniforms(self._ambient, {"time": stage.seconds, "eclipse": eclipse, "flash": flash})
        self._paint(stage.lights.tobytes())

    def rehearse(self) -> None:
        """Paint it with a light of no size."""
        self._painted_at = -math.inf
        self._paint(bytes(24))

    def _paint(self, lights: bytes) -> None:
        ctx, (left, top, width, height) = self._ctx, self.window
        whole = array("f", (left, top, left + width, top + height)).tobytes()
        self._ambient["view"] = self._light["view"] = self._gain["view"] = self.window
        with self._painted.activate():
            with ctx.enabled_only():
                self._boxes.draw(self._ambient, whole)
            with ctx.enabled_only(ctx.BLEND):
                ctx.blend_func = ctx.ONE, ctx.ONE
                self._lights.draw(self._light, lights)
        self._painted.color_attachments[0].use(unit("lightmap"))
        if self._low:
            with self._enlarged.activate(), ctx.enabled_only():
                self._boxes.draw(self._gain, whole)
            self._enlarged.color_attachments[0].use(unit("lightmap"))

    def _target(self, size: tuple[int, int], sampling: int) -> Framebuffer:
        ctx, edge = self._ctx, self._ctx.CLAMP_TO_EDGE
        texture = ctx.texture(size, filter=(sampling, sampling), wrap_x=edge, wrap_y=edge)
        return ctx.framebuffer(color_attachments=texture)
