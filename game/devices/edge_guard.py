"""First-person edge assist: keeps a player out of the water beside them, behind them and at their feet.

It only shapes this machine's Command. The match has a milder edge assist of its own, for every view.
"""

import math

from components.scene import Actor, Scene
from components.units import Vec
from game.bots.ground_map import DRY, WARNED, WET, GroundMap, whole_ground

SEEN_ANGLE = math.radians(35)
"""The player can see where a move within this angle of the view leads."""
NEAREST_SEEN = 2.4
"""Tiles ahead at which the floor comes into the picture. A channel that ends before this is out of sight."""
LOOK_AHEAD, CLEARANCE = 0.65, 0.2
"""Tiles ahead of a walk, and to each side of it, that must be dry."""
TURNS = tuple(math.radians(degrees) for size in range(15, 76, 15) for degrees in (size, -size))
"""The ways to bend a move, smallest first."""


def guarded(move: Vec, dash: bool, yaw: float, knight: Actor, scene: Scene) -> tuple[Vec, bool]:
    """A move and a dash, bent along the shore or dropped if they would end in water that is out of sight."""
    speed, angle = math.hypot(*move), math.atan2(move[1], move[0])
    is_ahead = abs(math.remainder(angle - yaw, math.tau)) <= SEEN_ANGLE
    if not speed or (is_ahead and (dash or knight.pose in ("dash", "slide", "vault"))):
        return move, dash
    ground = whole_ground(scene)
    if is_ahead and not _hides_water(ground, knight, move[0] / speed, move[1] / speed):
        return move, dash
    if ground.ground_at(knight.x, knight.y) == WET:
        return move, dash  # Already in the water, so do not hinder any way out.
    ways = [(math.cos(angle + turn), math.sin(angle + turn), math.cos(turn)) for turn in (0.0, *TURNS)]
    if dash and any(seat.body == knight.id and seat.dash_charges for seat in scene.seats):
        for x, y, _ in ways:
            if ground.dash_length(knight.x, knight.y, x, y):
                return (x * speed, y * speed), True
        dash = ground.clear_distance(knight.x, knight.y, *ways[0][:2], LOOK_AHEAD, WET) < LOOK_AHEAD
    for x, y, along in ways:
        if _is_dry_ahead(ground, knight, x, y):
            return (x * speed * along, y * speed * along), dash
    return (0.0, 0.0), False


def _hides_water(ground: GroundMap, knight: Actor, x: float, y: float) -> bool:
    """Whether the next step is into water that ends too near the knight to be in view."""
    near, far = (
        ground.ground_at(knight.x + x * ahead, knight.y + y * ahead) for ahead in (LOOK_AHEAD, NEAREST_SEEN)
    )
    return near == WET != far


def _is_dry_ahead(ground: GroundMap, knight: Actor, x: float, y: float) -> bool:
    """Ground that is about to flood counts as water, unless the knight is on it already."""
    unsafe = (WET, WARNED) if ground.ground_at(knight.x, knight.y) == DRY else (WET,)
    probes = (LOOK_AHEAD / 2, 0.0), (LOOK_AHEAD, CLEARANCE), (LOOK_AHEAD, -CLEARANCE)
    return all(
        ground.ground_at(knight.x + x * ahead - y * aside, knight.y + y * ahead + x * aside) not in unsafe
        for ahead, aside in probes
    )
