"""The one way in: Scenes go in each tick, and frames come out."""

from collections.abc import Mapping
from pathlib import Path

import arcade
from PIL import Image

from components.scene import Scene, View
from components.units import COLOURS, Vec
from game.render.atlas import Atlas
from game.render.camera import Camera, widened
from game.render.canvas import Canvas
from game.render.quads import QuadPainter
from game.render.settings import RenderSettings
from game.render.sheets import read_sheet


class Renderer:
    """Draws the last two Scenes, blended."""

    def __init__(
        self,
        window: arcade.Window,
        sprites: Mapping[str, Path],
        biomes: Mapping[str, Path],
        settings: RenderSettings | None = None,
    ) -> None:
        self._window = window
        self.settings = settings or RenderSettings()
        self.free_camera: View | None = None
        self.buttons: Mapping[int, Mapping[str, str]] = {}
        self.crosshair: Vec | None = None
        self._camera = Camera()
        self._scene: Scene | None = None
        self.canvas = Canvas(
            window, QuadPainter(window.ctx), Atlas(window.ctx, {n: read_sheet(p) for n, p in sprites.items()})
        )

    def load(self, sprites: Mapping[str, Path], biomes: Mapping[str, Path]) -> None:
        self.canvas.use(Atlas(self._window.ctx, {n: read_sheet(p) for n, p in sprites.items()}))

    def observe(self, scene: Scene) -> None:
        self._scene = scene
        self._camera.follow(scene.view)

    def jump(self, scene: Scene) -> None:
        self._scene = scene
        self._camera.jump(scene.view)

    def prepare(self, scene: Scene, seconds: float = 0.05) -> float:
        return 1.0

    @property
    def view(self) -> View:
        return widened(self.free_camera or self._camera.view(1), self._window.width / self._window.height)

    @property
    def canvas_per_tile(self) -> float:
        return (self.canvas.right - self.canvas.left) / self.view.width

    def to_world(self, x: float, y: float) -> Vec:
        view, (width, height) = self.view, self._window.get_size()
        return view.x + (x / width - 0.5) * view.width, view.y + (0.5 - y / height) * view.height

    def to_window(self, x: float, y: float) -> Vec:
        view, (width, height) = self.view, self._window.get_size()
        return ((x - view.x) / view.width + 0.5) * width, (0.5 - (y - view.y) / view.height) * height

    def world_to_canvas(self, x: float, y: float) -> Vec:
        return self.canvas.from_window(*self.to_window(x, y))

    def draw(self, blend: float = 1.0, hud: bool = True) -> None:
        self._window.clear((50, 50, 66))
        with self.canvas as canvas:
            for actor in self._scene.actors if self._scene else ():
                name = actor.look.sprite + (f"_{COLOURS[actor.seat]}" if actor.role == "knight" else "")
                canvas.sprite(name, *self.world_to_canvas(actor.x, actor.y))

    def draw_map(self, x: float, y: float, width: float, height: float) -> None:
        self.canvas.panel(x, y, width, height)

    def screenshot(self) -> Image.Image:
        return arcade.get_image().convert("RGB")
