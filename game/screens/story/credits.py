"""Draws the credits."""

from game.content.libraries_used import LIBRARIES
from game.content.words import say
from game.render import Canvas
from game.render.layout import Box
from game.render.palette import CREAM, GOLD

PANEL = Box(60, 30, 620, 626)


def draw_credits(canvas: Canvas, farewell: str, seconds: float) -> None:
    """Draw who made the game, and what with, on a panel at the left."""
    middle, room = PANEL.centre[0], PANEL.width - 70
    canvas.panel(*PANEL)
    canvas.sprite("logo", middle, PANEL.y + 92, 320, time=seconds)
    sections = (
        (say("credits.made_by"), [say("credits.developers"), say("credits.licence")]),
        (say("credits.built_with"), [", ".join(("Python", "SDL", "libsndfile", *LIBRARIES))]),
        (say("credits.typeface"), [say("credits.font"), say("credits.font_licence")]),
    )
    y = PANEL.y + 200
    for heading, paragraphs in sections:
        canvas.text(heading, middle, y, 24, GOLD, "center", max_width=room)
        y += 32
        for paragraph in paragraphs:
            y += canvas.paragraph(paragraph, middle, y, room, 20, CREAM, "center", bold=False)
        y += 18
    canvas.text(farewell, middle, PANEL.y + PANEL.height - 38, 26, GOLD, "center", max_width=room)
