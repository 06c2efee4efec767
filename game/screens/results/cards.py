"""One player's card on the results screen: their knight, grade, award, build and foes."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from components import Look
from components.hud import ItemView
from components.run import Summary
from components.scene import Scene
from components.units import COLOURS
from game.content.words import colour_name, name_of, say, translated
from game.play.grades import PlayerAward, awards, deaths_of, foes_of, grades, kills_of
from game.render import Canvas
from game.render.layout import Box
from game.render.palette import CREAM, GOLD, INK, MUTED, SEATS
from game.screens.knight_cards import draw_figure, look_of
from game.screens.ui.chrome import WELL
from game.screens.ui.names import draw_name
from systems.bodies.archetypes import component_of
from systems.content import Content

GRADE_COLOURS = {"S": "#ffe98a", "A": GOLD, "B": "#8fd3ff", "C": "#d8a070", "D": MUTED}
PROFILE_WIDTH, PROFILE_HEIGHT = 204, 290
"""The knight, score and award. The rest of a card is beside them if it is wide, or else under them."""
MIN_SIDE_WIDTH = 170
MIN_NAMED_CELL = 190, 36
MAX_TILES, MIN_TILE_WIDTH, MAX_TILE_PICTURE = 3, 190, 160
SECTION_HEADING = 30


class ListedItem(NamedTuple):
    """A relic or a kind of foe."""

    sprite: str
    name: str
    amount: str = ""


class PlayerResult(NamedTuple):
    """All that a card shows."""

    seat: int
    name: str
    colour: int
    look: Look
    score: int
    kills: int
    deaths: int
    grade: str
    award: PlayerAward
    build: list[ListedItem]
    foes: list[ListedItem]


def player_results(
    summary: Summary, scene: Scene, content: Content, names: Mapping[int, str]
) -> list[PlayerResult]:
    """A result for each seat in use. One that scored and was then left has one too, so the scores add up."""
    views = {view.seat: view for view in scene.seats}
    seats = [seat for seat, score in enumerate(summary.scores) if score or seat in views]
    letters, given, results = grades(summary, seats), awards(summary, seats), []
    for seat in seats:
        name, colour, knight = say("results.seat", number=seat + 1), seat, ""
        relics: Sequence[ItemView] = ()
        if view := views.get(seat):
            name, colour, knight, relics = colour_name(view.colour), view.colour, view.knight, view.relics
            name = names.get(seat, say("results.bot", colour=name) if view.bot else name)
        foes = [
            ListedItem(sprite_of(content, foe), name_of("archetypes", foe), say("results.count", count=count))
            for foe, count in foes_of(summary, seat)
        ]
        results.append(
            PlayerResult(
                seat=seat,
                name=name,
                colour=colour,
                look=look_of(content, knight),
                score=summary.scores[seat],
                kills=kills_of(summary, seat),
                deaths=deaths_of(summary, seat),
                grade=letters[seat],
                award=given[seat],
                build=[ListedItem(relic.icon, translated("relic", relic).title) for relic in relics],
                foes=foes,
            )
        )
    return results


def sprite_of(content: Content, archetype: str) -> str:
    """An archetype's sprite, or crossed swords if it has none."""
    found = content.archetypes.get(archetype)
    look = component_of(found, Look) if found else None
    return look.sprite if look else "hud_kill"


def draw_profile(canvas: Canvas, result: PlayerResult, box: Box, headline: str, seconds: float) -> None:
    """The knight with its grade, then the name, a large figure and the award, from the top of a box."""
    shades, middle, room = SEATS[result.colour], box.centre[0], box.width - 20
    canvas.circle(middle, box.y + 70, 54, shades.deep, alpha=0.55)
    canvas.circle(middle, box.y + 70, 54, shades.body, 1.5, alpha=0.5)
    draw_figure(canvas, result.look, result.colour, (middle, box.y + 90), 1.65, seconds)
    canvas.sprite(f"emblem_{COLOURS[result.colour]}", middle - 50, box.y + 106, 28)
    _draw_grade(canvas, result.grade, middle + 57, box.y + 94)
    draw_name(canvas, result.name, middle, box.y + 144, 24, shades.hot, "center", room)
    canvas.text(headline, middle, box.y + 176, 30, CREAM, "center", max_width=room)
    ribbon = Box(box.x + 10, box.y + 201, room, 32)
    canvas.rect(*ribbon, GOLD, radius=5)
    canvas.text(say(f"awards.{result.award.name}"), *ribbon.centre, 21, INK, "center", max_width=room - 10)
    reason = say(f"awards.{result.award.name}_text", count=result.award.amount)
    canvas.text(reason, middle, box.y + 249, 17, CREAM, "center", bold=False, max_width=room)


