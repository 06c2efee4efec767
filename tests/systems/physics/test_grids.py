"""Every grid, held to a brute-force reference that knows only the cells' outlines."""

from itertools import pairwise
from math import cos, dist, sin, tau
from random import Random
from typing import get_args

import numpy as np
import pytest

from components.level import GridShape, Rect
from systems.physics.geometry import contains, distance_to_segment
from systems.physics.grids import make_grid
from systems.physics.navigation import DistanceField, cells_in

pytestmark = pytest.mark.parametrize("shape", get_args(GridShape))


class Maze:
    def __init__(self, shape, walls=0.25):
        self.random, self.grid = Random(shape), make_grid(shape, 9, 8)
        solid = np.ones((8, 9), np.uint8)
        solid[1:-1, 1:-1] = [[self.random.random() < walls for _ in range(7)] for _ in range(6)]
        self.flags = solid.tobytes()
        self.free = [cell for cell, flag in enumerate(self.flags) if not flag]
        self.wall_edges = [edge for cell, flag in enumerate(self.flags) if flag for edge in self.edges(cell)]

    def edges(self, cell):
        corners = self.grid.corners(cell)
        return list(pairwise(corners + corners[:1]))

    def point_in(self, cell):
        """A random point of a cell's outline, drawn some way toward its centre."""
        (a, b), along, out = self.random.choice(self.edges(cell)), self.random.random(), self.random.random()
        edge = np.add(a, np.subtract(b, a) * along)
        return tuple((edge + (self.grid.centre(cell) - edge) * out * out).tolist())

    def vector(self, longest):
        angle, length = self.random.random() * tau, self.random.random() * longest
        return cos(angle) * length, sin(angle) * length

    def room_at(self, point):
        return min(distance_to_segment(point, *edge) for edge in self.wall_edges)

    def first_wall(self, start, step):
        """The fraction of a line before it crosses any wall's edge, and that edge."""
        crossings = [(1.0, None)]
        for a, b in self.wall_edges:
            edge, to = (b[0] - a[0], b[1] - a[1]), (a[0] - start[0], a[1] - start[1])
            if turn := cross(step, edge):
                fraction, along = cross(to, edge) / turn, cross(to, step) / turn
                if 0 <= fraction < 1 and 0 <= along <= 1:
                    crossings.append((fraction, edge))
        return min(crossings, key=lambda each: each[0])


def cross(a, b):
    return a[0] * b[1] - a[1] * b[0]


def test_a_point_is_in_the_cell_whose_outline_holds_it(shape):
    maze = Maze(shape)
    cells = [*range(72)] * 5
    points = [maze.point_in(cell) for cell in cells]
    assert [maze.grid.cell_at(*point) for point in points] == cells
    columns, rows = maze.grid.locate(np.array(points).T)
    assert (rows * 9 + columns).tolist() == cells
    assert all(contains(Rect(0, 0, *maze.grid.size), point) for point in points)


def test_cells_are_regular_and_neighbours_share_an_edge(shape):
    maze = Maze(shape, walls=0)
    grid = maze.grid
    for cell in maze.free:
        sides = [dist(*edge) for edge in maze.edges(cell)]
        assert sides == pytest.approx([sides[0]] * len(grid.directions))
        touching = {
            other
            for other in range(72)
            if sum(dist(a, b) < 1e-9 for a in grid.corners(cell) for b in grid.corners(other)) == 2
        }
        assert set(cells_in(grid.beside(1 << cell))) == touching
        for way, step in enumerate(grid.steps(cell)):
            offset = np.subtract(grid.centre(cell + step), grid.centre(cell))
            assert offset == pytest.approx(np.multiply(grid.directions[way], grid.spacing))
            assert grid.shifted(1 << cell, way) == 1 << cell + step
            assert grid.steps(cell + step)[way ^ 1] == -step


