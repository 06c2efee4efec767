"""Paints the texture of a biome's stone, and draws meshes with it."""

from array import array
from collections.abc import Iterator

from arcade.gl import BufferDescription, Context, Texture2D
from PIL import Image
from pyglet import gl

from game.content.biome import Biome
from game.render.first_person.ground import ANISOTROPY, has_fast_anisotropy
from game.render.first_person.mesh import VERTEX_ATTRIBUTES, VERTEX_FLOATS, VERTEX_LAYOUT
from game.render.quads import Instances, refill
from game.render.shaders import biome_uniforms, compile_program, set_uniforms, unit

SIDES = {True: 1024, False: 2048}
"""In pixels, keyed by whether the quality is low."""
TILES, STRIPS, MIPMAPS = 8, 16, 4
MASONRY, BASALT = ("terrain.glsl", "eye_masonry.frag"), ("hexagons.glsl", "basalt.glsl", "eye_basalt.frag")
VERTEX_BYTES = 4 * VERTEX_FLOATS


def add_mipmaps(texture: Texture2D) -> None:
    """Like `build_mipmaps`, for which a software rasteriser spends a tenth of a second compiling a shader."""
    picture = Image.frombytes("RGBa", texture.size, texture.read())
    texture.use(unit("ground"))
    for level in range(1, MIPMAPS + 1):
        picture = picture.reduce(2)
        gl.glTexImage2D(
            gl.GL_TEXTURE_2D,
            level,
            gl.GL_RGBA8,
            picture.width,
            picture.height,
            0,
            gl.GL_RGBA,
            gl.GL_UNSIGNED_BYTE,
            picture.tobytes(),
        )
    gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MAX_LEVEL, MIPMAPS)


class Stonework:
    """The one pass that writes depth."""

    def __init__(self, ctx: Context, low: bool) -> None:
        self._ctx, self._low = ctx, low
        self.program = compile_program(ctx, "eye_wall", "eye_wall.frag", low=low, perspective=True)
        self._texture = ctx.texture((SIDES[low],) * 2)
        self._box = Instances(ctx, "4f", ["in_box"])
        self._vertices = ctx.buffer(reserve=3 * VERTEX_BYTES, usage="stream")
        layout = BufferDescription(self._vertices, VERTEX_LAYOUT, VERTEX_ATTRIBUTES)
        self._mesh = ctx.geometry([layout], mode=ctx.TRIANGLES)

    def bake(self, biome: Biome, is_basalt: bool) -> Iterator[None]:
        """Paint the patches of `mesh.py`, or for a hexagonal board those of `columns.py`, a strip a step."""
        ctx, texture = self._ctx, self._texture
        painter = compile_program(ctx, "rectangle", *(BASALT if is_basalt else MASONRY))
        set_uniforms(painter, biome_uniforms(biome) | {"view": (0, TILES, TILES, -TILES)})
        target = ctx.framebuffer(color_attachments=texture)
        for strip in range(STRIPS):
            top, bottom = strip * TILES / STRIPS, (strip + 1) * TILES / STRIPS
            with target.activate(), ctx.enabled_only():
                self._box.draw(painter, array("f", (0, top, TILES, bottom)).tobytes())
            yield
        add_mipmaps(texture)
        texture.filter = ctx.LINEAR_MIPMAP_NEAREST if self._low else ctx.LINEAR_MIPMAP_LINEAR, ctx.LINEAR
        if not self._low and has_fast_anisotropy(ctx):
            texture.anisotropy = ANISOTROPY

    def draw(self, vertices: bytes) -> None:
        """Draw the triangles of some meshes. It leaves the depth buffer read-only, for the other passes."""
        if vertices:
            self._texture.use(unit("ground"))
            refill(self._vertices, vertices)
            with self._ctx.enabled_only(self._ctx.DEPTH_TEST, self._ctx.CULL_FACE):
                self._ctx.active_framebuffer.depth_mask = True
                self._mesh.render(self.program, vertices=len(vertices) // VERTEX_BYTES)
                self._ctx.active_framebuffer.depth_mask = False