def draw_player_card(canvas: Canvas, result: PlayerResult, box: Box, seconds: float) -> None:
    """A card for a run that was played together. The wider it is, the more it names."""
    canvas.panel(*box, accent=SEATS[result.colour].body)
    has_room = box.width >= PROFILE_WIDTH + MIN_SIDE_WIDTH
    is_wide = has_room and bool(result.build or result.foes)
    profile = box._replace(width=PROFILE_WIDTH) if is_wide else box
    if has_room and not is_wide:  # In narrow cards, every profile is at the top, level with its neighbours.
        profile = Box.around(*box.centre, min(box.width, 240), PROFILE_HEIGHT)
    elif is_wide and not result.build:
        profile = Box.around(*profile.centre, PROFILE_WIDTH, PROFILE_HEIGHT)
    draw_profile(canvas, result, profile, f"{result.score:,}", seconds)
    tally = say("results.player_line", kills=result.kills, deaths=result.deaths)
    canvas.text(
        tally, profile.centre[0], profile.y + 274, 17, MUTED, "center", False, max_width=profile.width - 16
    )
    below = Box(box.x + 12, box.y + PROFILE_HEIGHT, profile.width - 24, box.height - PROFILE_HEIGHT - 12)
    if not is_wide:
        _draw_grid(canvas, result.build or result.foes, below)
        return
    side = Box(box.x + PROFILE_WIDTH, box.y + 12, box.width - PROFILE_WIDTH - 14, box.height - 24)
    if result.build:
        _draw_section(canvas, say("results.build"), result.build, side)
        _draw_grid(canvas, result.foes, below)
    else:
        _draw_section(canvas, say("results.foes"), result.foes, side)


def _draw_grade(canvas: Canvas, grade: str, x: float, y: float) -> None:
    colour = GRADE_COLOURS[grade]
    if grade == "S":
        canvas.sprite("team_sun", x, y, 84)
    canvas.circle(x, y, 28, INK)
    canvas.circle(x, y, 26, colour, 3)
    canvas.circle(x, y, 21, colour, 1, alpha=0.4)
    canvas.text(grade, x, y, 34, colour, "center")


def _draw_section(canvas: Canvas, title: str, items: list[ListedItem], box: Box) -> None:
    canvas.text(title, box.centre[0], box.y + 14, 21, GOLD, "center", max_width=box.width)
    grid = Box(box.x, box.y + SECTION_HEADING, box.width, box.height - SECTION_HEADING)
    columns = min(int(grid.width // MIN_NAMED_CELL[0]), math.ceil(len(items) / 4))
    if len(items) <= min(MAX_TILES, grid.width // MIN_TILE_WIDTH):
        _draw_tiles(canvas, items, grid)
    elif columns and math.ceil(len(items) / columns) * MIN_NAMED_CELL[1] <= grid.height:
        _draw_named(canvas, items, grid, columns)
    else:
        _draw_grid(canvas, items, grid)


def _draw_tiles(canvas: Canvas, items: list[ListedItem], box: Box) -> None:
    """A few large pictures side by side, which fill a box that a list would leave half empty."""
    width = box.width / len(items)
    for index, item in enumerate(items):
        tile = Box(box.x + index * width, box.y, width, box.height).inset(3)
        (x, y), side = tile.centre, min(MAX_TILE_PICTURE, tile.width - 24)
        canvas.rect(*tile, WELL, radius=8, alpha=0.7)
        canvas.sprite(item.sprite, x, y - 40, side)
        canvas.text(item.name, x, y + side / 2 - 10, 28, CREAM, "center", max_width=tile.width - 16)
        canvas.text(item.amount, x, y + side / 2 + 32, 36, GOLD, "center", max_width=tile.width - 16)


def _draw_named(canvas: Canvas, items: list[ListedItem], box: Box, columns: int) -> None:
    """Pictures with their names, which share out the box."""
    width, height = box.width / columns, box.height / math.ceil(len(items) / columns)
    icon = min(height - 8, width * 0.24)
    for index, item in enumerate(items):
        cell = Box(box.x + index % columns * width, box.y + index // columns * height, width, height).inset(2)
        y, size, right = cell.centre[1], max(18, min(28, icon * 0.42)), cell.x + cell.width - 8
        canvas.rect(*cell, WELL, radius=8, alpha=0.7)
        canvas.sprite(item.sprite, cell.x + 6 + icon / 2, y, icon)
        right -= canvas.text(item.amount, right, y, size, GOLD, "right") + 4
        canvas.text(item.name, cell.x + icon + 12, y, size, CREAM, max_width=right - cell.x - icon - 12)


def _draw_grid(canvas: Canvas, items: list[ListedItem], box: Box) -> None:
    """Pictures alone, as large as fit. Relics shrink until all show, and foes keep room for their counts."""
    if not items:
        return
    side = max(
        min(60.0, box.width / columns, box.height / math.ceil(len(items) / columns))
        for columns in range(1, len(items) + 1)
    )
    side = max(side, 44.0) if items[0].amount else side
    columns = int(box.width / side + 1e-6)
    items = items[: columns * int(box.height / side + 1e-6)]
    left = box.x + (box.width - side * min(columns, len(items))) / 2
    for index, item in enumerate(items):
        x, y = left + (index % columns + 0.5) * side, box.y + (index // columns + 0.5) * side
        canvas.sprite(item.sprite, x, y, side * 0.94)
        right = x + side / 2
        canvas.text(item.amount, right, y + side / 2 - 9, 16, CREAM, "right", outline=True, max_width=side)
