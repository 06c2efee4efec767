"""Bodies are shoved by the hits that land on them."""

from components import Knockback, Motion
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick


class KnockbackSystem(System):
    """Add its shove to the step of each walking body that was just hit. The crowd's push gives way to it."""

    reads = (Knockback,)
    writes = (Motion,)

    def process(self, tick: Tick) -> None:
        now = tick.now
        for _, (knockback, motion) in query(Knockback, Motion):
            if now < knockback.until and motion.is_walking:
                (x, y), (shove_x, shove_y) = motion.velocity, knockback.shove
                motion.step = x + shove_x, y + shove_y
