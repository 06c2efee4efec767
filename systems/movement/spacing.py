"""Keeps knights from standing inside each other."""

from itertools import combinations

from components import Motion, PlayerControlled, Transform
from components.board import SLOPE, TIDAL, WET, Ground
from components.units import Vec
from systems.physics.geometry import ahead, distance, length, toward
from systems.physics.ground import flags_at, overlaps
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick

MAX_PUSH = 0.04
"""Tiles a tick. It is a third of a knight's walk, so that nobody can block a passage."""
MIN_OVERLAP = 0.01
DIRECTIONS = ((1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0))


class KnightSpacingSystem(System):
    """Push overlapping knights apart, each by the same amount, unless that would put one in danger."""

    reads = (PlayerControlled, Transform, Ground)
    writes = (Motion,)

    def process(self, tick: Tick) -> None:
        knights = query(PlayerControlled, Transform, Motion)
        if len(knights) < 2:
            return
        walkers = [((body.x, body.y), motion) for _, (_, body, motion) in knights if motion.is_walking]
        circles = [(number, *at, motion.radius) for number, (at, motion) in enumerate(walkers)]
        pushes: dict[int, Vec] = {}
        for (one, x, y, radius), (other, other_x, other_y, other_radius) in combinations(circles, 2):
            touching = radius + other_radius
            if abs(x - other_x) >= touching or abs(y - other_y) >= touching:
                continue
            here, there = (x, y), (other_x, other_y)
            overlap = touching - distance(here, there)
            if overlap > MIN_OVERLAP:
                # Two on the very same spot part in a direction that depends on the tick, and not on the seat.
                away = toward(there, here) or DIRECTIONS[tick.now % 4]
                pushes[one] = ahead(pushes.get(one, (0.0, 0.0)), away, overlap / 2)
                pushes[other] = ahead(pushes.get(other, (0.0, 0.0)), away, -overlap / 2)
        for index, push in pushes.items():
            here, motion = walkers[index]
            scale = MAX_PUSH / max(MAX_PUSH, length(*push))
            step = ahead(motion.step, push, scale)
            if _is_safe(tick[Ground], ahead(here, motion.step, 1), ahead(here, step, 1), motion.radius):
                motion.step = step


def _is_safe(ground: Ground, unpushed: Vec, pushed: Vec, radius: float) -> bool:
    """Whether a push keeps a knight's whole body out of water, and takes it onto no tide or slope."""
    gained = flags_at(ground, pushed) & ~flags_at(ground, unpushed)
    return not (gained & (TIDAL | SLOPE) or overlaps(ground, pushed, radius, WET))
