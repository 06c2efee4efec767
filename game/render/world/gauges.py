"""A knight's ammunition, heat and block, drawn at its feet, where its player is already looking."""

import math

from components.scene import Actor, Gauge
from components.units import Vec
from game.render.draw_list import DrawList
from game.render.palette import CREAM, GOLD, INK, MUTED, SPENT, WHITE, SeatColours, paint, shine

WIDTH, HEIGHT, BORDER, BELOW, STEP = 1.1, 0.14, 0.04, 0.78, 0.24
"""In tiles."""
MAX_PIPS = 12
NEARLY_OVERHEATED = 0.75
BLOCK_RADIUS, BLOCK_ARC = 1.25, 0.42
"""Tiles, and the fraction of a circle."""


def draw_gauges(draw_list: DrawList, actor: Actor, at: Vec, colours: SeatColours) -> None:
    """A bar for each gauge, and the arc of a block that is up."""
    draw_bars(draw_list, actor, at, colours)
    if "blocking" in actor.marks:
        turn = math.atan2(actor.aim[1], actor.aim[0]) + math.pi / 2 - BLOCK_ARC * math.pi
        layers = (0.07, 0.3, paint(INK, 0.7)), (0.03, 0.22, paint(colours.body)), (-0.03, 0.09, shine(WHITE))
        for grown, width, tint in layers:
            radius = BLOCK_RADIUS + grown
            draw_list.air.box(
                *at, (radius, radius), tint, corner=radius, outline=width, angle=turn, fraction=BLOCK_ARC
            )


def draw_bars(draw_list: DrawList, actor: Actor, at: Vec, colours: SeatColours) -> None:
    """A bar for each gauge, below a point."""
    for row, gauge in enumerate(actor.gauges):
        _bar(draw_list, gauge, (at[0] - WIDTH / 2, at[1] + BELOW + row * STEP), colours)


def _bar(draw_list: DrawList, gauge: Gauge, corner: Vec, colours: SeatColours) -> None:
    def fill(left: float, width: float, colour: str, border: float = 0.0) -> None:
        x, y, size = corner[0] + left - border, corner[1] - border, (width + 2 * border, HEIGHT + 2 * border)
        draw_list.air.add(draw_list.atlas.solid, x, y, 1, paint(colour), 0, size)

    fill(0, WIDTH, INK, BORDER)
    fill(0, WIDTH, SPENT)
    fill(0, WIDTH * max(0.0, min(1.0, gauge.level)), _colour(gauge, colours))
    for pip in range(1, gauge.pips if gauge.pips <= MAX_PIPS else 0):
        fill(WIDTH * pip / gauge.pips - BORDER * 0.7, BORDER * 1.4, INK)


def _colour(gauge: Gauge, colours: SeatColours) -> str:
    if gauge.stalled:
        return MUTED
    if gauge.kind == "heat":
        return WHITE if gauge.level >= NEARLY_OVERHEATED else GOLD
    return CREAM if gauge.kind == "ammunition" else colours.body
