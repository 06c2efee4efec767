"""Checks archetypes and elites against the definitions that they name."""

from collections.abc import Iterator

from components import Brain, Drops, Pickup, Splits, Switch, Usable, Weapon
from game.content import limits
from game.content.archetype_queries import find_component, lacks, why_unbeatable, why_unfit_for_wave
from game.content.checks.nested_values import parts_of
from game.content.decoding import Fault, Trail
from game.content.problems import quote, suggest
from systems.bodies.elites import split_elite
from systems.content import Content


def archetype_faults(name: str, content: Content) -> list[Fault]:
    """Find the fields of an archetype that do not fit the definitions that they name."""
    return [
        *_splits(name, content),
        *_drops(find_component(content.archetypes, name, Drops), content),
        *_brain(name, content),
        *_switch(name, content),
    ]


def _switch(name: str, content: Content) -> Iterator[Fault]:
    switch = find_component(content.archetypes, name, Switch)
    if switch and switch.works_by == "use" and lacks(content.archetypes, name, Usable):
        yield Fault(("Switch", "works_by"), "needs the component Usable to be used; add a [Usable] table")


def _splits(name: str, content: Content) -> Iterator[Fault]:
    chain, generation, offspring = [name], 1, 0
    while splits := find_component(content.archetypes, chain[-1], Splits):
        if len(chain) == 1:
            yield from require_beatable(content, splits.into, ("Splits", "into"))
        if splits.into == name:
            cause = f"splits for ever: {' > '.join([*chain, name])}"
            yield Fault(("Splits", "into"), f'{cause}; give the last of them without = ["Splits"]')
        if splits.into in chain:
            return
        chain.append(splits.into)
        generation *= splits.count
        offspring += generation
    if offspring > limits.OFFSPRING:
        yield Fault(("Splits", "count"), f"leaves more than the limit of {limits.OFFSPRING} bodies in all")


def elite_faults(name: str, content: Content) -> Iterator[Fault]:
    """Check an elite. Its offspring are never elites, so it cannot split for ever."""
    if splits := find_component(content.elites, name, Splits):
        yield from require_beatable(content, splits.into, ("Splits", "into"))
    yield from _drops(find_component(content.elites, name, Drops), content)


def _drops(drops: Drops | None, content: Content) -> Iterator[Fault]:
    if drops:
        yield from require_component(content, drops.archetype, Pickup, ("Drops", "archetype"))


def _brain(name: str, content: Content) -> Iterator[Fault]:
    brain, weapon = (
        find_component(content.archetypes, name, Brain),
        find_component(content.archetypes, name, Weapon),
    )
    if brain is None or brain.tree not in content.brains:
        return
    slots = list(weapon.slots) if weapon else []
    for _, node in parts_of(content.brains[brain.tree]):
        if (slot := getattr(node, "slot", "")) not in (*slots, ""):
            cause = f"the brain {quote(brain.tree)} fires the slot {quote(slot)}, which this body lacks"
            place = ("Weapon", "slots") if weapon else ("Brain", "tree")
            yield Fault(place, cause + suggest(slot, slots), about=("brains", brain.tree))


def require_component(content: Content, name: str, component: type, trail: Trail) -> Iterator[Fault]:
    """A fault, unless the archetype has the component."""
    if lacks(content.archetypes, name, component):
        yield Fault(trail, f"{quote(name)} has no {component.__name__}", about=("archetypes", name))


def require_beatable(content: Content, name: str, trail: Trail) -> Iterator[Fault]:
    """A fault, unless the archetype can be killed."""
    if cause := why_unbeatable(content.archetypes, name):
        yield Fault(trail, cause, about=("archetypes", name))


def require_fit_for_wave(content: Content, name: str, trail: Trail) -> Iterator[Fault]:
    """A fault, unless a wave can hold the archetype, or the `ARCHETYPE+ELITE`."""
    if cause := why_unfit_for_wave(content, name):
        archetype = name if name in content.archetypes else split_elite(name)[0]
        yield Fault(trail, cause, about=("archetypes", archetype))
