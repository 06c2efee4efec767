"""Draws the round of picks over the board."""

from components.hud import OfferView, SeatView
from components.units import COLOURS, TICK_RATE
from game.content.words import colour_name, say, translated
from game.render.canvas import WIDTH
from game.render.hud.context import HudContext
from game.render.hud.offer_layout import ROWS_LEFT, TALL_HEIGHT, TALL_TOP, OfferRow, offer_rows
from game.render.hud.relic_cards import PAIR_COLOUR, replaced_tag, tall_card, wide_card
from game.render.layout import Box
from game.render.palette import CREAM, GOLD, INK, MUTED, SEATS

MIDDLE = WIDTH / 2
DEAL_SECONDS, DEAL_STAGGER, DEAL_DISTANCE = 0.22, 0.09, 30
BOT_WIDTH, BOTS_Y = 300, 698
PAIR_SIZE = 26
UNCHOSEN_ALPHA, REJECTED_ALPHA = 0.8, 0.2


def draw_offers(context: HudContext) -> None:
    """Each person's cards, and in a line below them, what the bots have taken."""
    scene, rows = context.scene, offer_rows(context.scene)
    seats, is_alone = {seat.seat: seat for seat in scene.seats}, len(rows) == 1
    with context.canvas as canvas:
        canvas.fill(INK, 0.8 * min(1.0, max(_age(context, offer) for offer in scene.hud.offers) * 5))
        news = _pair_news(context)
        y, size = (80, 44) if is_alone else (36, 32)
        canvas.text(
            news or say("offers.heading"),
            MIDDLE,
            y,
            PAIR_SIZE if news else size,
            PAIR_COLOUR if news else GOLD,
            "center",
            outline=True,
            max_width=1200 if news else 900,
            zoom=1 + 0.25 * context.pulse("dealt") ** 2,
        )
        canvas.layout.reserve(Box.around(MIDDLE, y, 600, size))
        for row in rows:
            for box in row.boxes:
                canvas.layout.reserve(Box(*box))
            _cards(context, row, seats[row.offer.seat], is_alone)
            (_footer if is_alone else _name)(context, row, seats[row.offer.seat])
        shown = [row.offer.seat for row in rows]
        bots = [offer for offer in scene.hud.offers if offer.seat not in shown]
        for index, offer in enumerate(bots):
            _bot(context, offer, seats[offer.seat], MIDDLE + (index - (len(bots) - 1) / 2) * BOT_WIDTH)


def _pair_news(context: HudContext) -> str:
    """The banner of a pair that was just made, as one line, since the cards leave no room for more."""
    banner = context.effects.banner
    pairs = {item.icon for seat in context.scene.seats for item in seat.relics if item.kind == "pair"}
    if banner and banner.icon in pairs and context.seconds - banner.born <= banner.life:
        return say("menu.separator").join([banner.title, banner.detail])
    return ""


def _age(context: HudContext, offer: OfferView) -> float:
    return (context.scene.tick - offer.opened_at) / TICK_RATE


def _cards(context: HudContext, row: OfferRow, seat: SeatView, is_alone: bool) -> None:
    canvas, offer, colours = context.canvas, row.offer, SEATS[seat.colour]
    for index, (choice, (left, top, width, height)) in enumerate(zip(offer.choices, row.boxes, strict=True)):
        alpha = max(0.0, min(1.0, (_age(context, offer) - index * DEAL_STAGGER) / DEAL_SECONDS))
        top += DEAL_DISTANCE * (1 - alpha) ** 2
        if index == offer.highlighted:
            top -= is_alone * 12 * (1 - context.pulse("offer", offer.seat, 0.1))
            canvas.rect(left - 7, top - 7, width + 14, height + 14, colours.body, 8)
            canvas.rect(
                left - 7, top - 7, width + 14, height + 14, CREAM if offer.taken else colours.hot, 8, 2
            )
            canvas.rect(left, top, width, height, INK)
        elif offer.highlighted >= 0:
            alpha *= REJECTED_ALPHA if offer.taken else UNCHOSEN_ALPHA
        (tall_card if is_alone else wide_card)(canvas, choice, (left, top, width, height), alpha)
        if index == offer.highlighted and offer.replaces:
            replaced_tag(canvas, offer.replaces, left + width / 2, top - 2, 20 if is_alone else 16, alpha)


def _status(offer: OfferView) -> str:
    parts = [say("offers.ready")] if offer.taken else []
    parts += [say("offers.seconds", seconds=offer.seconds_left)] if offer.seconds_left else []
    return " · ".join([*parts, say("offers.more", count=offer.more)] if offer.more else parts)


def _footer(context: HudContext, row: OfferRow, seat: SeatView) -> None:
    """Under a single offer: its buttons, and how long is left."""
    y = TALL_TOP + TALL_HEIGHT + 46
    if seat.seat in context.buttons and not row.offer.taken:
        hint = context.with_buttons(say("offers.hint"), seat.seat)
        context.canvas.text(hint, MIDDLE, y, 22, CREAM, "center", max_width=1100)
    context.canvas.text(_status(row.offer), MIDDLE, y + 42, 20, GOLD, "center", max_width=600)


def _name(context: HudContext, row: OfferRow, seat: SeatView) -> None:
    """Left of a row: whose it is, their button, and how long is left."""
    canvas, offer, (_, top, _, height) = context.canvas, row.offer, row.boxes[0]
    x, y, room = ROWS_LEFT / 2 - 2, top + height / 2, ROWS_LEFT - 20
    canvas.sprite(f"emblem_{COLOURS[seat.colour]}", x, y - 46, 34)
    canvas.text(colour_name(seat.colour), x, y - 14, 22, SEATS[seat.colour].hot, "center", max_width=room)
    if seat.seat in context.buttons and not offer.taken:
        hint = context.with_buttons(say("offers.take"), seat.seat)
        canvas.text(hint, x, y + 17, 17, CREAM, "center", max_width=room)
    canvas.text(_status(offer), x, y + (17 if offer.taken else 46), 17, GOLD, "center", max_width=room)


def _bot(context: HudContext, offer: OfferView, seat: SeatView, x: float) -> None:
    canvas = context.canvas
    item = translated("relic", offer.choices[offer.highlighted].item) if offer.taken else None
    words = item.title if item else say("offers.choosing")
    left = x - (min(canvas.measure(words, 18), BOT_WIDTH - 80) + 32 + 32 * bool(item)) / 2
    canvas.sprite(f"emblem_{COLOURS[seat.colour]}", left + 12, BOTS_Y, 24)
    if item:
        canvas.sprite(item.icon, left + 44, BOTS_Y, 28)
    canvas.text(
        words, left + 32 + 32 * bool(item), BOTS_Y, 18, CREAM if item else MUTED, max_width=BOT_WIDTH - 80
    )
