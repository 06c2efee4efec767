"""The columns of a hexagonal board that move: its waves, and its barriers, doors, bridges and tides."""

from typing import NamedTuple

import numpy as np

from components.level import Tile
from components.scene import Fixture, Scene
from game.render.draw_list import DrawList
from game.render.fog_of_war import FogOfWar
from game.render.palette import GOLD, paint
from game.render.terrain.basalt import COVER, SEA, Basalt


class Pose(NamedTuple):
    """How one column stands in a frame."""

    height: float
    """From -1 when sunk to 1 when raised, as `Column.height` is."""
    warning: float = 0.0
    sinks: bool = False
    is_gate: bool = False


def poses(basalt: Basalt, scene: Scene, now: float, amounts: list[float]) -> dict[int, Pose]:
    """Each column that may not be as it was baked, by cell. `amounts` is how active each fixture looks."""
    found: dict[int, Pose] = {}
    for fixture, amount in zip(scene.fixtures, amounts, strict=True):
        rows, columns = basalt.grid.cells(fixture.area)
        tiles, pose = basalt.cells[rows, columns], _pose_of(fixture, amount)
        is_moved = tiles != Tile.WALL
        if fixture.kind in ("bridge", "tide"):
            is_moved &= (tiles == Tile.WATER) == (fixture.kind == "bridge")
        found |= dict.fromkeys(np.extract(is_moved, rows * basalt.grid.columns + columns).tolist(), pose)
    for column in scene.columns:
        found[column.cell] = Pose(column.height(now), column.warning(now), not column.rises)
    return found


def _pose_of(fixture: Fixture, amount: float) -> Pose:
    if fixture.kind == "bridge":
        return Pose(amount - 1, is_gate=True)
    if fixture.kind == "tide":
        return Pose(-amount, fixture.warning, sinks=True)
    return Pose(amount, fixture.warning, is_gate=fixture.kind in ("barrier", "door"))


def draw_columns(draw_list: DrawList, basalt: Basalt, moved: dict[int, Pose], fog: FogOfWar) -> None:
    """Add the rows that `column.vert` reads, from north to south so that nearer columns hide further ones."""
    grid = basalt.grid

    def baked_height(cell: int) -> float:
        """The height at which a neighbour is already in the picture, since raised ones are drawn later."""
        return SEA if cell in moved and moved[cell].height < 0 else basalt.height_of(cell)

    for y, x, cell in sorted((*grid.centre(cell)[::-1], cell) for cell in moved):
        if not draw_list.shows(x, y) or fog.hides(x, y):
            continue
        height, warning, sinks, is_gate = moved[cell]
        top, is_baked = height * (COVER if height > 0 else -SEA), basalt.height_of(cell) == 0
        around = [baked_height(cell + step) for step in grid.steps(cell)]
        if height < 0 and is_baked:
            draw_list.column_holes.fromlist([x, y, top, 0, 0, *around])
        if warning:
            draw_list.column_warnings.fromlist([x, y, 0, warning, sinks, *around])
        if height > -1 and (height or not is_baked):
            draw_list.column_prisms.fromlist([x, y, top, 0, is_gate, *around])
        elif is_gate:
            draw_list.floor.disc(x, y, 0.46, paint(GOLD, 0.3), outline=0.07)
        if is_gate and height > 0:
            draw_list.light(x, y - top, 3, GOLD, height)
