"""Fits the names that users choose, for players and for mods, into the room that there is."""

from collections.abc import Iterable

from game.content.problems import printable
from game.render import Canvas
from game.render.canvas import MIN_SHRINK, MIN_TEXT_SIZE, Align

LINE_HEIGHT = 17


def draw_name(
    canvas: Canvas, name: str, x: float, y: float, size: float, colour: str, align: Align, room: float
) -> None:
    """A name that does not fit is set smaller, and if need be on two lines, centred on `y`."""
    fitting_size = size * room / max(1.0, canvas.measure(name, size))
    if fitting_size >= size * MIN_SHRINK:
        canvas.text(name, x, y, size, colour, align, max_width=room)
        return
    first, *rest = canvas.wrap(name, room, MIN_TEXT_SIZE)
    lines = [first, name.removeprefix(first).strip()] if rest else [first]
    for number, line in enumerate(lines):
        line_y = y + (number - (len(lines) - 1) / 2) * LINE_HEIGHT
        canvas.text(line, x, line_y, MIN_TEXT_SIZE, colour, align, max_width=room)


def short_list(names: Iterable[str], max_length: int) -> str:
    """Names on one line, which ends in an ellipsis if they do not all fit."""
    text = printable(", ".join(names))
    return text if len(text) <= max_length else f"{text[: max_length - 1]}…"
