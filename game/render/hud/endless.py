"""The wave counter of an endless run."""

from components.hud import EndlessView
from game.content.words import say
from game.render.canvas import WIDTH
from game.render.hud.context import HudContext
from game.render.layout import Box
from game.render.palette import CREAM, GOLD, INK

TEXT_SIZE, NOTE_SIZE = 20, 16
DROP, HEIGHT, PADDING, GAP = 56, 28, 14, 22


def wave_counter(context: HudContext, endless: EndlessView) -> None:
    """The wave's number under the lives, and beside it the wave of the next boss."""
    canvas = context.canvas
    wave = say("endless.wave", number=endless.wave)
    note = say("endless.boss_at", number=endless.boss_wave) if endless.boss_wave > endless.wave else ""
    wave_width = canvas.measure(wave, TEXT_SIZE)
    width = wave_width + (GAP + canvas.measure(note, NOTE_SIZE) if note else 0) + 2 * PADDING
    if not (box := canvas.layout.place(Box((WIDTH - width) / 2, canvas.top + DROP, width, HEIGHT))):
        return
    left, y, alpha = box.x, box.centre[1], context.fade_alpha(*box.centre, width, HEIGHT)
    canvas.rect(*box, INK, HEIGHT / 2, alpha=0.85 * alpha)
    beat = 1 + 0.3 * context.pulse("wave")
    canvas.text(wave, left + PADDING + wave_width / 2, y, TEXT_SIZE, GOLD, "center", alpha=alpha, zoom=beat)
    if note:
        canvas.diamond(left + PADDING + wave_width + GAP / 2, y, 3.5, GOLD, alpha)
        canvas.text(note, left + PADDING + wave_width + GAP, y, NOTE_SIZE, CREAM, alpha=alpha)
