"""The map of a floor on a panel, with a legend of the marks that are on it."""

import math

from game.render import Canvas, Renderer
from game.render.layout import Box
from game.render.palette import GOLD

MARGIN = 18
COLUMN_WIDTH, MIN_LINE_HEIGHT, MAX_LINE_HEIGHT, ICON_SIZE = 176, 26, 40, 28


def draw_map_panel(canvas: Canvas, renderer: Renderer, panel: Box) -> None:
    """The legend is on the right. It takes a second column if the panel is too low for one."""
    canvas.panel(*panel)
    box, entries = panel.inset(MARGIN), renderer.map_legend()
    columns = max(1, math.ceil(len(entries) / (box.height // MIN_LINE_HEIGHT)))
    lines, left = max(1, math.ceil(len(entries) / columns)), box.x + box.width - columns * COLUMN_WIDTH
    renderer.draw_map(box.x, box.y, left - box.x - MARGIN, box.height)
    canvas.rect(left - MARGIN / 2, box.y, 1, box.height, GOLD, alpha=0.35)
    step = min(MAX_LINE_HEIGHT, box.height / lines)
    for index, entry in enumerate(entries):
        x = left + index // lines * COLUMN_WIDTH + ICON_SIZE / 2 + 4
        y = box.centre[1] + (index % lines - (lines - 1) / 2) * step
        if entry.sprite:
            canvas.sprite(entry.sprite, x, y, min(ICON_SIZE, step))
        else:
            canvas.rect(*Box.around(x, y, 20, 12), entry.colour, radius=2)
        canvas.text(entry.name, x + ICON_SIZE / 2 + 8, y, 19, max_width=COLUMN_WIDTH - ICON_SIZE - 14)
