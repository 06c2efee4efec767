"""The marks that are baked into the ground to show a slope, and which way it runs."""

import numpy as np
from numpy.typing import NDArray

from components.level import Rect, Tile
from game.render.palette import CREAM, INK, paint
from game.render.quads import Quads
from game.render.terrain.basalt import Basalt
from game.render.terrain.distance_fields import CHUNK
from systems.dash.traversal import DOWNHILL


def square_slopes(tiles: NDArray[np.uint8], left: int, top: int) -> Quads:
    """Quads for the slopes near a chunk: a ribbed ramp with kerbs, and an arrow that points downhill."""
    quads = Quads()
    first_x, first_y = max(0, left - 1), max(0, top - 1)
    near = tiles[first_y : max(0, top + CHUNK + 1), first_x : max(0, left + CHUNK + 1)]
    for row, column in np.argwhere(np.isin(near, list(DOWNHILL))).tolist():
        dx, dy = DOWNHILL[Tile(near[row, column])]
        x, y = first_x + column + 0.5, first_y + row + 0.5
        quads.box(x, y, (0.5, 0.5), paint("#8c8488", 0.8))
        for rib in range(4):
            along, half = (rib - 1.5) / 4, (0.125, 0.5) if dx else (0.5, 0.125)
            quads.box(x + dx * along, y + dy * along, half, paint(INK, 0.05 + rib * 0.12))
        for side in -1, 1:
            if tiles[int(y + dx * side), int(x + dy * side)] not in DOWNHILL:
                kerb = x + dy * side * 0.46, y + dx * side * 0.46
                quads.box(*kerb, (0.5, 0.06) if dx else (0.06, 0.5), paint(INK, 0.8))
                quads.box(*kerb, (0.5, 0.03) if dx else (0.03, 0.5), paint("#b3a692"))
        for spread in -0.24, 0.24:
            wing = x - dx * 0.12 + dy * spread, y - dy * 0.12 + dx * spread
            quads.stroke(wing, (x + dx * 0.14, y + dy * 0.14), 0.08, paint(CREAM, 0.55))
    return quads


def basalt_slopes(basalt: Basalt, left: int, top: int) -> Quads:
    """Arrows that point downhill, on the sloping columns near a chunk."""
    quads = Quads()
    rows, columns = basalt.grid.cells(Rect(left - 2, top - 2, CHUNK + 4, CHUNK + 4))
    for cell in (rows * basalt.grid.columns + columns).tolist():
        if downhill := DOWNHILL.get(basalt.cells.item(cell)):
            (dx, dy), (middle_x, middle_y) = downhill, basalt.grid.centre(cell)
            for along in -0.4, 0.1, 0.6:
                x, y = middle_x + dx * along, middle_y + dy * along
                for spread in -0.45, 0.45:
                    wing = x - dx * 0.35 + dy * spread, y - dy * 0.35 + dx * spread
                    quads.stroke(wing, (x, y), 0.09, paint(CREAM, 0.5))
    return quads
