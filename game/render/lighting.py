"""The light map: a small texture of the sky, the fog and every light, by which the ground is multiplied."""

import math
from array import array
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from arcade.gl import Context, Framebuffer, Program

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

ENLARGED_SIZE = 256, 144
"""Low quality enlarges the map to this size, and the ground then reads it without filtering."""
REPAINT_SECONDS = 0.03
"""Low quality paints the light map this often, and half as often in a crowded or first-person frame."""
MAX_FRAME_SECONDS = 0.04
"""A map is painted for the frames after it, so it stays usable for this long once another is due."""
MAX_DRIFT = {False: 0.5, True: 4.5}
"""Tiles that the view can move before a map is of no use, keyed by whether it is in first person."""


class Ambience(NamedTuple):
    """What a frame's light depends on besides its lamps. The names are those of its shaders' uniforms."""

    eclipse: float
    flash: Rgb
    viewer: Vec = 0.0, 0.0
    """In first person, the haze thickens away from here."""


def _interval(draw_list: DrawList) -> float:
    return REPAINT_SECONDS * (1 + (draw_list.crowding if draw_list.overhead else 1))


class LightMap:
    """The light map of one quality preset, and the texture of tile data from which it is painted."""

    def __init__(self, ctx: Context, low: bool, first_person_side: int = 0) -> None:
        """A first-person light map is a square of so many pixels, whose alpha is how clear the air is."""
        self._ctx, self._low, self._is_enlarged = ctx, low, low and not first_person_side
        self._max_drift = MAX_DRIFT[bool(first_person_side)]
        ambient = "ambient.glsl", "eye_ambient.frag" if first_person_side else "ambient.frag"
        self._ambient = compile_program(ctx, "rectangle", *ambient, low=low)
        self._light = compile_program(ctx, "light", "light.frag", low=low)
        self._gain = compile_program(ctx, "rectangle", "gain.frag")
        self._boxes = Instances(ctx, "4f", ["in_box"])
        self._lights = Instances(ctx, "3f 3f", ["in_light", "in_colour"])
        self._tile_data = ctx.texture((1, 1), wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE)
        self._noise = ctx.texture((NOISE_SIZE, NOISE_SIZE), data=noise().tobytes())
        self._raw_noise = ctx.texture(self._noise.size, data=noise().tobytes(), filter=(ctx.NEAREST,) * 2)
        size = (first_person_side or math.ceil(ROWS[low] * 16 / 9), first_person_side or ROWS[low])
        self._painted = self._target(size, ctx.LINEAR)
        self._enlarged = self._target(ENLARGED_SIZE, ctx.NEAREST)
        self._seen: Floats | None = None
        self._painted_at, self._is_ready = -math.inf, True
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
        self._raw_noise.use(unit("raw_noise"))
        self._tile_data.use(unit("tile_data"))
        (self._enlarged if self._is_enlarged else self._painted).color_attachments[0].use(unit("lightmap"))

    def use(self, source: TerrainSource) -> None:
        """Switch to a board's biome."""
        set_uniforms(self._ambient, biome_uniforms(source.biome))

    def light_frame(
        self,
        draw_list: DrawList,
        ambience: Ambience,
        fill_list: Callable[[], None],
        draw_ground: Callable[[], None],
    ) -> None:
        """Call both functions, in the order that suits the light map.

        Filling the list finds the lights, which the ground needs. If the last map will do, the ground goes
        first, so that a software rasteriser can draw it while Python fills the list.
        """
        drift = max(abs(now - then) for now, then in zip(draw_list.window, self.window, strict=True))
        age = draw_list.seconds - self._painted_at
        is_reused = (
            self._low and drift < self._max_drift and 0 < age < _interval(draw_list) + MAX_FRAME_SECONDS
        )
        if not is_reused:
            fill_list()
            self._paint(draw_list, ambience)
        self._make_ready()
        draw_ground()
        if is_reused:
            fill_list()

    def paint_ahead(self, draw_list: DrawList, ambience: Ambience) -> None:
        """On low quality, paint the map for the next frames if it is due. Call it after all that is lit."""
        if self._low and draw_list.seconds - self._painted_at >= _interval(draw_list):
            self._paint(draw_list, ambience)

    def warm_up(self) -> None:
        """Paint with one empty light, so that the driver compiles the shaders now."""
        self._painted_at = -math.inf
        self._paint_lights(bytes(24))
        self._make_ready()

    def _paint(self, draw_list: DrawList, ambience: Ambience) -> None:
        self.window, self._painted_at = draw_list.window, draw_list.seconds
        set_uniforms(self._ambient, {"time": draw_list.seconds, **ambience._asdict()})
        self._paint_lights(draw_list.lights.tobytes())

    def _paint_lights(self, lights: bytes) -> None:
        ctx, self._is_ready = self._ctx, False
        self._light["view"] = self.window
        with self._painted.activate():
            self._cover(self._ambient)
            with ctx.enabled_only(ctx.BLEND):
                ctx.blend_func = ctx.ONE, ctx.ONE
                self._lights.draw(self._light, lights)

    def _make_ready(self) -> None:
        """Enlarge a new map. A software rasteriser first finishes all its work, so this is left until now."""
        if self._is_enlarged and not self._is_ready:
            self._painted.color_attachments[0].use(unit("lightmap"))
            with self._enlarged.activate():
                self._cover(self._gain)
            self._enlarged.color_attachments[0].use(unit("lightmap"))
        self._is_ready = True

    def _cover(self, program: Program) -> None:
        program["view"] = left, top, width, height = self.window
        with self._ctx.enabled_only():
            self._boxes.draw(program, array("f", (left, top, left + width, top + height)).tobytes())

    def _target(self, size: tuple[int, int], sampling: int) -> Framebuffer:
        ctx, edge = self._ctx, self._ctx.CLAMP_TO_EDGE
        texture = ctx.texture(size, filter=(sampling, sampling), wrap_x=edge, wrap_y=edge)
        return ctx.framebuffer(color_attachments=texture)
