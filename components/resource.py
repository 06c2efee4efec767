"""Resources: state that belongs to the whole match or to a whole board, not to one entity.

There is one of each type. A system gets it with `tick[Lives]`, and declares it just as it does a component.
"""

from typing import TYPE_CHECKING, Any, TypeVar

SHARED = {"shared": True}
"""Field metadata for a cache or an immutable value, which snapshots share instead of copying."""


class Resource:
    """Marks a resource that lasts for the whole match."""

    __slots__ = ()


class BoardResource(Resource):
    """Marks a resource that each board has its own copy of. Taking the stairs swaps them all."""

    __slots__ = ()


SomeResource = TypeVar("SomeResource", bound=Resource)


class Resources(dict[type, Any]):
    """Resources by their types."""

    __slots__ = ()

    if TYPE_CHECKING:  # At run time, dict's own look-up is several times quicker.

        def __getitem__(self, kind: type[SomeResource]) -> SomeResource: ...
