"""Draws the world small and enlarges it, since a software rasteriser pays for every pixel."""

from array import array
from collections.abc import Iterator
from contextlib import contextmanager

from arcade.gl import Context, Framebuffer

from game.render.quads import Instances
from game.render.shaders import compile_program, unit

SCALE = 0.5
WHOLE = array("f", (-1, -1, 1, 1)).tobytes()


class Upscaler:
    """Keeps a colour and a depth buffer that are a fraction of the window's size."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._program = compile_program(ctx, "eye_upscale", "eye_upscale.frag")
        self._box = Instances(ctx, "4f", ["in_box"])
        self._target: Framebuffer | None = None

    @contextmanager
    def drawing_small(self) -> Iterator[None]:
        """What is drawn in this block fills the active target when it ends."""
        with self.target().activate():
            yield
        self.target().color_attachments[0].use(unit("ground"))
        with self._ctx.enabled_only():
            self._box.draw(self._program, WHOLE)

    def target(self) -> Framebuffer:
        """The small buffers, at the size that suits the active target."""
        ctx = self._ctx
        size = max(1, round(ctx.viewport[2] * SCALE)), max(1, round(ctx.viewport[3] * SCALE))
        if not self._target or self._target.size != size:
            # Filtering would blur it, and cost a tenth of the frame. Floats need no packing or unpacking.
            nearest, edge = (ctx.NEAREST, ctx.NEAREST), ctx.CLAMP_TO_EDGE
            colour = ctx.texture(size, dtype="f4", filter=nearest, wrap_x=edge, wrap_y=edge)
            self._target = ctx.framebuffer(color_attachments=colour, depth_attachment=ctx.depth_texture(size))
        return self._target
