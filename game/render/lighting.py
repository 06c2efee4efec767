"""The light map: a small texture of the sky, the fog and every light, by which the ground is multiplied."""

import math
from array import array

import numpy as np
from arcade.gl import Context, Framebuffer

from components.level import Tile, cells
from components.scene import Scene
from components.units import Vec
from game.render.draw_list import DrawList
from game.render.grid import Floats
from game.render.palette import Rgb
from game.render.quads import Instances, ViewRect
from game.render.shaders import biome_uniforms, compile_program, set_uniforms, unit
from game.render.terrain.baking import TerrainSource
from game.render.terrain.patterns import NOISE_SIZE, noise

ROWS = {True: 72, False: 135}
"""The light map's height in pixels, keyed by whether the quality is low."""

GAIN_SIZE = 320, 180
REUSE_SECONDS, REUSE_TILES = 0.03, 0.5
"""Low quality reuses a light map this long (twice that if crowded), unless the camera has moved this far."""


class LightMap:
    """The light map of one quality preset, and the texture of tile data from which it is painted."""

    def __init__(self, ctx: Context, low: bool, first_person_side: int = 0) -> None:
        """A first-person light map is a square of so many pixels, whose alpha is how clear the air is."""
        self._ctx, self._low, self._is_enlarged = ctx, low, low and not first_person_side
        self._ambient = compile_program(ctx, "rectangle", "ambient.frag", low=low)
        self._ambient["first_person"] = float(bool(first_person_side))
        self._light = compile_program(ctx, "light", "light.frag", low=low)
        self._gain = compile_program(ctx, "rectangle", "gain.frag")
        self._boxes = Instances(ctx, "4f", ["in_box"])
        self._lights = Instances(ctx, "3f 3f", ["in_light", "in_colour"])
        self._tile_data = ctx.texture((1, 1), wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE)
        self._noise = ctx.texture((NOISE_SIZE, NOISE_SIZE), data=noise().tobytes())
        size = (first_person_side or math.ceil(ROWS[low] * 16 / 9), first_person_side or ROWS[low])
        self._painted = self._target(size, ctx.LINEAR)
        self._enlarged = self._target(GAIN_SIZE, ctx.NEAREST)
        self._seen: Floats | None = None
        self._painted_at = -math.inf
        self.window: ViewRect = 0, 0, 1, 1
        """The part of the world that the light map covers."""

    def update_tiles(self, scene: Scene, source: TerrainSource, seen: Floats) -> None:
        """Upload the tile data if the fog has changed, and bind the textures that terrain shaders read.

        The texture has one texel for each tile. Its channels are wall, water, visibility and darkness.
        """
        if seen is not self._seen:
            self._seen, self._painted_at = seen, -math.inf
            tiles, dark = source.tiles, np.zeros(source.tiles.shape, bool)
            for room in scene.rooms:
                dark[cells(room.area, 1)] |= room.dark
            tile_data = np.empty((*tiles.shape, 4), np.uint8)
            layers = tiles == Tile.WALL, (tiles == Tile.WATER) | source.flats, seen, dark
            for channel, values in enumerate(layers):
                tile_data[..., channel] = values * np.uint8(255)
            size = tiles.shape[1], tiles.shape[0]
            if self._tile_data.size != size:
                self._tile_data.resize(size)
            self._tile_data.write(tile_data.tobytes())
            self._ambient["level"] = self._light["level"] = size
        self._noise.use(unit("noise"))
        self._tile_data.use(unit("tile_data"))
        (self._enlarged if self._is_enlarged else self._painted).color_attachments[0].use(unit("lightmap"))

    def use(self, source: TerrainSource) -> None:
        """Switch to a board's biome."""
        set_uniforms(self._ambient, biome_uniforms(source.biome))

    def is_reusable(self, draw_list: DrawList) -> bool:
        """Whether the last light map is recent and near enough to be used again for this frame."""
        moved = max(abs(now - then) for now, then in zip(draw_list.window, self.window, strict=True))
        max_age = REUSE_SECONDS * (1 + draw_list.crowding)
        return self._low and moved < REUSE_TILES and 0 < draw_list.seconds - self._painted_at < max_age

    def paint(self, draw_list: DrawList, eclipse: float, flash: Rgb, viewer: Vec = (0.0, 0.0)) -> None:
        """Paint the light map with a frame's lights. In first person, haze thickens away from `viewer`."""
        self.window, self._painted_at = draw_list.window, draw_list.seconds
        set_uniforms(
            self._ambient, {"time": draw_list.seconds, "eclipse": eclipse, "flash": flash, "viewer": viewer}
        )
        self._paint(draw_list.lights.tobytes())

    def warm_up(self) -> None:
        """Paint with one empty light, so that the driver compiles the shaders now."""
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
        if self._is_enlarged:
            with self._enlarged.activate(), ctx.enabled_only():
                self._boxes.draw(self._gain, whole)
            self._enlarged.color_attachments[0].use(unit("lightmap"))

    def _target(self, size: tuple[int, int], sampling: int) -> Framebuffer:
        ctx, edge = self._ctx, self._ctx.CLAMP_TO_EDGE
        texture = ctx.texture(size, filter=(sampling, sampling), wrap_x=edge, wrap_y=edge)
        return ctx.framebuffer(color_attachments=texture)
