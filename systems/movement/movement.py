"""Moves bodies, with collision against the terrain."""

from components import Motion, Transform
from components.board import Ground
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick


class MovementSystem(System):
    """Move each body by its step, sliding along whatever blocks it."""

    reads = (Ground,)
    writes = (Transform, Motion)

    def process(self, tick: Tick) -> None:
        sweep, flags = tick[Ground].grid.sweep, tick[Ground].flags
        for _, (transform, motion) in query(Transform, Motion):
            motion.origin = x, y = transform.x, transform.y
            dx, dy = motion.step
            if dx or dy:
                transform.x, transform.y = sweep(flags, x, y, dx, dy, motion.radius, motion.blocked_by)
