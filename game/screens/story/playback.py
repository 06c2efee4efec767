"""Turns a story's pages, and draws the one that is open."""

from game.content.words import story_line
from game.render import Canvas
from game.render.illustration import Illustration
from game.render.palette import GOLD, INK, MUTED
from game.screens.ui.chrome import CENTRE, HEIGHT
from game.screens.ui.screen import Window

FADE_SECONDS = 0.6
LOOKING_SECONDS, SECONDS_PER_LETTER = 3.0, 0.055
"""A page stays for a look at its picture, and then for long enough to read it slowly."""
SHADE_TOP, SHADE_BANDS = 520, 50
TEXT_Y, TEXT_SIZE, SMALL_TEXT_SIZE, LINE_HEIGHT, MAX_LINES = 612, 29, 22, 1.25, 3
PIPS_Y = 664


class StoryPlayback:
    """It holds the pictures of the open page and the next one, until `close`."""

    def __init__(self, window: Window, name: str) -> None:
        self._window, self.name = window, name
        self._library = window.session.library
        self.story = self._library.content.stories[name]
        self.page = 0
        self.age = 0.0
        """Seconds for which the page has been shown."""
        self._pictures: list[Illustration] = []
        self._load_pictures()

    @property
    def is_over(self) -> bool:
        return not self._pictures

    @property
    def line(self) -> str:
        return story_line(self.name, self.story, self.page)

    @property
    def duration(self) -> float:
        """Of the open page, in seconds."""
        return LOOKING_SECONDS + SECONDS_PER_LETTER * len(self.line)

    def update(self, seconds: float, *, turns: bool = True) -> None:
        """Let time pass. Without `turns`, the page stays open."""
        self._window.audio.play_music(self.story.music or None)
        if self.age or self._pictures[0].is_decoded:
            self.age += seconds
        if turns and self.age >= self.duration:
            self.turn_page()

    def turn_page(self) -> None:
        self._pictures.pop(0).close()
        self.page, self.age = self.page + 1, 0.0
        self._load_pictures()

    def draw_picture(self, shift: float = 0.0, *, fades_out: bool = True) -> None:
        """Fill the window with the picture, moved right by `shift`."""
        canvas = self._window.renderer.canvas
        left = self.duration - self.age if fades_out else FADE_SECONDS
        brightness = min(1.0, self.age / FADE_SECONDS, left / FADE_SECONDS)
        if brightness > 0:
            self._pictures[0].draw(canvas, self.age, self.age / self.duration, shift)
        with canvas:
            step = (HEIGHT - SHADE_TOP) / SHADE_BANDS
            for band in range(SHADE_BANDS):
                alpha = 0.9 * min(1.0, band * 2.2 / SHADE_BANDS)
                canvas.rect(
                    canvas.left, SHADE_TOP + band * step, canvas.right - canvas.left, step, INK, alpha=alpha
                )
            if brightness < 1:
                canvas.fill(INK, alpha=1 - brightness)

    def draw_line(self, canvas: Canvas, middle: float = CENTRE, width: float = 900) -> None:
        """Draw the words, and under them a mark for each page."""
        size = TEXT_SIZE if len(canvas.wrap(self.line, width, TEXT_SIZE, False)) <= 2 else SMALL_TEXT_SIZE
        lines = _balanced(canvas, self.line, width, size)[:MAX_LINES]
        alpha = max(0.0, min(1.0, self.age / FADE_SECONDS, (self.duration - self.age) / FADE_SECONDS))
        for number, line in enumerate(lines):
            y = TEXT_Y + (number - (len(lines) - 1) / 2) * size * LINE_HEIGHT
            canvas.text(line, middle, y, size, align="center", bold=False, outline=True, alpha=alpha)
        count = len(self.story.pages)
        for page in range(count if count > 1 else 0):
            x, is_open = middle + 20 * (page - (count - 1) / 2), page == self.page
            canvas.diamond(x, PIPS_Y, 5.5 if is_open else 3.5, GOLD if is_open else MUTED)

    def close(self) -> None:
        """Free the pictures."""
        while self._pictures:
            self._pictures.pop().close()

    def _load_pictures(self) -> None:
        for page in self.story.pages[self.page + len(self._pictures) : self.page + 2]:
            self._pictures.append(Illustration(self._window.renderer.canvas.ctx, page, self._library.sprites))


def _balanced(canvas: Canvas, text: str, width: float, size: float) -> list[str]:
    """Wrap text into lines of about one length, so that the last is not a single word."""
    lines = canvas.wrap(text, width, size, False)
    narrower = min(width, canvas.measure(text, size, False) / max(1, len(lines)) + 3 * size)
    even = canvas.wrap(text, narrower, size, False)
    return even if len(even) == len(lines) else lines
