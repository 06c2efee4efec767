"""Draws a story's picture. Its sprites have textures of their own, which last only as long as it does."""

import math
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from arcade.gl import Context, Texture2D

from components.stories import StoryPage
from components.units import COLOURS
from game.render.canvas import HEIGHT, WIDTH, Canvas
from game.render.palette import INK, paint, shine
from game.render.quads import Quads
from game.render.sheets import MAX_SHEET_SIDE, Sprite, read_sheet, stored_size

LAYER_STAGGER = 0.37
"""Seconds by which each layer's motion is ahead of the one under it, so that no two move in step."""


class Illustration:
    """One page's picture. Making it starts to decode the sprites in the background."""

    def __init__(self, ctx: Context, page: StoryPage, paths: Mapping[str, Path]) -> None:
        self._ctx, self.page = ctx, page
        reader = ThreadPoolExecutor(1)
        self._pending = {
            name: reader.submit(_read, paths.get(name) or paths[f"{name}_{COLOURS[0]}"])
            for name in dict.fromkeys(layer.sprite for layer in page.layers if layer.sprite)
        }
        reader.shutdown(wait=False)
        self._loaded: dict[str, tuple[Sprite, Texture2D]] = {}

    @property
    def is_decoded(self) -> bool:
        """Whether it can be drawn without waiting."""
        return all(reading.done() for reading in self._pending.values())

    def draw(self, canvas: Canvas, seconds: float, progress: float, shift: float = 0.0) -> None:
        """Fill the window, before the canvas opens. `progress` runs from 0 to 1 while the page is shown."""
        self._upload()
        with canvas:
            canvas.fill(self.page.sky)
        eased = math.sin(min(1.0, progress) * math.pi / 2)
        for index, layer in enumerate(self.page.layers):
            if layer.sprite not in self._loaded:
                continue
            sprite, texture = self._loaded[layer.sprite]
            time = seconds + index * LAYER_STAGGER
            swing = time * math.tau / layer.period
            x = layer.at[0] + layer.drift[0] * eased + layer.sway[0] * math.cos(swing) + shift
            y = layer.at[1] + layer.drift[1] * eased + layer.sway[1] * math.sin(swing)
            end_alpha = layer.alpha if layer.end_alpha is None else layer.end_alpha
            tint = (shine if layer.light else paint)(
                layer.tint, layer.alpha + (end_alpha - layer.alpha) * eased
            )
            angle, stretch = math.radians(layer.spin * seconds), (-1 if layer.mirror else 1, 1)
            quads = Quads()
            quads.add(sprite.looping(time), x, y, layer.width / sprite.size[0], tint, angle, stretch)
            canvas.draw_from(texture, quads)
        with canvas:
            _mask_margins(canvas, shift)

    def close(self) -> None:
        """Free the textures."""
        for reading in self._pending.values():
            reading.cancel()
        for _, texture in self._loaded.values():
            texture.delete()  # type: ignore[no-untyped-call]
        self._pending, self._loaded = {}, {}

    def _upload(self) -> None:
        clamp = self._ctx.CLAMP_TO_EDGE
        for name, reading in self._pending.items():
            try:
                sprite, pixels, size = reading.result()
            except (OSError, ValueError):
                continue  # A mod's file has changed since it was checked. The line can still be read.
            self._loaded[name] = sprite, self._ctx.texture(size, data=pixels, wrap_x=clamp, wrap_y=clamp)
        self._pending = {}


def _read(path: Path) -> tuple[Sprite, bytes, tuple[int, int]]:
    size = stored_size(path, max_plain_side=MAX_SHEET_SIDE)
    return *read_sheet(path, (0, 0, *size)), size


def _mask_margins(canvas: Canvas, shift: float) -> None:
    """Cover whatever lies outside the picture, in a window of another shape."""
    across, down = canvas.right - canvas.left, canvas.bottom - canvas.top
    for x, y, width, height in (
        (canvas.left, canvas.top, across, -canvas.top),
        (canvas.left, HEIGHT, across, canvas.bottom - HEIGHT),
        (canvas.left, canvas.top, shift - canvas.left, down),
        (WIDTH + shift, canvas.top, canvas.right - WIDTH - shift, down),
    ):
        if min(width, height) * canvas.density >= 0.5:
            canvas.rect(x, y, width, height, INK)
