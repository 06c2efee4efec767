"""Names the relics that a shop has on show, and gives the whole card of one that a knight stands at."""

from components.scene import Actor, ChoiceView
from game.content.words import translated
from game.render.canvas import LINE_SPACING
from game.render.hud.context import HudContext
from game.render.hud.relic_cards import CURSE_COLOUR, wide_card
from game.render.layout import Box
from game.render.palette import CREAM

RISE, DROP = 1.45, 1.62
"""Tiles from a pedestal up to its card, and down past its price to its name."""
NAME_SIZE, NAME_WIDTH, MAX_NAME_LINES, NAME_REACH = 17, 130, 2, 12
CARD_WIDTH, CARD_HEIGHT, CARD_REACH = 356, 140, 500


def draw_stock(context: HudContext) -> None:
    """The cards come first. A name that one of them would cover is left out."""
    scene = context.scene
    readers = {seat.seat for seat in scene.seats if not seat.bot} or {seat.seat for seat in scene.seats}
    pedestals = [each for each in scene.actors if each.stock]
    for each in sorted(pedestals, key=lambda each: each.seat not in readers):
        if each.stock and not context.fog.hides(each.x, each.y):
            (_card if each.seat in readers else _name)(context, each, each.stock)


def _card(context: HudContext, pedestal: Actor, stock: ChoiceView) -> None:
    x, bottom = context.place(pedestal.x, pedestal.y, RISE)
    wanted = Box(x - CARD_WIDTH / 2, bottom - CARD_HEIGHT, CARD_WIDTH, CARD_HEIGHT)
    if box := context.canvas.layout.place(wanted, CARD_REACH):
        wide_card(context.canvas, stock, box)


def _name(context: HudContext, pedestal: Actor, stock: ChoiceView) -> None:
    canvas, step = context.canvas, NAME_SIZE * LINE_SPACING
    x, top = context.place(pedestal.x, pedestal.y, -DROP)
    lines = canvas.wrap(translated("relic", stock.item).title, NAME_WIDTH, NAME_SIZE)[:MAX_NAME_LINES]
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
