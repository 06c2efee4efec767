"""The HUD: the seats' panels, lives, labels, prompts and the minimap."""

from game.content.words import say
from game.render.canvas import Canvas
from game.render.hud import boss, party
from game.render.hud.context import HudContext
from game.render.hud.labels import labels
from game.render.hud.minimap import ExploredMap
from game.render.hud.objective import objective
from game.render.hud.seats import SeatPanel
from game.render.hud.versus import draw_versus_hud
from game.render.palette import CREAM, GOLD, INK

__all__ = ["ExploredMap", "HudContext", "draw_hud", "preload_glyphs"]

MAP_WIDTH, MAP_HEIGHT = 144, 116
MAP_LABEL_HEIGHT = 22
MAP_ALPHA_IN_A_FIGHT = 0.45
EDGE_MARGIN = 12
BOTTOM_MARGIN, BOTTOM_MARGIN_WITH_RELICS, BOSS_BAR_ROOM = 24, 44, 58
"""The boss's bar and then the prompt are stacked up from the bottom edge."""
PANEL_HEIGHT = 182
"""The usual height of a seat's panel. The quests and the minimap go below it."""
MAX_HUD_SCALE = 1.5
"""At any larger scale, the seats' panels would overlap the lives."""

HUD_TEXT, MENU_TEXT, MENU_NOTES = (13, 14, 15, 16, 17, 20, 24), (19, 23), (15, 17, 19)
"""The font sizes that are used enough to be worth preloading."""


def preload_glyphs(canvas: Canvas, size: float) -> None:
    """Preload the glyphs for the HUD at this scale, and for the menus that open over it."""
    with canvas.zoomed(min(size, MAX_HUD_SCALE)):
        canvas.preload(HUD_TEXT, outline=True)
    with canvas:
        canvas.preload(MENU_TEXT)
        canvas.preload(MENU_NOTES, bold=False)


def draw_hud(context: HudContext, explored_map: ExploredMap, size: float) -> None:
    """Draw the whole HUD, scaled by `size`."""
    hud = context.scene.hud
    if hud.versus:
        draw_versus_hud(context, hud.versus, size)
        return
    with context.canvas.zoomed(min(size, MAX_HUD_SCALE)) as canvas:
        labels(context)
        if hud.boss and hud.boss.entrance < 1:
            boss.entrance(context, hud.boss)
        corners = {seat.seat: SeatPanel(context, seat) for seat in context.scene.seats}
        reaches = {seat: corner.draw() for seat, corner in corners.items()}
        # All the seats' shapes come together, since each switch between sprites and shapes costs a draw.
        for corner in corners.values():
            corner.charge_markers()
            corner.buff_dials()
        for corner in corners.values():
            corner.buff_icons()
        party.lives(context)
        if hud.objective:
            objective(context, hud.objective)
        party.relics(context)
        left_top, right_top = (
            canvas.top + max(PANEL_HEIGHT, reaches[seat]) if seat in reaches else canvas.top + EDGE_MARGIN
            for seat in (0, 1)
        )
        party.quests(context, left_top)
        if context.scene.terrain.fog:
            draw_minimap(context, explored_map, right_top)
        bottom = canvas.bottom - (BOTTOM_MARGIN_WITH_RELICS if hud.shared_relics else BOTTOM_MARGIN)
        if hud.boss:
            boss.bar(context, hud.boss, bottom - 6)
            bottom -= BOSS_BAR_ROOM
        if hud.prompt and not (hud.boss and hud.boss.entrance < 1):
            party.prompt(context, bottom)
        party.banner(context)


def draw_minimap(context: HudContext, explored_map: ExploredMap, top: float) -> None:
    """Draw the map round the party, with the number of the floor."""
    canvas = context.canvas
    box = left, _, _, _ = canvas.right - MAP_WIDTH - EDGE_MARGIN, top, MAP_WIDTH, MAP_HEIGHT
    above_label = left, top, MAP_WIDTH, MAP_HEIGHT - MAP_LABEL_HEIGHT
    alpha = context.fade_alpha(left + MAP_WIDTH / 2, top + MAP_HEIGHT / 2, MAP_WIDTH, MAP_HEIGHT)
    alpha *= MAP_ALPHA_IN_A_FIGHT if context.scene.hud.fighting else 1
    canvas.rect(*box, INK, alpha=0.78 * alpha)
    explored_map.nearby(
        canvas, context.scene, context.fog, context.effects.biome.shallows, above_label, alpha
    )
    canvas.rect(*box, GOLD, 3, 1.5, 0.75 * alpha)
    floor = say("hud.floor", number=context.scene.hud.floor)
    canvas.text(
        floor, left + 7, top + MAP_HEIGHT - 11, 13, CREAM, outline=True, max_width=MAP_WIDTH - 14, alpha=alpha
    )
