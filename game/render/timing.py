"""Frames for the benchmark to time."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle

import arcade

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
            window.switch_to()
            arcade.set_window(window)
            arcade.ArcadeContext.activate(window.ctx)
            renderer.observe(next(upcoming))
            renderer.draw(0.5)
            window.ctx.finish()

        renderer.jump(scenes[0])
        renderer.settle()
        frame()
        yield frame
    finally:
        window.close()
