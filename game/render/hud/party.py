"""The HUD for the whole party: lives, the sky's clock, waves, loot, quests and prompts."""

import math

from components.scene import SkyView
from game.content.words import look_up, say
from game.render.canvas import LINE_SPACING, WIDTH, Canvas
from game.render.hud.context import HudContext
from game.render.palette import CREAM, GOLD, INK, NIGHT, WHITE

MIDDLE = WIDTH / 2
SEAT_PANEL_WIDTH = 270
MAX_CANDLES, MAX_CANDLE_STEP, CANDLES_WIDTH = 8, 38, 196
UNLIT_TINT, CANDLE_GLOW, ECLIPSE_RING = "#696482", "#ff9a3c", "#a8c0ff"
SKY_CLOCK_RADIUS = 28
RELIC_SIZE, MAX_RELIC_STEP, RELICS_RISE = 28, 30.0, 18
MAX_QUESTS, MAX_QUEST_LINES, QUEST_TEXT_SIZE, QUEST_TEXT_WIDTH = 3, 4, 15, 215
MAX_PROMPT_LINES, PROMPT_TEXT_SIZE, MAX_PROMPT_WIDTH = 6, 20, 580.0
LARGE_BANNER_SIZE, LARGE_BANNER_DROP, SMALL_BANNER_SIZE, SMALL_BANNER_DROP = 40, 150, 24, 112
"""A banner's font size, and its distance from the top of the screen."""
MAX_BANNER_WIDTH = 600


def between_corners(canvas: Canvas) -> float:
    """The width that the lower seats' panels leave free."""
    return canvas.right - canvas.left - 2 * SEAT_PANEL_WIDTH


def lives(context: HudContext) -> None:
    """A candle for each life, and under them the wave."""
    canvas, hud = context.canvas, context.scene.hud
    top, alpha = canvas.top, context.fade_alpha(MIDDLE, context.canvas.top + 40, 360, 80)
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
            canvas.sprite("glow", x, top + 19, scale=1.4, tint=CANDLE_GLOW, alpha=0.47 * alpha)
            canvas.sprite(
                "flame_red", x, top + 26, scale=0.55 * flare, time=context.seconds + index * 0.3, alpha=alpha
            )
        elif index == hud.lives and (smoke := context.pulse("life_lost", 0, 1.2)):
            canvas.sprite("smoke", x, top + 4 + 18 * smoke, 26, alpha=smoke)
    if shown < count:
        canvas.text(f"×{hud.lives}", MIDDLE - 4, top + 27, 24, alpha=alpha)
    if hud.fighting and hud.waves > 1 and not (hud.boss or hud.objective):
        words, beat = say("hud.wave", number=hud.wave, of=hud.waves), 1 + 0.3 * context.pulse("wave")
        width = canvas.measure(words, 16) * beat + 22
        canvas.rect(MIDDLE - width / 2, top + 56, width, 24, INK, 12, alpha=0.85 * alpha)
        canvas.text(words, MIDDLE, top + 68, 16, CREAM, "center", alpha=alpha, zoom=beat)
    if hud.sky:
        sky_clock(context, hud.sky, MIDDLE + 150, top + 31, alpha)
    if hud.embers or hud.orb:
        canvas.sprite("ember", MIDDLE - 136, top + 26, 32, time=context.seconds, alpha=alpha)
        canvas.text(f"{hud.embers:,}", MIDDLE - 150, top + 28, 20, GOLD, "right", outline=True, alpha=alpha)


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
    for index, relic in enumerate(held):
        canvas.sprite(
            relic.icon,
            MIDDLE + (index - (len(held) - 1) / 2) * step,
            canvas.bottom - RELICS_RISE,
            RELIC_SIZE,
            alpha=alpha,
        )


