"""Text that is attached to a place in the world."""

from components.scene import Actor
from components.units import NO_SEAT
from game.content.words import look_up, say
from game.render.canvas import MIN_TEXT_SIZE
from game.render.effects.popups import Popup
from game.render.hud.context import HudContext
from game.render.hud.currencies import currency_of, shortage
from game.render.layout import Box
from game.render.palette import CREAM, GOLD, INK, MUTED

RISE = 0.8
"""Tiles that a popup floats up."""
TAG_DROP = 1.15
"""Tiles from a thing's centre down to its tag."""
TAG_TEXT_SIZE, TAG_HEIGHT, TAG_PADDING, MAX_TAG_TEXT_WIDTH = 18, 32, 9, 460
TAG_REACH, PRICE_REACH, POPUP_REACH = 240, 16, 60
"""How far each may be moved from its place before it is left out."""
MAX_POPUP_WIDTH, POPUP_SWELL = 400, 0.4


def labels(context: HudContext) -> None:
    """What the nearest usable thing does, why a pickup is refused, and floating numbers and words."""
    for actor in context.scene.actors:
        if actor.label and actor.role == "pickup":
            tag(context, actor, look_up("refused", actor.label), MUTED)
        elif actor.label and actor.seat != NO_SEAT:
            action = look_up("use", actor.label)
            tag(context, actor, context.with_buttons(say("hud.use", action=action), actor.seat), CREAM)
        elif actor.cost and "spent" not in actor.marks and not context.fog.hides(actor.x, actor.y):
            tag(context, actor, "" if actor.stock else look_up("use", actor.label), MUTED)
    for popup in context.effects.popups.recent:
        _popup(context, popup)


def _popup(context: HudContext, popup: Popup) -> None:
    canvas, age = context.canvas, max(0.0, context.seconds - popup.born)
    if age >= popup.life:
        return
    at = context.place(*popup.at, RISE * (1 - (1 - age / popup.life) ** 2))
    alpha, zoom = min(1.0, (popup.life - age) * 4), 1 + POPUP_SWELL * max(0.0, 1 - age * 8)
    size = max(popup.size, MIN_TEXT_SIZE * canvas.text_growth)
    width = min(canvas.measure(popup.text, size), MAX_POPUP_WIDTH) * zoom
    if box := canvas.layout.place(Box.around(*at, width + 2, size * zoom + 1), POPUP_REACH):
        canvas.text(
            popup.text, *box.centre, size, popup.colour, "center", True, True, MAX_POPUP_WIDTH, alpha, zoom
        )


def tag(context: HudContext, actor: Actor, text: str, colour: str) -> None:
    """Draw a tag under a thing, with its price."""
    canvas = context.canvas
    x, y = context.place(actor.x, actor.y, -TAG_DROP)
    if not (canvas.left < x < canvas.right and canvas.top < y < canvas.bottom + TAG_HEIGHT):
        return
    currency = currency_of(context.scene.hud, actor)
    short = actor.cost > currency.amount
    if short and actor.seat != NO_SEAT:
        text = f"{text} · {shortage(currency)}"
    words, cost = (
        min(canvas.measure(text, TAG_TEXT_SIZE), MAX_TAG_TEXT_WIDTH),
        str(actor.cost) if actor.cost else "",
    )
    width = (
        words + (canvas.measure(cost, TAG_TEXT_SIZE) + 20 + 6 * bool(text) if cost else 0) + 2 * TAG_PADDING
    )
    # A price that strayed far from its thing would be taken for another's.
    reach = PRICE_REACH if actor.cost and actor.seat == NO_SEAT else TAG_REACH
    if not (box := canvas.layout.place(Box.around(x, y, width, TAG_HEIGHT), reach)):
        return
    left, y = box.x, box.centre[1]
    canvas.rect(*box, INK, 8, alpha=0.88)
    canvas.text(text, left + TAG_PADDING, y, TAG_TEXT_SIZE, colour, max_width=MAX_TAG_TEXT_WIDTH)
    if cost:
        end = left + width - TAG_PADDING
        canvas.sprite(
            currency.icon,
            end - canvas.text(cost, end, y, TAG_TEXT_SIZE, MUTED if short else GOLD, "right") - 10,
            y,
            22,
        )
