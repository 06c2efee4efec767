"""A boss's entrance and its health bar."""

from components.scene import BossView
from game.content.words import look_up, name_of, say
from game.render.hud.context import HudContext
from game.render.hud.party import MIDDLE, between_corners
from game.render.palette import CREAM, GOLD, INK, SPENT

CARD_HEIGHT = 104
CARD_RISE = 170
"""From the bottom of the screen to the middle of the card, which leaves the boss in view above it."""


def entrance(context: HudContext, boss: BossView) -> None:
    """A band across the screen, along which the boss's name and epithet slide in from opposite sides."""
    canvas = context.canvas
    shown = min(1.0, boss.entrance * 8, (1 - boss.entrance) * 8)
    y, height, width = canvas.bottom - CARD_RISE, CARD_HEIGHT * shown, canvas.right - canvas.left
    canvas.rect(canvas.left, y - height / 2, width, height, INK, alpha=0.72 * shown)
    for edge in y - height / 2, y + height / 2:
        canvas.rect(canvas.left, edge - 1, width, 2, GOLD, alpha=shown)
    slide = 420 * max(0.0, 1 - boss.entrance * 5) ** 2 + 24 * (0.5 - boss.entrance)
    name, epithet = name_of("archetypes", boss.archetype), look_up("epithets", boss.archetype)
    has_epithet = epithet != boss.archetype
    canvas.text(name, MIDDLE - slide, y - 14 * has_epithet, 48, GOLD, "center", max_width=700, alpha=shown)
    if has_epithet:
        canvas.text(epithet, MIDDLE + slide, y + 30, 20, CREAM, "center", max_width=700, alpha=shown)


def bar(context: HudContext, boss: BossView, y: float) -> None:
    """The boss's name, health and phase. The bar fills during the entrance, and is notched between phases."""
    canvas = context.canvas
    width = min(520.0, between_corners(canvas))
    left, alpha = MIDDLE - width / 2, context.fade_alpha(MIDDLE, y - 10, width, 50)
    filled = width * min(boss.health, boss.entrance)
    canvas.panel(left - 6, y - 11, width + 12, 22, alpha=alpha)
    canvas.rect(left, y - 5, width, 10, SPENT, alpha=alpha)
    canvas.rect(left, y - 5, filled, 10, "#d8452e", alpha=alpha)
    canvas.rect(left, y - 5, filled, 3, "#ffb070", alpha=alpha)
    for notch in range(1, boss.phases):
        canvas.diamond(left + width * notch / boss.phases, y, 9, INK, alpha)
        canvas.diamond(left + width * notch / boss.phases, y, 6, GOLD, alpha)
    if boss.entrance < 1:
        return
    name, phase = name_of("archetypes", boss.archetype), say("hud.phase", number=max(1, boss.phase))
    canvas.text(name, left, y - 26, 20, outline=True, max_width=width - 80, alpha=alpha)
    canvas.text(phase, left + width, y - 24, 15, GOLD, "right", outline=True, alpha=alpha)
