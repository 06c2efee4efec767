"""A boss's entrance and its health bar."""

from components.hud import BossView
from game.content.words import look_up, name_of, say
from game.render.hud.context import HudContext
from game.render.hud.party import MIDDLE, between_corners
from game.render.layout import Box
from game.render.palette import CREAM, GOLD, INK, SPENT

CARD_HEIGHT = 104
CARD_RISE = 170
"""From the bottom of the screen to the middle of the card, which leaves the boss in view above it."""
WIDE_CARD_REACH = 30
SLIDE_DISTANCE, NAME_SIZE, EPITHET_SIZE, MAX_NAME_WIDTH = 420, 48, 20, 700
MAX_BAR_WIDTH, BAR_HEIGHT, BAR_BORDER = 520.0, 10, 6
BAR_COLOUR, BAR_HIGHLIGHT = "#d8452e", "#ffb070"


def entrance(context: HudContext, boss: BossView) -> None:
    """A band across the screen, along which the boss's name and epithet slide in from opposite sides."""
    canvas = context.canvas
    wide, narrow = (
        Box.around(MIDDLE, canvas.bottom - CARD_RISE, width, CARD_HEIGHT)
        for width in (canvas.right - canvas.left, between_corners(canvas))
    )
    if not (box := canvas.layout.place(wide, WIDE_CARD_REACH) or canvas.layout.place(narrow)):
        return
    shown = min(1.0, boss.entrance * 8, (1 - boss.entrance) * 8)
    (middle, y), height = box.centre, CARD_HEIGHT * shown
    canvas.rect(box.x, y - height / 2, box.width, height, INK, alpha=0.72 * shown)
    for edge in y - height / 2, y + height / 2:
        canvas.rect(box.x, edge - 1, box.width, 2, GOLD, alpha=shown)
    slide = SLIDE_DISTANCE * max(0.0, 1 - boss.entrance * 5) ** 2 + 24 * (0.5 - boss.entrance)
    name, epithet = name_of("archetypes", boss.archetype), look_up("epithets", boss.archetype)
    has_epithet, room = epithet != boss.archetype, min(MAX_NAME_WIDTH, box.width - 30)
    lines = (name, -1, -14 * has_epithet, NAME_SIZE, GOLD), (epithet, 1, 30, EPITHET_SIZE, CREAM)
    for text, way, drop, size, colour in lines[: 1 + has_epithet]:
        slack = (box.width - min(room, canvas.measure(text, size))) / 2
        canvas.text(
            text,
            middle + way * min(slide, slack),
            y + drop,
            size,
            colour,
            "center",
            max_width=room,
            alpha=shown,
        )


def bar(context: HudContext, boss: BossView, y: float) -> None:
    """The boss's name, health and phase. The bar fills during the entrance, and is notched between phases."""
    canvas = context.canvas
    width = min(MAX_BAR_WIDTH, between_corners(canvas))
    left, alpha = MIDDLE - width / 2, context.fade_alpha(MIDDLE, y - 10, width, 50)
    canvas.layout.reserve(Box(left - BAR_BORDER, y - 40, width + 2 * BAR_BORDER, 56))
    filled = width * min(boss.health, boss.entrance)
    top = y - BAR_HEIGHT / 2
    canvas.panel(
        left - BAR_BORDER, top - BAR_BORDER, width + 2 * BAR_BORDER, BAR_HEIGHT + 2 * BAR_BORDER, alpha=alpha
    )
    canvas.rect(left, top, width, BAR_HEIGHT, SPENT, alpha=alpha)
    canvas.rect(left, top, filled, BAR_HEIGHT, BAR_COLOUR, alpha=alpha)
    canvas.rect(left, top, filled, 3, BAR_HIGHLIGHT, alpha=alpha)
    for notch in range(1, boss.phases):
        canvas.diamond(left + width * notch / boss.phases, y, 9, INK, alpha)
        canvas.diamond(left + width * notch / boss.phases, y, 6, GOLD, alpha)
    if boss.entrance < 1:
        return
    name, phase = name_of("archetypes", boss.archetype), say("hud.phase", number=max(1, boss.phase))
    canvas.text(name, left, y - 26, 20, outline=True, max_width=width - 80, alpha=alpha)
    canvas.text(phase, left + width, y - 24, 17, GOLD, "right", outline=True, alpha=alpha)
