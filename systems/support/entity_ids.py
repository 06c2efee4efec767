"""Control over entity ids. This is the one place that touches esper's private counter."""

from itertools import count

import esper

from systems.support.query import create

FIRST_BODY_ID = 5
"""Brains stagger their thinking by entity id, so another number here would change how every seed plays."""
FIRST_SEAT_ID = 2**30
FIRST_FIXTURE_ID = FIRST_SEAT_ID + 64
"""Seats and fixtures have ids of their own, so that adding one does not renumber the bodies."""


def next_id() -> int:
    """The id that the next new entity will get."""
    entity = next(esper._entity_count)
    set_next_id(entity)
    return entity


def set_next_id(entity: int) -> None:
    """Have the next new entity get this id."""
    esper._entity_count = count(entity)


def create_with_id(entity: int, *components: object) -> None:
    """Create an entity with an id that is not in use."""
    following = next_id()
    set_next_id(entity)
    create(*components)
    set_next_id(following)
