"""A coarse picture of where it is unwise to stand: in a stream of shots, a beam's sweep or a burrower's way.

A bot follows only a few shots exactly. This is the rest of a pattern as a player sees it, as a shape. It is
made from the shots that the bot has noticed, with the same errors, and does not say when any will pass.
"""

from math import atan2, degrees, hypot, radians

import numpy as np

from components.scene import HazardView, ShotRow
from game.bots.memory import edges
from game.bots.perception import Observation
from game.bots.skill import WALK_SPEED, Skill
from game.bots.threats import overlooked_limit, shot_noise

CELL = 0.6
"""Tiles."""
REACH = 7
"""Cells from the knight to the edge of the picture."""
TICKS_AHEAD = np.arange(0, 78, 6)[:, None]
"""The moments at which a shot's path is sampled."""
WEIGHTS = 0.05 * (1 - TICKS_AHEAD / 110)
"""The cost of one sample, in the units of `danger`. The far end of a path counts for less."""
MIN_SHOTS = 8
"""With fewer slow shots than this in view, there is no pattern to see."""
SLOW_SHOT = 0.75 * WALK_SPEED
SWEEP_COST = 0.12
"""For each tile from the nearest edge of the ground that a beam has yet to sweep."""
MARK_COST = 0.4
"""For standing on a landing mark or a hazard."""
BURROWER_COST, BURROWER_RANGE = 0.08, 6.0
"""For each tile by which an enemy that shows under the floor is nearer than this."""
MARGIN = 0.8
"""Tiles that it keeps from the edge of a mark or a sweep."""


class Lanes:
    """The cost of standing at each place near the knight. It is falsy when there is nothing to avoid."""

    def __init__(self, seen: Observation, skill: Skill) -> None:
        self._seen = seen
        self._hazards = [each for each in seen.hazards if each.hostile and not each.harmless]
        self._burrowers = [
            thing for thing in seen.things if "hidden" in thing.marks and thing.team != seen.me.team
        ]
        self._cells = _shot_lanes(seen, skill)

    def __bool__(self) -> bool:
        return bool(self._cells or self._hazards or self._burrowers)

    def cost(self, dx: float, dy: float) -> float:
        """How bad it is to end up this far from where the knight is."""
        cost = self._cells[round(dy / CELL) + REACH][round(dx / CELL) + REACH] if self._cells else 0.0
        for hazard in self._hazards:
            x, y = self._seen.me.x + dx - hazard.x, self._seen.me.y + dy - hazard.y
            if hazard.kind == "beam":
                cost += SWEEP_COST * _depth_in_sweep(hazard, x, y, self._seen.tick - self._seen.age)
            elif hypot(x, y) < hazard.radius + MARGIN:
                cost += MARK_COST
        for burrower in self._burrowers:
            gap = hypot(self._seen.me.x + dx - burrower.x, self._seen.me.y + dy - burrower.y)
            cost += BURROWER_COST * max(0.0, BURROWER_RANGE - gap)
        return cost


def _shot_lanes(seen: Observation, skill: Skill) -> list[list[float]]:
    """For each cell round the knight, how many paths of slow shots cross it. Empty if there are few."""
    if len(seen.shots.ids) < MIN_SHOTS:
        return []
    x, y, vx, vy = seen.shots.table[: ShotRow.VY + 1]
    left, top, right, bottom = edges(seen.view)
    noise = shot_noise(seen, seen.shots.ids)
    noticed = (seen.shots.table[ShotRow.HOSTILE] > 0) & ((noise & 255) >= overlooked_limit(seen, skill))
    noticed &= (left <= x) & (x <= right) & (top <= y) & (y <= bottom) & (vx * vx + vy * vy < SLOW_SHOT**2)
    if np.count_nonzero(noticed) < MIN_SHOTS:
        return []
    x, y, vx, vy = x[noticed], y[noticed], vx[noticed], vy[noticed]
    skew, ahead = ((noise[noticed] >> 8 & 255) / 128 - 1) * skill.heading_error, TICKS_AHEAD + seen.age
    # The grid has a border, for the blur, and a second one that collects all that is further off.
    middle, size = REACH + 2, 2 * REACH + 5
    columns = np.rint((x + (vx - vy * skew) * ahead - seen.me.x) / CELL).clip(-middle, middle) + middle
    rows = np.rint((y + (vy + vx * skew) * ahead - seen.me.y) / CELL).clip(-middle, middle) + middle
    cells = (rows * size + columns).astype(np.intp)
    grid = np.bincount(cells.ravel(), np.broadcast_to(WEIGHTS, cells.shape).ravel(), size * size)
    grid = grid.reshape(size, size)
    grid = grid[2:-2] + 0.5 * (grid[1:-3] + grid[3:-1])
    lanes: list[list[float]] = (grid[:, 2:-2] + 0.5 * (grid[:, 1:-3] + grid[:, 3:-1])).tolist()
    return lanes


def _depth_in_sweep(beam: HazardView, x: float, y: float, now: int) -> float:
    """Tiles from a point, given from the beam's start, to the nearer edge of what it has yet to sweep."""
    unswept = min(1.0, (beam.ends_at - now) / max(1, beam.ends_at - beam.active_at))
    (dx, dy), distance = beam.direction, hypot(x, y)
    angle = degrees(atan2(dx * y - dy * x, dx * x + dy * y)) * (1 if beam.sweep >= 0 else -1)
    return max(0.0, radians(min(angle, abs(beam.sweep) * unswept - angle)) * distance + MARGIN)
