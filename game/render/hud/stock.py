"""A shop's relics: a name under each pedestal, or a card for one that a player is at."""

import math

from components.hud import ChoiceView
from components.scene import Actor
from components.units import COLOURS
from game.content.words import look_up, say, translated
from game.render.canvas import LINE_SPACING
from game.render.hud.context import HudContext
from game.render.hud.currencies import currency_of, draw_price, shortage
from game.render.hud.labels import SIGHT_TILES, TAG_DROP, TAG_HEIGHT, tag
from game.render.hud.relic_cards import CURSE_COLOUR, wide_card, wide_card_height
from game.render.layout import Box
from game.render.palette import CREAM, INK, MUTED

RISE, DROP = 1.45, 1.62
"""Tiles from a pedestal up to its card, and down past its price to its name."""
NAME_SIZE, NAME_WIDTH, MAX_NAME_LINES, NAME_REACH = 17, 130, 2, 12
CARD_WIDTH, FOOTER_HEIGHT, FOOTER_TEXT_SIZE = 344, 38, 18
OWN_CARD_GAP = 70
"""In first person, from the middle of the screen up to the card of the pedestal that the viewer is at."""
SHOP_RADIUS, THING_RADIUS = 12.0, 1.0
"""In tiles."""


def draw_stock(context: HudContext, scale: float) -> None:
    """The prices and names come first, since a card can go anywhere and they only under their pedestal."""
    canvas, readers = context.canvas, _readers(context)
    wares = [
        (each, each.stock)
        for each in context.scene.actors
        if each.stock and context.is_in_sight(each.x, each.y, SIGHT_TILES)
    ]
    if not wares:
        return
    unread = [(pedestal, stock) for pedestal, stock in wares if pedestal.seat not in readers]
    read = [(pedestal, stock) for pedestal, stock in wares if pedestal.seat in readers]
    with canvas.zoomed(scale):
        for pedestal, _ in unread:
            tag(context, pedestal, "", MUTED)
        for pedestal, stock in unread:
            _name(context, pedestal, stock)
    # A card's text is near the smallest size already, and several large cards would not fit.
    for zoom in (scale, 1.0) if scale > 1 and len(read) == 1 else (1.0,):
        with canvas.zoomed(zoom):
            read = [(pedestal, stock) for pedestal, stock in read if not _card(context, pedestal, stock)]
    for pedestal, stock in read:
        tag(context, pedestal, translated("relic", stock.item).title, CREAM)


def _readers(context: HudContext) -> set[int]:
    """The seats that are shown cards: those played at this screen, or all if it only watches."""
    if context.viewer_seat is not None:
        return {context.viewer_seat}
    seats = context.scene.seats
    people = {seat.seat for seat in seats if not seat.bot}
    return people & set(context.buttons) or people or {seat.seat for seat in seats}


def _card(context: HudContext, pedestal: Actor, stock: ChoiceView) -> bool:
    """Returns whether there was room."""
    canvas, layout = context.canvas, context.canvas.layout
    if pedestal.seat == context.viewer_seat:
        x, middle = canvas.from_screen(0, 0)
        bottom, shop = middle - OWN_CARD_GAP, []
    else:
        (x, bottom), shop = context.place(pedestal.x, pedestal.y, RISE), _shop_boxes(context, pedestal)
    height = wide_card_height(canvas, stock, CARD_WIDTH) + FOOTER_HEIGHT
    wanted = Box(x - CARD_WIDTH / 2, bottom - height, CARD_WIDTH, height)
    if box := layout.place(wanted, avoid=shop) or layout.place(wanted):
        wide_card(canvas, stock, box, footer=FOOTER_HEIGHT)
        _footer(context, pedestal, Box(box.x + 7, box.y + height - FOOTER_HEIGHT, CARD_WIDTH - 14, 31))
    return box is not None


def _footer(context: HudContext, pedestal: Actor, box: Box) -> None:
    """Who is at the pedestal, how to buy or why they cannot, and the price."""
    canvas, scene, left, y = context.canvas, context.scene, box.x + 7, box.centre[1]
    canvas.rect(*box, INK)
    if len(scene.seats) > 1:
        colour = context.effects.colours.get(pedestal.seat, 0)
        canvas.sprite(f"emblem_{COLOURS[colour]}", left + 10, y, 22)
        left += 27
    currency = currency_of(scene.hud, pedestal)
    if pedestal.cost > currency.amount:
        words, ink = shortage(currency), MUTED
    else:
        words = say("hud.use", action=look_up("use", pedestal.label))
        words, ink = context.with_buttons(words, pedestal.seat), CREAM
    right = box.x + box.width - 7
    right -= draw_price(context, pedestal, right, y, FOOTER_TEXT_SIZE)
    canvas.text(words, left, y, FOOTER_TEXT_SIZE, ink, max_width=right - left - 4)


def _shop_boxes(context: HudContext, pedestal: Actor) -> list[Box]:
    """Where the keeper, the knights and the wares are, for a card to avoid."""
    scene = context.scene
    spots = [decal.at for decal in scene.terrain.decals if decal.sprite == "shopkeeper"]
    spots += [(each.x, each.y) for each in scene.actors if each.role == "knight" or each.stock]
    boxes = []
    for x, y in spots:
        if math.dist((x, y), (pedestal.x, pedestal.y)) <= SHOP_RADIUS:
            (middle, top), (_, bottom) = context.place(x, y, THING_RADIUS), context.place(x, y, -THING_RADIUS)
            boxes.append(Box.around(middle, (top + bottom) / 2, bottom - top, bottom - top))
    return boxes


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
