"""Terrain that changes: barriers, doors, bridges and tides, and the wires that work them."""

import math
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray

from components.level import Rect, Tile, centre
from components.scene import Scene
from components.units import Vec
from game.render.palette import GOLD, INK, paint, shine
from game.render.sight import Sight
from game.render.stage import Stage
from game.render.world.tides import Tides

RISING, FALLING = 0.25, 0.07
"""The share of the way that a fixture moves in a tick. What blocks or kills must show at once."""


def tile_at(tiles: NDArray[np.uint8], x: int, y: int) -> int:
    """A tile, which is wall off the map."""
    return int(tiles[y, x]) if 0 <= y < tiles.shape[0] and 0 <= x < tiles.shape[1] else Tile.WALL


def runs_down(area: Rect, tiles: NDArray[np.uint8], between: Tile) -> bool:
    """Whether a fixture runs north to south, going by what lies at its ends and then by its shape."""
    x, y = area.x + area.width // 2, area.y + area.height // 2
    down = tile_at(tiles, x, area.y - 1) == between == tile_at(tiles, x, area.y + area.height)
    across = tile_at(tiles, area.x - 1, y) == between == tile_at(tiles, area.x + area.width, y)
    return down if down != across else area.height > area.width


def elbow(switch: Vec, fixture: Vec, tiles: NDArray[np.uint8]) -> Vec:
    """Where a wire turns, so that it crosses the fewest walls."""

    def walls_crossed(corner: Vec) -> int:
        (left, right), (top, bottom) = (
            sorted((int(a), int(b))) for a, b in zip(switch, fixture, strict=True)
        )
        legs = tiles[int(corner[1]), left : right + 1], tiles[top : bottom + 1, int(corner[0])]
        return sum(int((leg == Tile.WALL).sum()) for leg in legs)

    return min((fixture[0], switch[1]), (switch[0], fixture[1]), key=walls_crossed)


class Fixtures:
    """Eases each fixture between its two states."""

    def __init__(self, scene: Scene) -> None:
        self._tiles = scene.terrain.tiles
        self._amounts = [float(fixture.active) for fixture in scene.fixtures]
        self._tides = Tides(self._tiles)
        self._elbow = cache(partial(elbow, tiles=self._tiles))

    def observe(self, scene: Scene) -> None:
        """Take one tick's step."""
        self._amounts = [
            min(1.0, amount + RISING) if fixture.active else max(0.0, amount - FALLING)
            for fixture, amount in zip(scene.fixtures, self._amounts, strict=True)
        ]

    def stage(self, stage: Stage, scene: Scene, sight: Sight) -> None:
        """Every fixture in view."""
        eased = list(zip(scene.fixtures, self._amounts, strict=True))
        self._tides.stage(stage, [(fixture, amount) for fixture, amount in eased if fixture.kind == "tide"])
        for fixture, amount in eased:
            area = fixture.area
            x, y = centre(area)
            for switch_x, switch_y, on in fixture.wires:
                if (stage.shows(x, y, 20) or stage.shows(switch_x, switch_y)) and not sight.hides(
                    switch_x, switch_y
                ):
                    switch = switch_x, switch_y
                    wire(stage, switch, self._elbow(switch, (x, y)), (x, y), on)
            if not stage.shows(x, y, 3 + max(area.width, area.height) / 2):
                continue
            if fixture.kind == "tide" or sight.hides(x, y):
                continue
            if fixture.kind == "barrier":
                barrier(stage, area, amount, runs_down(area, self._tiles, Tile.WALL))
            elif fixture.kind == "door":
                door(stage, area, amount)
            else:
                bridge(stage, area, amount, runs_down(area, self._tiles, Tile.FLOOR))


def barrier(stage: Stage, area: Rect, amount: float, down: bool) -> None:
    """A curtain between two pylons, for each tile of its thickness."""
    for lane in range(area.width if down else area.height):
        x, y = area.x + lane + 0.5, area.y + lane + 0.5
        if down:
            ends = (x, area.y - 0.1), (x, area.y + area.height + 0.1)
        else:
            ends = (area.x - 0.15, y), (area.x + area.width + 0.15, y)
        if amount:
            stage.barriers.fromlist([*ends[0], *ends[1], amount])
        for x, y in ends:
            tint = stage.dimmed("#ffffff" if amount else "#a09aa8")
            stage.stand(y - 0.5, stage.atlas.still("pylon"), x, y - 0.3, 0.9, tint)
            if amount:
                stage.glow(x, y - 0.8, 2, GOLD, 0.6 * amount)
    stage.light(*centre(area), 2.5 + max(area.width, area.height) / 3, GOLD, 1.2 * amount)


def door(stage: Stage, area: Rect, amount: float) -> None:
    """Bars that sink into a sill."""
    frame = stage.atlas.still("door")
    for row, column in np.ndindex(area.height, area.width):
        x, y = area.x + column + 0.5, area.y + row + 0.5
        stage.floor.add(frame, x, y, 0.9, paint("#504858", 0.35))
        if amount:
            stage.stand(y, frame, x, y + 0.55 * (1 - amount), 1, stage.dimmed(), 0, (1, amount))


def bridge(stage: Stage, area: Rect, amount: float, down: bool) -> None:
    """Planks, which lie small and dim on the bed until they rise, between posts that show where."""
    frame, angle = stage.atlas.still("bridge"), math.pi / 2 if down else 0
    tint = stage.dimmed(alpha=amount, depth=2) if amount else paint("#204858", 0.3)
    for row, column in np.ndindex(area.height, area.width):
        stage.floor.add(frame, area.x + column + 0.5, area.y + row + 0.5, 0.7 + 0.3 * amount, tint, angle)
    post, stone = stage.atlas.still("pylon"), stage.dimmed("#ffffff" if amount else "#a09aa8")
    for x in area.x, area.x + area.width:
        for y in area.y, area.y + area.height:
            stage.stand(y, post, x, y - 0.25, 0.65, stone)


def wire(stage: Stage, switch: Vec, corner: Vec, fixture: Vec, on: bool) -> None:
    """An inlay from a switch to what it works: dotted while off, and a bright line while on."""
    solid = stage.atlas.solid
    for (x, y), (end_x, end_y) in (switch, corner), (corner, fixture):
        left, top, width, height = min(x, end_x), min(y, end_y), abs(end_x - x), abs(end_y - y)
        stage.floor.add(solid, left - 0.07, top - 0.07, 1, paint(INK, 0.4), 0, (width + 0.14, height + 0.14))
        if on:
            stage.floor.add(
                solid, left - 0.035, top - 0.035, 1, paint(GOLD), 0, (width + 0.07, height + 0.07)
            )
        length = width + height
        spacing, frame = (1.5, stage.atlas.still("spark")) if on else (0.5, stage.atlas.still("blob"))
        for step in range(int(length / spacing)):
            share = (step + (stage.seconds * 2 % 1 if on else 0.5)) * spacing / length
            at = x + (end_x - x) * share, y + (end_y - y) * share
            stage.floor.add(frame, *at, 0.45 if on else 0.16, shine("#ffffff") if on else paint("#c8b48c"))
