"""Vaulting rubble, and sliding under arches and along slopes."""

import esper

from components import Dash, Intent, Motion, PlayerControlled, Transform, Traversal
from components.board import ARCH, IMPASSABLE, RUBBLE, WET, Ground
from components.events import Events, PreviousEvents, Slid, Teleported, Vaulted
from components.level import RUBBLE_TILES, Level, Tile
from components.units import LONG_AGO, TICK_RATE, Vec, ticks
from systems.bodies.lookups import seat_of
from systems.physics.geometry import ahead, distance, length, nearest_direction, toward
from systems.physics.ground import cell_of, flags_at, middle_of, overlaps
from systems.physics.limits import MAX_RADIUS
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick

MIN_TILT = 0.3
"""How far the stick must be pushed toward rubble to vault it, from 0 to 1."""
MAX_RUBBLE_DEPTH = 2
"""Tiles of rubble that one vault can cross: two squares, or one hexagon."""
DASH_VAULT = 0.7
"""A vault that begins during a dash takes this fraction of the usual time."""
MIN_SLIDE_SPEED = 4.0 / TICK_RATE
DOWNHILL: dict[int, Vec] = {
    Tile.SLOPE_NORTH: (0.0, -1.0),
    Tile.SLOPE_EAST: (1.0, 0.0),
    Tile.SLOPE_SOUTH: (0.0, 1.0),
    Tile.SLOPE_WEST: (-1.0, 0.0),
}


class TraversalSystem(System):
    """Start, carry on and end vaults and slides."""

    reads = (Intent, Transform, Motion, Dash, PlayerControlled, PreviousEvents, Ground, Level, Teleported)
    writes = (Traversal,)
    appends = (Vaulted, Slid)

    def process(self, tick: Tick) -> None:
        teleported = [event.body for event in tick[PreviousEvents].of(Teleported)]
        for entity, (traversal, intent, transform, motion) in query(Traversal, Intent, Transform, Motion):
            here = transform.x, transform.y
            if entity in teleported:
                traversal.step_length, traversal.sliding, traversal.lands_at = 0.0, False, tick.now
                traversal.fast_at = LONG_AGO
            elif traversal.sliding and not _dash_began(entity, tick.now):
                _continue_slide(tick, traversal, here, motion)
            elif tick.now >= traversal.lands_at - ticks(traversal.early_control):
                traversal.step_length, traversal.sliding = 0.0, False
                _try_to_begin(tick, entity, traversal, intent, here)


def _dash_began(entity: int, now: int) -> bool:
    dash = esper.try_component(entity, Dash)
    return dash is not None and dash.starts_at == now


def _try_to_begin(tick: Tick, entity: int, traversal: Traversal, intent: Intent, here: Vec) -> None:
    """Vault if the body is moving into rubble. Slide if it dashes into an arch, or ends a dash downhill."""
    ground, dash = tick[Ground], esper.try_component(entity, Dash)
    if dash and traversal.took_off_at >= dash.starts_at:
        dash = None  # Each dash leads into one vault or slide at most.
    if dash and dash.ends_at == tick.now and _runs_downhill(tick, here, dash.heading):
        _begin_slide(tick, entity, traversal, here, dash.heading)
        return
    if dash and not dash.starts_at <= tick.now < dash.ends_at:
        dash = None
    x, y = dash.heading if dash else intent.move
    if max(abs(x), abs(y)) < MIN_TILT:
        return
    axis = nearest_direction(ground.grid.directions, x, y)
    front = ahead(here, axis, MAX_RADIUS + 0.05)
    flags = flags_at(ground, front)
    if flags & RUBBLE:
        if _vault(tick, traversal, here, axis, DASH_VAULT if dash else 2 - length(x, y)):
            tick[Events].append(Vaulted(at=here, body=entity, seat=seat_of(entity)))
    elif dash and flags & ARCH:
        _begin_slide(tick, entity, traversal, here, axis)


