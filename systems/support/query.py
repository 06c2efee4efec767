"""Queries in a fixed order. esper's own come in set order, which depends on history."""

from operator import itemgetter
from typing import Any, TypeVar, overload

import esper

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
D = TypeVar("D")

_ordered: dict[tuple[type, ...], tuple[list[Any], list[Any]]] = {}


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
    found: list[Any] = esper.get_components(*types)
    known = _ordered.get(types)
    if known is None or known[0] is not found:
        known = _ordered[types] = found, sorted(found, key=itemgetter(0))
    return known[1]
