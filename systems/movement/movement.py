"""Moves bodies, with collision against the tiles."""

from components import Motion, Transform
from components.board import Ground
from systems.physics.ground import walk
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick


class MovementSystem(System):
    """Move each body by its step, sliding along whatever blocks it."""

    reads = (Ground,)
    writes = (Transform, Motion)

    def process(self, tick: Tick) -> None:
        ground = tick[Ground]
        for _, (transform, motion) in query(Transform, Motion):
            motion.origin = x, y = transform.x, transform.y
            dx, dy = motion.step
            if dx or dy:
                transform.x, transform.y = walk(ground, x, y, dx, dy, motion.radius, motion.blocked_by)
