"""Saves and restores the whole state of a match."""

from dataclasses import dataclass
from typing import Any

import esper

from game.simulation.copying import Memo, each_copied
from systems.support.entity_ids import next_id, set_next_id
from systems.support.query import components_by_entity, index_components
from systems.support.tick import Tick


@dataclass(frozen=True, slots=True, eq=False)
class Snapshot:
    """A private copy of every entity and resource. It can be restored any number of times."""

    tick: int
    resources: tuple[Any, ...]
    entities: tuple[tuple[int, tuple[object, ...]], ...]
    """Each id, with that entity's components."""
    next_entity: int


def take_snapshot(tick: Tick) -> Snapshot:
    """Copy the current esper world and the tick's resources."""
    esper.clear_dead_entities()
    entities = components_by_entity().items()
    return _copy(Snapshot(tick.now, tuple(tick.values()), tuple(entities), next_id()))


def restore_snapshot(tick: Tick, snapshot: Snapshot) -> None:
    """Replace the current esper world and the tick's resources."""
    copy = _copy(snapshot)
    tick.now = copy.tick
    tick.clear()
    tick.add(*copy.resources)
    esper.clear_database()
    for entity, components in copy.entities:
        set_next_id(entity)
        esper.create_entity(*components)
    set_next_id(copy.next_entity)
    index_components(copy.entities)


def _copy(state: Snapshot) -> Snapshot:
    memo: Memo = {}
    return Snapshot(
        state.tick,
        tuple(each_copied(state.resources, memo)),
        tuple([(entity, tuple(each_copied(parts, memo))) for entity, parts in state.entities]),
        state.next_entity,
    )
