"""The viewer's control bar: the timeline with its marks, and the buttons for the mouse."""

from components.units import COLOURS
from game.content.keycaps import keycap
from game.content.words import clock_time, name_of, say
from game.render import Canvas
from game.render.layout import Box
from game.render.palette import CREAM, GOLD, INK, MUTED, SEATS, SPENT
from game.replay.header import TimelineMark
from game.replay.playback import Playback
from game.screens.replay.controls import Control, Legend
from game.screens.ui.chrome import CENTRE, WELL

LEFT, WIDTH, HEIGHT = 256, 768, 134
"""The bar's position and size, chosen to fit between the HUD's lower corners."""
LEGEND_SIZE, LEGEND_GAP = 16, 12
MARGIN = 20
BUTTON = 34


class ControlBar:
    """Keeps the boxes that it last drew, so that clicks can be matched to them."""

    def __init__(self, playback: Playback) -> None:
        self._playback = playback
        self.box = self.timeline = Box(0, 0, 0, 0)
        self.buttons: dict[Control, Box] = {}
        self._legends: dict[Control, Box] = {}
        self.pointer = (0.0, 0.0)

    def frame_at(self, x: float) -> int:
        """The frame under a spot on the timeline."""
        fraction = (x - LEFT - MARGIN) / (WIDTH - 2 * MARGIN)
        return round(min(max(fraction, 0), 1) * self._playback.last)

    def button_at(self, x: float, y: float) -> Control | None:
        boxes = (*self.buttons.items(), *self._legends.items())
        return next((control for control, box in boxes if box.holds(x, y)), None)

    def place(self, canvas: Canvas) -> None:
        """Take a place in the HUD's layout."""
        wanted = Box(LEFT, canvas.bottom - HEIGHT - 8, WIDTH, HEIGHT)
        # The controls must show even where a large HUD leaves them no room.
        top = (canvas.layout.place(wanted, sideways=False) or canvas.layout.reserve(wanted)).y
        self.box, self.timeline = Box(LEFT, top, WIDTH, HEIGHT), Box(LEFT, top, WIDTH, 40)

    def draw(self, canvas: Canvas, legends: list[list[Legend]]) -> None:
        """Draw it where it was placed. This comes after the HUD, since shots are drawn over that."""
        top = self.box.y
        canvas.rect(*self.box, INK, radius=10, alpha=0.85)
        canvas.panel(*self.box)
        self._draw_timeline(canvas, top + 26)
        self._draw_buttons(canvas, top + 57)
        self._legends = {}
        for number, row in enumerate(legends):
            self._draw_legends(canvas, row, top + 91 + 25 * number)

    def _x_of(self, frame: int) -> float:
        return LEFT + MARGIN + (WIDTH - 2 * MARGIN) * min(max(frame / max(self._playback.last, 1), 0), 1)

    def _draw_timeline(self, canvas: Canvas, y: float) -> None:
        start, now = self._x_of(0), self._x_of(self._playback.frame)
        canvas.rect(start, y - 3, WIDTH - 2 * MARGIN, 6, SPENT, radius=3)
        canvas.rect(start, y - 3, max(now - start, 1), 6, GOLD, radius=3)
        spots = {
            (round(self._x_of(mark.frame)), mark.kind): mark for mark in self._playback.track.header.landmarks
        }
        for (x, _), mark in spots.items():
            _draw_mark(canvas, mark, x, y)
        canvas.circle(now, y, 8, INK)
        canvas.circle(now, y, 6, CREAM)
        if self.timeline.holds(*self.pointer):
            frame = self.frame_at(self.pointer[0])
            time = clock_time(frame)
            canvas.text(time, self._x_of(frame), y - 40, size=17, align="center", outline=True)

    def _draw_buttons(self, canvas: Canvas, y: float) -> None:
        playback, x = self._playback, float(LEFT + MARGIN)
        stopped = playback.paused or playback.ended
        glyphs: dict[Control, str] = {
            "previous_mark": "|<<",
            "step_back": "<|",
            "pause": ">" if stopped else "||",
            "step": "|>",
            "next_mark": ">>|",
        }
        for control, glyph in glyphs.items():
            self._button(canvas, control, x, y, BUTTON + 6)
            _draw_glyph(canvas, glyph, x + BUTTON / 2 + 3, y)
            x += BUTTON + 10
        position = say("replay.position", now=clock_time(playback.frame), length=clock_time(playback.last))
        canvas.text(position, x + 4, y, size=18, max_width=104)
        start = playback.track.header.start
        about = say(
            "replay.about",
            level=name_of("levels", start.level),
            difficulty=name_of("difficulties", start.difficulty),
            seed=start.seed,
        )
        if playback.scene.hud.versus:
            about = say("menu.separator").join([say("versus.title"), name_of("levels", start.level)])
        if playback.paused:
            about = say("replay.tick", tick=playback.frame)
        canvas.text(about, x + 250, y, size=16, colour=MUTED, align="center", bold=False, max_width=280)

        x = LEFT + WIDTH - MARGIN + 20
        signs: tuple[tuple[Control, float], ...] = ("slower", x - 126), ("faster", x - 48)
        for control, left in signs:
            self._button(canvas, control, left, y, BUTTON)
            canvas.rect(left + 10, y - 1.5, 14, 3, GOLD)
        canvas.rect(x - 32.5, y - 7, 3, 14, GOLD)
        canvas.text(say("replay.times", speed=f"{playback.speed:g}"), x - 70, y, size=18, align="center")

    def _draw_legends(self, canvas: Canvas, row: list[Legend], y: float) -> None:
        caps = [canvas.measure(keycap(legend.label), LEGEND_SIZE) for legend in row]
        texts = [canvas.measure(legend.text, LEGEND_SIZE, False) + 6 for legend in row]
        x = CENTRE - (sum(caps) + sum(texts) + LEGEND_GAP * (len(row) - 1)) / 2
        for legend, cap, text in zip(row, caps, texts, strict=True):
            canvas.text(keycap(legend.label), x, y, size=LEGEND_SIZE)
            canvas.text(legend.text, x + cap + 6, y, size=LEGEND_SIZE, bold=False)
            if legend.click:
                self._legends[legend.click] = Box(x, y - 12, cap + text, 24)
            x += cap + text + LEGEND_GAP

    def _button(self, canvas: Canvas, control: Control, x: float, y: float, width: float) -> None:
        box = self.buttons[control] = Box(x, y - 15, width, 30)
        canvas.rect(*box, WELL, radius=6)
        canvas.rect(*box, GOLD, radius=6, outline=1.5, alpha=1.0 if box.holds(*self.pointer) else 0.35)


def _draw_mark(canvas: Canvas, mark: TimelineMark, x: float, y: float) -> None:
    if mark.kind != "death":
        canvas.rect(x - 1.5, y - 9, 3, 18, CREAM if mark.kind == "zone" else MUTED)
        return
    colour = SEATS[mark.colour % len(COLOURS)].body
    canvas.line(x, y - 8, x, y + 3, colour, width=2)
    for lean in (-4, 4):
        canvas.line(x - lean, y - 17, x + lean, y - 9, colour, width=2.5)


def _draw_glyph(canvas: Canvas, glyph: str, x: float, y: float) -> None:
    """Draw each `|`, `<` and `>` of a glyph as a bar or an arrowhead, side by side."""
    for number, stroke in enumerate(glyph):
        middle = x + 8 * (number - (len(glyph) - 1) / 2)
        if stroke == "|":
            canvas.rect(middle - 1.5, y - 7, 3, 14, GOLD)
            continue
        reach = 3 if stroke == ">" else -3
        for end in (-6, 6):
            canvas.line(middle - reach, y + end, middle + reach, y, GOLD, width=3)
