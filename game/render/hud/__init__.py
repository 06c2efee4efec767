"""What is written over the world: seats, lives, labels, prompts and the map."""

from game.render.canvas import Canvas
from game.render.hud import party
from game.render.hud.chart import Chart
from game.render.hud.labels import labels
from game.render.hud.overlay import Overlay
from game.render.hud.seats import Corner
from game.render.palette import CREAM, GOLD, INK
from game.words import say

__all__ = ["Chart", "Overlay", "draw_hud", "stock_letters"]

MAP_WIDTH, MAP_HEIGHT = 144, 104
UNDER_A_CORNER = 182
LARGEST_SIZE = 1.5
"""Beyond this, the corners would run into the lives."""

HUD_TEXT, MENU_TEXT, MENU_NOTES = (13, 14, 15, 16, 17, 20, 24), (19, 23), (15, 17, 19)
"""The sizes at which much is written. A heading has too few letters to be worth drawing ahead."""


def stock_letters(canvas: Canvas, size: float) -> None:
    """Draw ahead the letters of a HUD this many times its usual size, and of the menus that open over it."""
    with canvas.zoomed(min(size, LARGEST_SIZE)):
        canvas.stock(HUD_TEXT, outline=True)
    with canvas:
        canvas.stock(MENU_TEXT)
        canvas.stock(MENU_NOTES, bold=False)


def draw_hud(overlay: Overlay, chart: Chart, size: float) -> None:
    """The whole HUD, this many times its usual size."""
    hud = overlay.scene.hud
    with overlay.canvas.zoomed(min(size, LARGEST_SIZE)) as canvas:
        labels(overlay)
        corners = {seat.seat: Corner(overlay, seat) for seat in overlay.scene.seats}
        reaches = {seat: corner.draw() for seat, corner in corners.items()}
        for corner in corners.values():
            corner.studs()  # Together, since each change between sprites and shapes is another draw.
        party.lives(overlay)
        party.relics(overlay)
        left_top, right_top = (
            canvas.top + max(UNDER_A_CORNER, reaches[seat]) if seat in reaches else canvas.top + 12
            for seat in (0, 1)
        )
        party.quests(overlay, left_top)
        if overlay.scene.terrain.fog:
            minimap(overlay, chart, right_top)
        bottom = canvas.bottom - (44 if hud.relics else 24)
        if hud.boss:
            party.boss_bar(overlay, hud.boss, bottom - 6)
            bottom -= 58
        if hud.prompt:
            party.prompt(overlay, bottom)
        party.banner(overlay)


def minimap(overlay: Overlay, chart: Chart, top: float) -> None:
    """The ground round the party, and which floor it is."""
    canvas = overlay.canvas
    box = left, _, _, _ = canvas.right - MAP_WIDTH - 12, top, MAP_WIDTH, MAP_HEIGHT
    alpha = overlay.veil(left + MAP_WIDTH / 2, top + MAP_HEIGHT / 2, MAP_WIDTH, MAP_HEIGHT)
    alpha *= 0.45 if overlay.scene.hud.fighting else 1
    canvas.rect(*box, INK, alpha=0.78 * alpha)
    chart.nearby(canvas, overlay.scene, overlay.sight, overlay.effects.biome.shallows, box, alpha)
    canvas.rect(*box, GOLD, 3, 1.5, 0.75 * alpha)
    floor = say("hud.floor", number=overlay.scene.hud.floor)
    canvas.text(floor, left + 7, top + MAP_HEIGHT - 11, 13, CREAM, outline=True, alpha=alpha)
