"""Draws a board from above, and keeps its terrain baked at a density that suits the window."""

from collections.abc import Container

from arcade.gl import Context

from game.render.atlas import Atlas
from game.render.board_renderer import BoardRenderer, StaticScenery
from game.render.draw_list import DrawList
from game.render.effects import Effects
from game.render.lighting import Ambience
from game.render.palette import Rgb
from game.render.passes import Passes
from game.render.quads import QuadPainter, ViewRect
from game.render.terrain.cache import TerrainCache

USUAL_VIEW = 32, 18
"""The width and height of the usual view, in tiles."""
DENSITIES = {True: (16, 60), False: (24, 80)}
"""The range of pixels per tile at which terrain is baked, keyed by whether the quality is low."""

RESIZE_FRAMES = 20
"""After a resize, the window must keep its size for this many frames before the terrain is baked again."""


class TopDownView:
    """The passes for each quality, and the baked terrain that they draw."""

    def __init__(self, ctx: Context, painter: QuadPainter) -> None:
        self._ctx, self._painter = ctx, painter
        self.ground = TerrainCache(ctx, painter)
        self._presets: dict[bool, Passes] = {}
        self._passes: Passes | None = None
        """The preset that has been set up for the current terrain."""
        self._baked: StaticScenery | None = None
        self._last_density, self._steady_frames = 0, 0

    def prepare(
        self, board: BoardRenderer, atlas: Atlas, window: ViewRect, pixels: tuple[int, int], low: bool
    ) -> Passes:
        """Set up the passes and the terrain cache for this board, quality and window size."""
        if low not in self._presets:
            self._presets[low] = Passes(self._ctx, self._painter, low)
        passes, (width, height), (minimum, maximum) = self._presets[low], pixels, DENSITIES[low]
        passes.light_map.update_tiles(board.scene, board.scenery.source, board.fog.seen)
        atlas.upload_decoded()
        density = max(minimum, min(maximum, round(min(width / USUAL_VIEW[0], height / USUAL_VIEW[1]))))
        self._steady_frames = self._steady_frames + 1 if density == self._last_density else 0
        self._last_density = density
        resized = density != self.ground.density and self._steady_frames >= RESIZE_FRAMES
        if resized or board.scenery is not self._baked:
            self._baked, self._passes = board.scenery, None
            self.ground.reset(board.scenery.source, atlas, density, window)
        if passes is not self._passes:
            self._passes = passes
            passes.use(board.scenery.source, self.ground)
        return passes

    def draw(
        self,
        board: BoardRenderer,
        effects: Effects,
        draw_list: DrawList,
        *,
        pixels_per_tile: float,
        flash: Rgb,
        local_seats: Container[int],
    ) -> None:
        """Fill the draw list, and draw all of it but the dangers. Call `prepare` first."""
        passes = self._passes
        assert passes
        ambience = Ambience(board.eclipse, flash)
        passes.light_map.light_frame(
            draw_list,
            ambience,
            lambda: board.draw(draw_list, effects, local_seats),
            lambda: passes.ground(draw_list, self.ground, pixels_per_tile),
        )
        passes.layers(draw_list)
        passes.light_map.paint_ahead(draw_list, ambience)
