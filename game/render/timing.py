"""Frames for the benchmark to time."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle

import arcade
from arcade.hitbox import algo_bounding_box
from PIL import Image

from components.scene import Scene
from game.content import Library
from game.render.canvas import HEIGHT, WIDTH
from game.render.first_person.eye import Eye
from game.render.hidden_window import open_hidden_window
from game.render.renderer import Renderer
from game.render.settings import Quality, RenderSettings


@contextmanager
def frame_timer(
    quality: Quality, library: Library, scenes: Sequence[Scene], first_person: bool = False
) -> Iterator[Callable[[], None]]:
    """A function that takes in the next Scene, draws it at 720p in a hidden window and waits for it."""
    window = open_hidden_window(WIDTH, HEIGHT)
    try:
        renderer = Renderer(window, library.sprites, library.biomes, RenderSettings(quality=quality))
        renderer.eye = Eye() if first_person else None
        upcoming = cycle(scenes)

        def frame() -> None:
            _make_current(window)
            renderer.observe(next(upcoming))
            renderer.draw(0.5)
            window.ctx.finish()

        renderer.jump(scenes[0])
        renderer.settle()
        frame()
        yield frame
    finally:
        window.close()


@contextmanager
def bare_frame_timer() -> Iterator[Callable[[], None]]:
    """The least that any arcade game pays for a frame: one texture drawn over a whole 720p window."""
    window = open_hidden_window(WIDTH, HEIGHT)
    try:
        picture = arcade.Texture(
            Image.new("RGBA", (WIDTH, HEIGHT), "teal"), hit_box_algorithm=algo_bounding_box
        )
        sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
        sprites.append(arcade.Sprite(picture, center_x=WIDTH / 2, center_y=HEIGHT / 2))

        def frame() -> None:
            _make_current(window)
            window.clear()
            sprites.draw()
            window.ctx.finish()

        yield frame
    finally:
        window.close()


def _make_current(window: arcade.Window) -> None:
    window.switch_to()
    arcade.set_window(window)
    arcade.ArcadeContext.activate(window.ctx)
