"""Steers a body along the shore when it walks toward water at a shallow angle."""

from components import Footing, Intent, ShoreSteering, Transform
from components.board import WET, Ground
from components.units import Vec
from systems.physics.geometry import heading, length
from systems.physics.ground import flags_at
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick

SHORE_GAP = 0.3
"""Tiles from the water at which edge assist turns a walker."""


class EdgeAssistSystem(System):
    """Turn a move that approaches water at a shallow angle so that it runs beside it."""

    reads = (Footing, Intent, Transform, Ground)
    writes = (ShoreSteering,)

    def process(self, tick: Tick) -> None:
        ground = tick[Ground]
        for _, (steering, footing, intent, body) in query(ShoreSteering, Footing, Intent, Transform):
            steering.move = _along_shore(ground, (body.x, body.y), intent.move, footing)


def _along_shore(ground: Ground, here: Vec, move: Vec, footing: Footing) -> Vec:
    """Edge assist: a shallow approach to water is turned to run beside it, at the same speed."""
    (x, y), (move_x, move_y) = here, move
    if not (move_x and move_y) or flags_at(ground, here) & WET:
        return move
    speed = length(move_x, move_y)
    shallow = speed * heading(footing.edge_assist)[1]
    sign_x, sign_y = 1 if move_x > 0 else -1, 1 if move_y > 0 else -1
    if abs(move_x) <= shallow and flags_at(ground, (x + sign_x * SHORE_GAP, y)) & WET:
        return 0.0, sign_y * speed
    if abs(move_y) <= shallow and flags_at(ground, (x, y + sign_y * SHORE_GAP)) & WET:
        return sign_x * speed, 0.0
    return move
