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


@roster
def _hurtboxes() -> tuple[Targets, list[Transform], list[tuple[int, Hurtbox]]]:
    """The table without its places, the body of each column, and the columns that are off centre."""
    found = [
        (entity, index, box, transform, team)
        for entity, (transform, hurtboxes, team, _) in query(Transform, Hurtboxes, Team, Health)
        for index, box in enumerate(hurtboxes.boxes)
    ]
    table = np.zeros((4, len(found)))
    table[2:] = [box.radius for _, _, box, _, _ in found], [team.hostile for *_, team in found]
    return (
        Targets(table, [(entity, index) for entity, index, *_ in found]),
        [transform for *_, transform, _ in found],
        [(column, box) for column, (_, _, box, _, _) in enumerate(found) if box.ahead or box.aside],
    )


def gather_targets() -> Targets | None:
    """The hurtboxes of all that can be hit, if anything can."""
    (unplaced, owners), bodies, off_centre = _hurtboxes()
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
    targets = gather_targets() if circles else None
    if not targets:
        return
    x, y, radius, hostile = targets.table
    centre_x, centre_y, reach, side = np.array([circle[:4] for circle in circles], np.float64).T
    box, circle = near_pairs(ground, x, y, centre_x, centre_y, reach + radius.max())
    dx, dy, touching = x[box] - centre_x[circle], y[box] - centre_y[circle], radius[box] + reach[circle]
    inside = (dx * dx + dy * dy <= touching * touching) & (hostile[box] != side[circle])
    box, circle = box[inside], circle[inside]
    best: dict[tuple[int, int], tuple[float, int, Vec]] = {}
    for number, column, (box_x, box_y, size, _) in zip(
        circle.tolist(), box.tolist(), targets.table[:, box].T.tolist(), strict=True
    ):
        (entity, index), origin, at = targets.owners[column], circles[number].origin, (box_x, box_y)
        gap = distance(origin, at) - size
        if ((number, entity) not in best or gap < best[number, entity][0]) and in_sight(ground, origin, at):
            best[number, entity] = gap, index, at
    for (number, entity), (_, index, at) in best.items():
        yield number, entity, index, at
