"""The OpenGL passes of a frame: light map, ground, water, tides, and the layers of a Stage."""

import math
from array import array

import numpy as np
from arcade.gl import Context, Program

from components.level import Tile
from components.scene import Scene
from game.biome import Biome
from game.render.baking import Site
from game.render.grid import Floats, cells
from game.render.ground import Ground
from game.render.palette import Rgb
from game.render.patterns import NOISE_SIZE, noise
from game.render.quads import Instances, QuadPainter, Window
from game.render.shaders import biome_uniforms, compile_program, set_uniforms, unit
from game.render.stage import Stage

LIGHT_ROWS = {True: 72, False: 135}
"""The light map's height in pixels, at low quality and at high."""

GAIN_SIZE = 320, 180
LOW_LIGHT_SECONDS = 0.03
"""For which the low preset reuses a light map, while the camera is still."""

SOURCES = {
    "ambient": ("rectangle", "ambient.frag"),
    "gain": ("rectangle", "gain.frag"),
    "light": ("light", "light.frag"),
    "ground": ("ground", "lit.glsl", "ground.frag"),
    "water": ("ground", "lit.glsl", "water.frag"),
    "tide": ("tide", "lit.glsl", "tide.frag"),
    "barrier": ("barrier", "barrier.frag"),
}


class Passes:
    """The programs and buffers of one quality preset."""

    def __init__(self, ctx: Context, painter: QuadPainter, low: bool) -> None:
        self._ctx, self._painter, self.low = ctx, painter, low
        self._programs = {name: compile_program(ctx, *files, low=low) for name, files in SOURCES.items()}
        self._boxes = Instances(ctx, "4f", ["in_box"])
        self._lights = Instances(ctx, "3f 3f", ["in_light", "in_colour"])
        self._tides = Instances(ctx, "4f 4f 2f 2f", ["in_box", "in_banks", "in_tile", "in_state"])
        self._barriers = Instances(ctx, "4f 1f", ["in_ends", "in_strength"])
        self._noise = ctx.texture((NOISE_SIZE, NOISE_SIZE), data=noise().tobytes())
        self._survey = ctx.texture((1, 1), wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE)
        size = math.ceil(LIGHT_ROWS[low] * 16 / 9), LIGHT_ROWS[low]
        lightmap = ctx.texture(size, wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE)
        self._lightmap = ctx.framebuffer(color_attachments=lightmap)
        unfiltered = ctx.NEAREST, ctx.NEAREST
        gain = ctx.texture(GAIN_SIZE, filter=unfiltered, wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE)
        self._gain = ctx.framebuffer(color_attachments=gain)
        self._biome: Biome | None = None
        self._lit: tuple[Window | None, float] = None, 0.0
        self._rehearsed = False
        self._seen: Floats | None = None

    def prepare(self, scene: Scene, site: Site, seen: Floats) -> None:
        """Bring the textures and uniforms up to date with the board and its fog."""
        tiles, biome = site.tiles, site.biome
        if seen is not self._seen:
            self._lit = None, 0.0
            dark = np.zeros(tiles.shape, bool)
            for room in scene.rooms:
                dark[cells(room.area, 1)] |= room.dark
            survey = np.empty((*tiles.shape, 4), np.uint8)
            for channel, values in enumerate(
                (tiles == Tile.WALL, (tiles == Tile.WATER) | site.flats, seen, dark)
            ):
                survey[..., channel] = values * np.uint8(255)
            size = tiles.shape[1], tiles.shape[0]
            if self._survey.size != size:
                self._survey.resize(size)
            self._survey.write(survey.tobytes())
            for name in "ambient", "light":
                self._programs[name]["level"] = size
        if biome is not self._biome:
            for program in self._programs.values():
                set_uniforms(program, biome_uniforms(biome))
        self._biome, self._seen = biome, seen
        self._noise.use(unit("noise"))
        self._survey.use(unit("survey"))

    def light(self, stage: Stage, eclipse: float, flash: Rgb) -> None:
        """Fill the light map."""
        ctx, (left, top, width, height) = self._ctx, stage.window
        lit_window, lit_at = self._lit
        if self.low and stage.window == lit_window and 0 < stage.seconds - lit_at < LOW_LIGHT_SECONDS:
            return
        self._lit = stage.window, stage.seconds
        whole = array("f", (left, top, left + width, top + height)).tobytes()
        ambient = self._program("ambient", stage)
        set_uniforms(ambient, {"eclipse": eclipse, "flash": flash})
        with self._lightmap.activate():
            with ctx.enabled_only():
                self._boxes.draw(ambient, whole)
            with ctx.enabled_only(ctx.BLEND):
                ctx.blend_func = ctx.ONE, ctx.ONE
                self._lights.draw(self._program("light", stage), stage.lights.tobytes())
        self._lightmap.color_attachments[0].use(unit("lightmap"))
        if self.low:
            with self._gain.activate(), ctx.enabled_only():
                self._boxes.draw(self._program("gain", stage), whole)
            self._gain.color_attachments[0].use(unit("lightmap"))

    def world(self, stage: Stage, ground: Ground, exact: bool) -> None:
        """Draw everything that lies under the HUD."""
        dry, wet = self._program("ground", stage), self._program("water", stage)
        if not self._rehearsed:
            self._rehearsed = True
            self._rehearse(stage)
            ground.draw(stage.window, dry, wet, not exact)
        ground.draw(stage.window, dry, wet, exact)
        self._ctx.flush()  # a software rasteriser can now get on with that while the rest is prepared
        stage.atlas.texture.use(unit("atlas"))
        self._blend(self._tides, self._program("tide", stage), stage.tides.tobytes())
        self._painter.draw(stage.window, stage.floor, stage.glows, stage.friendly, stage.warnings)
        self._blend(self._barriers, self._program("barrier", stage), stage.barriers.tobytes())
        self._painter.draw(stage.window, stage.bodies(), stage.air)

    def _rehearse(self, stage: Stage) -> None:
        """Drivers finish compiling a shader when it is first drawn with, which must not be in a fight."""
        x, y, _, _ = stage.window
        speck = array("f", (x, y, x + 0.1, y + 0.1)).tobytes()
        self._blend(self._tides, self._program("tide", stage), speck + bytes(32))
        self._blend(self._barriers, self._program("barrier", stage), speck + bytes(4))

    def _program(self, name: str, stage: Stage) -> Program:
        program = self._programs[name]
        set_uniforms(program, {"view": stage.window, "time": stage.seconds})
        return program

    def _blend(self, instances: Instances, program: Program, rows: bytes) -> None:
        with self._ctx.enabled_only(self._ctx.BLEND):
            self._ctx.blend_func = self._ctx.ONE, self._ctx.ONE_MINUS_SRC_ALPHA
            instances.draw(program, rows)