def _slope_along(tick: Tick, here: Vec, direction: Vec) -> float:
    """How steeply the ground falls in a direction: 1 straight downhill, 0 on the flat, -1 straight up."""
    x, y = DOWNHILL.get(tick[Level].tiles.item(cell_of(tick[Ground], here)), (0.0, 0.0))
    return direction[0] * x + direction[1] * y


def _runs_downhill(tick: Tick, here: Vec, direction: Vec) -> bool:
    is_dry_ahead = not flags_at(tick[Ground], ahead(here, direction, MAX_RADIUS)) & WET
    return is_dry_ahead and _slope_along(tick, here, direction) > 0


def _begin_slide(tick: Tick, entity: int, traversal: Traversal, here: Vec, direction: Vec) -> None:
    traversal.heading, traversal.step_length = direction, traversal.slide_speed / TICK_RATE
    traversal.sliding, traversal.took_off_at = True, tick.now
    tick[Events].append(Slid(at=here, body=entity, seat=seat_of(entity), direction=direction))


def _vault(tick: Tick, traversal: Traversal, here: Vec, axis: Vec, slowness: float) -> bool:
    """Begin a vault, if the far side of the rubble is free. Returns whether it did."""
    ground = tick[Ground]
    tile, seconds = middle_of(ground, cell_of(ground, ahead(here, axis, MAX_RADIUS + 0.05))), 0.0
    spacing = ground.grid.spacing
    for _ in range(int(MAX_RUBBLE_DEPTH / spacing)):
        if flags_at(ground, tile) & RUBBLE:
            seconds = max(seconds, _vault_seconds(traversal, tick[Level].tiles.item(cell_of(ground, tile))))
            tile = ahead(tile, axis, spacing)
    if flags_at(ground, tile) & IMPASSABLE:
        return False
    # Land half a tile past the rubble. A vault along the x or y axis does not drift to the cell's centre.
    tile = ahead(tile, axis, (1 - spacing) / 2)
    landing = (tile[0] if axis[0] else here[0], tile[1] if axis[1] else here[1])
    if overlaps(ground, landing, MAX_RADIUS, IMPASSABLE):
        landing = tile
    early = ticks(traversal.early_control)
    flight = max(1, ticks(seconds * slowness) - early)
    traversal.heading, traversal.step_length = toward(here, landing) or axis, distance(here, landing) / flight
    traversal.took_off_at, traversal.lands_at = tick.now, tick.now + flight + early
    return True


def _vault_seconds(traversal: Traversal, tile: int) -> float:
    return (traversal.low_vault, traversal.high_vault, traversal.tall_vault)[RUBBLE_TILES.index(Tile(tile))]


def _continue_slide(tick: Tick, traversal: Traversal, here: Vec, motion: Motion) -> None:
    ground, (x, y) = tick[Ground], traversal.heading
    stopped = distance(motion.origin, here) < traversal.step_length / 4
    gain = traversal.slope_pull * _slope_along(tick, here, (x, y))
    traversal.step_length += (gain if gain > 0 else gain - traversal.friction) / (TICK_RATE * TICK_RATE)
    if traversal.step_length * TICK_RATE >= traversal.leap_speed and not stopped:
        if gain > 0 and traversal.fast_since < traversal.took_off_at:
            traversal.fast_since = tick.now
        if traversal.fast_since >= traversal.took_off_at:
            traversal.fast_at = tick.now
    if overlaps(ground, here, MAX_RADIUS, ARCH):
        # A slide never ends under an arch, where the body would be stuck. If it is blocked, it turns back.
        traversal.step_length = max(traversal.step_length, MIN_SLIDE_SPEED)
        if stopped:
            traversal.heading = -x, -y
    elif (
        stopped
        or traversal.step_length < MIN_SLIDE_SPEED
        or flags_at(ground, ahead(here, (x, y), 0.5 + traversal.step_length)) & WET
    ):
        traversal.step_length, traversal.sliding = 0.0, False
