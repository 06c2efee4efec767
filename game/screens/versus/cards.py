"""A seat's card in a versus lobby. These functions take plain values, so any lobby can use them."""

from typing import NamedTuple, Self

from components import Look
from components.units import COLOURS, TEAM_NAMES
from game.content.words import colour_name, team_name
from game.render import Canvas
from game.render.layout import Box
from game.render.palette import CREAM, INK, MUTED, SEATS, TEAMS
from game.screens.knight_cards import draw_figure, knight_name, look_of
from game.screens.ui.chrome import WIDTH
from game.screens.ui.hints import Hint, hint_line
from game.screens.ui.names import draw_name
from systems.content import Content

MARGIN, TOP, CARD_WIDTH, CARD_HEIGHT, CARD_STEP = 32, 128, 300, 156, 172


class ShownKnight(NamedTuple):
    """What a card says of the knight that its seat has chosen."""

    name: str
    look: Look

    @classmethod
    def of(cls, content: Content, knight: str) -> Self:
        return cls(knight_name(knight), look_of(content, knight))


def card_box(seat: int) -> Box:
    """Where a seat's card is. Sun's are down the left side, and Moon's down the right."""
    row, team = divmod(seat, len(TEAM_NAMES))
    return Box(
        WIDTH - MARGIN - CARD_WIDTH if team else MARGIN, TOP + row * CARD_STEP, CARD_WIDTH, CARD_HEIGHT
    )


def draw_team_heading(canvas: Canvas, team: int) -> None:
    """A team's badge and name, over its cards."""
    x, y = card_box(team).x + CARD_WIDTH / 2, TOP - 44
    width = canvas.text(
        team_name(team), x + 30, y, 38, TEAMS[team].hot, "center", outline=True, max_width=220
    )
    canvas.sprite(f"team_{TEAM_NAMES[team]}", x - width / 2 - 6, y, 56)


def draw_member(
    canvas: Canvas,
    seat: int,
    colour: int,
    knight: ShownKnight,
    icon: str,
    controller: str,
    hints: list[Hint],
    seconds: float,
    *,
    title: str = "",
    has_team: bool = True,
) -> None:
    """A filled seat: its knight on its team's ring, what plays it, and a line of that player's controls.

    It is called by its colour unless it has a `title`.
    """
    card, name, team = card_box(seat), COLOURS[colour], seat % len(TEAM_NAMES)
    shades = TEAMS[team] if has_team else SEATS[colour]
    canvas.panel(*card, accent=shades.body)
    canvas.rect(*card.inset(6), shades.deep, alpha=0.35)
    y = card.y + (0 if hints else 18)
    if has_team:
        canvas.sprite(f"team_ring_{TEAM_NAMES[team]}", card.x + 66, y + 63, scale=1.15, time=seconds)
    draw_figure(canvas, knight.look, colour, (card.x + 66, y + 70), 1.15, seconds + seat)
    draw_name(canvas, title or colour_name(colour), card.x + 128, y + 29, 26, SEATS[colour].body, "left", 160)
    canvas.sprite(f"emblem_{name}", card.x + 26, card.y + 26, 26)
    canvas.text(knight.name, card.x + 128, y + 61, 21, CREAM, max_width=156)
    canvas.sprite(icon, card.x + 146, y + 90, 30)
    canvas.text(controller, card.x + 172, y + 90, 17, MUTED, bold=False, max_width=116)
    if hints:
        hint_line(canvas, hints, card.y + 131, card.x + card.width / 2, card.width - 20)


def draw_vacancy(canvas: Canvas, seat: int, title: str, hints: list[Hint]) -> None:
    """An empty seat, and the controls that would take it."""
    card = card_box(seat)
    middle = card.x + card.width / 2
    canvas.rect(*card, INK, radius=12, alpha=0.6)
    canvas.rect(*card, MUTED, radius=12, outline=1.5, alpha=0.5)
    y = card.y + card.height / 2 - 16 * len(hints)
    canvas.text(title, middle, y, 22, CREAM if hints else MUTED, "center", max_width=card.width - 20)
    for line, hint in enumerate(hints, 1):
        hint_line(canvas, [hint], y + 32 * line, middle)
