"""The one way in: a Scene goes in each tick, and a picture comes out each frame."""

from collections.abc import Mapping
from pathlib import Path

import arcade
from PIL import Image

from components.scene import Scene, View
from components.units import TICK_RATE, Vec
from game.content import read_biome
from game.render.atlas import Atlas
from game.render.board import Board, Scenery, identity
from game.render.camera import Camera, widened
from game.render.canvas import Canvas
from game.render.effects import Effects, load_recipes, play_events
from game.render.effects.flashes import Flashes
from game.render.ground import Ground
from game.render.hud import Chart, Overlay, draw_hud, stock_letters
from game.render.palette import INK, rgb
from game.render.passes import Passes
from game.render.quads import QuadPainter, Window
from game.render.settings import RenderSettings
from game.render.stage import Stage

USUAL_VIEW = 32, 18
DENSITIES = {True: (16, 60), False: (24, 80)}
"""The least and the most pixels to a tile at which terrain is baked, at low quality and at high."""

SETTLING_FRAMES = 20
"""For which the window must keep its size before the terrain is baked again to suit it."""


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
        self.free_camera: View | None = None
        """Shown in place of the shared camera's view."""
        self.buttons: Mapping[int, Mapping[str, str]] = {}
        """For each seat, what its buttons are called, by action."""
        self.crosshair: Vec | None = None
        """Where to draw one, in the mouse's coordinates."""
        self._window, self._ctx = window, window.ctx
        self._biomes = biomes
        atlas = Atlas(self._ctx, sprites)
        self._recipes = load_recipes()
        self._painter = QuadPainter(self._ctx)
        self.canvas = Canvas(window, self._painter, atlas)
        self._ground = Ground(self._ctx, self._painter)
        self._presets: dict[bool, Passes] = {}
        self._passes: Passes | None = None
        """The preset that is ready for the ground as it is."""
        self._camera, self._flashes, self._chart = Camera(), Flashes(), Chart()
        self._run: tuple[Board, Effects] | None = None
        self._scenery: Scenery | None = None
        self._baked: Scenery | None = None
        self._blend, self._frozen = 1.0, False
        self._last_density, self._steady_frames = 0, 0

    def load(self, sprites: Mapping[str, Path], biomes: Mapping[str, Path]) -> None:
        """Take up other sprites and biomes, after the mods have changed."""
        self.canvas.use(Atlas(self._ctx, sprites))
        self._biomes, self._scenery = biomes, None
        if self._run:
            self.jump(self._run[0].scene)

    def jump(self, scene: Scene) -> None:
        """Cut to a Scene that does not follow from the last: a new run, a retry or a seek."""
        if not self._scenery or self._scenery.key != identity(scene):
            path = self._biomes.get(scene.terrain.biome) or self._biomes["temple"]
            self._scenery = Scenery(scene, read_biome(path))
        self._camera.jump(scene.view)
        self._flashes.forget()
        self._run = (
            Board(scene, self._scenery),
            Effects(scene, self._camera, self._flashes, self._scenery.biome, self._recipes.styles),
        )

    def observe(self, scene: Scene) -> None:
        """Take in one tick. The camera and the effects move only here, so a pause freezes them."""
        repeated = bool(self._run and self._run[0].scene is scene)
        if not self._run or self._run[0].scenery.key != identity(scene):
            self.jump(scene)
        assert self._run
        board, effects = self._run
        self._frozen = repeated or (scene.result is not None and board.scene.result is not None)
        board.observe(scene)
        effects.flashes_allowed = self.settings.flashes
        effects.advance(scene)
        if not repeated:
            play_events(effects, self._recipes)
        self._camera.follow(scene.view)

    def prepare(self, scene: Scene, seconds: float = 0.15) -> float:
        """Bake a Scene's view for up to this long, and return the share of it that is ready.

        Once it is, so is every sprite, shader and common letter that play may call for.
        """
        if not self._run or self._run[0].scenery.key != identity(scene):
            self.jump(scene)
        assert self._run
        self._ready(self._run[0])
        share = self._ground.fill(self._window_on(scene.view), seconds)
        if share == 1:
            self.canvas.atlas.catch_up(wait=True)
            stock_letters(self.canvas, self.settings.hud_size)
        return share

    def settle(self) -> None:
        """Do at once the baking that the next many frames would each do a little of."""
        if self._run:
            self._ready(self._run[0])
            window = self._window_on(self._run[0].scene.view)
            while self._ground.work_ahead(window, window):
                pass

    def draw(self, blend: float = 1.0, hud: bool = True) -> None:
        """Fill the window with the moment `blend` of the way from the last Scene but one to the last."""
        if not self._run:
            self._window.clear(color_normalized=(*rgb(INK), 1.0))
            return
        board, effects = self._run
        self._blend, seconds = blend, effects.now + blend / TICK_RATE
        passes, atlas = self._ready(board), self.canvas.atlas
        width, height = self._pixels()
        shake_x, shake_y = (0, 0) if self.free_camera else self._camera.shake(seconds)
        view, shake = self.view, self.settings.shake
        window = self._window_on(view._replace(x=view.x + shake_x * shake, y=view.y + shake_y * shake))
        self._ground.fill(window)
        self._ground.work_ahead(window, self._window_on(self.free_camera or board.scene.view))

        gloom = max(board.eclipse, board.darkness)
        stage = Stage(
            atlas, window, seconds=seconds, blend=1 if self._frozen else blend, gloom=gloom, low=passes.low
        )
        self._ctx.viewport = 0, 0, width, height
        if passes.light_map.serves(stage):
            passes.ground(stage, self._ground, width / window[2])
            board.stage(stage, effects)  # While the driver is busy with the ground.
        else:
            board.stage(stage, effects)
            passes.light_map.paint(stage, board.eclipse, self._flashes.light(seconds))
            passes.ground(stage, self._ground, width / window[2])
        passes.layers(stage)
        if hud:
            overlay = Overlay(
                canvas=self.canvas,
                scene=board.scene,
                effects=effects,
                sight=board.sight,
                window=window,
                seconds=seconds,
                buttons=self.buttons,
            )
            draw_hud(overlay, self._chart, self.settings.hud_size)
        self._painter.draw(window, stage.hostile, stage.cores)
        if hud and self.crosshair:
            with self.canvas as canvas:
                canvas.sprite("crosshair", *canvas.from_window(*self.crosshair))

    def draw_map(self, x: float, y: float, width: float, height: float) -> None:
        """Draw what has been explored in a box on the canvas."""
        if self._run:
            board = self._run[0]
            with self.canvas as canvas:
                self._chart.whole(
                    canvas, board.scene, board.sight, board.scenery.biome.shallows, (x, y, width, height)
                )

    def screenshot(self) -> Image.Image:
        """What has been drawn."""
        size = self._pixels()
        picture = Image.frombytes("RGBA", size, self._ctx.screen.read(viewport=(0, 0, *size), components=4))
        return picture.convert("RGB").transpose(Image.Transpose.FLIP_TOP_BOTTOM)

    @property
    def view(self) -> View:
        """The part of the world that the window shows, without shake."""
        width, height = self._pixels()
        return widened(self.free_camera or self._camera.view(self._blend), width / height)

    @property
    def canvas_per_tile(self) -> float:
        """The canvas's units in one tile."""
        return (self.canvas.right - self.canvas.left) / self.view.width

    def to_world(self, x: float, y: float) -> Vec:
        """The point under the mouse."""
        view, (width, height) = self.view, self._window.get_size()
        return view.x + (x / width - 0.5) * view.width, view.y + (0.5 - y / height) * view.height

    def to_window(self, x: float, y: float) -> Vec:
        """Where the mouse would be, to be over a point."""
        view, (width, height) = self.view, self._window.get_size()
        return ((x - view.x) / view.width + 0.5) * width, (0.5 - (y - view.y) / view.height) * height

    def world_to_canvas(self, x: float, y: float) -> Vec:
        """Where a point is on the canvas."""
        return self.canvas.from_window(*self.to_window(x, y))

    def _pixels(self) -> tuple[int, int]:
        width, height = self._window.get_framebuffer_size()
        return max(1, width), max(1, height)

    def _window_on(self, view: View) -> Window:
        """A view's window, on whole pixels, so that the ground neither blurs nor shimmers as it scrolls."""
        width, height = self._pixels()
        view = widened(view, width / height)
        pixel = view.width / width
        left, top = view.x - view.width / 2, view.y - view.height / 2
        return round(left / pixel) * pixel, round(top / pixel) * pixel, view.width, view.height

    def _ready(self, board: Board) -> Passes:
        """The passes of the chosen quality, with the ground's cache fit for this board and this window."""
        low = self.settings.is_low(self._ctx.info.RENDERER)
        if low not in self._presets:
            self._presets[low] = Passes(self._ctx, self._painter, low)
        passes, (width, height), (least, most) = self._presets[low], self._pixels(), DENSITIES[low]
        passes.light_map.survey(board.scene, board.scenery.site, board.sight.seen)
        self.canvas.atlas.catch_up()
        density = max(least, min(most, round(min(width / USUAL_VIEW[0], height / USUAL_VIEW[1]))))
        self._steady_frames = self._steady_frames + 1 if density == self._last_density else 0
        self._last_density = density
        resized = density != self._ground.density and self._steady_frames >= SETTLING_FRAMES
        if resized or board.scenery is not self._baked:
            self._baked, self._passes = board.scenery, None
            self._ground.reset(
                board.scenery.site, self.canvas.atlas, density, self._window_on(board.scene.view)
            )
        if passes is not self._passes:
            self._passes = passes
            passes.use(board.scenery.site, self._ground)
        return passes
