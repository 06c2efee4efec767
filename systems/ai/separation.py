"""Enemies keep apart."""

import numpy as np

from components import Separation, Transform
from components.board import Ground
from systems.physics.broad_phase import near_pairs
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick

INTERVAL = 4
"""Ticks between updates."""
STIFFNESS = 0.14
"""The share of an overlap that is undone each tick."""
MAX_PUSH = 0.09
"""Tiles a tick."""


class SeparationSystem(System):
    """Work out how hard each enemy is jostled by those that it overlaps."""

    reads = (Transform, Ground)
    writes = (Separation,)

    def process(self, tick: Tick) -> None:
        if tick.now % INTERVAL:
            return
        crowd = query(Transform, Separation)
        if len(crowd) < 2:
            for _, (_, separation) in crowd:
                separation.push = (0.0, 0.0)
            return
        bodies, separations = zip(*[parts for _, parts in crowd], strict=True)
        x, y = places = np.array(([body.x for body in bodies], [body.y for body in bodies]))
        radius = np.array([separation.radius for separation in separations])
        me, other = near_pairs(tick[Ground], places, places, radius + radius.max())
        # The index breaks the tie between two on the very same spot, or in the very same row.
        apart, theirs = me - other, radius.take(other)
        dx, dy = x.take(me) - x.take(other) + apart * 1e-6, y.take(me) - y.take(other) + apart * 1e-3
        gap, touching = np.maximum(np.sqrt(dx * dx + dy * dy), 1e-9), radius.take(me) + theirs
        push = np.maximum(touching - gap, 0) * theirs / touching
        push *= 2 * STIFFNESS / gap
        push_x = np.bincount(me, dx * push, len(crowd)).clip(-MAX_PUSH, MAX_PUSH)
        push_y = np.bincount(me, dy * push, len(crowd)).clip(-MAX_PUSH, MAX_PUSH)
        for separation, step in zip(
            separations, zip(push_x.tolist(), push_y.tolist(), strict=True), strict=True
        ):
            separation.push = step
