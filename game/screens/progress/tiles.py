"""Draws one entry of a gallery: small as a tile, or large with its words."""

from dataclasses import dataclass
from typing import NamedTuple

from components import Look
from components.units import COLOURS
from game.render import Canvas
from game.render.layout import Box
from game.render.palette import CREAM, GOLD, INK, MUTED, WHITE
from game.screens.knight_cards import draw_figure
from game.screens.ui.chrome import WELL, progress_bar

LIT = "#4a3d6e"
SHADOWED = "#3a3358"
"""The background of a silhouette, which must be lighter than the silhouette itself."""
NAMED_TILE_WIDTH = 150
"""A tile at least this wide has room for its name."""
NAME_HEIGHT = 36
KNIGHT_HEIGHT = 68
"""Canvas units at a scale of 1."""
FADED = "#8079a0"


class Picture(NamedTuple):
    """A sprite, and what it is called."""

    sprite: str
    name: str = ""
    tint: str = WHITE
    hidden: bool = False
    """Whether only its silhouette shows."""
    is_knight: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class GalleryEntry:
    """One thing in a gallery."""

    key: str
    picture: Picture
    subtitle: str = ""
    text: str = ""
    ticked: bool = False
    faded: bool = False
    """Whether its tile is dim until it has the focus."""
    locked: bool = False
    progress: tuple[int, int] | None = None
    """A count and its goal."""
    related_title: str = ""
    related: tuple[Picture, ...] = ()
    """Other things, such as what a feat unlocks. The first three show."""


def draw_picture(
    canvas: Canvas, picture: Picture, x: float, y: float, size: float, seconds: float = 0
) -> None:
    """Draw a picture centred on a point. One that comes in seat colours is drawn in the first."""
    tint = INK if picture.hidden else picture.tint
    if picture.is_knight:
        # Knights' frames have unequal margins and a pivot near the feet, so they share one scale instead.
        look = Look(sprite=picture.sprite, tint=tint)
        draw_figure(canvas, look, 0, (x, y + size * 0.2), size / KNIGHT_HEIGHT, seconds)
    else:
        canvas.sprite(
            canvas.atlas.coloured_name(picture.sprite, COLOURS[0]), x, y, size, time=seconds, tint=tint
        )


def draw_tick(canvas: Canvas, x: float, y: float) -> None:
    """A gold disc with a tick."""
    canvas.circle(x, y, 15, INK)
    canvas.circle(x, y, 13, GOLD)
    canvas.line(x - 6, y, x - 2, y + 5, INK, width=3.5)
    canvas.line(x - 2, y + 5, x + 6, y - 5, INK, width=3.5)


def draw_tile(canvas: Canvas, entry: GalleryEntry, box: Box, seconds: float, *, focused: bool) -> None:
    """The focused tile has a thick frame, and its picture moves."""
    canvas.rect(*box, SHADOWED if entry.picture.hidden else LIT if entry.ticked else WELL, radius=10)
    is_named, middle = box.width >= NAMED_TILE_WIDTH, box.x + box.width / 2
    height = box.height - (NAME_HEIGHT if is_named else 12 * bool(entry.progress))
    size = min(box.width, height) * (0.98 if focused else 0.88)
    picture = entry.picture._replace(tint=FADED) if entry.faded and not focused else entry.picture
    draw_picture(canvas, picture, middle, box.y + height / 2 + 2, size, seconds * focused)
    if is_named:
        colour = GOLD if focused else MUTED if entry.picture.hidden else CREAM
        canvas.text(
            entry.picture.name, middle, box.y + height + 12, 21, colour, "center", max_width=box.width - 12
        )
    if entry.progress:
        bar = Box(box.x + 12, box.y + box.height - 15, box.width - 24, 7)
        progress_bar(canvas, bar, entry.progress[0] / entry.progress[1], INK)
    if focused or entry.ticked:
        canvas.rect(*box, CREAM if focused else GOLD, radius=10, outline=4 if focused else 1.5)
    if entry.ticked:
        draw_tick(canvas, box.x + box.width - 16, box.y + 16)
    elif entry.locked:
        canvas.sprite("padlock", box.x + box.width - 18, box.y + 19, 30)


def draw_details(canvas: Canvas, entry: GalleryEntry, box: Box, seconds: float) -> None:
    """A panel with the large picture and all of the words."""
    middle, room = box.x + box.width / 2, box.width - 48
    related = entry.related[:3]
    radius = 120 - 24 * len(related) - 8 * bool(related)
    canvas.panel(*box)
    canvas.circle(middle, box.y + 22 + radius, radius, SHADOWED if entry.picture.hidden else LIT)
    canvas.circle(middle, box.y + 22 + radius, radius, GOLD, outline=2, alpha=0.6)
    draw_picture(canvas, entry.picture, middle, box.y + 22 + radius, radius * 1.65, seconds)
    y = box.y + 2 * radius + 56
    canvas.text(entry.picture.name, middle, y, 32, GOLD, "center", max_width=room)
    y += 38
    if entry.subtitle:
        canvas.text(entry.subtitle, middle, y, 20, MUTED, "center", bold=False, max_width=room)
        y += 34
    bottom = box.y + box.height - 18
    top_of_related = bottom - 42 * len(related) - 26 * bool(related)
    lines = canvas.wrap(entry.text, room, 25, False)
    fit = max(1, int((top_of_related - y + 14 - 36 * bool(entry.progress)) // 31))
    for line in [*lines[: fit - 1], " ".join(lines[fit - 1 :])][: len(lines)]:
        canvas.text(line, middle, y, 25, CREAM, "center", bold=False, max_width=room)
        y += 31
    if entry.progress:
        count, goal = entry.progress
        width = canvas.text(f"{count:,} / {goal:,}", box.x + 24 + room, y + 4, 20, GOLD, "right")
        progress_bar(canvas, Box(box.x + 24, y - 2, room - width - 14, 12), count / goal, INK)
    if related:
        width = canvas.text(
            entry.related_title, box.x + 24, top_of_related + 10, 20, GOLD, max_width=room - 20
        )
        canvas.line(
            box.x + 34 + width, top_of_related + 12, box.x + 24 + room, top_of_related + 12, GOLD, 1, 0.4
        )
    for number, picture in enumerate(related):
        y = top_of_related + 47 + 42 * number
        canvas.circle(box.x + 46, y, 20, SHADOWED)
        draw_picture(canvas, picture, box.x + 46, y, 42)
        canvas.text(picture.name, box.x + 78, y, 22, max_width=room - 54)
