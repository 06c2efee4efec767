"""Draws a relic as a card, for offers and shops."""

import math

from components.hud import ChoiceView, ItemView
from game.content.words import say, translated
from game.render.canvas import LINE_SPACING, Canvas
from game.render.palette import CREAM, GOLD, INK, MUTED
from game.render.quads import ViewRect

RARITY_COLOURS = {"common": "#c8bca8", "uncommon": "#5fe0d0", "rare": GOLD}
CURSE_COLOUR, PAIR_COLOUR = "#b7a4ff", "#9ee06a"
PADDING = 16
NOTE_SIZE = 17
WIDE_HEADER, MAX_FITTED_LINES = 68, 4
MAX_TAG_WIDTH = 270
TALL_TEXT_SIZES, WIDE_TEXT_SIZES = (24, 22, 20, 18, 16), (19, 17, 16)
"""A card's text is set in the largest of these that fits."""


def accent_of(choice: ChoiceView) -> str:
    """The colour that stands for its rarity, or for a curse."""
    return CURSE_COLOUR if choice.item.kind == "curse" else RARITY_COLOURS[choice.item.rarity]


def tall_card(canvas: Canvas, choice: ChoiceView, box: ViewRect, alpha: float = 1.0) -> None:
    """The icon above the words."""
    left, top, width, height = box
    item, middle, room = translated("relic", choice.item), left + width / 2, width - 2 * PADDING
    canvas.panel(*box, accent_of(choice), alpha)
    _icon(canvas, choice, middle, top + 78, 92, alpha)
    canvas.text(item.title, middle, top + 160, 28, CREAM, "center", max_width=room, alpha=alpha)
    canvas.text(
        _kind(choice), middle, top + 190, NOTE_SIZE, accent_of(choice), "center", max_width=room, alpha=alpha
    )
    size, lines = _fitted(canvas, item.text, room, height - 216 - 48, TALL_TEXT_SIZES)
    for index, line in enumerate(lines):
        canvas.text(
            line, middle, top + 228 + index * size * LINE_SPACING, size, CREAM, "center", False, alpha=alpha
        )
    if choice.completes:
        canvas.rect(left + 9, top + height - 43, width - 18, 34, INK, 6, alpha=0.8 * alpha)
        canvas.text(
            _pair(choice), middle, top + height - 26, 18, PAIR_COLOUR, "center", max_width=room, alpha=alpha
        )


def wide_card(
    canvas: Canvas, choice: ChoiceView, box: ViewRect, alpha: float = 1.0, footer: float = 0
) -> None:
    """The icon beside the name, and the text under both. `footer` is the height that it leaves empty."""
    left, top, width, height = box
    item, beside = translated("relic", choice.item), left + 70
    room = left + width - beside - 10
    canvas.panel(*box, accent_of(choice), alpha)
    _icon(canvas, choice, left + 36, top + 35, 42, alpha)
    canvas.text(item.title, beside, top + 24, 22, max_width=room, alpha=alpha)
    kind, pair = (f"{_kind(choice)} · ", _pair(choice)) if choice.completes else (_kind(choice), "")
    if pair and canvas.measure(kind + pair, 16) > room:
        kind = ""  # The border's colour still shows it.
    used = canvas.text(kind, beside, top + 48, 16, accent_of(choice), max_width=room, alpha=alpha)
    canvas.text(pair, beside + used, top + 48, 16, PAIR_COLOUR, max_width=room - used, alpha=alpha)
    size, lines = _fitted(canvas, item.text, width - 28, height - footer - WIDE_HEADER, WIDE_TEXT_SIZES)
    for index, line in enumerate(lines):
        canvas.text(line, left + 14, top + 76 + index * size * LINE_SPACING, size, bold=False, alpha=alpha)


def wide_card_height(canvas: Canvas, choice: ChoiceView, width: float) -> float:
    """The height at which a wide card just holds its text."""
    size = WIDE_TEXT_SIZES[1]
    lines = canvas.wrap(translated("relic", choice.item).text, width - 28, size, bold=False)
    return WIDE_HEADER + math.ceil(min(len(lines), MAX_FITTED_LINES) * size * LINE_SPACING)


def replaced_tag(canvas: Canvas, item: ItemView, x: float, y: float, size: int, alpha: float) -> None:
    """A label that names what taking a card would give up, centred on a point of the card's edge."""
    words = say("offers.replaces", relic=translated("relic", item).title)
    width, height = min(canvas.measure(words, size), MAX_TAG_WIDTH) + size + 24, size + 6
    left = x - width / 2
    canvas.rect(left, y - height / 2, width, height, INK, 6, alpha=alpha)
    canvas.rect(left, y - height / 2, width, height, GOLD, 6, 1, alpha=alpha)
    canvas.sprite(item.icon, left + 8 + size / 2, y, size, alpha=alpha)
    canvas.text(words, left + size + 14, y, size, GOLD, max_width=MAX_TAG_WIDTH, alpha=alpha)


def _icon(canvas: Canvas, choice: ChoiceView, x: float, y: float, size: float, alpha: float) -> None:
    canvas.circle(x, y, size * 0.62, INK, alpha=alpha)
    canvas.sprite("glow", x, y, size * 1.5, tint=accent_of(choice), alpha=0.35 * alpha)
    canvas.circle(x, y, size * 0.62, accent_of(choice) if alpha == 1 else MUTED, 2, alpha=0.7 * alpha)
    canvas.sprite(choice.item.icon, x, y, size, alpha=alpha)


def _kind(choice: ChoiceView) -> str:
    item = choice.item
    rarity = say(f"offers.{item.rarity}")
    return say(f"offers.{item.kind}", rarity=rarity) if item.kind in ("curse", "gun") else rarity


def _pair(choice: ChoiceView) -> str:
    assert choice.completes
    return say("offers.completes", pair=translated("relic", choice.completes).title)


def _fitted(
    canvas: Canvas, text: str, width: float, height: float, sizes: tuple[int, ...]
) -> tuple[int, list[str]]:
    for size in sizes:
        lines, room = canvas.wrap(text, width, size, bold=False), int(height / (size * LINE_SPACING))
        if len(lines) <= room:
            return size, lines
    return size, [*lines[: room - 1], lines[room - 1] + "…"] if room > 0 else []
