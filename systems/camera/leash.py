"""Knights cannot walk further apart than the camera can show."""

from components import Motion, PlayerControlled, Transform
from components.board import WET, Ground
from components.definitions import ViewRules
from components.units import Vec
from systems.physics.geometry import clamp
from systems.physics.ground import flags_at
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick


def leash_size(view: ViewRules) -> Vec:
    """How far apart two knights can walk, across and down."""
    return view.width * view.most_zoom - 2 * view.margin, view.height * view.most_zoom - 2 * view.margin


class LeashSystem(System):
    """Shorten a knight's walk if it would take the party wider than the widest view. It never drags one."""

    reads = (PlayerControlled, Transform, Ground)
    writes = (Motion,)

    def process(self, tick: Tick) -> None:
        knights = query(PlayerControlled, Transform, Motion)
        if len(knights) < 2:
            return
        wide, high = leash_size(tick.rules.view)
        for _, (_, knight, motion) in knights:
            dx, dy = motion.step
            for _, (_, other, _) in knights:
                gap_x, gap_y = other.x - knight.x, other.y - knight.y
                if not (-wide < gap_x - dx < wide and -high < gap_y - dy < high):
                    dx = clamp(dx, min(0.0, gap_x - wide), max(0.0, gap_x + wide))
                    dy = clamp(dy, min(0.0, gap_y - high), max(0.0, gap_y + high))
            # A knight who is held back in mid-dash or in water could drown for it.
            is_held = (dx, dy) != motion.step and motion.is_walking
            if is_held and not flags_at(tick[Ground], (knight.x, knight.y)) & WET:
                motion.step = dx, dy
