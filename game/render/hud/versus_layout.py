"""Where the versus HUD goes: a bar along the top, a bar along the bottom, and the arena between them."""

from components.scene import View
from components.units import MAX_SEATS
from game.render.canvas import HEIGHT, WIDTH

# In canvas units, before the HUD is scaled.
TOP_BAR, BOTTOM_BAR = 46, 68
MIN_CARD_WIDTH, MAX_CARD_WIDTH = 164, 210

MAX_SCALE = WIDTH / (MAX_SEATS * MIN_CARD_WIDTH)
"""At any larger scale, six seat cards would not fit side by side."""
MIN_SCALE = 0.9
"""Small text does not shrink, so at any smaller scale its two lines would not fit in the bars."""


def versus_scale(hud_size: float) -> float:
    """The scale of the bars for a size of HUD."""
    return max(MIN_SCALE, min(hud_size, MAX_SCALE))


def between_bars(arena: View, pixels: tuple[int, int], hud_size: float) -> View:
    """The view of a whole window in which an arena is as large as fits between the bars."""
    width, height = pixels
    density = min(width / WIDTH, height / HEIGHT) * versus_scale(hud_size)
    top, bottom = TOP_BAR * density, BOTTOM_BAR * density
    tiles_per_pixel = max(arena.width / width, arena.height / (height - top - bottom))
    y = arena.y + (bottom - top) / 2 * tiles_per_pixel
    return View(arena.x, y, width * tiles_per_pixel, height * tiles_per_pixel)
