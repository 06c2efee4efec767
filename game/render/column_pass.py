"""The OpenGL pass that draws a hexagonal board's moving columns over its baked ground."""

from arcade.gl import Context

from game.content.biome import Biome
from game.render.draw_list import DrawList
from game.render.quads import Instances, ViewRect, alpha_blending
from game.render.shaders import biome_uniforms, compile_program, set_uniforms
from game.render.terrain.basalt import SEA, Basalt
from systems.physics.hex_grid import SIDE

PARTS = ("hole", "warning", "shadow", "side", "top")
"""The shaders, in the order of drawing. Each is small, and is run only where it can show."""


def _rectangles(in_columns: bool) -> list[dict[str, object]]:
    """For each part, the uniforms that place its rectangle. `column.vert` explains them."""
    x, y = (SIDE + 0.02, 1.02) if in_columns else (1.02, SIDE + 0.02)
    return [
        {"extent": (-x - 0.55, -y - 0.5, x + 0.55, y + 0.95), "lift": (0, 0)},
        {"extent": (-x, -y, x, y), "lift": (0, 0)},
        {"extent": (-x - 0.3, -y, x + 0.72, y + 0.4), "lift": (0, 0)},
        {"extent": (-x, 0 if in_columns else 0.5, x, y - SEA), "lift": (1, 0)},
        {"extent": (-x, -y, x, y), "lift": (1, 1)},
    ]


class ColumnPass:
    """Made for the first hexagonal board, so that square ones do not wait for its shaders."""

    def __init__(self, ctx: Context, low: bool) -> None:
        self._ctx = ctx
        shared = "lit.glsl", "hexagons.glsl", "basalt.glsl", "column.glsl"
        self._programs = [
            compile_program(ctx, "column", *shared, f"column_{name}.frag", low=low) for name in PARTS
        ]
        self._columns = Instances(ctx, "2f 3f 3f 3f", ["in_centre", "in_state", "in_first", "in_rest"])

    def use(self, basalt: Basalt, biome: Biome) -> None:
        """Switch to a board, and make an empty draw with each shader so that none compiles in a fight."""
        for program, rectangle in zip(self._programs, _rectangles(basalt.grid.in_columns), strict=True):
            set_uniforms(program, biome_uniforms(biome) | {"in_columns": basalt.grid.in_columns})
            program["extent"] = 0, 0, 0, 0
            with alpha_blending(self._ctx):
                self._columns.warm_up(program)
            set_uniforms(program, rectangle)

    def draw(self, draw_list: DrawList, lit_view: ViewRect) -> None:
        """Draw a frame's columns. `lit_view` is what the light map covers."""
        layers = draw_list.column_holes, draw_list.column_warnings, *[draw_list.column_prisms] * 3
        for program, rows in zip(self._programs, layers, strict=True):
            if rows:
                set_uniforms(
                    program, {"view": draw_list.window, "time": draw_list.seconds, "lit_view": lit_view}
                )
                with alpha_blending(self._ctx):
                    self._columns.draw(program, rows.tobytes())
