"""Text that is attached to a place in the world."""

from components.scene import Actor
from components.units import NO_SEAT
from game.content.words import look_up, say
from game.render.hud.context import HudContext
from game.render.palette import CREAM, GOLD, INK, MUTED
from game.render.quads import ViewRect

RISE = 0.8
"""Tiles that a popup floats up."""
TAG_DROP = 1.15
"""Tiles from a thing's centre down to its tag."""
TAG_TEXT_SIZE, TAG_HEIGHT, TAG_PADDING, TAG_GAP, MAX_TAG_TEXT_WIDTH = 15, 26, 9, 2, 420
EDGE_MARGIN = 4


def labels(context: HudContext) -> None:
    """Floating numbers and words, why a pickup is refused, and what the nearest usable thing does."""
    canvas = context.canvas
    for popup in context.effects.popups.recent:
        age = max(0.0, context.seconds - popup.born)
        if age < popup.life:
            x, y = context.place(popup.at[0], popup.at[1] - RISE * (1 - (1 - age / popup.life) ** 2))
            alpha, zoom = min(1.0, (popup.life - age) * 4), 1 + 0.4 * max(0.0, 1 - age * 8)
            canvas.text(popup.text, x, y, popup.size, popup.colour, "center", True, True, 400, alpha, zoom)
    placed: list[ViewRect] = []
    for actor in context.scene.actors:
        if actor.label and actor.role == "pickup":
            tag(context, actor, look_up("refused", actor.label), MUTED, placed)
        elif actor.label and actor.seat != NO_SEAT:
            action = look_up("use", actor.label)
            tag(
                context, actor, context.with_buttons(say("hud.use", action=action), actor.seat), CREAM, placed
            )
        elif actor.cost and "spent" not in actor.marks and not context.fog.hides(actor.x, actor.y):
            tag(context, actor, "", CREAM, placed)


def tag(context: HudContext, actor: Actor, text: str, colour: str, placed: list[ViewRect]) -> None:
    """Draw a tag under a thing, with its cost in embers. It moves down to avoid the tags in `placed`."""
    canvas = context.canvas
    x, y = context.place(actor.x, actor.y + TAG_DROP)
    short = actor.cost > context.scene.hud.embers
    if text and short:
        text = f"{text} · {look_up('refused', 'embers')}"
    words, cost = (
        min(canvas.measure(text, TAG_TEXT_SIZE), MAX_TAG_TEXT_WIDTH),
        str(actor.cost) if actor.cost else "",
    )
    width = (
        words + (canvas.measure(cost, TAG_TEXT_SIZE) + 20 + 6 * bool(text) if cost else 0) + 2 * TAG_PADDING
    )
    left = max(canvas.left + EDGE_MARGIN, min(x - width / 2, canvas.right - width - EDGE_MARGIN))
    while any(
        left < at + across and at < left + width and abs(y - down) < height
        for at, down, across, height in placed
    ):
        y += TAG_HEIGHT + TAG_GAP
    placed.append((left, y, width, TAG_HEIGHT))
    canvas.rect(left, y - TAG_HEIGHT / 2, width, TAG_HEIGHT, INK, 8, alpha=0.88)
    canvas.text(text, left + TAG_PADDING, y, TAG_TEXT_SIZE, colour, max_width=MAX_TAG_TEXT_WIDTH)
    if cost:
        end = left + width - TAG_PADDING
        canvas.sprite(
            "ember",
            end - canvas.text(cost, end, y, TAG_TEXT_SIZE, MUTED if short else GOLD, "right") - 10,
            y,
            22,
        )
