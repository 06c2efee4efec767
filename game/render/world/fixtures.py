"""Terrain that changes: barriers, doors, bridges and tides, and the wires that lead to their switches."""

import math
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray

from components.level import Rect, Tile, centre
from components.scene import Scene
from components.units import Vec
from game.render.draw_list import DrawList
from game.render.fog_of_war import FogOfWar
from game.render.palette import GOLD, INK, paint, shine
from game.render.terrain.basalt import basalt_of
from game.render.tile_map import tile_map
from game.render.world.columns import draw_columns, poses
from game.render.world.tides import TideRenderer

RISING, FALLING = 0.25, 0.07
"""The fraction of its animation that a fixture plays in a tick.

Rising is fast, because whatever blocks or kills must show at once.
"""


def tile_at(tiles: NDArray[np.uint8], x: int, y: int) -> int:
    """The tile at a position. Anywhere off the map is wall."""
    return int(tiles[y, x]) if 0 <= y < tiles.shape[0] and 0 <= x < tiles.shape[1] else Tile.WALL


def runs_down(area: Rect, tiles: NDArray[np.uint8], between: Tile) -> bool:
    """Whether a fixture runs north to south, going by what lies at its ends and then by its shape."""
    x, y = area.x + area.width // 2, area.y + area.height // 2
    down = tile_at(tiles, x, area.y - 1) == between == tile_at(tiles, x, area.y + area.height)
    across = tile_at(tiles, area.x - 1, y) == between == tile_at(tiles, area.x + area.width, y)
    return down if down != across else area.height > area.width


def elbow(switch: Vec, fixture: Vec, tiles: NDArray[np.uint8]) -> Vec:
    """The corner of an L-shaped wire, chosen so that the wire crosses the fewest walls."""

    def walls_crossed(corner: Vec) -> int:
        (left, right), (top, bottom) = (
            sorted((int(a), int(b))) for a, b in zip(switch, fixture, strict=True)
        )
        segments = tiles[int(corner[1]), left : right + 1], tiles[top : bottom + 1, int(corner[0])]
        return sum(int((segment == Tile.WALL).sum()) for segment in segments)

    return min((fixture[0], switch[1]), (switch[0], fixture[1]), key=walls_crossed)


class FixtureRenderer:
    """Animates each fixture between its two states."""

    def __init__(self, scene: Scene) -> None:
        self._tiles = tile_map(scene.terrain)
        self._amounts = [float(fixture.active) for fixture in scene.fixtures]
        self._tides = TideRenderer(self._tiles)
        self._elbow = cache(partial(elbow, tiles=self._tiles))

    def observe(self, scene: Scene) -> None:
        """Take one tick's step."""
        self._amounts = [
            min(1.0, amount + RISING) if fixture.active else max(0.0, amount - FALLING)
            for fixture, amount in zip(scene.fixtures, self._amounts, strict=True)
        ]

    def draw(self, draw_list: DrawList, scene: Scene, fog: FogOfWar) -> None:
        """Every fixture in view."""
        eased = list(zip(scene.fixtures, self._amounts, strict=True))
        if basalt := basalt_of(scene.terrain):
            # Not blended between ticks, so that a column is never drawn lower or drier than it is.
            draw_columns(draw_list, basalt, poses(basalt, scene, scene.tick, self._amounts), fog)
        else:
            self._tides.draw(draw_list, [each for each in eased if each[0].kind == "tide"])
        for fixture, amount in eased:
            area = fixture.area
            x, y = centre(area)
            for switch_x, switch_y, on in fixture.wires:
                if (draw_list.shows(x, y, 20) or draw_list.shows(switch_x, switch_y)) and not fog.hides(
                    switch_x, switch_y
                ):
                    switch = switch_x, switch_y
                    wire(draw_list, switch, self._elbow(switch, (x, y)), (x, y), on)
            if not draw_list.shows(x, y, 3 + max(area.width, area.height) / 2):
                continue
            if basalt or fixture.kind == "tide" or fog.hides(x, y):
                continue
            if fixture.kind == "barrier":
                barrier(draw_list, area, amount, runs_down(area, self._tiles, Tile.WALL))
            elif fixture.kind == "cover":
                cover(draw_list, area, amount, fixture.warning)
            elif fixture.kind == "door":
                door(draw_list, area, amount)
            else:
                bridge(draw_list, area, amount, runs_down(area, self._tiles, Tile.FLOOR))


