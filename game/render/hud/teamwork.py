"""The flare's gauge, and the words that explain the flare and relighting."""

import math

from components.scene import Actor
from game.content.words import colour_name, say
from game.render.canvas import WIDTH
from game.render.hud.context import HudContext
from game.render.hud.labels import OWN_TAG_DROP, UNDERFOOT_TILES
from game.render.layout import Box
from game.render.palette import CREAM, GOLD, INK, SEATS, SPENT, WHITE

GAUGE_X, GAUGE_DROP, GAUGE_RADIUS = WIDTH / 2 + 212, 30, 22
UNLIT_TINT = "#8a84a0"
TEXT_SIZE, TAG_HEIGHT, TAG_PADDING, MAX_TEXT_WIDTH, TAG_REACH = 18, 32, 11, 560, 240
HINT_DROP, MIN_HINT_ALPHA = 106, 0.75


def flare_gauge(context: HudContext, charge: float) -> None:
    """A ring that fills beside the lives."""
    canvas = context.canvas
    x, y = GAUGE_X, canvas.top + GAUGE_DROP
    canvas.layout.reserve(Box.around(x, y, 2 * GAUGE_RADIUS, 2 * GAUGE_RADIUS))
    alpha = context.fade_alpha(x, y, 2 * GAUGE_RADIUS, 2 * GAUGE_RADIUS)
    radius, is_ready = GAUGE_RADIUS * (1 + 0.35 * context.pulse("flare", 0, 0.6)), charge == 1
    canvas.circle(x, y, radius, INK, alpha=0.9 * alpha)
    canvas.circle(x, y, radius, SPENT, 4, alpha=alpha)
    if charge:
        canvas.circle(x, y, radius, CREAM if is_ready else GOLD, 4, charge, alpha)
    if is_ready:
        canvas.sprite("glow", x, y, 4 * radius, tint=GOLD, alpha=0.5 * alpha)
    canvas.sprite("twin_flame", x, y - 1, 1.35 * radius, tint=WHITE if is_ready else UNLIT_TINT, alpha=alpha)


def teamwork_prompts(context: HudContext) -> None:
    """Say what to do about each wick and each spark, or else how to begin a flare that is ready."""
    scene = context.scene
    if scene.result:
        return
    people = [seat.seat for seat in scene.seats if not seat.bot]
    is_busy = False
    for actor in scene.actors:
        if "wick" in actor.marks:
            colour = context.effects.colours.get(actor.seat, 0)
            key = (
                "relighting" if "tended" in actor.marks else "await" if people == [actor.seat] else "relight"
            )
            words = say(f"teamwork.{key}", colour=colour_name(colour))
            _under(context, actor, actor.radius + 0.5, words, SEATS[colour].hot)
            is_busy = True
        elif "spark" in actor.marks:
            if actor.seat in people:
                _under(
                    context,
                    actor,
                    1.7,
                    context.with_buttons(say("teamwork.answer"), actor.seat),
                    GOLD,
                )
            is_busy = True
    if scene.hud.flare == 1 and scene.hud.fighting and people and not is_busy:
        words = context.with_buttons(say("teamwork.ready"))
        _tag(context, WIDTH / 2, context.canvas.top + HINT_DROP, words, GOLD, fades=True)


def _under(context: HudContext, actor: Actor, tiles: float, words: str, colour: str) -> None:
    """A tag that stays at the edge of the screen if its actor is beyond it."""
    canvas, projection = context.canvas, context.projection
    x, y = context.place(actor.x, actor.y, -tiles)
    if projection:
        (cos, sin), middle = projection.heading, canvas.from_screen(0, 0)
        dx, dy = actor.x - projection.focus[0], actor.y - projection.focus[1]
        if math.hypot(dx, dy) < max(UNDERFOOT_TILES, actor.radius):
            x, y = middle[0], middle[1] + OWN_TAG_DROP
        elif abs(across := dy * cos - dx * sin) > (dx * cos + dy * sin) * projection.slope_x:
            x, y = canvas.right if across > 0 else canvas.left, middle[1]  # The side to turn to.
        else:
            y += TAG_HEIGHT
    _tag(context, x, y, words, colour)


def _tag(context: HudContext, x: float, y: float, words: str, colour: str, *, fades: bool = False) -> None:
    canvas = context.canvas
    width = min(canvas.measure(words, TEXT_SIZE), MAX_TEXT_WIDTH) + 2 * TAG_PADDING
    x, y = min(max(x, canvas.left), canvas.right), min(max(y, canvas.top), canvas.bottom)
    if box := canvas.layout.place(Box.around(x, y, width, TAG_HEIGHT), TAG_REACH + width):
        alpha = max(MIN_HINT_ALPHA, context.fade_alpha(*box.centre, width, TAG_HEIGHT)) if fades else 1.0
        canvas.rect(*box, INK, 8, alpha=0.85 * alpha)
        canvas.text(words, *box.centre, TEXT_SIZE, colour, "center", max_width=MAX_TEXT_WIDTH, alpha=alpha)
