"""Gives a board's walls, pillars, arches and rubble their height, one chunk at a time."""

import math
import random
from collections.abc import Container
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from components.level import Tile
from components.units import Vec
from game.render.first_person.mesh import (
    CARVED,
    LOW_WALL,
    PAVING,
    PILASTER,
    TALL_WALL,
    Mesh,
    Patch,
    edges,
    oblong,
    outward,
)
from game.render.grid import Floats, Mask, grown, neighbour, spread
from game.render.terrain.cache import ChunkKey
from game.render.terrain.distance_fields import CHUNK

# Heights, in tiles.
TALL, LOW, PILLAR, PEDESTAL = 3.0, 1.0, 3.9, 0.8
ARCH_CLEARANCE, ARCH_TOP = 0.95, 1.4
ARCH_LEG = (0.15, 0.0, 0.33), (0.15, 0.33, 0.66), (0.22, 0.66, 0.82), (0.33, 0.82, ARCH_CLEARANCE)
"""The width, bottom and top of each stone of a leg. They step inward to carry the lintel."""
RUBBLE = {Tile.RUBBLE_LOW: 1, Tile.RUBBLE_HIGH: 2, Tile.RUBBLE_TALL: 3}
"""How many courses of stones each kind has."""
COURSE = 0.34
BAY = 4
"""Tiles between the pilasters of a tall wall. A hanging goes halfway between them."""

Hanging = tuple[Vec, Vec, bool]
"""The middle of a wall's bay, the way that it faces, and whether it gets a banner or else a relief."""


class Form(IntEnum):
    """What a wall is built as."""

    NONE = 0
    TALL = 1
    """It encloses a room."""
    LOW = 2
    """It stands free in a room, and the eye sees over it as the top-down view does."""
    PILLAR = 3


def islands(walls: Mask, side: int) -> Mask:
    """The top left cell of each square of wall of this size that touches no other wall."""
    found = walls.copy()
    for dy, dx in np.ndindex(side + 2, side + 2):
        inside = 1 <= dx <= side and 1 <= dy <= side
        found &= neighbour(walls, dx - 1, dy - 1) == inside
    return found


def wall_forms(walls: Mask) -> NDArray[np.uint8]:
    """The `Form` of each cell."""
    rim = np.pad(np.zeros_like(walls[1:-1, 1:-1]), 1, constant_values=True)
    tall = walls & (rim | ~grown(~walls))
    while not np.array_equal(tall, wider := spread(tall) & walls):
        tall = wider
    forms = np.where(tall, Form.TALL, walls * Form.LOW).astype(np.uint8)
    for side in 1, 2:
        for y, x in np.argwhere(islands(walls, side) & ~tall).tolist():
            forms[y : y + side, x : x + side] = Form.PILLAR
    return forms


