"""Gathers every hurtbox into one numpy table, and finds those that an attack's circle touches."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from components import Health, Hurtbox, Hurtboxes, Team, Transform
from components.board import Ground
from components.grid import Floats
from components.units import Vec
from systems.bodies.lookups import hurtbox_centre
from systems.physics.broad_phase import near_pairs
from systems.physics.geometry import distance
from systems.physics.ground import in_sight
from systems.support.query import cached_query, query

MAX_PAIRS_IN_A_LOOP = 240
"""Up to this many pairs of an attack and a hurtbox, testing them all is quicker than the broad phase."""


class Targets(NamedTuple):
    """Every hurtbox, a column each."""

    table: Floats
    """Rows of x, y, radius, and the body's team."""
    owners: list[tuple[int, int]]
    """Each one's entity, and its index in that body."""


Circle = tuple[float, float, float, int]
"""A hurtbox's x, y, radius and team."""


class AttackArea(NamedTuple):
    """The circle that an attack covers."""

    x: float
    y: float
    radius: float
    team: int
    origin: Vec
    """A wall between this point and a hurtbox shelters it."""


class _HurtboxList(NamedTuple):
    """The parts of the hurtbox table that do not change as bodies move, and so can be cached."""

    template: Targets
    """The table with its radii and teams filled in, but not its positions."""
    bodies: list[Transform]
    off_centre: list[tuple[int, Hurtbox]]
    """The columns that are not at their body's centre."""
    sizes_and_teams: list[tuple[Transform, float, int]]


@cached_query
def _hurtbox_lists() -> dict[int | None, _HurtboxList]:
    """A cache, by the team that is left out. It is emptied whenever entities or components come or go."""
    return {}


def _build_hurtbox_list(except_team: int | None) -> _HurtboxList:
    found = [
        (entity, index, box, transform, team)
        for entity, (transform, hurtboxes, team, _) in query(Transform, Hurtboxes, Team, Health)
        if team.id != except_team
        for index, box in enumerate(hurtboxes.boxes)
    ]
    table = np.zeros((4, len(found)))
    table[2:] = [box.radius for _, _, box, _, _ in found], [team.id for *_, team in found]
    return _HurtboxList(
        Targets(table, [(entity, index) for entity, index, *_ in found]),
        [transform for *_, transform, _ in found],
        [(column, box) for column, (_, _, box, _, _) in enumerate(found) if box.ahead or box.aside],
        [(transform, box.radius, team.id) for _, _, box, transform, team in found],
    )


def _hurtbox_list(except_team: int | None) -> _HurtboxList:
    lists = _hurtbox_lists()
    if except_team not in lists:
        lists[except_team] = _build_hurtbox_list(except_team)
    return lists[except_team]


def hurtbox_owners() -> list[tuple[int, int]]:
    """Each hurtbox's entity, and its index in that body."""
    return _hurtbox_list(None).template.owners


@cached_query
def any_body_has_several_hurtboxes() -> bool:
    """Whether one attack could touch a body twice at once."""
    return any(index for _, index in hurtbox_owners())


def gather_circles() -> list[Circle]:
    """Every hurtbox as a tuple of plain numbers, which is quicker than numpy when there are few."""
    _, bodies, off_centre, sizes_and_teams = _hurtbox_list(None)
    circles = [(body.x, body.y, radius, team) for body, radius, team in sizes_and_teams]
    for column, box in off_centre:
        circles[column] = *hurtbox_centre(bodies[column], box), *circles[column][2:]
    return circles


def gather_targets(except_team: int | None = None) -> Targets | None:
    """Every hurtbox, or those of all teams but one. None if there are none."""
    (template, owners), bodies, off_centre, _ = _hurtbox_list(except_team)
    if not owners:
        return None
    table = template.copy()
    table[0], table[1] = [body.x for body in bodies], [body.y for body in bodies]
    for column, box in off_centre:
        table[:2, column] = hurtbox_centre(bodies[column], box)
    return Targets(table, owners)


def opponents_within(ground: Ground, circles: Sequence[AttackArea]) -> Iterator[tuple[int, int, int, Vec]]:
    """For each opponent in a circle: the circle's number, the body, and its hurtbox's index and place.

    Of a body's hurtboxes in one circle, the nearest to its origin counts.
    """
    best: dict[tuple[int, int], tuple[float, int, Vec]] = {}
    for number, (entity, index), x, y, size, team in _near_hurtboxes(ground, circles):
        centre_x, centre_y, radius, own_team, origin = circles[number]
        dx, dy, touching = x - centre_x, y - centre_y, size + radius
        if team == own_team or dx * dx + dy * dy > touching * touching:
            continue
        at = x, y
        gap = distance(origin, at) - size
        if ((number, entity) not in best or gap < best[number, entity][0]) and in_sight(ground, origin, at):
            best[number, entity] = gap, index, at
    for (number, entity), (_, index, at) in best.items():
        yield number, entity, index, at


def _near_hurtboxes(
    ground: Ground, circles: Sequence[AttackArea]
) -> Iterable[tuple[int, tuple[int, int], float, float, float, float]]:
    """Each circle's number with the owner, x, y, radius and team of each hurtbox that it may touch."""
    owners = hurtbox_owners()
    if len(owners) * len(circles) <= MAX_PAIRS_IN_A_LOOP:
        return [
            (number, owner, x, y, size, team)
            for owner, (x, y, size, team) in zip(owners, gather_circles(), strict=True)
            for number, circle in enumerate(circles)
            if team != circle.team and abs(x - circle.x) < size + circle.radius + 1
        ]
    teams = {circle.team for circle in circles}
    targets = gather_targets(circles[0].team if len(teams) == 1 else None)
    if not targets:
        return ()
    table, areas = targets.table, np.array([circle[:3] for circle in circles]).T
    boxes, numbers = near_pairs(ground, table[:2], areas[:2], areas[2] + table[2].max())
    near_owners = map(targets.owners.__getitem__, boxes.tolist())
    return zip(numbers.tolist(), near_owners, *table.take(boxes, 1).tolist(), strict=True)
