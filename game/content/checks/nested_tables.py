"""Checks the tables inside a definition, such as a brain's nodes and a trigger's actions."""

from collections.abc import Iterator

from components import Brain, Uncounted
from components.markers import kind_name
from game.content.archetype_queries import find_component
from game.content.checks.archetypes import require_beatable
from game.content.checks.nested_values import Parts, parts_of
from game.content.checks.triggers import conditions_that_never_hold
from game.content.decoding import Fault
from systems.behaviour_trees.acting import Do
from systems.behaviour_trees.attacks import Summon
from systems.content import Content
from systems.triggers import Quest, Trigger
from systems.triggers.actions import SpawnAction
from systems.triggers.targets import BodyAction

ORDERED_FIELDS = (("near", "far"), ("least", "most"))
"""In any definition that has both, the first cannot be above the second."""


def nested_faults(definition: object, content: Content) -> Iterator[Fault]:
    """Check every table that is nested in a definition, at any depth."""
    parts = parts_of(definition)
    yield from _spawned_enemies(parts, content)
    yield from backward_ranges(parts)
    yield from _conditions(parts, content)
    yield from _misplaced(parts)


def _spawned_enemies(parts: Parts, content: Content) -> Iterator[Fault]:
    for trail, each in parts:
        if not isinstance(each, Summon | SpawnAction):
            continue
        has_brain = find_component(content.archetypes, each.archetype, Brain) is not None
        if find_component(content.archetypes, each.archetype, Uncounted):
            continue  # It holds up no fight, so it need not be beatable.
        if has_brain or isinstance(each, Summon):
            yield from require_beatable(content, each.archetype, (*trail, "archetype"))


def _misplaced(parts: Parts) -> Iterator[Fault]:
    """Find actions in a brain that only a trigger can perform, and quests that wait for a timer."""
    for trail, each in parts:
        if isinstance(each, Quest) and each.when == "timer":
            yield Fault((*trail, "when"), "a quest cannot wait for a timer; use a trigger")
        for index, action in enumerate(each.actions if isinstance(each, Do) else ()):
            if not isinstance(action, BodyAction):
                cause = (
                    f"a brain cannot {kind_name(type(action))}; use an action that has a who, or a trigger"
                )
                yield Fault((*trail, "actions", index), cause)


def _conditions(parts: Parts, content: Content) -> Iterator[Fault]:
    for trail, each in parts:
        if isinstance(each, Trigger):
            yield from conditions_that_never_hold(each, content, trail)


def backward_ranges(parts: Parts) -> Iterator[Fault]:
    """Find ranges whose low end is above their high end."""
    for trail, each in parts:
        for low, high in ORDERED_FIELDS:
            if hasattr(each, low) and hasattr(each, high) and getattr(each, low) > getattr(each, high):
                cause = f"is {getattr(each, low):g}, which is more than {high} ({getattr(each, high):g})"
                yield Fault((*trail, low), cause)
