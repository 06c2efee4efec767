"""Works out where the enemies of a formation arrive."""

import numpy as np
from numpy.typing import NDArray

from components.board import Encounter
from components.level import Formation, Rect, centre
from components.units import Vec
from systems.boards.encounters import safe_floor
from systems.bodies.lookups import living_knights
from systems.physics.geometry import heading
from systems.support.tick import Tick

SPACING = 2.0
"""Tiles between neighbours in a formation."""
MIN_SPACING = 1.4
"""Tiles kept between two that had to be moved off a wall or water."""
MAX_WIDTH, MAX_HEIGHT = 30, 15
"""A formation spreads over no more tiles than this, so that it fits on the screen."""
CROWDED = 1e9
"""Added to the cost of a tile for each knight or arrival that it is too near."""


def formation_spots(tick: Tick, encounter: Encounter, formation: Formation, count: int) -> list[Vec]:
    """A spot for each enemy, from the middle of the formation outward, on floor that is clear of knights."""
    area, knights = encounter.zone.area, [at for _, _, at in living_knights()]
    floor = safe_floor(tick, encounter)
    if not floor:
        return []
    xs, ys = np.array(floor).T

    def squared_gaps(at: Vec) -> NDArray[np.float64]:
        gaps: NDArray[np.float64] = (xs - at[0]) * (xs - at[0]) + (ys - at[1]) * (ys - at[1])
        return gaps

    clearance, penalty = tick.rules.waves.clearance, np.zeros(len(floor))
    for at in knights:
        penalty += CROWDED * (squared_gaps(at) < clearance * clearance)
    (x, y), spots = _middle(area, knights), []
    away = -1 if knights and knights[0][0] > x else 1
    for index in range(count):
        dx, dy = _offset(formation, index, count, min(area.width, MAX_WIDTH), min(area.height, MAX_HEIGHT))
        spot = floor[int(np.argmin(squared_gaps((x + away * dx, y + dy)) + penalty))]
        penalty += CROWDED * (squared_gaps(spot) < MIN_SPACING * MIN_SPACING)
        spots.append(spot)
    return spots


def _middle(area: Rect, knights: list[Vec]) -> Vec:
    """The middle of the zone or, in a large one, of the screenful of it that is nearest to the party."""
    x, y = centre(area)
    to_x, to_y = knights[0] if knights else (x, y)
    slack_x, slack_y = max(0, area.width - MAX_WIDTH) / 2, max(0, area.height - MAX_HEIGHT) / 2
    return min(max(to_x, x - slack_x), x + slack_x), min(max(to_y, y - slack_y), y + slack_y)


def _offset(formation: Formation, index: int, count: int, width: int, height: int) -> Vec:
    """Where one enemy stands, from the middle of the room. x points away from the party."""
    match formation:
        case "ring":
            x, y = heading(360 * _outward(index) / count)
            return x * width * 0.36, y * height * 0.4
        case "wedge":
            return width * 0.1 + abs(_outward(index)) * SPACING * 0.8, _outward(index) * SPACING * 0.7
        case "line":
            rank, place = divmod(index, max(1, int(height / SPACING)))
            return width * 0.33 - rank * SPACING, _outward(place) * SPACING
        case "pincer":
            x, y = _offset("line", index // 2, count, width, height)
            return (-x if index % 2 else x), y


def _outward(index: int) -> int:
    """0, 1, -1, 2, -2 and so on."""
    return (index + 1) // 2 if index % 2 else -(index // 2)
