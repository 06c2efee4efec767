"""The HUD for the whole party: lives, the sky's clock, waves and loot."""

import math

from components.hud import SkyView
from game.content.words import say
from game.render.canvas import WIDTH, Canvas
from game.render.hud.context import HudContext
from game.render.hud.currencies import draw_currencies
from game.render.layout import Box
from game.render.palette import CREAM, GOLD, INK, WHITE

MIDDLE = WIDTH / 2
SEAT_PANEL_WIDTH = 270
MAX_CANDLES, MAX_CANDLE_STEP, CANDLES_WIDTH = 8, 38, 196
UNLIT_TINT, CANDLE_GLOW, ECLIPSE_RING = "#696482", "#ff9a3c", "#a8c0ff"
SKY_CLOCK_RADIUS = 28
RELIC_SIZE, MAX_RELIC_STEP, RELICS_RISE = 28, 30.0, 18
LIVES_WIDTH, LIVES_HEIGHT = 430, 56
"""With the embers on their left and the sky's clock on their right."""


def between_corners(canvas: Canvas) -> float:
    """The width that the lower seats' panels leave free."""
    return canvas.right - canvas.left - 2 * SEAT_PANEL_WIDTH


def wave_label(context: HudContext, alpha: float) -> None:
    """Under the lives, the number of the wave."""
    canvas, hud, top = context.canvas, context.scene.hud, context.canvas.top
    if hud.fighting and hud.waves > 1 and not (hud.boss or hud.objective):
        words, beat = say("hud.wave", number=hud.wave, of=hud.waves), 1 + 0.3 * context.pulse("wave")
        width = canvas.measure(words, 16) * beat + 22
        canvas.rect(
            *canvas.layout.reserve(Box(MIDDLE - width / 2, top + 56, width, 24)), INK, 12, alpha=0.85 * alpha
        )
        canvas.text(words, MIDDLE, top + 68, 16, CREAM, "center", alpha=alpha, zoom=beat)


def lives(context: HudContext) -> None:
    """A candle for each life, with the currencies, the wave and the sky's clock round them."""
    canvas, hud = context.canvas, context.scene.hud
    top, alpha = canvas.top, context.fade_alpha(MIDDLE, context.canvas.top + 40, 360, 80)
    canvas.layout.reserve(Box(MIDDLE - LIVES_WIDTH / 2, top, LIVES_WIDTH, LIVES_HEIGHT))
    wave_label(context, alpha)  # Its shape follows the seats' shapes, and so shares their draw.
    canvas.sprite("hud_lives", MIDDLE, top + 26, scale=0.9, alpha=alpha)
    count = max(hud.lives, hud.starting_lives)
    shown = count if count <= MAX_CANDLES else 1
    step, shudder = (
        min(MAX_CANDLE_STEP, CANDLES_WIDTH / max(1, shown)),
        3 * context.pulse("life_lost") * math.sin(context.seconds * 60),
    )
    for index in range(shown):
        x, lit = MIDDLE + (index - (shown - 1) / 2) * step + shudder - 24 * (shown < count), index < hud.lives
        canvas.sprite("hud_candle", x, top + 34, scale=0.9, tint=WHITE if lit else UNLIT_TINT, alpha=alpha)
        if lit:
            flare = 1 + context.pulse("life_gained", 0, 0.8) * (index == hud.lives - 1)
            canvas.sprite("glow", x, top + 19, scale=1.15, tint=CANDLE_GLOW, alpha=0.52 * alpha)
            canvas.sprite(
                "flame_red", x, top + 26, scale=0.55 * flare, time=context.seconds + index * 0.3, alpha=alpha
            )
        elif index == hud.lives and (smoke := context.pulse("life_lost", 0, 1.2)):
            canvas.sprite("smoke", x, top + 4 + 18 * smoke, 26, alpha=smoke)
    if shown < count:
        canvas.text(f"×{hud.lives}", MIDDLE - 4, top + 27, 24, alpha=alpha)
    if hud.sky:
        sky_clock(context, hud.sky, MIDDLE + 150, top + 31, alpha)
    draw_currencies(context, MIDDLE - 136, top + 26, alpha)


def sky_clock(
    context: HudContext, sky: SkyView, x: float, y: float, alpha: float, scale: float = 1.0
) -> None:
    """The Sun and Eclipse clock.

    A ring counts down to the change, and then the moon slides on or off the sun.
    """
    canvas = context.canvas
    beat = 1 + 0.08 * math.sin(context.seconds * 10) * sky.warning + 0.3 * context.pulse("sky", 0, 0.5)
    beat *= scale
    canvas.circle(x, y, SKY_CLOCK_RADIUS * beat, INK, alpha=alpha)
    canvas.sprite("hud_dial", x, y, scale=0.85 * beat, alpha=alpha)
    crossing = max(0.0, sky.progress * 5 - 4)
    away = crossing if sky.eclipse else crossing - 1
    canvas.sprite(
        "hud_moon", x + away * 18 * scale, y, scale=0.85 * beat, alpha=alpha * min(1.0, 3 - 3 * abs(away))
    )
    colour = WHITE if sky.warning else ECLIPSE_RING if sky.eclipse else GOLD
    canvas.circle(x, y, SKY_CLOCK_RADIUS * beat, colour, 3.5, 1 - sky.progress, alpha)


def relics(context: HudContext) -> None:
    """In a replay from 0.2.0, a row of the party's shared relics along the bottom."""
    canvas, held = context.canvas, context.scene.hud.shared_relics
    step = min(MAX_RELIC_STEP, between_corners(canvas) / max(1, len(held)))
    alpha = context.fade_alpha(MIDDLE, canvas.bottom - RELICS_RISE, step * len(held), 30) if held else 0
    if held:
        canvas.layout.reserve(Box.around(MIDDLE, canvas.bottom - RELICS_RISE, step * len(held), RELIC_SIZE))
    for index, relic in enumerate(held):
        canvas.sprite(
            relic.icon,
            MIDDLE + (index - (len(held) - 1) / 2) * step,
            canvas.bottom - RELICS_RISE,
            RELIC_SIZE,
            alpha=alpha,
        )
