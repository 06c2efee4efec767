"""Keeps enemies from standing on top of each other."""

from math import sqrt

import numpy as np

from components import Separation, Transform
from components.board import Ground
from systems.physics.broad_phase import near_pairs
from systems.physics.geometry import clamp
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick

INTERVAL = 4
"""Ticks between updates."""
STIFFNESS = 0.14
"""The fraction of an overlap that is undone each tick."""
MAX_PUSH = 0.09
"""The strongest push on each axis, in tiles a tick."""
MAX_IN_A_LOOP = 28
"""Up to this many bodies, a plain loop is quicker than starting thirty array operations."""


class SeparationSystem(System):
    """Work out the push that each enemy gets from those that it overlaps. Movement applies it."""

    reads = (Transform, Ground)
    writes = (Separation,)

    def process(self, tick: Tick) -> None:
        if tick.now % INTERVAL:
            return
        crowd = query(Transform, Separation)
        if len(crowd) <= MAX_IN_A_LOOP:
            _push_few([parts for _, parts in crowd])
            return
        bodies, separations = zip(*[parts for _, parts in crowd], strict=True)
        x, y = places = np.array(([body.x for body in bodies], [body.y for body in bodies]))
        radius = np.array([separation.radius for separation in separations])
        # 1. List the pairs that may overlap. Each appears both ways round, and every body is also paired with
        # itself, which adds no push. From here on, arrays have one entry for each pair.
        me, other = near_pairs(tick[Ground], places, places, radius + radius.max())
        # 2. Find the vector from the other body to this one. A tiny offset made from their indices gives a
        # direction to two bodies on the very same spot, or in the very same row.
        tie_break, other_radius = me - other, radius.take(other)
        dx, dy = x.take(me) - x.take(other) + tie_break * 1e-6, y.take(me) - y.take(other) + tie_break * 1e-3
        distance, sum_of_radii = np.maximum(np.sqrt(dx * dx + dy * dy), 1e-9), radius.take(me) + other_radius
        # 3. Push in proportion to the overlap, with the smaller body moving more. Dividing by the distance
        # turns (dx, dy) into a unit vector.
        push = np.maximum(sum_of_radii - distance, 0) * other_radius / sum_of_radii
        push *= 2 * STIFFNESS / distance
        # 4. bincount with weights adds up the pushes on each body.
        totals = np.array((np.bincount(me, dx * push, len(crowd)), np.bincount(me, dy * push, len(crowd))))
        steps = zip(*np.minimum(np.maximum(totals, -MAX_PUSH), MAX_PUSH).tolist(), strict=True)
        for separation, step in zip(separations, steps, strict=True):
            separation.push = step


def _push_few(crowd: list[tuple[Transform, Separation]]) -> None:
    """The same steps in a plain loop. A test checks that the two give identical results."""
    largest = max([each.radius for _, each in crowd], default=0.0)
    circles = [
        (n, body.x, body.y, each.radius, each.radius + largest) for n, (body, each) in enumerate(crowd)
    ]
    for (me, x, y, radius, _), (_, separation) in zip(circles, crowd, strict=True):
        push_x = push_y = 0.0
        for other, other_x, other_y, other_radius, near in circles:
            if abs(x - other_x) <= near and abs(y - other_y) <= near and other != me:
                dx, dy = x - other_x + (me - other) * 1e-6, y - other_y + (me - other) * 1e-3
                distance, sum_of_radii = max(sqrt(dx * dx + dy * dy), 1e-9), radius + other_radius
                if distance < sum_of_radii:
                    push = (sum_of_radii - distance) * other_radius / sum_of_radii
                    push *= 2 * STIFFNESS / distance
                    push_x, push_y = push_x + dx * push, push_y + dy * push
        separation.push = clamp(push_x, -MAX_PUSH, MAX_PUSH), clamp(push_y, -MAX_PUSH, MAX_PUSH)