class Architecture:
    """The solid parts of one board."""

    def __init__(self, tiles: NDArray[np.uint8], monuments: Container[Vec] = ()) -> None:
        """A pillar whose centre is in `monuments` is only a pedestal, since a sprite will stand on it."""
        self._monuments = monuments
        self._tiles, self._forms = tiles, wall_forms(tiles == Tile.WALL)
        self.open_ground = tiles != Tile.WALL
        self._exposed = grown(self.open_ground, 2)
        """The cells that are near enough to open ground to be seen."""
        self._footings = np.array([0, TALL, LOW, 0], np.float32)[self._forms] * self._exposed

    def footing(self, points: Floats) -> Floats:
        """The height of the wall on which something at each point would stand, or else 0."""
        columns, rows = points.astype(int).clip(0, np.array(self._tiles.shape[::-1]) - 1).T
        return np.asarray(self._footings[rows, columns])

    def build(self, key: ChunkKey) -> tuple[bytes, list[Hanging]]:
        """A chunk's triangles, and the places on its walls for hangings."""
        mesh, hangings = Mesh(), list[Hanging]()
        rows, columns = self._tiles.shape
        for y in range(max(0, key[1] * CHUNK), min(rows, (key[1] + 1) * CHUNK)):
            for x in range(max(0, key[0] * CHUNK), min(columns, (key[0] + 1) * CHUNK)):
                form, tile = int(self._forms[y, x]), int(self._tiles[y, x])
                if form == Form.PILLAR:
                    self._pillar(mesh, x, y)
                elif form and self._exposed[y, x]:
                    self._wall(mesh, hangings, x, y, tall=form == Form.TALL)
                elif tile in RUBBLE:
                    rubble(mesh, x, y, RUBBLE[Tile(tile)])
                elif tile == Tile.ARCH:
                    arch(mesh, (x + 0.5, y + 0.5))
        return mesh.vertices.tobytes(), hangings

    def _form_at(self, x: float, y: float) -> int:
        rows, columns = self._forms.shape
        return int(self._forms[int(y), int(x)]) if 0 <= x < columns and 0 <= y < rows else Form.TALL

    def _wall(self, mesh: Mesh, hangings: list[Hanging], x: int, y: int, *, tall: bool) -> None:
        outline = oblong((x + 0.5, y + 0.5), (0.5, 0.5))
        height, strip = (TALL, TALL_WALL) if tall else (LOW, LOW_WALL)
        span = PAVING.right - PAVING.left
        uvs = [(PAVING.left + x % span + cx - x, PAVING.top + y % span + cy - y) for cx, cy in outline]
        mesh.cap(outline, height, uvs)
        for start, end in edges(outline):
            normal = nx, ny = outward(start, end)
            if self._form_at(x + 0.5 + nx, y + 0.5 + ny):
                continue
            # How far along the wall each end is, from left to right as it is faced.
            left = end[0] * ny - end[1] * nx
            u = left % strip.right
            mesh.face(start, end, 0, height, Patch(u, strip.top, u + math.dist(start, end), strip.bottom))
            beside = x + 0.5 - ny, y + 0.5 + nx
            is_corner = not self._form_at(*beside)
            is_straight = not is_corner and not self._form_at(beside[0] + nx, beside[1] + ny)
            if not tall:
                continue
            if is_corner:
                pilaster(mesh, (end[0] - 0.24 * (nx - ny), end[1] - 0.24 * (ny + nx)))
            elif is_straight and left % BAY == 0:
                pilaster(mesh, (end[0] - 0.18 * nx, end[1] - 0.18 * ny))
            elif is_straight and left % BAY == BAY / 2:
                hangings.append((end, normal, left % (2 * BAY) > BAY))

    def _pillar(self, mesh: Mesh, x: int, y: int) -> None:
        if Form.PILLAR in (self._form_at(x - 1, y), self._form_at(x, y - 1)):
            return  # The top left cell builds all of it.
        half = 1.0 if self._form_at(x + 1, y) else 0.5
        at = x + half, y + half
        for cell_x, cell_y in np.ndindex(round(2 * half), round(2 * half)):
            mesh.block(
                oblong((x + cell_x + 0.5, y + cell_y + 0.5), (0.5, 0.5)), 0, PEDESTAL - 0.16, shade=0.8
            )
        mesh.block(oblong(at, (half * 0.88,) * 2), PEDESTAL - 0.16, PEDESTAL)
        if at in self._monuments:
            return
        # The pedestal is what stops shots. The shaft is slim, so that it hides little of the fight.
        radius = 0.2 + half * 0.36
        mesh.shaft(at, radius * 1.25, PEDESTAL, PEDESTAL + 0.16)
        mesh.shaft(at, radius, PEDESTAL + 0.16, PILLAR - 0.5)
        mesh.block(oblong(at, (radius * 1.1,) * 2), PILLAR - 0.5, PILLAR - 0.28, shade=0.9)
        mesh.block(oblong(at, (radius * 1.35,) * 2), PILLAR - 0.28, PILLAR)


def pilaster(mesh: Mesh, at: Vec) -> None:
    """A square post that stands a little out from a wall, and rises above it."""
    mesh.block(oblong(at, (0.32, 0.32)), 0, TALL + 0.3, PILASTER)
    mesh.block(oblong(at, (0.42, 0.42)), TALL + 0.3, TALL + 0.55)


def rubble(mesh: Mesh, x: int, y: int, courses: int) -> None:
    """Fallen stones that fill a cell."""
    uniform = random.Random(x * 7919 + y).uniform
    if courses == RUBBLE[Tile.RUBBLE_TALL]:  # The stump of a wall, still with its carved coping.
        courses -= 1
        coping = oblong((x + 0.5, y + 0.5), (0.46, 0.46), uniform(-0.08, 0.08))
        mesh.block(coping, COURSE * (courses - 0.4), COURSE * (courses + 1), CARVED)
    for course in range(courses):
        for dx, dy in (0.26, 0.26), (0.74, 0.26), (0.26, 0.74), (0.74, 0.74):
            half = uniform(0.19, 0.25), uniform(0.19, 0.25)
            top = COURSE * (course + (uniform(0.6, 1.1) if course == courses - 1 else 1))
            outline = oblong((x + dx, y + dy), half, uniform(-0.35, 0.35))
            mesh.block(outline, COURSE * course, top, shade=uniform(0.7, 1.15))


def arch(mesh: Mesh, at: Vec) -> None:
    """A lintel on four legs, with room to slide under it in any direction."""
    for width, bottom, top in ARCH_LEG:
        for corner in oblong(at, (0.5 - width / 2,) * 2):
            mesh.block(oblong(corner, (width / 2,) * 2), bottom, top, shade=0.85)
    mesh.block(oblong(at, (0.5, 0.5)), ARCH_CLEARANCE, ARCH_TOP, CARVED)
