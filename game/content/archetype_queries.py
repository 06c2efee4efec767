"""Queries about an archetype's components, for the content checks."""

from collections.abc import Mapping
from typing import TypeVar

from components import Health, Hurtboxes, Look, Team
from components.definitions import Archetype
from components.units import PARTY_TEAM
from game.content.problems import quote
from systems.bodies.archetypes import component_of
from systems.content import Content

Component = TypeVar("Component")


def find_component(archetypes: Mapping[str, Archetype], name: str, kind: type[Component]) -> Component | None:
    """An archetype's component of one type, if there is such an archetype and it has one."""
    return component_of(archetypes[name], kind) if name in archetypes else None


def lacks(archetypes: Mapping[str, Archetype], name: str, kind: type) -> bool:
    """Whether an archetype lacks a component.

    False if it failed to load, since that is reported elsewhere.
    """
    return name in archetypes and find_component(archetypes, name, kind) is None


def why_unbeatable(archetypes: Mapping[str, Archetype], name: str) -> str:
    """Why an encounter that held this archetype could never be cleared, or nothing if it could."""
    if lacks(archetypes, name, Health):
        return f"{quote(name)} has no Health, so it could never be beaten"
    if lacks(archetypes, name, Look):
        return f"{quote(name)} has no Look, so it could never be seen"
    hurtboxes = find_component(archetypes, name, Hurtboxes)
    if hurtboxes and not any(box.multiplier for box in hurtboxes.boxes):
        return f"every hurtbox of {quote(name)} has a multiplier of 0, so it could never be beaten"
    team = find_component(archetypes, name, Team)
    return (
        f"{quote(name)} is not hostile, so it could never be beaten" if team and team.id == PARTY_TEAM else ""
    )


def why_unfit_for_wave(content: Content, name: str) -> str:
    """Why a wave cannot hold this archetype or elite, or nothing if it can."""
    if cause := why_unbeatable(content.enemies, name):
        return cause
    if name not in content.archetypes and name in content.enemies:
        kinds = [type(each) for each in content.enemies[name].components]
        for kind in kinds:
            for needed in getattr(kind, "needs", ()):
                if needed not in kinds:
                    return f"{quote(name)} has no {needed.__name__}, which its elite's {kind.__name__} needs"
    return ""