def barrier(draw_list: DrawList, area: Rect, amount: float, down: bool) -> None:
    """A curtain of light between two pylons. A thick barrier gets one for each tile of its thickness."""
    for lane in range(area.width if down else area.height):
        x, y = area.x + lane + 0.5, area.y + lane + 0.5
        if down:
            ends = (x, area.y - 0.1), (x, area.y + area.height + 0.1)
        else:
            ends = (area.x - 0.15, y), (area.x + area.width + 0.15, y)
        if amount:
            draw_list.barriers.fromlist([*ends[0], *ends[1], amount])
        for x, y in ends:
            tint = draw_list.dimmed("#ffffff" if amount else "#a09aa8")
            draw_list.stand(x, y, 0.4)
            draw_list.add_sorted(y - 0.5, draw_list.atlas.still("pylon"), x, y - 0.3, 0.9, tint)
            if amount:
                draw_list.glow(x, y - 0.8, 2, GOLD, 0.6 * amount)
    draw_list.leave()
    draw_list.light(*centre(area), 2.5 + max(area.width, area.height) / 3, GOLD, 1.2 * amount)


def door(draw_list: DrawList, area: Rect, amount: float) -> None:
    """Bars that sink into a sill."""
    frame = draw_list.atlas.still("door")
    for row, column in np.ndindex(area.height, area.width):
        x, y = area.x + column + 0.5, area.y + row + 0.5
        draw_list.floor.add(frame, x, y, 0.9, paint("#504858", 0.35))
        if amount:
            draw_list.add_gate(frame, x, y, amount, draw_list.dimmed())


def cover(draw_list: DrawList, area: Rect, amount: float, warning: float) -> None:
    """Carved blocks that rise out of sockets in the floor. The sockets flash first."""
    socket, block = draw_list.atlas.still("cover_socket"), draw_list.atlas.still("cover_block")
    flash = warning and 0.25 + 0.5 * warning * abs(math.sin(draw_list.seconds * 9))
    for row, column in np.ndindex(area.height, area.width):
        x, y = area.x + column + 0.5, area.y + row + 0.5
        draw_list.floor.add(
            socket, x, y, 1, draw_list.dimmed(alpha=0.55 + 0.45 * max(warning, amount), depth=4)
        )
        if flash:
            draw_list.warnings.box(x, y, (0.45, 0.45), paint(GOLD, flash), corner=0.08)
        if amount:
            draw_list.shadow(x + 0.15, y + 0.45, 1.2 * amount)
            tint = draw_list.dimmed(depth=2)
            draw_list.add_block(block, x, y, amount, tint)
    draw_list.light(*centre(area), 2.5, GOLD, 0.7 * max(warning, amount))


def bridge(draw_list: DrawList, area: Rect, amount: float, down: bool) -> None:
    """Planks between four posts. While the bridge is sunk, the planks are small and dim."""
    frame, angle = draw_list.atlas.still("bridge"), math.pi / 2 if down else 0
    tint = draw_list.dimmed(alpha=amount, depth=2) if amount else paint("#204858", 0.3)
    for row, column in np.ndindex(area.height, area.width):
        draw_list.floor.add(frame, area.x + column + 0.5, area.y + row + 0.5, 0.7 + 0.3 * amount, tint, angle)
    post, stone = draw_list.atlas.still("pylon"), draw_list.dimmed("#ffffff" if amount else "#a09aa8")
    for x in area.x, area.x + area.width:
        for y in area.y, area.y + area.height:
            draw_list.add_sorted(y, post, x, y - 0.25, 0.65, stone)


def wire(draw_list: DrawList, switch: Vec, corner: Vec, fixture: Vec, on: bool) -> None:
    """A line in the floor from a switch to its fixture. It is dotted while off, and bright while on."""
    solid = draw_list.atlas.solid
    for (x, y), (end_x, end_y) in (switch, corner), (corner, fixture):
        left, top, width, height = min(x, end_x), min(y, end_y), abs(end_x - x), abs(end_y - y)
        draw_list.floor.add(
            solid, left - 0.07, top - 0.07, 1, paint(INK, 0.4), 0, (width + 0.14, height + 0.14)
        )
        if on:
            draw_list.floor.add(
                solid, left - 0.035, top - 0.035, 1, paint(GOLD), 0, (width + 0.07, height + 0.07)
            )
        length = width + height
        spacing, frame = (1.5, draw_list.atlas.still("spark")) if on else (0.5, draw_list.atlas.still("blob"))
        for step in range(int(length / spacing)):
            fraction = (step + (draw_list.seconds * 2 % 1 if on else 0.5)) * spacing / length
            at = x + (end_x - x) * fraction, y + (end_y - y) * fraction
            draw_list.floor.add(
                frame, *at, 0.45 if on else 0.16, shine("#ffffff") if on else paint("#c8b48c")
            )
