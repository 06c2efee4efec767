"""Draws control hints: a key cap with what it does, in a line, a bar along the bottom or a panel."""

from typing import NamedTuple

from game.content.keycaps import keycap
from game.devices.device import MenuAction
from game.render import Canvas
from game.render.layout import Box
from game.render.palette import INK
from game.screens.ui.chrome import CENTRE, WIDTH

BAR_HEIGHT = 44
HINT_SIZE = 18
HINT_GAP = 30


class Hint(NamedTuple):
    """A control and what it does."""

    control: str
    text: str
    click: MenuAction = ""
    """The menu action that a click on it performs."""


def cap_width(canvas: Canvas, label: str) -> float:
    """The width of the cap that `key_cap` draws."""
    return canvas.measure(keycap(label), HINT_SIZE)


def key_cap(canvas: Canvas, label: str, x: float, y: float) -> float:
    """A control as a key or a button, from x and centred on y. Returns its width."""
    return canvas.text(keycap(label), x, y, HINT_SIZE)


def hints_width(canvas: Canvas, hints: list[Hint], gap: float = HINT_GAP) -> float:
    """The width of these hints in one line."""
    texts = sum(cap_width(canvas, it.control) + 7 + canvas.measure(it.text, HINT_SIZE, False) for it in hints)
    return texts + gap * (len(hints) - 1)


def hint_line(
    canvas: Canvas, hints: list[Hint], y: float, middle: float = CENTRE, room: float = WIDTH
) -> list[Box]:
    """Hints side by side, closer together if room is short. Returns where each is."""
    gap = min(HINT_GAP, max(6, (room - hints_width(canvas, hints, 0)) / len(hints)))
    x, boxes = middle - hints_width(canvas, hints, gap) / 2, []
    for hint in hints:
        after = x + key_cap(canvas, hint.control, x, y) + 7
        canvas.text(hint.text, after, y, size=HINT_SIZE, bold=False)
        boxes.append(Box(x, y - BAR_HEIGHT / 2, hints_width(canvas, [hint]), BAR_HEIGHT))
        x += boxes[-1].width + gap
    return boxes


def _wrapped(canvas: Canvas, hints: list[Hint], room: float) -> list[list[Hint]]:
    """Hints broken into lines that fit."""
    lines: list[list[Hint]] = []
    for hint in hints:
        if not lines or hints_width(canvas, [*lines[-1], hint]) > room:
            lines.append([])
        lines[-1].append(hint)
    return lines


def hint_bar(canvas: Canvas, hints: list[Hint]) -> list[tuple[Box, MenuAction]]:
    """Draw hints along the bottom, on as many lines as they need, and return those that can be clicked."""
    lines, boxes = _wrapped(canvas, hints, WIDTH - HINT_GAP), []
    for number, line in enumerate(lines):
        top = canvas.bottom - BAR_HEIGHT * (len(lines) - number)
        canvas.rect(canvas.left, top, canvas.right - canvas.left, BAR_HEIGHT, INK, alpha=0.85)
        boxes += hint_line(canvas, line, top + BAR_HEIGHT / 2)
    return [(box, hint.click) for box, hint in zip(boxes, hints, strict=True) if hint.click]


def hint_panel(canvas: Canvas, hints: list[Hint], room: float) -> None:
    """Draw hints on a panel, as near to the middle of the bottom edge as the HUD allows."""
    lines = _wrapped(canvas, hints, room - 28)
    width, height = max(hints_width(canvas, line) for line in lines) + 28, 8 + 32 * len(lines)
    if box := canvas.layout.place(Box(CENTRE - width / 2, canvas.bottom - 12 - height, width, height)):
        canvas.rect(*box, INK, radius=10, alpha=0.8)
        for number, line in enumerate(lines):
            hint_line(canvas, line, box.y + 20 + 32 * number, box.centre[0])
