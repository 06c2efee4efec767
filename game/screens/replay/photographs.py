"""Frames of a replay as pictures."""

from collections.abc import Iterable, Iterator
from contextlib import closing

from PIL import Image

from components.units import SEAT_COUNT, TICK_RATE
from game.devices.device import Device
from game.devices.labels import play_labels
from game.options import Options
from game.render import Renderer, RenderSettings
from game.render.hidden_window import open_hidden_window
from game.replay.carried import carried_library
from game.replay.track import Track

RUN_UP = 2 * TICK_RATE
"""Frames that the renderer is shown before a picture, so that sparks and the camera are as they were."""


def photographs(track: Track, frames: Iterable[int], size: tuple[int, int]) -> Iterator[Image.Image]:
    """At high quality and the default options, whatever the user's are."""
    window = open_hidden_window(*size)
    with closing(window), carried_library(track) as library:
        renderer = Renderer(window, library.sprites, library.biomes, RenderSettings(quality="high"))
        labels = play_labels(Device("keyboard", aims_with_mouse=True), Options())
        renderer.buttons = dict.fromkeys(range(SEAT_COUNT), labels)
        # Drivers need not keep the pixels of a window that is hidden, or larger than the screen.
        pixels = window.get_framebuffer_size()
        film = window.ctx.framebuffer(color_attachments=[window.ctx.texture(pixels, components=4)])
        seen = None
        for frame in frames:
            if seen is None or not 0 <= frame - seen <= RUN_UP:
                seen = max(0, frame - RUN_UP)
                renderer.jump(track.scene(seen))
            for between in range(seen + 1, frame + 1):
                renderer.observe(track.scene(between))
            seen = frame
            with film.activate():
                renderer.draw()
            picture = Image.frombytes("RGBA", pixels, film.read(components=4)).convert("RGB")
            yield picture.transpose(Image.Transpose.FLIP_TOP_BOTTOM).resize(size, Image.Resampling.LANCZOS)
