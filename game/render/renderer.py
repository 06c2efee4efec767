"""The entry point for drawing. It is given a Scene each tick, and draws a picture each frame."""

import math
from collections.abc import Callable, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import arcade
from PIL import Image

from components.level import Rect
from components.scene import Scene, ShotRow, View
from components.units import TICK_RATE, Vec
from game.content import read_biome
from game.content.biome import Biome
from game.render.atlas import Atlas
from game.render.board_renderer import BoardRenderer, StaticScenery, board_key
from game.render.canvas import Canvas
from game.render.draw_list import DrawList
from game.render.effects import Effects, load_recipes, play_events
from game.render.effects.flashes import Flashes
from game.render.effects.versus import play_versus_changes
from game.render.first_person.eye import OFF_SCREEN, Eye, Projection
from game.render.framing import Framing
from game.render.hud import ExploredMap, HudContext, draw_hud, preload_glyphs
from game.render.hud.minimap import LegendEntry
from game.render.inset import Inset
from game.render.memory import release_freed_memory
from game.render.palette import INK, rgb
from game.render.passes import Passes
from game.render.quads import QuadPainter, ViewRect
from game.render.settings import RenderSettings
from game.render.shape_canvas import pixels_of
from game.render.top_down_view import TopDownView

if TYPE_CHECKING:
    from game.render.first_person.view import FirstPersonView

CROSS_FADE = 0.15
"""The first part of the glide to first person, during which the top-down picture fades out."""


class ShownBoard(NamedTuple):
    """What lasts from one cut to the next."""

    board: BoardRenderer
    effects: Effects


