"""The HUD: the seats' panels, lives, labels, prompts and the minimap."""

from collections.abc import Callable

from game.content.words import say
from game.render.canvas import Canvas
from game.render.first_person.eye import knight_of
from game.render.hud import boss, messages, party
from game.render.hud.context import HudContext
from game.render.hud.door_signs import draw_door_signs
from game.render.hud.endless import wave_counter
from game.render.hud.exit_signs import draw_exit_signs
from game.render.hud.labels import labels, price_tags
from game.render.hud.minimap import ExploredMap
from game.render.hud.objective import objective
from game.render.hud.offers import draw_offers
from game.render.hud.seats import SeatPanel
from game.render.hud.sights import draw_sights
from game.render.hud.stock import draw_stock
from game.render.hud.teamwork import flare_gauge, teamwork_prompts
from game.render.hud.threats import draw_radar, draw_threat_ring, radar_box
from game.render.hud.versus import draw_versus_hud
from game.render.hud.versus_layout import versus_scale
from game.render.layout import Box
from game.render.palette import CREAM, GOLD, INK

__all__ = ["ExploredMap", "HudContext", "draw_hud", "preload_glyphs"]

MAP_WIDTH, MAP_HEIGHT = 144, 116
MAP_LABEL_HEIGHT = 24
MAP_REACH = 260
"""The minimap is left out rather than moved further than this, into the middle of the screen."""
MAP_ALPHA_IN_A_FIGHT = 0.45
EDGE_MARGIN = 12
BOTTOM_MARGIN, BOTTOM_MARGIN_WITH_RELICS = 24, 44
PANEL_HEIGHT = 182
"""The usual height of a seat's panel. The quests and the minimap go below it."""
MAX_HUD_SCALE = 1.5
"""At any larger scale, the seats' panels would overlap the lives."""

HUD_TEXT, MENU_TEXT, MENU_NOTES = (16, 17, 18, 20, 24), (18, 19, 23), (16, 18, 19)
"""The font sizes that are used enough to be worth preloading."""


def preload_glyphs(canvas: Canvas, size: float) -> None:
    """Preload the glyphs for the HUD at this scale, and for the menus that open over it."""
    with canvas.zoomed(min(size, MAX_HUD_SCALE)):
        canvas.preload(HUD_TEXT, outline=True)
    with canvas:
        canvas.preload(MENU_TEXT)
        canvas.preload(MENU_NOTES, bold=False)


def draw_hud(
    context: HudContext, explored_map: ExploredMap, size: float, overlay: Callable[[Canvas], None] | None
) -> None:
    """Draw the whole HUD, scaled by `size`.

    The parts that never move reserve their places in the canvas's layout. Everything else asks it for a
    place, in order of importance, and is left out of this frame if there is none.
    """
    versus = context.scene.hud.versus
    scale = versus_scale(size) if versus else min(size, MAX_HUD_SCALE)
    with context.canvas as canvas:
        canvas.layout.clear()
        if context.scene.hud.offers:
            draw_offers(context)
            if overlay:
                overlay(canvas)
            return
        with canvas.zoomed(scale):
            corners = [] if versus else [SeatPanel(context, seat) for seat in context.scene.seats]
            if versus:
                draw_versus_hud(context, versus)
            else:
                _draw_fixed_parts(context, corners)
            _draw_first_person_parts(context)
        if overlay:
            overlay(canvas)
        draw_exit_signs(context, scale)
        with canvas.zoomed(scale):
            if not versus:
                _draw_notices_and_map(context, explored_map)
            elif versus.winner is None and not versus.countdown_ticks:
                messages.banner(context)
            price_tags(context)
        draw_stock(context, scale)
        with canvas.zoomed(scale):
            if not versus:
                _draw_corner_labels(context, corners)
            labels(context)
            draw_door_signs(context)


def _draw_fixed_parts(context: HudContext, corners: list[SeatPanel]) -> None:
    hud = context.scene.hud
    for corner in corners:
        corner.draw()
    # All the seats' shapes come together, since each switch between sprites and shapes costs a draw.
    for corner in corners:
        corner.charge_markers()
        corner.buff_dials()
    for corner in corners:
        corner.buff_icons()
    party.lives(context)
    if hud.flare is not None:
        flare_gauge(context, hud.flare)
    if hud.endless:
        wave_counter(context, hud.endless)
    if hud.objective:
        objective(context, hud.objective)
    party.relics(context)
    if hud.boss:
        margin = BOTTOM_MARGIN_WITH_RELICS if hud.shared_relics else BOTTOM_MARGIN
        boss.bar(context, hud.boss, context.canvas.bottom - margin - 6)


def _draw_first_person_parts(context: HudContext) -> None:
    projection, eye = context.projection, context.eye
    if (
        projection
        and eye
        and context.viewer_seat is not None
        and (knight := knight_of(context.scene, eye.seat))
    ):
        if box := radar_box(context):
            draw_radar(context, projection, knight, box)
        draw_sights(context, projection, eye, knight)
        draw_threat_ring(context, projection, knight)


def _draw_notices_and_map(context: HudContext, explored_map: ExploredMap) -> None:
    canvas, hud = context.canvas, context.scene.hud
    if hud.boss and hud.boss.entrance < 1:
        boss.entrance(context, hud.boss)
    elif hud.prompt:
        messages.prompt(context, canvas.bottom - BOTTOM_MARGIN)
    teamwork_prompts(context)
    messages.banner(context)
    if context.scene.terrain.fog:
        draw_minimap(context, explored_map, _below_panel(context, seat=1))


def _draw_corner_labels(context: HudContext, corners: list[SeatPanel]) -> None:
    """They come after a shop's prices and cards, because they can move aside or shorten."""
    for corner in corners:
        corner.card_label()
        corner.relic_label()
    messages.quests(context, _below_panel(context, seat=0))


def _below_panel(context: HudContext, seat: int) -> float:
    """Where the free space begins under the top left (0) or top right (1) corner."""
    is_taken = any(each.seat == seat for each in context.scene.seats)
    return context.canvas.top + (PANEL_HEIGHT if is_taken else EDGE_MARGIN)


def draw_minimap(context: HudContext, explored_map: ExploredMap, top: float) -> None:
    """Draw the map round the party, with the number of the floor."""
    canvas = context.canvas
    wanted = Box(canvas.right - MAP_WIDTH - EDGE_MARGIN, top, MAP_WIDTH, MAP_HEIGHT)
    if not (box := canvas.layout.place(wanted, MAP_REACH)):
        return
    above_label = box._replace(height=MAP_HEIGHT - MAP_LABEL_HEIGHT)
    alpha = context.fade_alpha(*box.centre, MAP_WIDTH, MAP_HEIGHT)
    alpha *= MAP_ALPHA_IN_A_FIGHT if context.scene.hud.fighting else 1
    canvas.rect(*box, INK, alpha=0.78 * alpha)
    explored_map.nearby(
        canvas, context.scene, context.fog, context.effects.biome.shallows, above_label, alpha
    )
    canvas.rect(*box, GOLD, 3, 1.5, 0.75 * alpha)
    floor, y = say("hud.floor", number=context.scene.hud.floor), box.y + MAP_HEIGHT - 12
    canvas.text(floor, box.x + 7, y, 16, CREAM, outline=True, max_width=MAP_WIDTH - 14, alpha=alpha)
