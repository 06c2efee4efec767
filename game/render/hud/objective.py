"""The aim of a fight, where it is not just to kill everything."""

from components.hud import ObjectiveView
from game.content.words import say
from game.render.hud.context import HudContext
from game.render.hud.party import MIDDLE, between_corners
from game.render.layout import Box
from game.render.palette import CREAM, GOLD, INK, MUTED, SPENT

HEIGHT = 38
BAR_COLOURS = {"guard": GOLD, "flood": "#4db8ff", "hunt": CREAM}
MIN_ALPHA = 0.6
"""The objective fades less than the rest of the HUD, because it says what to do."""


def objective(context: HudContext, view: ObjectiveView) -> None:
    """Under the lives: what to do, and a bar for the flame's health, the time left or the enemy's health."""
    canvas, top = context.canvas, context.canvas.top + 56
    key = "failed" if view.failed else "flood_clock" if view.kind == "flood" else view.kind
    words = say(f"objectives.{key}", seconds=view.seconds)
    room = min(420, between_corners(canvas) - 28)
    width = max(200.0, min(canvas.measure(words, 16), room) + 28)
    if not (box := canvas.layout.place(Box(MIDDLE - width / 2, top, width, 24 if view.failed else HEIGHT))):
        return
    left, top, alpha = box.x, box.y, max(MIN_ALPHA, context.fade_alpha(*box.centre, width, HEIGHT))
    canvas.rect(*box, INK, 12, alpha=0.85 * alpha)
    canvas.text(
        words,
        box.centre[0],
        top + 12,
        16,
        MUTED if view.failed else CREAM,
        "center",
        max_width=room,
        alpha=alpha,
    )
    if not view.failed:
        canvas.rect(left + 14, top + 26, width - 28, 6, SPENT, alpha=alpha)
        canvas.rect(
            left + 14, top + 26, (width - 28) * view.left, 6, BAR_COLOURS.get(view.kind, GOLD), alpha=alpha
        )
