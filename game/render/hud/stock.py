"""Names the relics that a shop has on show, and gives the whole card of one that a knight stands at."""

import math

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
CARD_WIDTH, CARD_HEIGHT, CARD_REACH = 356, 140, 800
SHOP_RADIUS, THING_RADIUS, TAGS_DROP = 12.0, 1.0, 2.3
"""In tiles."""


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
    canvas = context.canvas
    width = CARD_WIDTH * canvas.text_growth
    wanted = Box(x - width / 2, bottom - CARD_HEIGHT, width, CARD_HEIGHT)
    layout, shop = canvas.layout, _shop_boxes(context, pedestal)
    if box := layout.place(wanted, CARD_REACH, avoid=shop) or layout.place(wanted, CARD_REACH):
        wide_card(canvas, stock, box)


def _shop_boxes(context: HudContext, pedestal: Actor) -> list[Box]:
    """Where the keeper, the knights, the wares and their tags are, which a card should not hide."""
    scene = context.scene
    spots = [(*decal.at, THING_RADIUS) for decal in scene.terrain.decals if decal.sprite == "shopkeeper"]
    spots += [(each.x, each.y, THING_RADIUS) for each in scene.actors if each.role == "knight"]
    spots += [(each.x, each.y, TAGS_DROP) for each in scene.actors if each.stock or each.cost]
    boxes = []
    for x, y, drop in spots:
        if math.dist((x, y), (pedestal.x, pedestal.y)) <= SHOP_RADIUS:
            (middle, top), (_, bottom) = context.place(x, y, THING_RADIUS), context.place(x, y, -drop)
            half_width = (bottom - top) * THING_RADIUS / (THING_RADIUS + drop)
            boxes.append(Box(middle - half_width, top, 2 * half_width, bottom - top))
    return boxes


def _name(context: HudContext, pedestal: Actor, stock: ChoiceView) -> None:
    canvas = context.canvas
    step, room = NAME_SIZE * LINE_SPACING * canvas.text_growth, NAME_WIDTH * canvas.text_growth
    x, top = context.place(pedestal.x, pedestal.y, -DROP)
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