def test_a_rectangle_holds_the_cells_whose_centres_are_in_it(shape):
    maze = Maze(shape)
    for _ in range(60):
        area = Rect(
            *(maze.random.randrange(-2, 14) for _ in "xy"), *(maze.random.randrange(1, 9) for _ in "wh")
        )
        found = np.arange(72).reshape(8, 9)[maze.grid.cells(area)].ravel().tolist()
        assert found == [cell for cell in range(72) if contains(area, maze.grid.centre(cell))]


def test_a_ray_stops_at_the_first_edge_of_a_wall(shape):
    maze = Maze(shape)
    for _ in range(300):
        start, step = maze.point_in(maze.random.choice(maze.free)), maze.vector(9)
        end = start[0] + step[0], start[1] + step[1]
        assert maze.grid.ray(maze.flags, start, end, 1) == pytest.approx(maze.first_wall(start, step)[0])


def test_bullets_stop_at_the_same_edge_and_bounce_off_it(shape):
    maze = Maze(shape, walls=0.4)
    starts = [maze.point_in(maze.random.choice(maze.free)) for _ in range(400)]
    steps = [maze.vector(0.95) for _ in starts]
    start, step = np.array(starts).T, np.array(steps).T
    left, solid = maze.grid.locate(start), np.frombuffer(maze.flags, np.bool_)
    lines, completed, faces = maze.grid.impacts(solid, left, start + step, step)
    hits = {line: hit for line, hit in enumerate(map(maze.first_wall, starts, steps)) if hit[1]}
    assert lines.tolist() == list(hits) and len(hits) > 40
    assert completed == pytest.approx([fraction for fraction, _ in hits.values()], abs=2e-6)
    columns, rows = reached = maze.grid.locate(start + step)
    assert (solid[rows * 9 + columns] | maze.grid.may_cut_corners(left, reached))[lines].all()
    maze.grid.reflect(step, lines, faces)
    for line, (_, edge) in hits.items():
        assert cross(edge, step[:, line]) == pytest.approx(-cross(edge, steps[line]))
        assert np.dot(edge, step[:, line]) == pytest.approx(np.dot(edge, steps[line]))


@pytest.mark.parametrize("radius", [0.26, 0.48])
def test_a_circle_never_enters_a_wall_and_only_a_wall_turns_it(shape, radius):
    maze = Maze(shape)
    at, turned = maze.grid.centre(maze.free[0]), 0
    for _ in range(200):
        step = maze.vector(maze.random.choice((0.15, 1.2)))
        wanted = at[0] + step[0], at[1] + step[1]
        reached = maze.grid.sweep(maze.flags, *at, *step, radius, 1)
        assert maze.room_at(reached) > radius - 1e-9 and not maze.flags[maze.grid.cell_at(*reached)]
        assert dist(at, reached) <= dist(at, wanted) * 1.5
        if dist(reached, wanted) > 1e-9:
            turned += 1
            ends = [distance_to_segment(end, at, wanted) for edge in maze.wall_edges for end in edge]
            assert maze.first_wall(at, step)[1] or min(*ends, maze.room_at(wanted)) < radius
        at = reached
    assert turned > 10


def test_a_path_is_as_short_as_a_plain_search_finds(shape):
    maze = Maze(shape)
    grid, goal = maze.grid, maze.free[len(maze.free) // 2]
    steps, queue = {goal: 0}, [goal]
    for cell in queue:
        for other in maze.free:
            if other not in steps and dist(grid.centre(cell), grid.centre(other)) < grid.spacing + 1e-9:
                steps[other] = steps[cell] + 1
                queue.append(other)
    field = DistanceField(sum(1 << cell for cell in maze.free), grid, goal)
    for cell in maze.free:
        assert field.steps_from(cell) == steps.get(cell)
        path = field.path_from(cell)
        assert [steps[each] for each in path] == list(range(steps.get(cell, 0)))[::-1]
        assert all(after - before in grid.steps(before) for before, after in pairwise([cell, *path]))
