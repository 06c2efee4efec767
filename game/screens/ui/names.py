"""Draws a player's name, which may be far longer than the name of a colour."""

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
