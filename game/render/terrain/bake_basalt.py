"""Paints the columns and the sea of a hexagonal board into a chunk of the ground texture."""

from arcade.gl import Context, Framebuffer

from game.content.biome import Biome
from game.render.grid import Floats
from game.render.quads import Instances, ViewRect
from game.render.shaders import biome_uniforms, compile_program, set_uniforms, unit
from game.render.terrain.basalt import PADDING, Basalt


class BasaltPainter:
    """Holds the program that paints one board, in one biome."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._program = compile_program(ctx, "rectangle", "hexagons.glsl", "basalt.glsl", "bake_basalt.frag")
        self._boxes = Instances(ctx, "4f", ["in_box"])
        self._cells = ctx.texture((1, 1), components=2, dtype="f4")
        self._board: tuple[Basalt, Biome] | None = None

    def paint(
        self,
        basalt: Basalt,
        biome: Biome,
        window: ViewRect,
        boxes: Floats,
        target: Framebuffer,
        *,
        slanted: bool,
    ) -> None:
        """Paint some boxes of a chunk. `slanted` is as in `TerrainSource`."""
        if self._board != (basalt, biome):
            self._board, grid = (basalt, biome), basalt.grid
            self._cells.resize(basalt.heights.shape[::-1])
            self._cells.write(basalt.texels().tobytes())
            layout = {"in_columns": grid.in_columns, "shifts_even": int(grid.shifts_even), "padding": PADDING}
            set_uniforms(self._program, biome_uniforms(biome) | layout)
        pixel = window[2] / target.viewport[2]
        set_uniforms(self._program, {"view": window, "pixel": pixel, "slant": float(slanted)})
        self._cells.use(unit("fields"))
        with target.activate(), self._ctx.enabled_only():
            self._boxes.draw(self._program, boxes.tobytes())