def quests(context: HudContext, y: float) -> None:
    """The quests that are still to do, down the left side."""
    canvas = context.canvas
    for quest in [each for each in context.scene.hud.quests if each.progress < each.count][:MAX_QUESTS]:
        text = context.with_buttons(look_up("prompts", quest.text))
        text += f" {quest.progress}/{quest.count}" if quest.count > 1 else ""
        text = say("hud.optional", text=text) if quest.optional else text
        lines = canvas.wrap(text, QUEST_TEXT_WIDTH, QUEST_TEXT_SIZE)[:MAX_QUEST_LINES]
        height = len(lines) * QUEST_TEXT_SIZE * LINE_SPACING + 10
        width = max(canvas.measure(line, QUEST_TEXT_SIZE) for line in lines) + 34
        alpha = context.fade_alpha(canvas.left + 10 + width / 2, y + height / 2, width, height)
        canvas.rect(canvas.left + 10, y, width, height, INK, alpha=0.68 * alpha)
        canvas.diamond(canvas.left + 22, y + 15, 4.5 + 4 * context.pulse("quest"), GOLD, alpha)
        for index, line in enumerate(lines):
            canvas.text(
                line,
                canvas.left + 34,
                y + 15 + index * QUEST_TEXT_SIZE * LINE_SPACING,
                QUEST_TEXT_SIZE,
                alpha=alpha,
            )
        y += height + 4


def prompt(context: HudContext, bottom: float) -> None:
    """The level's current instruction, with the names of each player's own buttons."""
    canvas = context.canvas
    text = context.with_buttons(look_up("prompts", context.scene.hud.prompt))
    lines = canvas.wrap(text, min(MAX_PROMPT_WIDTH, between_corners(canvas)), PROMPT_TEXT_SIZE)[
        :MAX_PROMPT_LINES
    ]
    width = max(canvas.measure(line, PROMPT_TEXT_SIZE) for line in lines) + 44
    height = len(lines) * PROMPT_TEXT_SIZE * LINE_SPACING + 22
    alpha = context.fade_alpha(MIDDLE, bottom - height / 2, width, height)
    canvas.panel(MIDDLE - width / 2, bottom - height, width, height, alpha=alpha)
    for index, line in enumerate(lines):
        canvas.text(
            line,
            MIDDLE,
            bottom - height + 24 + index * PROMPT_TEXT_SIZE * LINE_SPACING,
            PROMPT_TEXT_SIZE,
            align="center",
            alpha=alpha,
        )


def banner(context: HudContext) -> None:
    """The latest announcement, which swells in and fades out."""
    canvas, shown = context.canvas, context.effects.banner
    if not shown or (age := max(0.0, context.seconds - shown.born)) > shown.life:
        return
    size = LARGE_BANNER_SIZE if shown.large else SMALL_BANNER_SIZE
    y = canvas.top + (LARGE_BANNER_DROP if shown.large else SMALL_BANNER_DROP)
    width = min(canvas.measure(shown.title, size), MAX_BANNER_WIDTH)
    alpha = min(1.0, age * 8, (shown.life - age) * 3) * context.fade_alpha(MIDDLE, y, width, size)
    zoom, colour = 1 + 0.25 * max(0.0, 1 - age * 6) ** 2, GOLD if shown.large else CREAM
    canvas.text(shown.title, MIDDLE, y, size, colour, "center", True, True, MAX_BANNER_WIDTH, alpha, zoom)
    reach = min(1.0, age * 3) * (110 if shown.large else 44)
    for side in -1, 1:
        x = MIDDLE + side * (width / 2 + 22)
        canvas.rect(min(x, x + side * reach), y - 2, reach, 4, NIGHT, alpha=alpha * 0.7)
        canvas.rect(min(x, x + side * reach), y - 1, reach, 2, GOLD, alpha=alpha)
        canvas.diamond(x, y, 5.5, GOLD, alpha)
    if shown.icon:
        canvas.sprite(shown.icon, MIDDLE, y - 50, 52 * zoom, alpha=alpha)
    if shown.detail:
        canvas.paragraph(shown.detail, MIDDLE, y + 38, 560, 20, CREAM, "center", outline=True, alpha=alpha)
