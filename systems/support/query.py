"""Queries in a fixed order, and the changes to entities that keep them up to date.

esper's own queries come in set order, which depends on history, and are all rebuilt after any change. These
are sorted by age, and `create`, `attach` and `delete` patch them instead. A change made through esper
directly is noticed, and only costs a rebuild.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from functools import wraps
from operator import itemgetter
from typing import Any, TypeVar, overload

import esper
from esper import get_component

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
D = TypeVar("D")


class _QueryCache:
    """The results of the queries made since the last change that bypassed this module."""

    def __init__(self) -> None:
        self.rows: dict[tuple[type, ...], list[Any]] = {}
        self.patched: dict[tuple[type, ...], list[Any]] = {}
        """Results that nobody has asked for since they were last patched, and so can be changed in place."""
        self.columns: dict[type, dict[int, Any]] = {}
        """For each type, its components by entity, oldest first."""
        self.cached: dict[Callable[[], Any], Any] = {}
        self.marker: list[Any] = []
        """A list from esper's own cache, of which each world has one.

        esper replaces it after any change, which shows that ours is stale.
        """

    def forget_if_stale(self) -> None:
        marker: list[Any] = get_component(_QueryCache)
        if marker is not self.marker:
            # A network guest steps three worlds in turn. The results wait in their world's marker until it
            # is current again, and are dropped with the marker if that world changes or ends.
            self.marker.append((self.rows, self.patched, self.columns, self.cached))
            self.rows, self.patched, self.columns, self.cached = marker.pop() if marker else ({}, {}, {}, {})
            self.marker = marker


_cache = _QueryCache()


@overload
def query(a: type[A], /) -> list[tuple[int, tuple[A]]]: ...
@overload
def query(a: type[A], b: type[B], /) -> list[tuple[int, tuple[A, B]]]: ...
@overload
def query(a: type[A], b: type[B], c: type[C], /) -> list[tuple[int, tuple[A, B, C]]]: ...
@overload
def query(a: type[A], b: type[B], c: type[C], d: type[D], /) -> list[tuple[int, tuple[A, B, C, D]]]: ...
def query(*types: type) -> list[Any]:
    """Each entity that has all of these components, with them, oldest first. Do not change the list."""
    if get_component(_QueryCache) is not _cache.marker:  # Asked inline, since a tick makes 150 queries.
        _cache.forget_if_stale()
    try:
        return _cache.rows[types]
    except KeyError:
        rows = _cache.rows[types] = _cache.patched.pop(types) if types in _cache.patched else _build(types)
        return rows


def _build(types: tuple[type, ...]) -> list[Any]:
    """`esper.get_components`, sorted. This is several times quicker, which matters after every restore."""
    columns: list[dict[int, Any]] = []
    for kind in types:
        if kind not in _cache.columns:
            found: list[tuple[int, Any]] = esper.get_component(kind)
            _cache.columns[kind] = dict(sorted(found)) if found else {}
        if not (column := _cache.columns[kind]):
            return []
        columns.append(column)
    rarest = min(columns, key=len)
    entities = list(rarest)
    for column in columns if len(columns) > 1 else ():
        entities = list(filter(column.__contains__, entities))
    parts = [map(column.__getitem__, entities) for column in columns]
    return list(zip(entities, zip(*parts, strict=True), strict=True))


def cached_query(build: Callable[[], A]) -> Callable[[], A]:
    """Keep what a function returns until an entity or a component is added or removed.

    The result may hold components, but must not depend on a field that can change.
    """

    @wraps(build)
    def kept() -> A:
        if get_component(_QueryCache) is not _cache.marker:
            _cache.forget_if_stale()
        if build not in _cache.cached:
            _cache.cached[build] = build()
        found: A = _cache.cached[build]
        return found

    return kept


def create(*components: object) -> int:
    """Create an entity."""
    _cache.forget_if_stale()
    entity = esper.create_entity(*components)
    _patch(entity, {type(component): component for component in components}, present=True)
    return entity


def attach(entity: int, component: object) -> None:
    """Give an entity a component that it lacks."""
    _cache.forget_if_stale()
    esper.add_component(entity, component)
    _patch(entity, _by_type(entity), present=True, only=type(component))


def detach(entity: int, kind: type) -> None:
    """Take a component away from an entity that has it."""
    _cache.forget_if_stale()
    parts = _by_type(entity)
    esper.remove_component(entity, kind)
    _patch(entity, parts, present=False, only=kind)


def delete(entity: int) -> None:
    """Delete an entity at once."""
    _cache.forget_if_stale()
    parts = _by_type(entity)
    esper.delete_entity(entity, immediate=True)
    _patch(entity, parts, present=False)


def index_components(entities: Iterable[tuple[int, tuple[object, ...]]]) -> None:
    """Prepare for queries after a restore, which is quicker than asking esper about each type in turn.

    `entities` is all of them, in order of id, each with its components.
    """
    _cache.forget_if_stale()
    columns = _cache.columns = {}
    for entity, components in entities:
        for component in components:
            if (kind := type(component)) in columns:
                columns[kind][entity] = component
            else:
                columns[kind] = {entity: component}


def _by_type(entity: int) -> dict[type, object]:
    components: tuple[object, ...] = esper.components_for_entity(entity)
    return {type(component): component for component in components}


def _patch(entity: int, parts: dict[type, object], *, present: bool, only: type | None = None) -> None:
    """Add an entity to each cached result that it matches, or remove it."""
    _cache.cached, _cache.columns = {}, {}
    has = parts.keys().__contains__
    for types in [*_cache.rows, *_cache.patched]:
        if (
            types[0] in parts
            and types[-1] in parts
            and (only is None or only in types)
            and all(map(has, types))
        ):
            if types in _cache.rows:
                # A copy, since a system may be looping over the old list. A whole wave needs only this one.
                _cache.patched[types] = _cache.rows.pop(types).copy()
            rows = _cache.patched[types]
            place = bisect_left(rows, entity, key=itemgetter(0))
            if place < len(rows) and rows[place][0] == entity:
                del rows[place]
            if present:
                rows.insert(place, (entity, tuple(map(parts.get, types))))
    _cache.marker = get_component(_QueryCache)


def components_by_entity() -> dict[int, tuple[object, ...]]:
    """Every entity with all of its components, in order of id."""
    return {entity: esper.components_for_entity(entity) for entity in sorted(esper.get_entities())}
