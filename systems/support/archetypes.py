"""Look inside an archetype without spawning it."""

from typing import TypeVar

from components.definitions import Archetype

Component = TypeVar("Component")


def part_of(archetype: Archetype, kind: type[Component]) -> Component | None:
    """An archetype's component of one type, if it has one."""
    return next((part for part in archetype.components if isinstance(part, kind)), None)
