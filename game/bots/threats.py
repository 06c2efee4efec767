"""What a bot expects to hurt, each as a circle that moves steadily for a while."""

from math import pi
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from components.scene import HazardView, ShotRow, Telegraph
from game.bots.memory import edges
from game.bots.perception import Observation
from game.bots.skill import WALK_SPEED, Skill

ShotIds = TypeVar("ShotIds", int, NDArray[np.int64])

HORIZON = 26
"""Ticks that a bot looks ahead."""
MARGIN = 0.3
"""Tiles by which it wants a shot to miss."""
WIND_UP_TICKS = 27
"""Ticks that it assumes a telegraph lasts."""
ENEMY_CLEARANCE = 1.5
LETHAL = 1.0
"""The weight of a threat that kills."""
CROWDING = 0.3
"""The weight of merely being close to an enemy."""
CROWD_SIZE = 8
"""The number of enemies at which `Skill.overlooked_fraction` applies in full."""
RADIANS_PER_DEGREE = pi / 180
BEAM_SAMPLES = (-3.6, -2.4, -1.2, 0.0, 1.2, 2.4, 3.6)
"""A beam is treated as a row of circles, this many radii along it from the point nearest to the knight."""
FEW_SHOTS = 40
"""Up to this many shots, a plain loop filters them faster than numpy does."""


class Threat(NamedTuple):
    """A moving circle, relative to the bot's knight. `begins` is the ticks until it becomes dangerous."""

    x: float
    y: float
    vx: float
    vy: float
    radius: float
    begins: float
    weight: float

    @property
    def is_shot(self) -> bool:
        """Only a shot is dangerous from the start."""
        return not self.begins


def threats(seen: Observation, skill: Skill) -> list[Threat]:
    """The shots that it has noticed, the telegraphs and the nearest enemies."""
    me = seen.me
    found = _shots(seen, skill)
    for telegraph in seen.telegraphs:
        found += _telegraphed(seen, telegraph)
    for hazard in seen.hazards:
        found += _hazard(seen, hazard)
    for enemy in seen.enemies[: skill.max_tracked]:
        if enemy.distance < 6:
            radius = enemy.actor.radius + ENEMY_CLEARANCE
            weight = LETHAL if enemy.actor.pose == "dash" else CROWDING
            found.append(Threat(enemy.x - me.x, enemy.y - me.y, enemy.vx, enemy.vy, radius, 6, weight))
    return found


def shot_noise(seen: Observation, shot: ShotIds) -> ShotIds:
    """A hash of a shot's id, so that the same shot is misread in the same way at every decision."""
    return (shot + 977 * seen.me.id) * 2654435761 >> 8


def overlooked_limit(seen: Observation, skill: Skill) -> float:
    """A shot goes unnoticed if the low byte of its noise is below this."""
    return 256 * skill.overlooked_fraction * min(2.0, (1 + len(seen.enemies)) / CROWD_SIZE)


def _shots(seen: Observation, skill: Skill) -> list[Threat]:
    me, age, table, ids = seen.me, seen.age, seen.shots.table, seen.shots.ids
    opposing_seats = [seat.seat for seat in seen.seats if seat.team != me.team]
    if len(ids) > FEW_SHOTS:
        near = np.maximum(abs(table[ShotRow.X] - me.x), abs(table[ShotRow.Y] - me.y)) < 7
        harmful = table[ShotRow.HOSTILE] > 0
        for seat in opposing_seats:
            harmful |= table[ShotRow.SEAT] == seat
        keep = (near & harmful).nonzero()[0]
        table, ids = table[:, keep], ids[keep]
    left, top, right, bottom = edges(seen.view)
    limit = overlooked_limit(seen, skill)
    noticed = []
    for number, (x, y, vx, vy, radius, _, seat, hostile) in zip(ids.tolist(), table.T.tolist(), strict=True):
        if not ((hostile or seat in opposing_seats) and left <= x <= right and top <= y <= bottom):
            continue
        noise = shot_noise(seen, number)
        if (noise & 255) < limit:
            continue
        skew = ((noise >> 8 & 255) / 128 - 1) * skill.heading_error
        vx, vy = vx - vy * skew, vy + vx * skew
        x, y = x + vx * age - me.x, y + vy * age - me.y
        when = min(HORIZON, max(0.0, -(x * vx + y * vy) / (vx * vx + vy * vy + 1e-9)))
        gap_x, gap_y = x + vx * when, y + vy * when
        miss, reach = gap_x * gap_x + gap_y * gap_y, 1 + WALK_SPEED * (when + 8)
        if miss < reach * reach:
            threat = Threat(x, y, vx, vy, radius + me.radius + MARGIN, 0, LETHAL)
            noticed.append((miss + when / 8, threat))
    noticed.sort()
    return [threat for _, threat in noticed[: skill.max_tracked]]