class Renderer:
    """Draws the last two Scenes, blended. Make one for each window."""

    def __init__(
        self,
        window: arcade.Window,
        sprites: Mapping[str, Path],
        biomes: Mapping[str, Path],
        settings: RenderSettings | None = None,
    ) -> None:
        self.settings = settings or RenderSettings()
        self.eye: Eye | None = None
        """If set, the world is drawn through a knight's eyes, or on the way there."""
        self.buttons: Mapping[int, Mapping[str, str]] = {}
        """For each seat that is played at this screen, what its buttons are called, by action."""
        self.crosshair: Vec | None = None
        """Where to draw the crosshair, in mouse coordinates."""
        self.overlay: Callable[[Canvas], None] | None = None
        """Draws a screen's notices and panels, after the HUD's fixed parts and before its movable ones."""
        self.max_hud_size = math.inf
        """A limit on the HUD's size, for a screen that needs room beside it."""
        self._window, self._ctx = window, window.ctx
        self._sprites, self._biomes = sprites, biomes
        self._read_biome = cache(lambda path: read_biome(path, self._sprites))
        atlas = Atlas(self._ctx, sprites)
        self._painter = QuadPainter(self._ctx)
        self.canvas = Canvas(window, self._painter, atlas)
        self._inset = Inset(window, self._painter)
        self._framing = Framing(window, lambda: self._hud_size)
        self._flashes, self._explored_map = Flashes(), ExploredMap()
        self._shown: ShownBoard | None = None
        self._scenery: StaticScenery | None = None
        """It outlasts a retry. None makes the next `jump` set the board up afresh."""
        self._is_new_board = False
        self._blend = 1.0
        self._is_frozen = False
        """Whether the last two Scenes show the same moment, as they do once the run has ended."""

    @property
    def free_camera(self) -> View | None:
        """If set, this view is shown in place of the shared camera's."""
        return self._framing.free_camera

    @free_camera.setter
    def free_camera(self, view: View | None) -> None:
        self._framing.free_camera = view

    def load(self, sprites: Mapping[str, Path], biomes: Mapping[str, Path]) -> None:
        """Switch to other sprites and biomes, after the mods have changed."""
        atlas = self.canvas.atlas
        self.canvas.use(atlas if atlas.reuse_for(sprites) else Atlas(self._ctx, sprites))
        self._sprites, self._biomes, self._scenery = sprites, biomes, None
        self._read_biome.cache_clear()
        if self._shown:
            self.jump(self._shown.board.scene)

    def jump(self, scene: Scene) -> None:
        """Cut to a Scene that does not follow from the last: a new run, a retry or a seek."""
        if not (self._scenery and self._is_set_up(scene)):
            self.canvas.atlas.evict_if_full()
            self.canvas.atlas.preload_common()
            self._scenery = StaticScenery(scene, self._biome_named(scene.terrain.biome))
            self._is_new_board = True
        self._framing.jump(scene)
        self._flashes.forget()
        self._shown = ShownBoard(
            BoardRenderer(scene, self._scenery),
            Effects(scene, self._framing.camera, self._flashes, self._scenery.biome, load_recipes().styles),
        )

    def observe(self, scene: Scene) -> None:
        """Accept the next tick's Scene. The camera and the effects move only here, so a pause stops them."""
        repeated = bool(self._shown and self._shown.board.scene is scene)
        if self._boss_needs_room(scene):
            self._scenery = None
        board, effects = self._shown_for(scene)
        self._is_frozen = repeated or (scene.result is not None and board.scene.result is not None)
        board.observe(scene)
        effects.flashes_allowed = self.settings.flashes
        effects.advance(scene)
        if not repeated:
            play_events(effects, load_recipes())
            play_versus_changes(effects)
        self._framing.follow(scene)
        if self.eye:
            self._first_person.observe(board, self.eye.seat)

    def _boss_needs_room(self, scene: Scene) -> bool:
        """Endless bosses all come to one board. Setting it up again drops the dead ones from the atlas."""
        had_boss = self._shown and self._shown.board.scene.hud.boss
        return bool(scene.hud.endless and scene.hud.boss and not had_boss) and self.canvas.atlas.is_full

    def _shown_for(self, scene: Scene) -> ShownBoard:
        """What is being shown, after a cut if this Scene's board has not been set up."""
        if not self._is_set_up(scene):
            self.jump(scene)
        assert self._shown
        return self._shown

    def _is_set_up(self, scene: Scene) -> bool:
        return self._scenery is not None and self._scenery.key == board_key(scene)

    def leave_free_camera(self) -> None:
        """Glide back from the free camera, if it is in use."""
        self._framing.leave_free_camera()

    def update(self, seconds: float) -> None:
        """Move that glide on by a frame."""
        self._framing.update(seconds)

    def prepare(self, scene: Scene, seconds: float = 0.15) -> float:
        """Bake a Scene's view for up to this many seconds, and return the fraction that is ready.

        When that reaches 1, the shaders, common letters and all but the largest sprites are loaded too.
        """
        board = self._shown_for(scene).board
        if projection := self.projection:
            passes = self._first_person.prepare(board, self.canvas.atlas, projection, self._is_low())
            fraction = passes.ground.fill(seconds)
        else:
            self._prepare_top_down(board)
            fraction = self._top_down.ground.fill(self._framing.resting_rect(scene), seconds)
        if fraction == 1:
            self.canvas.atlas.upload_decoded(wait=True)
            self.canvas.atlas.make_spare_room()
            preload_glyphs(self.canvas, self.settings.hud_size)
            if self._is_new_board:  # A retry has freed nothing, and must be instant.
                self._is_new_board = False
                release_freed_memory()
        return fraction

    def prepare_first_person(self, at: Vec) -> bool:
        """Do one frame's share of getting that view ready round a point. Returns whether it is ready."""
        if "_first_person" not in vars(self):
            _ = self._first_person  # Importing it is enough work for one frame.
            return False
        return self._shown is not None and self._first_person.prepare_a_step(
            self._shown.board, self.canvas.atlas, at, self._is_low()
        )

    def settle(self) -> None:
        """Finish now all the baking that would otherwise be spread over the coming frames."""
        if self._shown and self.projection:
            self.prepare(self._shown.board.scene, math.inf)
        elif self._shown:
            self._prepare_top_down(self._shown.board)
            window = self._framing.resting_rect(self._shown.board.scene)
            while self._top_down.ground.bake_ahead(window, window):
                pass

    def draw(self, blend: float = 1.0, hud: bool = True) -> None:
        """Draw a frame. `blend` runs from 0 at the previous Scene to 1 at the latest."""
        if not self._shown:
            self._window.clear(color_normalized=(*rgb(INK), 1.0))
            return
        board, effects = self._shown
        self._blend, seconds = blend, effects.now + blend / TICK_RATE
        projection = self.projection
        self._explored_map.viewer = (projection.focus, projection.yaw) if projection else None
        if projection:
            self._draw_first_person(board, effects, projection, seconds)
            if hud:
                self._draw_hud(board, effects, self._framing.rect_of(self.view), seconds, projection)
        else:
            self._draw_top_down(board, effects, seconds, hud)
        if hud and self.crosshair:
            with self.canvas as canvas:
                canvas.sprite("crosshair", *canvas.from_window(*self.crosshair))

    def _draw_top_down(self, board: BoardRenderer, effects: Effects, seconds: float, hud: bool) -> None:
        passes, atlas = self._prepare_top_down(board), self.canvas.atlas
        framing, (width, height) = self._framing, pixels_of(self._window)
        window = framing.shown_rect(self._blend, seconds, self.settings.shake)
        heading = framing.rect_of(self.free_camera) if self.free_camera else framing.resting_rect(board.scene)
        self._top_down.ground.fill(window)
        self._top_down.ground.bake_ahead(window, heading)

        draw_list = DrawList(
            atlas,
            window,
            seconds=seconds,
            blend=self._body_blend,
            darkness=board.darkness,
            low=passes.low,
            hostile_shots=int(board.scene.shots.table[ShotRow.HOSTILE].sum()),
        )
        self._ctx.viewport = 0, 0, width, height
        self._top_down.draw(
            board,
            effects,
            draw_list,
            pixels_per_tile=width / window[2],
            flash=self._flashes.light(seconds),
            local_seats=self.buttons,
        )
        if hud:
            self._draw_hud(board, effects, window, seconds)
        if not (hud and board.scene.hud.offers):  # The knights' markers would show through the cards.
            passes.dangers(draw_list)

    def _draw_first_person(
        self, board: BoardRenderer, effects: Effects, projection: Projection, seconds: float
    ) -> None:
        assert self.eye
        self._ctx.viewport = 0, 0, *pixels_of(self._window)
        if projection.blend < CROSS_FADE:
            self._inset.capture(lambda: self._draw_top_down(board, effects, seconds, hud=False))
        self._first_person.prepare(board, self.canvas.atlas, projection, self._is_low())
        self._first_person.draw(
            board,
            effects,
            self.eye,
            projection,
            seconds=seconds,
            blend=self._body_blend,
            flash=self._flashes.light(seconds),
            local_seats=self.buttons,
        )
        if projection.blend < CROSS_FADE:
            self._inset.overlay(1 - projection.blend / CROSS_FADE)

    def _biome_named(self, name: str) -> Biome:
        return self._read_biome(self._biomes.get(name) or self._biomes["temple"])

    def _draw_hud(
        self,
        board: BoardRenderer,
        effects: Effects,
        window: ViewRect,
        seconds: float,
        projection: Projection | None = None,
    ) -> None:
        context = HudContext(
            biome_named=self._biome_named,
            canvas=self.canvas,
            scene=board.scene,
            effects=effects,
            fog=board.fog,
            window=window,
            seconds=seconds,
            buttons=self.buttons,
            projection=projection,
            eye=self.eye,
        )
        draw_hud(context, self._explored_map, self._hud_size, self.overlay)

    def draw_inset(self, blend: float, box: ViewRect) -> None:
        """Draw a top-down frame, with no HUD, as a small picture in a box on the canvas."""
        eye, self.eye = self.eye, None
        self._inset.show(lambda: self.draw(blend, hud=False), self.canvas, box)
        self.eye = eye

    def draw_map(self, x: float, y: float, width: float, height: float) -> None:
        """Draw what has been explored in a box on the canvas."""
        if self._shown:
            board = self._shown.board
            with self.canvas as canvas:
                self._explored_map.whole(
                    canvas, board.scene, board.fog, board.scenery.biome.shallows, (x, y, width, height)
                )

    def map_legend(self) -> list[LegendEntry]:
        """What the marks that `draw_map` draws mean."""
        if not self._shown:
            return []
        board = self._shown.board
        return self._explored_map.legend(board.scene, board.fog, board.scenery.biome.shallows)

    def place_on_map(self, area: Rect) -> tuple[float, float, float, float]:
        """The box on the canvas in which `draw_map` last drew a rectangle of tiles."""
        return self._explored_map.box_of(area)

    def screenshot(self) -> Image.Image:
        """What has been drawn."""
        size = pixels_of(self._window)
        picture = Image.frombytes("RGBA", size, self._ctx.screen.read(viewport=(0, 0, *size), components=4))
        return picture.convert("RGB").transpose(Image.Transpose.FLIP_TOP_BOTTOM)

    @property
    def _hud_size(self) -> float:
        return min(self.settings.hud_size, self.max_hud_size)

    @property
    def _body_blend(self) -> float:
        """Bodies stand still in a frozen Scene, while the camera and the effects run on."""
        return 1 if self._is_frozen else self._blend

    @property
    def view(self) -> View:
        """The part of the world that the window shows, without shake."""
        return self._framing.view(self._blend)

    @property
    def projection(self) -> Projection | None:
        """The first-person camera at the latest frame's moment, or None if the view is from above."""
        if not (self._shown and self.eye and self.eye.blend > 0):
            return None
        return self._first_person.projection(self._shown.board, self.eye, self.view, self._body_blend)

    @cached_property
    def _top_down(self) -> TopDownView:
        return TopDownView(self._ctx, self._painter)  # It compiles shaders that the title does not need.

    @cached_property
    def _first_person(self) -> "FirstPersonView":
        from game.render.first_person.view import FirstPersonView  # Late, to keep the start quick.

        return FirstPersonView(self._ctx, self._painter)

    @property
    def canvas_per_tile(self) -> float:
        """How many canvas units one tile covers."""
        return (self.canvas.right - self.canvas.left) / self.view.width

    def to_world(self, x: float, y: float) -> Vec:
        """Convert a mouse position to world coordinates."""
        view, (width, height) = self.view, self._window.get_size()
        if projection := self.projection:
            return projection.to_floor(2 * x / width - 1, 1 - 2 * y / height)
        return view.x + (x / width - 0.5) * view.width, view.y + (0.5 - y / height) * view.height

    def to_window(self, x: float, y: float, z: float = 0.0) -> Vec:
        """Convert world coordinates to a mouse position. The height `z` counts only in first person."""
        view, (width, height) = self.view, self._window.get_size()
        if projection := self.projection:
            across, down = projection.to_screen(x, y, z) or (OFF_SCREEN, OFF_SCREEN)
            return (1 + across) * width / 2, (1 - down) * height / 2
        return ((x - view.x) / view.width + 0.5) * width, (0.5 - (y - view.y) / view.height) * height

    def world_to_canvas(self, x: float, y: float, z: float = 0.0) -> Vec:
        """Convert world coordinates to canvas coordinates. A point behind the viewer is far off it."""
        return self.canvas.from_window(*self.to_window(x, y, z))

    def _is_low(self) -> bool:
        return self.settings.is_low(self._ctx.info.RENDERER)

    def _prepare_top_down(self, board: BoardRenderer) -> Passes:
        window = self._framing.resting_rect(board.scene)
        return self._top_down.prepare(
            board, self.canvas.atlas, window, pixels_of(self._window), self._is_low()
        )
