"""The OpenGL pass that draws a hexagonal board's moving columns over its baked ground."""

from array import array

import numpy as np
from arcade.gl import Context

from game.content.biome import Biome
from game.render.draw_list import DrawList
from game.render.grid import Floats
from game.render.quads import Instances, ViewRect, alpha_blending
from game.render.shaders import biome_uniforms, compile_program, set_uniforms, unit
from game.render.terrain.basalt import SEA, Basalt
from systems.physics.hex_grid import SIDE

RAISED = 0.2
"""In tiles. A column that stands this high is drawn from the sheet, and a lower one is painted in place."""
SHEET_TILES = 20.0, 5.0
"""The sheet's size, as `basalt.glsl` lays it out."""
SHEET_DENSITIES = {True: 48, False: 80}
"""Pixels per tile, keyed by whether the quality is low."""

# The columns of a row of `column.vert`.
ROW_FLOATS, TOP, NEIGHBOURS = 11, 2, np.s_[5:]

PARTS = ("hole", "warning", "shadow", "side", "raised_side", "top", "raised_top")
"""The shaders, in the order of drawing. Each is small, and is run only where it can show."""


def rows_of(data: bytes) -> Floats:
    """One of a draw list's layers of columns, as a table."""
    return np.frombuffer(data, np.float32).reshape(-1, ROW_FLOATS)


def _rectangles(in_columns: bool) -> list[dict[str, object]]:
    """For each part, the uniforms that place its rectangle. `column.vert` explains them."""
    x, y = (SIDE + 0.02, 1.02) if in_columns else (1.02, SIDE + 0.02)
    side_top = 0 if in_columns else 0.5
    return [
        {"extent": (-x - 0.55, -y - 0.5, x + 0.55, y + 0.95), "lift": (0, 0)},
        {"extent": (-x, -y, x, y), "lift": (0, 0)},
        {"extent": (-x - 0.3, -y, x + 0.72, y + 0.4), "lift": (0, 0)},
        {"extent": (-x, side_top, x, y - SEA), "lift": (1, 0)},
        {"extent": (-x, side_top, x, y), "lift": (1, 0)},
        {"extent": (-x, -y, x, y), "lift": (1, 1)},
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
        self._painter = compile_program(ctx, "rectangle", "hexagons.glsl", "basalt.glsl", "basalt_sheet.frag")
        self._box = Instances(ctx, "4f", ["in_box"])
        width, height = (round(tiles * SHEET_DENSITIES[low]) for tiles in SHEET_TILES)
        self._sheet = ctx.framebuffer(color_attachments=ctx.texture((width, height)))

    def use(self, basalt: Basalt, biome: Biome) -> None:
        """Switch to a board, and make an empty draw with each shader so that none compiles in a fight."""
        uniforms, (width, height) = (
            biome_uniforms(biome) | {"in_columns": basalt.grid.in_columns},
            SHEET_TILES,
        )
        set_uniforms(self._painter, uniforms | {"view": (0, height, width, -height)})
        with self._sheet.activate(), self._ctx.enabled_only():
            self._box.draw(self._painter, array("f", (0, 0, width, height)).tobytes())
        self._sheet.color_attachments[0].use(unit("columns"))
        for program, rectangle in zip(self._programs, _rectangles(basalt.grid.in_columns), strict=True):
            set_uniforms(program, uniforms)
            program["extent"] = 0, 0, 0, 0
            with alpha_blending(self._ctx):
                self._columns.warm_up(program)
            set_uniforms(program, rectangle)

    def draw(self, draw_list: DrawList, lit_view: ViewRect) -> None:
        """Draw a frame's columns. `lit_view` is what the light map covers."""
        prisms = rows_of(draw_list.column_prisms.tobytes())
        is_raised = prisms[:, TOP] >= RAISED
        low, raised = prisms[~is_raised], prisms[is_raised]
        holes, warnings = (
            rows_of(draw_list.column_holes.tobytes()),
            rows_of(draw_list.column_warnings.tobytes()),
        )
        layers = holes, warnings, prisms, low, raised, low, raised
        self._sheet.color_attachments[0].use(unit("columns"))
        for program, rows in zip(self._programs, layers, strict=True):
            if len(rows):
                set_uniforms(
                    program, {"view": draw_list.window, "time": draw_list.seconds, "lit_view": lit_view}
                )
                with alpha_blending(self._ctx):
                    self._columns.draw(program, rows.tobytes())
