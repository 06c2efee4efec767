"""Look inside archetypes."""

from collections.abc import Mapping
from typing import TypeVar

from components.definitions import Archetype

Component = TypeVar("Component")


def part(archetypes: Mapping[str, Archetype], name: str, kind: type[Component]) -> Component | None:
    """An archetype's component of one type, if there is such an archetype and it has one."""
    components = archetypes[name].components if name in archetypes else ()
    return next((each for each in components if isinstance(each, kind)), None)


def lacks(archetypes: Mapping[str, Archetype], name: str, kind: type) -> bool:
    """Whether an archetype is known not to have a component. One that failed to load is not."""
    return name in archetypes and part(archetypes, name, kind) is None
