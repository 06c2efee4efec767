"""Text that is attached to a place in the world."""

from components.scene import Actor
from components.units import NO_SEAT
from game.content.words import look_up, say
from game.render.hud.context import HudContext
from game.render.palette import CREAM, GOLD, INK, MUTED
from game.render.quads import ViewRect

RISE = 0.8
"""Tiles that a popup floats up."""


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
    x, y = context.place(actor.x, actor.y + 1.15)
    short = actor.cost > context.scene.hud.embers
    if text and short:
        text = f"{text} · {look_up('refused', 'embers')}"
    words, cost = min(canvas.measure(text, 15), 420), str(actor.cost) if actor.cost else ""
    width = words + (canvas.measure(cost, 15) + 20 + 6 * bool(text) if cost else 0) + 18
    left = max(canvas.left + 4, min(x - width / 2, canvas.right - width - 4))
    while any(
        left < at + across and at < left + width and abs(y - down) < height
        for at, down, across, height in placed
    ):
        y += 28
    placed.append((left, y, width, 26))
    canvas.rect(left, y - 13, width, 26, INK, 8, alpha=0.88)
    canvas.text(text, left + 9, y, 15, colour, max_width=420)
    if cost:
        end = left + width - 9
        canvas.sprite(
            "ember", end - canvas.text(cost, end, y, 15, MUTED if short else GOLD, "right") - 10, y, 22
        )
