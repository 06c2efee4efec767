"""Every hurtbox as one table, and which of them lie in a circle."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from components import Health, Hurtbox, Hurtboxes, Team, Transform
from components.board import Ground
from components.units import Vec
from systems.support.bodies import hurtbox_centre
from systems.support.geometry import distance
from systems.support.ground import in_sight
from systems.support.pairs import Floats, near_pairs
from systems.support.query import query, roster


class Targets(NamedTuple):
    """Every hurtbox, a column each."""

    table: Floats
    """Rows of x, y, radius, and 1 for a hostile body."""
    owners: list[tuple[int, int]]
    """Each one's entity, and its index in that body."""


class Circle(NamedTuple):
    """An attack's area."""

    x: float
    y: float
    radius: float
    hostile: bool
    origin: Vec
    """A wall between this point and a hurtbox shelters it."""


class _Roll(NamedTuple):
    """What stays true of some hurtboxes while their bodies move."""

    unplaced: Targets
    bodies: list[Transform]
    off_centre: list[tuple[int, Hurtbox]]
    """The columns that are not at their body's centre."""


@roster
def _rolls() -> dict[bool | None, _Roll]:
    return {}


def _roll(hostile: bool | None) -> _Roll:
    found = [
        (entity, index, box, transform, team)
        for entity, (transform, hurtboxes, team, _) in query(Transform, Hurtboxes, Team, Health)
        if hostile in (None, team.hostile)
        for index, box in enumerate(hurtboxes.boxes)
    ]
    table = np.zeros((4, len(found)))
    table[2:] = [box.radius for _, _, box, _, _ in found], [team.hostile for *_, team in found]
    return _Roll(
        Targets(table, [(entity, index) for entity, index, *_ in found]),
        [transform for *_, transform, _ in found],
        [(column, box) for column, (_, _, box, _, _) in enumerate(found) if box.ahead or box.aside],
    )


def gather_targets(hostile: bool | None = None) -> Targets | None:
    """The hurtboxes of one side or of both, if there are any."""
    rolls = _rolls()
    if hostile not in rolls:
        rolls[hostile] = _roll(hostile)
    (unplaced, owners), bodies, off_centre = rolls[hostile]
    if not owners:
        return None
    table = unplaced.copy()
    table[0], table[1] = [body.x for body in bodies], [body.y for body in bodies]
    for column, box in off_centre:
        table[:2, column] = hurtbox_centre(bodies[column], box)
    return Targets(table, owners)


def foes_within(ground: Ground, circles: Sequence[Circle]) -> Iterator[tuple[int, int, int, Vec]]:
    """The number of a circle, a foe that it touches, and the index and place of the hurtbox that counts.

    Of a body's hurtboxes in one circle, the nearest to its origin counts.
    """
    sides = {circle.hostile for circle in circles}
    targets = gather_targets(not circles[0].hostile if len(sides) == 1 else None) if circles else None
    if not targets:
        return
    table, areas = targets.table, np.array([circle[:3] for circle in circles]).T
    boxes, numbers = near_pairs(ground, table[:2], areas[:2], areas[2] + table[2].max())
    best: dict[tuple[int, int], tuple[float, int, Vec]] = {}
    for number, box, x, y, size, hostile in zip(
        numbers.tolist(), boxes.tolist(), *table.take(boxes, 1).tolist(), strict=True
    ):
        centre_x, centre_y, radius, side, origin = circles[number]
        dx, dy, touching = x - centre_x, y - centre_y, size + radius
        if hostile == side or dx * dx + dy * dy > touching * touching:
            continue
        (entity, index), at = targets.owners[box], (x, y)
        gap = distance(origin, at) - size
        if ((number, entity) not in best or gap < best[number, entity][0]) and in_sight(ground, origin, at):
            best[number, entity] = gap, index, at
    for (number, entity), (_, index, at) in best.items():
        yield number, entity, index, at
