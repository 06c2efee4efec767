"""The pause menu's panel that explains a player's relics or cards, a page at a time."""

import math

from components.hud import ItemView
from game.content.words import say
from game.render import Canvas
from game.render.layout import Box
from game.render.palette import GOLD, MUTED

ITEMS_PER_PAGE, MAX_IN_A_ROW = 4, 3
"""A page that does not fit in one row has two columns."""
MARGIN, ROW_HEIGHT, PAGE_NOTE_HEIGHT = 14, 66, 14
ICON_SIZE, TEXT_SIZE, LINE_HEIGHT, MAX_LINES = 48, 16, 18, 2


def draw_item_panel(canvas: Canvas, items: tuple[ItemView, ...], page: int, room: Box) -> float:
    """Draw it at the bottom of `room`, and return its height."""
    is_paged = len(items) > ITEMS_PER_PAGE
    columns = len(items) if _fit_in_a_row(canvas, items, room.width) else 2
    height = 2 * MARGIN + ROW_HEIGHT * math.ceil(min(len(items), ITEMS_PER_PAGE) / columns)
    height += PAGE_NOTE_HEIGHT * is_paged
    top, width = room.y + room.height - height, (room.width - 2 * MARGIN) / columns
    canvas.panel(room.x, top, room.width, height)
    first = page % math.ceil(len(items) / ITEMS_PER_PAGE) * ITEMS_PER_PAGE
    shown = items[first : first + ITEMS_PER_PAGE]
    for number, item in enumerate(shown):
        row, column = divmod(number, columns)
        cell = Box(room.x + MARGIN + column * width, top + MARGIN + row * ROW_HEIGHT, width, ROW_HEIGHT)
        _draw_item(canvas, item, cell)
    if is_paged:
        words = say("pause.relics", first=first + 1, last=first + len(shown), count=len(items))
        canvas.text(words, room.x + room.width - 16, top + height - 18, TEXT_SIZE, MUTED, "right", bold=False)
    return height


def _fit_in_a_row(canvas: Canvas, items: tuple[ItemView, ...], room: float) -> bool:
    width = (room - 2 * MARGIN) / len(items)
    return len(items) <= MAX_IN_A_ROW and all(len(_lines(canvas, it, width)) <= MAX_LINES for it in items)


def _lines(canvas: Canvas, item: ItemView, cell_width: float) -> list[str]:
    return canvas.wrap(item.text, cell_width - ICON_SIZE - 16, TEXT_SIZE, False)


def _draw_item(canvas: Canvas, item: ItemView, cell: Box) -> None:
    lines, x = _lines(canvas, item, cell.width)[:MAX_LINES], cell.x + ICON_SIZE + 10
    y = cell.centre[1] - (LINE_HEIGHT * len(lines) + 3) / 2
    canvas.sprite(item.icon, cell.x + 2 + ICON_SIZE / 2, cell.centre[1], ICON_SIZE)
    canvas.text(item.title, x, y, 19, GOLD, max_width=cell.width - ICON_SIZE - 16)
    for number, line in enumerate(lines, 1):
        canvas.text(line, x, y + 3 + LINE_HEIGHT * number, TEXT_SIZE, bold=False)
