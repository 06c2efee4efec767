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
    if not (move_x or move_y):
        return move
    speed = length(move_x, move_y)
    shallow = speed * heading(footing.edge_assist)[1]
    # A shore is made of the edges of cells, and each of those faces one of the grid's directions.
    for out_x, out_y in ground.grid.directions:
        if (
            0 < move_x * out_x + move_y * out_y <= shallow
            and flags_at(ground, (x + out_x * SHORE_GAP, y + out_y * SHORE_GAP)) & WET
            and not flags_at(ground, here) & WET
        ):
            along = speed if move_y * out_x > move_x * out_y else -speed
            return 0.0 - out_y * along, 0.0 + out_x * along  # Starting from 0.0 avoids a -0.0.
    return move
