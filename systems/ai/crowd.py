"""Enemies keep apart."""

import numpy as np

from components import Jostle, Transform
from systems.support.pairs import near_pairs
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick

INTERVAL = 4
"""Ticks between updates."""
STIFFNESS = 0.14
"""The share of an overlap that is undone each tick."""
STRONGEST = 0.09
"""Tiles a tick."""


class CrowdSystem(System):
    """Work out how hard each enemy is jostled by those that it overlaps."""

    reads = (Transform,)
    writes = (Jostle,)

    def process(self, tick: Tick) -> None:
        if tick.now % INTERVAL:
            return
        crowd = query(Transform, Jostle)
        if len(crowd) < 2:
            for _, (_, jostle) in crowd:
                jostle.push = (0.0, 0.0)
            return
        bodies, jostles = zip(*[parts for _, parts in crowd], strict=True)
        x, y = places = np.array(([body.x for body in bodies], [body.y for body in bodies]))
        radius = np.array([jostle.radius for jostle in jostles])
        me, other = near_pairs(tick.board.ground, places, places, radius + radius.max())
        # The index breaks the tie between two on the very same spot, or in the very same row.
        apart, theirs = me - other, radius.take(other)
        dx, dy = x.take(me) - x.take(other) + apart * 1e-6, y.take(me) - y.take(other) + apart * 1e-3
        gap, touching = np.maximum(np.sqrt(dx * dx + dy * dy), 1e-9), radius.take(me) + theirs
        push = np.maximum(touching - gap, 0) * theirs / touching
        push *= 2 * STIFFNESS / gap
        push_x = np.bincount(me, dx * push, len(crowd)).clip(-STRONGEST, STRONGEST)
        push_y = np.bincount(me, dy * push, len(crowd)).clip(-STRONGEST, STRONGEST)
        for jostle, step in zip(jostles, zip(push_x.tolist(), push_y.tolist(), strict=True), strict=True):
            jostle.push = step
