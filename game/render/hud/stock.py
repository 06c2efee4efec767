"""Names the relics that a shop has on show, and gives the whole card of one that a knight stands at."""

from components.scene import Actor, ChoiceView
from game.content.words import translated
from game.render.canvas import LINE_SPACING
from game.render.hud.context import HudContext
from game.render.hud.labels import SIGHT_TILES, TAG_DROP, TAG_HEIGHT, shop_boxes
from game.render.hud.relic_cards import CURSE_COLOUR, wide_card
from game.render.layout import Box
from game.render.palette import CREAM

RISE, DROP = 1.45, 1.62
"""Tiles from a pedestal up to its card, and down past its price to its name."""
NAME_SIZE, NAME_WIDTH, MAX_NAME_LINES, NAME_REACH = 17, 130, 2, 12
CARD_WIDTH, CARD_HEIGHT, CARD_REACH = 356, 140, 800
OWN_CARD_GAP = 70
"""In first person, from the middle of the screen up to the card of the pedestal that the viewer is at."""


def draw_stock(context: HudContext) -> None:
    """The names come first, since a card can go anywhere and a name only under its price."""
    scene = context.scene
    readers = {seat.seat for seat in scene.seats if not seat.bot} or {seat.seat for seat in scene.seats}
    if context.viewer_seat is not None:
        readers = {context.viewer_seat}
    pedestals = [each for each in scene.actors if each.stock]
    for each in sorted(pedestals, key=lambda each: each.seat in readers):
        if each.stock and context.is_in_sight(each.x, each.y, SIGHT_TILES):
            (_card if each.seat in readers else _name)(context, each, each.stock)


def _card(context: HudContext, pedestal: Actor, stock: ChoiceView) -> None:
    canvas = context.canvas
    if pedestal.seat == context.viewer_seat:
        x, middle = canvas.from_screen(0, 0)
        bottom, shop = middle - OWN_CARD_GAP, []
    else:
        (x, bottom), shop = context.place(pedestal.x, pedestal.y, RISE), shop_boxes(context, pedestal)
    width = CARD_WIDTH * canvas.text_growth
    wanted = Box(x - width / 2, bottom - CARD_HEIGHT, width, CARD_HEIGHT)
    layout = canvas.layout
    if box := layout.place(wanted, CARD_REACH, avoid=shop) or layout.place(wanted, CARD_REACH):
        wide_card(canvas, stock, box)


def _name(context: HudContext, pedestal: Actor, stock: ChoiceView) -> None:
    canvas = context.canvas
    step, room = NAME_SIZE * LINE_SPACING * canvas.text_growth, NAME_WIDTH * canvas.text_growth
    x, top = context.place(pedestal.x, pedestal.y, -DROP)
    top = max(top, context.place(pedestal.x, pedestal.y, -TAG_DROP)[1] + TAG_HEIGHT / 2 + 1)
    lines = canvas.wrap(translated("relic", stock.item).title, room, NAME_SIZE)[:MAX_NAME_LINES]
    width, height = max((canvas.measure(line, NAME_SIZE) for line in lines), default=0), len(lines) * step
    if box := canvas.layout.place(Box(x - width / 2, top, width, height), NAME_REACH):
        for row, line in enumerate(lines):
            y = box.y + (row + 0.5) * step
            canvas.text(
                line,
                box.centre[0],
                y,
                NAME_SIZE,
                CREAM if stock.item.kind != "curse" else CURSE_COLOUR,
                "center",
                outline=True,
            )
