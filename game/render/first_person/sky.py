"""The sky: a panorama of clouds and the biome's skyline, baked once, and the sun that the Eclipse covers."""

import math
import random
from array import array
from collections.abc import Iterator

import numpy as np
from arcade.gl import BufferDescription, Context

from game.content.biome import Biome
from game.render.atlas import Atlas
from game.render.first_person.billboards import UPRIGHT, Billboards
from game.render.first_person.eye import Projection
from game.render.first_person.mesh import SUN
from game.render.palette import CREAM, INK, Rgb, paint, rgb, shine
from game.render.quads import Instances, QuadPainter, Quads
from game.render.shaders import biome_uniforms, compile_program, set_uniforms, unit

SIZES = {True: (3036, 384), False: (6144, 768)}
"""The panorama's pixels, keyed by whether the quality is low."""
LOWEST, HIGHEST = -5.0, 40.0
"""The elevations that the panorama covers, in degrees."""
SUN_HEADING, SUN_ELEVATION = math.degrees(math.atan2(SUN[1], SUN[0])) % 360, 15.0
SUN_DISTANCE, SUN_RADIUS = 200.0, 9.0
SEGMENTS, STRIPS = 32, 4
LAYERS = ((20, 9.5, 13.5, 0.66), (13, 14.0, 18.5, 0.42), (8, 18.0, 23.0, 0.18))
"""From far to near: how many pieces, their lowest and highest tops in degrees, and how hazy they are."""
MIST_TOP, MIST_STEPS = 6.0, 32
MAX_WIDTH = 30.0
SUN_CLEARING = 20.0
"""Degrees to each side of the sun in which only the farthest pieces stand."""
ECLIPSE_SKY, DARK_ROOM_SKY = 1.15, 0.6
"""Multiples of the biome's night light."""


def dome() -> bytes:
    """Triangles round the eye. A vertex is a direction and its place in the panorama."""
    elevations, vertices = (LOWEST, 10.0, 25.0, HIGHEST, 90.0), array("f")
    for ring, segment in np.ndindex(len(elevations) - 1, SEGMENTS):
        for above, beside in (0, 0), (0, 1), (1, 0), (1, 0), (0, 1), (1, 1):
            degrees, turn = elevations[ring + above], (segment + beside) / SEGMENTS
            level, rise = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
            direction = math.cos(turn * math.tau) * level, math.sin(turn * math.tau) * level, rise
            vertices.fromlist([*direction, turn, (degrees - LOWEST) / (HIGHEST - LOWEST)])
    return vertices.tobytes()


def skyline(biome: Biome, atlas: Atlas) -> Quads:
    """The distant scenery, in degrees of heading and of depression, fading into the haze with distance."""
    quads, chance = Quads(), random.Random(5)
    names = [name for name in biome.skyline if atlas.has(name)]
    for layer, (count, lowest, highest, haze) in enumerate(LAYERS if names else ()):
        for index in range(count):
            heading = (index + chance.uniform(0, 0.6)) * 360 / count
            if layer and abs(heading - SUN_HEADING) < SUN_CLEARING:
                continue
            frame = atlas.still(names[(index + layer) % len(names)])
            scale = (chance.uniform(lowest, highest) + 1) / max(0.1, frame[3] - frame[1])
            scale = min(scale, MAX_WIDTH / max(0.1, frame[2] - frame[0]))
            stretch = chance.choice((-1.0, 1.0)), 1.0
            for x in heading - 360, heading, heading + 360:
                quads.add(frame, x, 1 - frame[3] * scale, scale, stretch=stretch)
                quads.add(frame, x, 1 - frame[3] * scale, scale, paint(biome.horizon, haze), 0, stretch, 1)
    for step in range(1, MIST_STEPS):  # Mist hides where they stand.
        tint, depth = paint(biome.horizon, (1 - step / MIST_STEPS) ** 2), MIST_TOP / MIST_STEPS
        quads.add(atlas.solid, 0, -step * depth, 1, tint, 0, (360, depth))
    quads.add(atlas.solid, 0, 0, 1, paint(biome.horizon), 0, (360, -LOWEST))
    return quads


def sky_tint(biome: Biome, eclipse: float, dark_room: float) -> Rgb:
    """What the sky and the haze are multiplied by."""
    red, green, blue = (
        min(1 + (night * ECLIPSE_SKY - 1) * eclipse, 1 + (night * DARK_ROOM_SKY - 1) * dark_room)
        for night in rgb(biome.night)
    )
    return red, green, blue


def add_sun(
    billboards: Billboards, atlas: Atlas, projection: Projection, eclipse: float, alpha: float
) -> None:
    """The sun, with the moon sliding across it as the Eclipse comes."""
    level = SUN_DISTANCE * math.cos(math.radians(SUN_ELEVATION))
    offset = SUN[0] * level, SUN[1] * level, SUN_DISTANCE * math.sin(math.radians(SUN_ELEVATION))
    anchor = [*(projection.position + offset).tolist(), UPRIGHT, 0]
    if eclipse:
        size, corona = SUN_RADIUS * 7, shine("#ffd9a0", 0.9 * eclipse * alpha)
        billboards.sprites.fromlist([0, 0, size, size, 0, 0, *atlas.still("glow"), *corona, *anchor])
    moon = SUN_RADIUS * 2 * (1 - eclipse) ** 2, SUN_RADIUS * 0.93, paint(INK, min(1.0, eclipse * 3) * alpha)
    for x, radius, tint in (0.0, SUN_RADIUS, paint(CREAM, alpha)), moon:
        billboards.shapes.fromlist([x, 0, 1, 1, 0, 0, radius, radius, 0, 0, radius, 0, 1, 0, *tint, *anchor])


class Panorama:
    """Bakes and draws the panorama."""

    def __init__(self, ctx: Context, painter: QuadPainter, low: bool) -> None:
        self._ctx, self._painter = ctx, painter
        self._clouds = compile_program(ctx, "rectangle", "eye_clouds.frag")
        self.program = compile_program(ctx, "eye_sky", "eye_sky.frag", perspective=True)
        self._box = Instances(ctx, "4f", ["in_box"])
        sampling = ctx.NEAREST if low else ctx.LINEAR
        width, height = SIZES[low or SIZES[False][0] > ctx.info.MAX_TEXTURE_SIZE]
        self._texture = ctx.texture((width, height), filter=(sampling, sampling), wrap_y=ctx.CLAMP_TO_EDGE)
        layout = BufferDescription(ctx.buffer(data=dome()), "3f 2f", ["in_direction", "in_uv"])
        self._dome = ctx.geometry([layout], mode=ctx.TRIANGLES)

    def bake(self, biome: Biome, atlas: Atlas) -> Iterator[None]:
        """Paint a biome's panorama, a strip a step."""
        window = 0, -HIGHEST, 360, HIGHEST - LOWEST
        set_uniforms(
            self._clouds, biome_uniforms(biome) | {"view": window, "sun": (SUN_HEADING, -SUN_ELEVATION)}
        )
        target = self._ctx.framebuffer(color_attachments=self._texture)
        for strip in range(STRIPS):
            left, right = strip * 360 / STRIPS, (strip + 1) * 360 / STRIPS
            with target.activate(), self._ctx.enabled_only():
                self._box.draw(self._clouds, array("f", (left, -HIGHEST, right, -LOWEST)).tobytes())
            yield
        pieces = skyline(biome, atlas)
        atlas.texture.use(unit("atlas"))
        with target.activate():
            self._painter.draw(window, pieces)

    def draw(self) -> None:
        """Draw it behind everything."""
        self._texture.use(unit("ground"))
        self._dome.render(self.program)
