"""Text that is attached to a place in the world."""

import math

from components.scene import Actor
from components.units import NO_SEAT
from game.content.words import look_up, say
from game.render.canvas import MIN_TEXT_SIZE
from game.render.effects.popups import Popup
from game.render.hud.context import HudContext
from game.render.hud.currencies import PRICE_ICON_WIDTH, currency_of, draw_price, shortage
from game.render.layout import Box
from game.render.palette import CREAM, INK, MUTED

RISE = 0.8
"""Tiles that a popup floats up."""
TAG_DROP = 1.15
"""Tiles from a thing's centre down to its tag."""
TAG_TEXT_SIZE, TAG_HEIGHT, TAG_PADDING, MAX_TAG_TEXT_WIDTH = 18, 32, 9, 460
TAG_REACH, PRICE_REACH, POPUP_REACH = 240, 16, 60
"""How far each may be moved from its place before it is left out."""
MAX_POPUP_WIDTH, POPUP_SWELL = 400, 0.4
SIGHT_TILES = 11.0
"""In first person, things that are further away than this have no tag or popup, since they would pile up."""
UNDERFOOT_TILES = 2.0
OWN_TAG_DROP = 64
"""From the middle of the screen down to the viewer's own prompt. Its thing is usually below the picture."""


def price_tags(context: HudContext) -> None:
    """The price of each thing that nobody is about to use. They go before whatever can move aside."""
    for actor in context.scene.actors:
        is_for_sale = actor.cost and "spent" not in actor.marks and not (actor.stock or _has_prompt(actor))
        if not (is_for_sale and context.is_in_sight(actor.x, actor.y, SIGHT_TILES)):
            continue
        if not tag(context, actor, look_up("use", actor.label), MUTED):
            tag(context, actor, "", MUTED)  # The price alone may fit.


def _has_prompt(actor: Actor) -> bool:
    """A shop's relic has none, since its card says how to buy it."""
    return bool(actor.label) and not actor.stock and (actor.role == "pickup" or actor.seat != NO_SEAT)


def labels(context: HudContext) -> None:
    """What the nearest usable thing does, why a pickup is refused, and floating numbers and words."""
    for actor in context.scene.actors:
        if not _has_prompt(actor):
            continue
        if actor.role == "pickup":
            tag(context, actor, look_up("refused", actor.label), MUTED)
        elif context.viewer_seat in (None, actor.seat) or context.is_in_sight(actor.x, actor.y, SIGHT_TILES):
            action = look_up("use", actor.label)
            tag(context, actor, context.with_buttons(say("hud.use", action=action), actor.seat), CREAM)
    for popup in context.effects.popups.recent:
        _popup(context, popup)


def _is_viewers(context: HudContext, actor: Actor) -> bool:
    """Whether a thing's tag is meant for the knight whose eyes these are."""
    if context.viewer_seat is None or not context.projection:
        return False
    if actor.role == "pickup":
        return math.dist(context.projection.focus, (actor.x, actor.y)) < UNDERFOOT_TILES
    return actor.seat == context.viewer_seat


def _popup(context: HudContext, popup: Popup) -> None:
    canvas, age = context.canvas, max(0.0, context.seconds - popup.born)
    if age >= popup.life:
        return
    at = context.place(*popup.at, RISE * (1 - (1 - age / popup.life) ** 2))
    is_far = context.projection and math.dist(context.projection.focus, popup.at) > SIGHT_TILES
    if is_far or not canvas.left - POPUP_REACH < at[0] < canvas.right + POPUP_REACH:
        return
    alpha, zoom = min(1.0, (popup.life - age) * 4), 1 + POPUP_SWELL * max(0.0, 1 - age * 8)
    size = max(popup.size, MIN_TEXT_SIZE * canvas.text_growth)
    width = min(canvas.measure(popup.text, size), MAX_POPUP_WIDTH) * zoom
    if box := canvas.layout.place(Box.around(*at, width + 2, size * zoom + 1), POPUP_REACH):
        canvas.text(
            popup.text, *box.centre, size, popup.colour, "center", True, True, MAX_POPUP_WIDTH, alpha, zoom
        )


def tag(context: HudContext, actor: Actor, text: str, colour: str) -> bool:
    """Draw a tag under a thing, with its price. Returns whether there was a place for it."""
    canvas = context.canvas
    x, y = context.place(actor.x, actor.y, -TAG_DROP)
    if _is_viewers(context, actor):
        x, y = canvas.from_screen(0, 0)
        y += OWN_TAG_DROP
    if not (canvas.left < x < canvas.right and canvas.top < y < canvas.bottom + TAG_HEIGHT):
        return False
    currency, is_in_use = currency_of(context.scene.hud, actor), bool(text) and actor.seat != NO_SEAT
    if is_in_use and actor.cost > currency.amount:
        text = f"{text} · {shortage(currency)}"
    width = min(canvas.measure(text, TAG_TEXT_SIZE), MAX_TAG_TEXT_WIDTH) + 2 * TAG_PADDING
    if actor.cost:
        width += canvas.measure(str(actor.cost), TAG_TEXT_SIZE) + PRICE_ICON_WIDTH + 6 * bool(text)
    # A price that strayed far from its thing would be taken for another's.
    reach = PRICE_REACH if actor.cost and not is_in_use else TAG_REACH
    if box := canvas.layout.place(Box.around(x, y, width, TAG_HEIGHT), reach):
        left, y = box.x, box.centre[1]
        canvas.rect(*box, INK, 8, alpha=0.88)
        canvas.text(text, left + TAG_PADDING, y, TAG_TEXT_SIZE, colour, max_width=MAX_TAG_TEXT_WIDTH)
        draw_price(context, actor, left + width - TAG_PADDING, y, TAG_TEXT_SIZE)
    return box is not None
