"""What a bot expects to hurt, each as a circle that moves steadily for a while."""

from typing import NamedTuple

import numpy as np

from components.scene import ShotRow, Telegraph
from game.bots.senses import Sight
from game.bots.skill import WALK, Skill
from game.bots.survey import edges

HORIZON = 26
"""Ticks that a bot looks ahead."""
MARGIN = 0.3
"""Tiles that it likes to be missed by."""
WIND_UP = 27
"""Ticks that it takes a telegraph to last."""
PERSONAL_SPACE = 1.5
LETHAL = 1.0
CROWDING = 0.3
FULL_SCREEN = 8
"""Enemies."""
FEW_SHOTS = 40
"""Up to this many, a plain loop sifts shots faster than numpy does."""


class Threat(NamedTuple):
    """Relative to the bot's knight, in tiles and ticks from now."""

    x: float
    y: float
    vx: float
    vy: float
    radius: float
    begins: float
    weight: float

    @property
    def is_shot(self) -> bool:
        return not self.begins


def threats(sight: Sight, skill: Skill) -> list[Threat]:
    """The shots that it has noticed, the telegraphs and the nearest enemies."""
    me = sight.me
    found = _shots(sight, skill)
    for telegraph in sight.telegraphs:
        found += _warned(sight, telegraph)
    for foe in sight.foes[: skill.attention]:
        if foe.distance < 6:
            radius = foe.actor.radius + PERSONAL_SPACE
            weight = LETHAL if foe.actor.pose == "dash" else CROWDING
            found.append(Threat(foe.x - me.x, foe.y - me.y, foe.vx, foe.vy, radius, 6, weight))
    return found


def _shots(sight: Sight, skill: Skill) -> list[Threat]:
    me, age, table, ids = sight.me, sight.age, sight.shots.table, sight.shots.ids
    if len(ids) > FEW_SHOTS:
        near = np.maximum(abs(table[ShotRow.X] - me.x), abs(table[ShotRow.Y] - me.y)) < 7
        keep = (near & (table[ShotRow.HOSTILE] > 0)).nonzero()[0]
        table, ids = table[:, keep], ids[keep]
    left, top, right, bottom = edges(sight.view)
    overlooks = 256 * skill.overlooks * min(2.0, (1 + len(sight.foes)) / FULL_SCREEN)
    noticed = []
    for number, (x, y, vx, vy, radius, _, _, hostile) in zip(ids.tolist(), table.T.tolist(), strict=True):
        if not (hostile and left <= x <= right and top <= y <= bottom):
            continue
        # The same shot is misread in the same way at every look.
        luck = (number + 977 * me.id) * 2654435761 >> 8
        if (luck & 255) < overlooks:
            continue
        skew = ((luck >> 8 & 255) / 128 - 1) * skill.misjudges
        vx, vy = vx - vy * skew, vy + vx * skew
        x, y = x + vx * age - me.x, y + vy * age - me.y
        when = min(HORIZON, max(0.0, -(x * vx + y * vy) / (vx * vx + vy * vy + 1e-9)))
        gap_x, gap_y = x + vx * when, y + vy * when
        miss, reach = gap_x * gap_x + gap_y * gap_y, 1 + WALK * (when + 8)
        if miss < reach * reach:
            threat = Threat(x, y, vx, vy, radius + me.radius + MARGIN, 0, LETHAL)
            noticed.append((miss + when / 8, threat))
    noticed.sort()
    return [threat for _, threat in noticed[: skill.attention]]


def _warned(sight: Sight, telegraph: Telegraph) -> list[Threat]:
    x, y = telegraph.x - sight.me.x, telegraph.y - sight.me.y
    begins = max(3.0, (1 - telegraph.progress) * WIND_UP - sight.age)
    radius = telegraph.radius + sight.me.radius + MARGIN
    if telegraph.shape == "charge":
        dx, dy = telegraph.direction
        abreast = -(x * dx + y * dy)
        spots = (min(telegraph.length, max(0.0, abreast + shift)) for shift in (-1.2, 0.0, 1.2))
        return [
            Threat(x + dx * along, y + dy * along, 0, 0, radius + MARGIN, begins, LETHAL) for along in spots
        ]
    if telegraph.shape == "shot" or abs(x) + abs(y) > radius + 6:
        return []
    if telegraph.shape == "swing":
        return [Threat(x, y, 0, 0, radius, begins, LETHAL)]
    return [Threat(x, y, 0, 0, radius + PERSONAL_SPACE, begins, CROWDING)]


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
