"""Draws the key, pad button or mouse behind a control's name. `Canvas.text` calls it for each cap."""

from itertools import pairwise

from game.content.keycaps import CapShape
from game.render.palette import CREAM, GOLD, INK, MUTED, SPENT
from game.render.shape_canvas import ShapeCanvas

CAP_HEIGHT = 1.3
"""As a multiple of the text's size."""
KEY_EDGE = "#a8946c"
GREEN, RED, BLUE, YELLOW = "#6fdc6a", "#ff7a52", "#6fb8ff", "#ffd94a"
XBOX_COLOURS = {"A": GREEN, "B": RED, "X": BLUE, "Y": YELLOW}
SYMBOLS: dict[CapShape, tuple[str, list[list[tuple[float, float]]]]] = {
    "cross": (BLUE, [[(-1, -1), (1, 1)], [(-1, 1), (1, -1)]]),
    "square": ("#c9a8ff", [[(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)]]),
    "triangle": (GREEN, [[(0, -1.3), (1.2, 0.8), (-1.2, 0.8), (0, -1.3)]]),
}
"""A PlayStation symbol's colour and strokes."""


def draw_cap(
    canvas: ShapeCanvas,
    shape: CapShape,
    label: str,
    at: tuple[float, float],
    width: float,
    size: float,
    alpha: float,
) -> str:
    """Draw a cap from `at`, which is the middle of its left edge. Returns the colour for its label."""
    (left, y), height = at, size * CAP_HEIGHT
    top, middle = y - height / 2, left + width / 2
    if shape == "key":
        canvas.rect(left, top, width, height, KEY_EDGE, size * 0.25, alpha=alpha)
        canvas.rect(left, top, width, height * 0.88, CREAM, size * 0.25, alpha=alpha)
        return INK
    if shape.startswith("mouse"):
        _draw_mouse(canvas, shape, middle, top, height, alpha)
        return CREAM
    colour, strokes = SYMBOLS.get(shape, (RED if shape == "circle" else CREAM, []))
    colour = XBOX_COLOURS.get(label, colour) if shape == "xbox" else colour
    canvas.rect(left, top, width, height, SPENT, height, alpha=alpha)
    canvas.rect(left, top, width, height, MUTED if colour == CREAM else colour, height, 1.6, alpha)
    reach = size * 0.25
    for stroke in strokes:
        for (x1, y1), (x2, y2) in pairwise((middle + dx * reach, y + dy * reach) for dx, dy in stroke):
            canvas.line(x1, y1, x2, y2, colour, size * 0.12, alpha)
    if shape == "circle":
        side = size * 0.72
        canvas.rect(middle - side / 2, y - side / 2, side, side, colour, side, size * 0.12, alpha)
    return colour


def _draw_mouse(
    canvas: ShapeCanvas, shape: CapShape, middle: float, top: float, height: float, alpha: float
) -> None:
    """A mouse from above, with one button lit."""
    half, buttons = height * 0.42, height * 0.5
    canvas.rect(middle - half, top, 2 * half, height, SPENT, half * 0.8, alpha=alpha)
    left, width = {"mouse_left": (-half, half), "mouse_right": (0, half)}.get(shape, (-half / 3, half / 1.5))
    canvas.rect(middle + left, top + 1, width, buttons - 1, GOLD, half * 0.3, alpha=alpha)
    canvas.rect(middle - half, top, 2 * half, height, CREAM, half * 0.8, 1.5, alpha)
    canvas.line(middle - half + 1, top + buttons, middle + half - 1, top + buttons, CREAM, 1.2, alpha)
    canvas.line(middle, top + 1, middle, top + buttons, CREAM, 1.2, alpha)
