"""Frames of a replay as pictures."""

from collections.abc import Iterable, Iterator
from contextlib import closing

from PIL import Image

from components.units import MAX_SEATS, TICK_RATE
from game.devices.device import Device
from game.devices.labels import play_labels
from game.render import Renderer, RenderSettings
from game.render.first_person.eye import Eye, knight_of
from game.render.hidden_window import open_hidden_window
from game.replay.carried import carried_library
from game.replay.track import Track
from game.screens.first_person.head import Head
from game.storage.options import Options

WARM_UP_FRAMES = 2 * TICK_RATE
"""Frames that the renderer is shown before a picture, so that sparks and the camera are as they were."""


def screenshots(
    track: Track, frames: Iterable[int], size: tuple[int, int], seat: int | None = None
) -> Iterator[Image.Image]:
    """Drawn at high quality with the default options, whatever the user has chosen.

    With a seat, they are in first person.
    """
    window = open_hidden_window(*size)
    with closing(window), carried_library(track) as library:
        renderer = Renderer(window, library.sprites, library.biomes, RenderSettings(quality="high"))
        renderer.eye = None if seat is None else Eye(seat=seat)
        labels = play_labels(Device("keyboard", aims_with_mouse=True), Options())
        renderer.buttons = dict.fromkeys(range(MAX_SEATS), labels)
        # Drivers need not keep the pixels of a window that is hidden, or larger than the screen.
        pixels = window.get_framebuffer_size()
        target = window.ctx.framebuffer(
            color_attachments=[window.ctx.texture(pixels, components=4)],
            depth_attachment=window.ctx.depth_texture(pixels),
        )
        seen, head = None, Head()
        for frame in frames:
            if seen is None or not 0 <= frame - seen <= WARM_UP_FRAMES:
                seen = max(0, frame - WARM_UP_FRAMES)
                renderer.jump(track.scene(seen))
            for between in range(seen + 1, frame + 1):
                renderer.observe(scene := track.scene(between))
                if seat is not None:
                    head.update(scene, knight_of(scene, seat), 1 / TICK_RATE)
            seen = frame
            if seat is not None:
                renderer.eye = head.moved(Eye(seat=seat), 1.0)
                renderer.settle()
            with target.activate():
                renderer.draw()
            picture = Image.frombytes("RGBA", pixels, target.read(components=4)).convert("RGB")
            yield picture.transpose(Image.Transpose.FLIP_TOP_BOTTOM).resize(size, Image.Resampling.LANCZOS)
