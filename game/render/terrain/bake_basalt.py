"""Paints the columns and the sea of a hexagonal board into a chunk of the ground texture."""

from arcade.gl import Context, Framebuffer

from components.level import Rect
from game.content.biome import Biome
from game.render.grid import Floats
from game.render.palette import CREAM, paint
from game.render.quads import Instances, Quads, ViewRect
from game.render.shaders import biome_uniforms, compile_program, set_uniforms, unit
from game.render.terrain.basalt import PADDING, Basalt
from game.render.terrain.distance_fields import CHUNK
from systems.dash.traversal import DOWNHILL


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


def slope_marks(basalt: Basalt, left: int, top: int) -> Quads:
    """Arrows that point downhill, on the sloping columns near a chunk."""
    quads = Quads()
    rows, columns = basalt.grid.cells(Rect(left - 2, top - 2, CHUNK + 4, CHUNK + 4))
    for cell in (rows * basalt.grid.columns + columns).tolist():
        if downhill := DOWNHILL.get(basalt.cells.item(cell)):
            (dx, dy), (middle_x, middle_y) = downhill, basalt.grid.centre(cell)
            for along in -0.4, 0.1, 0.6:
                x, y = middle_x + dx * along, middle_y + dy * along
                for spread in -0.45, 0.45:
                    wing = x - dx * 0.35 + dy * spread, y - dy * 0.35 + dx * spread
                    quads.stroke(wing, (x, y), 0.09, paint(CREAM, 0.5))
    return quads
