"""A table of one team's kills, deaths, assists and cards played."""

from components.hud import SeatView
from components.scene import Scene
from components.units import COLOURS, TEAM_NAMES
from game.content.words import colour_name, say, team_name
from game.render import Canvas
from game.render.layout import Box
from game.render.palette import CREAM, GOLD, MUTED, SEATS, TEAMS
from game.screens.knight_cards import knight_name

COLUMNS = ("kills", "deaths", "assists", "cards_played")
"""The fields of `SeatView` that are shown, which are also keys under `[versus]` in the words."""
COLUMN_WIDTH, MARGIN, HEADER_HEIGHT, MAX_PORTRAIT_SIZE, TEXT_SIZE = 92, 6, 42, 56, 21


def draw_scoreboard(
    canvas: Canvas, scene: Scene, team: int, box: Box, seconds: float, names: dict[int, str]
) -> None:
    """Fill a box with a team's score and its seats' figures, the most kills first."""
    assert scene.hud.versus
    colours, inner = TEAMS[team], box.inset(MARGIN)
    figures_left = inner.x + inner.width - COLUMN_WIDTH * len(COLUMNS)
    columns = {name: figures_left + (index + 0.5) * COLUMN_WIDTH for index, name in enumerate(COLUMNS)}
    canvas.panel(*box, accent=colours.body)
    canvas.rect(inner.x, inner.y, inner.width, HEADER_HEIGHT, colours.deep, alpha=0.8)
    y = inner.y + HEADER_HEIGHT / 2
    canvas.sprite(f"team_{TEAM_NAMES[team]}", inner.x + 34, y, 34)
    used = canvas.text(team_name(team), inner.x + 68, y, 28, colours.hot, max_width=220)
    canvas.text(str(scene.hud.versus.team_scores[team]), inner.x + 88 + used, y - 1, 34, CREAM)
    for name, x in columns.items():
        canvas.text(say(f"versus.{name}"), x, y, 18, colours.hot, "center", False, max_width=COLUMN_WIDTH - 4)

    most_kills = max(seat.kills for seat in scene.seats)
    seats = sorted((seat for seat in scene.seats if seat.team == team), key=lambda seat: -seat.kills)
    height = (inner.height - HEADER_HEIGHT) / max(1, len(seats))
    for row, seat in enumerate(seats):
        line = Box(inner.x, inner.y + HEADER_HEIGHT + row * height, figures_left - inner.x, height)
        canvas.rect(inner.x, line.y, inner.width, 1, colours.body, alpha=0.18)
        _draw_player(canvas, seat, names.get(seat.seat, colour_name(seat.colour)), line, seconds)
        for name, x in columns.items():
            y, is_best = line.centre[1], name == "kills" and 0 < seat.kills == most_kills
            if is_best:
                canvas.circle(x, y + 1, 16, GOLD, 2)
            canvas.text(str(getattr(seat, name)), x, y, TEXT_SIZE, GOLD if is_best else CREAM, "center")


def _draw_player(canvas: Canvas, seat: SeatView, name: str, box: Box, seconds: float) -> None:
    """A portrait and a name, and the knight's name if there is room."""
    side, colour = min(MAX_PORTRAIT_SIZE, box.height), COLOURS[seat.colour]
    x, y = box.x + 34, box.centre[1]
    canvas.sprite(canvas.atlas.portrait(seat.sprite, colour), x, y - 2, side, time=seconds)
    canvas.sprite(f"emblem_{colour}", x + side * 0.4, y + side * 0.26, 15)
    if seat.bot:
        canvas.sprite("device_bot", x - side * 0.4, y + side * 0.26, 17)
    left, right, knight = box.x + 68, box.x + box.width, knight_name(seat.knight)
    left += canvas.text(name, left, y, TEXT_SIZE, SEATS[seat.colour].body, max_width=right - left) + 12
    if left + canvas.measure(knight, 18, False) <= right:
        canvas.text(knight, left, y, 18, MUTED, bold=False)
