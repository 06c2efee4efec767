"""One entry of a menu: what it holds, and how it is drawn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from game.devices.device import Device
from game.render import Canvas
from game.render.layout import Box
from game.render.palette import CREAM, GOLD, INK, MUTED
from game.screens.ui.chrome import WELL

T = TypeVar("T")

TEXT_SIZE = 23
VALUE_WIDTH = 270
MARGIN = 22


@dataclass(slots=True)
class Row:
    """One menu entry.

    It is a button by default, a choice if it has `adjust`, a slider if it also has `fraction`, and a row of
    tabs if it has `tabs`.
    """

    label: str
    activate: Callable[[Device], object] | None = None
    """Called when the row is pressed, with the device that pressed it."""
    value: str = ""
    adjust: Callable[[int], object] | None = None
    """Called when the row is adjusted, with the number of steps to the right."""
    fraction: float | None = None
    steps: int = 0
    """The number of steps from one end of a slider to the other."""
    tabs: Sequence[str] = ()
    """The names of the tabs. `value` is the one that is open."""
    note: str = ""
    """An explanation that is shown while the row has the focus."""

    @property
    def enabled(self) -> bool:
        """Whether it does anything."""
        return bool(self.activate or self.adjust)


def cycled(choices: Sequence[T], present: T, steps: int) -> T:
    """Return the choice that is `steps` after the present one, wrapping round at the ends."""
    return choices[(choices.index(present) + steps) % len(choices)] if present in choices else choices[0]


def steps_to(row: Row, box: Box, x: float) -> int:
    """The steps that a click at x asks of an adjustable row."""
    if row.tabs:
        return min(len(row.tabs) - 1, int((x - box.x) / box.width * len(row.tabs))) - row.tabs.index(
            row.value
        )
    if row.fraction is not None:
        track = _track(box)
        wanted = min(1.0, max(0.0, (x - track.x) / track.width))
        return round((wanted - row.fraction) * row.steps) if x > track.x - 2 * MARGIN else 0
    from_right = box.x + box.width - MARGIN - x
    return -1 if VALUE_WIDTH * 0.7 < from_right < VALUE_WIDTH + MARGIN else 1


def draw_row(canvas: Canvas, row: Row, box: Box, *, focused: bool, framed: bool) -> None:
    """Draw a row. The focused one is a filled bar with dark text, so it does not rely on colour alone."""
    if row.tabs:
        _draw_tabs(canvas, row, box, focused)
        return
    if focused:
        canvas.rect(*box, GOLD if row.enabled else MUTED, radius=8)
        canvas.rect(*box, CREAM, radius=8, outline=1.5, alpha=0.8)
    elif framed:
        canvas.rect(*box, WELL, radius=8, alpha=0.85)
    ink = INK if focused else CREAM if row.enabled else MUTED
    accent = INK if focused else GOLD if row.enabled else MUTED
    y, right = box.y + box.height / 2, box.x + box.width - MARGIN
    size = TEXT_SIZE if box.height >= 40 else 19
    if not row.value:
        middle = box.x + box.width / 2
        canvas.text(row.label, middle, y, size=size, colour=ink, align="center", max_width=box.width - MARGIN)
        return
    room = box.width - VALUE_WIDTH - 2.5 * MARGIN
    canvas.text(row.label, box.x + MARGIN, y, size=size, colour=ink, max_width=room)
    if row.fraction is not None:
        track = _track(box)
        canvas.rect(*track, INK, radius=3, alpha=0.35 if focused else 1.0)
        canvas.rect(track.x, track.y, track.width * row.fraction, track.height, accent, radius=3)
        canvas.circle(track.x + track.width * row.fraction, y, 9, ink)
        canvas.text(row.value, right, y, size=size, colour=accent, align="right")
    elif row.adjust:
        middle = right - VALUE_WIDTH / 2
        canvas.text(
            row.value, middle, y, size=size, colour=accent, align="center", max_width=VALUE_WIDTH - 44
        )
        chevron(canvas, right - VALUE_WIDTH + 4, y, -1, accent)
        chevron(canvas, right - 4, y, 1, accent)
    else:
        canvas.text(row.value, right, y, size=size, colour=accent, align="right", max_width=VALUE_WIDTH)


def _track(box: Box) -> Box:
    return Box(box.x + box.width - MARGIN - VALUE_WIDTH, box.y + box.height / 2 - 3, VALUE_WIDTH - 84, 6)


def chevron(canvas: Canvas, x: float, y: float, way: int, colour: str) -> None:
    """An arrowhead whose point is at x."""
    for rise in (-7, 7):
        canvas.line(x - way * 7, y + rise, x, y, colour, width=3)


def _draw_tabs(canvas: Canvas, row: Row, box: Box, focused: bool) -> None:
    width, y = box.width / len(row.tabs), box.y + box.height / 2
    canvas.rect(box.x, box.y + box.height - 1, box.width, 2, GOLD, alpha=0.4)
    for number, tab in enumerate(row.tabs):
        x, is_open = box.x + number * width, tab == row.value
        if is_open and focused:
            canvas.rect(x, box.y, width, box.height, GOLD, radius=8)
        elif is_open:
            canvas.rect(x, box.y + box.height - 3, width, 5, GOLD, radius=2)
        colour = MUTED if not is_open else INK if focused else GOLD
        canvas.text(tab, x + width / 2, y, size=25, colour=colour, align="center", max_width=width - MARGIN)
