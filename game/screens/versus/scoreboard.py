"""A table of one team's kills, deaths, assists and cards played."""

from components.scene import Scene, SeatView
from components.units import COLOURS, TEAM_NAMES
from game.content.words import colour_name, say, team_name
from game.render import Canvas
from game.render.layout import Box
from game.render.palette import CREAM, GOLD, MUTED, SEATS, TEAMS

COLUMNS = ("kills", "deaths", "assists", "cards_played")
"""The fields of `SeatView` that are shown, which are also keys under `[versus]` in the words."""
ROWS = 3


def draw_scoreboard(
    canvas: Canvas, scene: Scene, team: int, box: Box, seconds: float, names: dict[int, str]
) -> None:
    """Fill a box with a team's score and its seats' figures, the most kills first."""
    assert scene.hud.versus
    colours, line = TEAMS[team], box.height / (ROWS + 1.6)
    size, column = min(26, round(box.width / 21)), box.width * 0.145
    first_column = box.x + box.width - 10 - column * (len(COLUMNS) - 0.5)
    canvas.panel(*box, accent=colours.body)
    canvas.rect(box.x + 6, box.y + 6, box.width - 12, line - 6, colours.deep, alpha=0.8)
    y = box.y + line / 2 + 3
    canvas.sprite(f"team_{TEAM_NAMES[team]}", box.x + 12 + line * 0.45, y, line * 0.72)
    canvas.text(team_name(team), box.x + 16 + line * 0.9, y, size * 1.4, colours.hot, max_width=box.width / 2)
    score = str(scene.hud.versus.team_scores[team])
    canvas.text(score, box.x + box.width - 24, y - 2, size * 2, colours.hot, "right")
    for index, name in enumerate(COLUMNS):
        x, y = first_column + index * column, box.y + line * 1.28
        canvas.text(say(f"versus.{name}"), x, y, size * 0.72, MUTED, "center", False, max_width=column - 2)

    most_kills = max(seat.kills for seat in scene.seats)
    seats = sorted((seat for seat in scene.seats if seat.team == team), key=lambda seat: -seat.kills)
    for row, seat in enumerate(seats):
        y = box.y + line * (row + 2)
        canvas.rect(box.x + 14, y - line / 2, box.width - 28, 1, colours.body, alpha=0.18)
        is_best = 0 < seat.kills == most_kills
        _draw_name(
            canvas,
            seat,
            Box(box.x + 14, y, first_column - column / 2 - box.x - 14, line),
            size,
            seconds,
            names,
        )
        for index, name in enumerate(COLUMNS):
            x, starred = first_column + index * column, is_best and name == "kills"
            if starred:
                canvas.circle(x, y + 1, size * 0.95, GOLD, 2)
            canvas.text(str(getattr(seat, name)), x, y, size, GOLD if starred else CREAM, "center")


def _draw_name(
    canvas: Canvas, seat: SeatView, box: Box, size: int, seconds: float, names: dict[int, str]
) -> None:
    """A portrait and a name, centred vertically on `box.y`."""
    side, name = box.height * 0.85, COLOURS[seat.colour]
    canvas.sprite(canvas.atlas.portrait(seat.sprite, name), box.x + side / 2, box.y - 2, side, time=seconds)
    canvas.sprite(f"emblem_{name}", box.x + side * 0.85, box.y + side * 0.28, side * 0.3)
    if seat.bot:
        canvas.sprite("device_bot", box.x + side * 0.15, box.y + side * 0.28, side * 0.36)
    text = names.get(seat.seat, colour_name(seat.colour))
    canvas.text(text, box.x + side + 8, box.y, size, SEATS[seat.colour].body, max_width=box.width - side - 8)
