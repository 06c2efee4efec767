"""Builds triangles for walls, columns and stones from their outlines."""

import math
from array import array
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from components.units import Vec

VERTEX_LAYOUT, VERTEX_ATTRIBUTES = "3f 2f 2f 1f", ["in_position", "in_uv", "in_lit_at", "in_shade"]
VERTEX_FLOATS = 8
SUN = (-0.8, -0.6)
"""The direction of the sun across the floor, as the baked shadows have it."""
LIGHT_GAP = 0.45
"""A face takes the light of the floor this many tiles in front of it."""
TOP_SHADE = 1.08
ROOF_HEIGHT = 2.9
"""The eye is below this except in a glide, so it cannot see the top of anything taller."""


class Patch(NamedTuple):
    """A rectangle of the masonry texture, which is 8 tiles square. `eye_masonry.frag` paints them."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def middle(self) -> Vec:
        """Its centre."""
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2


TALL_WALL, LOW_WALL = Patch(0, 0.02, 8, 2.98), Patch(0, 3.02, 8, 3.98)
SHAFT, PILASTER = Patch(0.08, 4.02, 1.92, 7.98), Patch(2.02, 4.02, 2.98, 7.98)
STONE, CARVED = Patch(3.02, 4.02, 3.98, 4.98), Patch(3.02, 5.02, 3.98, 5.98)
PAVING = Patch(4, 4, 8, 8)


def shade_of(normal: Vec) -> float:
    """How bright a face is, by how much it is turned to the sun."""
    return 0.98 + 0.17 * (normal[0] * SUN[0] + normal[1] * SUN[1])


def regular(at: Vec, radius: float, sides: int, turn: float = 0.0) -> list[Vec]:
    """The corners of a regular polygon, clockwise."""
    angles = (turn + math.tau * (corner + 0.5) / sides for corner in range(sides))
    return [(at[0] + radius * math.cos(angle), at[1] + radius * math.sin(angle)) for angle in angles]


def oblong(at: Vec, half: Vec, turn: float = 0.0) -> list[Vec]:
    """The corners of a rectangle, clockwise."""
    cos, sin = math.cos(turn), math.sin(turn)
    corners = ((-half[0], -half[1]), (half[0], -half[1]), half, (-half[0], half[1]))
    return [(at[0] + x * cos - y * sin, at[1] + x * sin + y * cos) for x, y in corners]


def edges(outline: Sequence[Vec]) -> list[tuple[Vec, Vec]]:
    """Each side of a polygon."""
    return list(zip(outline, [*outline[1:], outline[0]], strict=True))


def outward(start: Vec, end: Vec) -> Vec:
    """The normal of a side of a clockwise polygon."""
    length = math.dist(start, end)
    return (end[1] - start[1]) / length, (start[0] - end[0]) / length


def without_roofs(vertices: bytes) -> bytes:
    """A mesh's triangles, less those that face upward above `ROOF_HEIGHT`."""
    triangles = np.frombuffer(vertices, np.float32).reshape(-1, 3, VERTEX_FLOATS)
    (x1, x2), (y1, y2) = (triangles[:, 1:, :2] - triangles[:, :1, :2]).T
    is_roof = (triangles[:, :, 2].min(axis=1) > ROOF_HEIGHT) & (x1 * y2 - y1 * x2 < -1e-4)
    return bytes(triangles[~is_roof].tobytes())


class Mesh:
    """Triangles that are being collected. Outlines run clockwise as seen from above."""

    def __init__(self) -> None:
        self.vertices = array("f")

    def face(
        self,
        start: Vec,
        end: Vec,
        bottom: float,
        top: float,
        patch: Patch,
        shade: float = 1.0,
        gap: float = LIGHT_GAP,
    ) -> None:
        """An upright rectangle on one side of an outline."""
        normal = outward(start, end)
        shade *= shade_of(normal)
        dx, dy = normal[0] * gap, normal[1] * gap
        a, b, c, d = (
            (x, y, z, u, v, x + dx, y + dy, shade)
            for (x, y), u in ((start, patch.right), (end, patch.left))
            for z, v in ((bottom, patch.bottom), (top, patch.top))
        )
        self.vertices.fromlist([*a, *b, *c, *c, *b, *d])

    def cap(
        self, outline: Sequence[Vec], height: float, uvs: Sequence[Vec], shade: float = TOP_SHADE
    ) -> None:
        """The top of a convex outline. Reverse the outline to make an underside."""
        first, *rest = (
            (x, y, height, u, v, x, y, shade) for (x, y), (u, v) in zip(outline, uvs, strict=True)
        )
        for second, third in pairwise(rest):
            self.vertices.fromlist([*first, *third, *second])

    def block(
        self, outline: Sequence[Vec], bottom: float, top: float, patch: Patch = STONE, shade: float = 1.0
    ) -> None:
        """A four-sided stone, with the whole patch on each side."""
        for start, end in edges(outline):
            self.face(start, end, bottom, top, patch, shade)
        left, upper, right, lower = STONE
        uvs = (left, upper), (right, upper), (right, lower), (left, lower)
        self.cap(outline, top, uvs, TOP_SHADE * shade * 1.1)
        if bottom > 0.7:
            self.cap(outline[::-1], bottom, uvs, 0.55 * shade)

    def shaft(self, at: Vec, radius: float, bottom: float, top: float, sides: int = 12) -> None:
        """A fluted column."""
        width = (SHAFT.right - SHAFT.left) * 2 / sides
        outline = regular(at, radius, sides)
        lowest = SHAFT.bottom - min(SHAFT.bottom - SHAFT.top, top - bottom)
        for index, (start, end) in enumerate(edges(outline)):
            right = SHAFT.right - index % (sides // 2) * width
            self.face(start, end, bottom, top, Patch(right - width, lowest, right, SHAFT.bottom), gap=0.9)
        self.cap(outline, top, regular(STONE.middle, 0.35, sides))