def _telegraphed(seen: Observation, telegraph: Telegraph) -> list[Threat]:
    x, y = telegraph.x - seen.me.x, telegraph.y - seen.me.y
    begins = max(3.0, (1 - telegraph.progress) * WIND_UP_TICKS - seen.age)
    radius = telegraph.radius + seen.me.radius + MARGIN
    if telegraph.shape == "charge":
        dx, dy = telegraph.direction
        nearest_along = -(x * dx + y * dy)
        spots = (min(telegraph.length, max(0.0, nearest_along + shift)) for shift in (-1.2, 0.0, 1.2))
        return [
            Threat(x + dx * along, y + dy * along, 0, 0, radius + MARGIN, begins, LETHAL) for along in spots
        ]
    if telegraph.shape in ("shot", "wall", "dash", "fuse") or abs(x) + abs(y) > radius + 6:
        return []
    if telegraph.shape == "swing":
        return [Threat(x, y, 0, 0, radius, begins, LETHAL)]
    return [Threat(x, y, 0, 0, radius + ENEMY_CLEARANCE, begins, CROWDING)]


def _hazard(seen: Observation, hazard: HazardView) -> list[Threat]:
    """A circle on the ground, or the stretch of a beam that is nearest to the bot's knight."""
    me, begins = seen.me, max(1.0, hazard.active_at - seen.tick)
    opposed = hazard.hostile or any(seat.seat == hazard.seat and seat.team != me.team for seat in seen.seats)
    if not opposed or hazard.ends_at <= seen.tick:
        return []
    x, y, radius = hazard.x - me.x, hazard.y - me.y, hazard.radius + me.radius + MARGIN
    # A hazard that starts beyond the horizon would be ignored, so it is treated as starting just inside.
    begins = min(begins, HORIZON - 4)
    if hazard.kind != "beam":
        return [Threat(x, y, 0, 0, radius, begins, LETHAL)] if abs(x) + abs(y) < radius + 6 else []
    (dx, dy), is_lit = hazard.direction, hazard.active_at <= seen.tick - seen.age
    turn = RADIANS_PER_DEGREE * hazard.sweep / max(1, hazard.ends_at - hazard.active_at) if is_lit else 0.0
    circles = []
    for shift in BEAM_SAMPLES:
        along = min(hazard.length, max(0.0, shift * radius - (x * dx + y * dy)))
        vx, vy = -dy * along * turn, dx * along * turn
        at = x + dx * along + vx * seen.age, y + dy * along + vy * seen.age
        circles.append(Threat(*at, vx, vy, radius, begins, LETHAL))
    return circles


def danger(found: list[Threat], ux: float, uy: float, stops: float, since: float = 0.0) -> float:
    """How bad it is to move at (ux, uy) tiles a tick for `stops` ticks and then stand.

    A certain hit is worth about 1, and less the later it comes. Nothing counts before `since`.
    """
    total = 0.0
    for x, y, vx, vy, radius, begins, weight in found:
        if begins < since:
            begins = since
        nearest, when = radius * radius, -1.0
        if begins < stops:
            wx, wy = vx - ux, vy - uy
            time = -(x * wx + y * wy) / (wx * wx + wy * wy + 1e-9)
            time = begins if time < begins else stops if time > stops else time
            gap_x, gap_y = x + wx * time, y + wy * time
            if (gap := gap_x * gap_x + gap_y * gap_y) < nearest:
                nearest, when = gap, time
            begins = stops
        if stops < HORIZON:
            x, y = x - ux * stops, y - uy * stops
            time = -(x * vx + y * vy) / (vx * vx + vy * vy + 1e-9)
            time = begins if time < begins else HORIZON if time > HORIZON else time
            gap_x, gap_y = x + vx * time, y + vy * time
            if (gap := gap_x * gap_x + gap_y * gap_y) < nearest:
                nearest, when = gap, time
        if when >= 0:
            total += weight * (1.1 - nearest / (radius * radius)) * (1 - when / (1.5 * HORIZON))
    return total
