"""Pushes bodies back when they are hit."""

from components import Knockback, Motion
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick


class KnockbackSystem(System):
    """Add knockback to the step of each walking body that was just hit, in place of any separation push."""

    reads = (Knockback,)
    writes = (Motion,)

    def process(self, tick: Tick) -> None:
        now = tick.now
        for _, (knockback, motion) in query(Knockback, Motion):
            if now < knockback.until and motion.is_walking:
                (x, y), (shove_x, shove_y) = motion.velocity, knockback.shove
                motion.step = x + shove_x, y + shove_y
