"""Refuse anything that spawns itself without end, by summons, splitting, drops or triggers."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from math import ceil, inf, prod
from typing import NamedTuple, get_args

import numpy as np

from components import Brain, Drops, Health, Pickup, Splits
from components.requests import HitKind
from game.content.archetype_queries import find_component
from game.content.decoding import Fault, Trail
from game.content.mod_usage import DefinitionKey
from game.content.problems import quote
from systems.behaviour_trees.attacks import Summon
from systems.content import Content
from systems.forecast.situation import Thing
from systems.triggers import Trigger, actions, conditions

REPEATING = ("dash", "dodge", "vault", "slide", "swing", "reflect", "run_dry", "eclipse", "timer")
"""Events that can happen to one body any number of times."""
ON_DEATH = ("die", "kill")
ON_A_HIT = ("take_damage", "deal_damage")
PARTY_EVENTS = ("arrive", "collect", "kill", "deal_damage")
"""The events that the party hears and that one spawned thing can cause."""
KNIGHT_MEANS = frozenset(get_args(HitKind)) - {"water", "beam", "hazard"}
MANY = 1e6
"""Used in place of an infinite count, because eigenvalues need finite numbers."""
TOLERANCE = 1e-6


class Spawning(NamedTuple):
    """One way in which an entity causes others to spawn."""

    parent: str
    child: str
    expected: float
    """How many it spawns in its life, on average."""
    how: str
    field: Trail = ()
    """The parent's field that is responsible, if one is."""
    replaces: bool = False
    """Whether the child only replaces its dead parent, outside any fight, as a practice target does."""


def spawn_loop_faults(content: Content) -> Iterator[tuple[DefinitionKey, Fault]]:
    """Find endless loops among the archetypes alone, or else with each relic, vow and twist added."""
    things = [Thing.of(content, name) for name in content.archetypes]
    own = [each for thing in things for each in own_spawnings(content, thing, KNIGHT_MEANS)]
    cycles = list(endless_loops(own))
    for cycle in cycles:
        # A loop of nothing but splitting has a message of its own.
        if step := next((each for each in cycle if each.field != ("Splits", "into")), None):
            brain = find_component(content.archetypes, step.parent, Brain)
            about = ("brains", brain.tree) if brain and step.field[0] == "Brain" else None
            yield ("archetypes", step.parent), Fault(step.field, describe_loop(cycle), about=about)
    if cycles:
        return
    for key, triggers in _party_triggers(content):
        spawners = [each for each in triggers if any(isinstance(it, actions.SpawnAction) for it in each.do)]
        if not spawners:
            continue
        added = [each for one in things for each in party_spawnings(content, one, spawners, KNIGHT_MEANS)]
        for cycle in endless_loops([*own, *added]) if added else ():
            yield key, Fault(("triggers",), describe_loop(cycle))


def _party_triggers(content: Content) -> Iterator[tuple[DefinitionKey, Iterable[Trigger]]]:
    """The triggers that each relic, vow and twist gives to the party."""
    for name, relic in content.relics.items():
        yield ("relics", name), relic.triggers
    for folder in ("vows", "twists"):
        for name, vow in getattr(content, folder).items():
            yield (
                (folder, name),
                [content.triggers[each] for each in vow.triggers if each in content.triggers],
            )


def own_spawnings(content: Content, thing: Thing, means: Collection[HitKind]) -> Iterator[Spawning]:
    """Yield what an entity's own components spawn, when the party can attack it by these means."""
    if splits := thing.get(Splits):
        yield Spawning(thing.name, splits.into, splits.count, "splits into", ("Splits", "into"))
    if drops := thing.get(Drops):
        yield Spawning(thing.name, drops.archetype, drops.chance, "drops", ("Drops", "archetype"))
    for branch in thing.branches(content):
        if isinstance(node := branch.node, Summon):
            yield Spawning(thing.name, node.archetype, node.limit, "summons", ("Brain", "tree"))
    for trigger in thing.triggers(content):
        # An enemy's own kills and hits are of knights, and so are bounded by the party's lives.
        if trigger.when not in ("kill", "deal_damage"):
            for each in _by_trigger(content, thing, trigger, means):
                yield each._replace(field=("Triggers", "names"))


def party_spawnings(
    content: Content, thing: Thing, triggers: Iterable[Trigger], means: Collection[HitKind]
) -> Iterator[Spawning]:
    """Yield what the triggers of the level and the relics spawn because of an entity."""
    for trigger in triggers:
        if trigger.when in PARTY_EVENTS:
            yield from _by_trigger(content, thing, trigger, means)


def endless_loops(spawnings: Iterable[Spawning]) -> Iterator[list[Spawning]]:
    """One cycle from each group of things that, on average, never dies out."""
    by_parent: dict[str, list[Spawning]] = {}
    for each in spawnings:
        if each.expected:
            by_parent.setdefault(each.parent, []).append(each)
    children = {each.child for found in by_parent.values() for each in found}
    reached = {name: _descendants(by_parent, name) for name in by_parent if name in children}
    done: set[str] = set()
    for name, below in reached.items():
        if name in below and name not in done:
            group = [other for other in below if name in reached.get(other, ())]
            done.update(group)
            if _is_endless(group, [each for one in group for each in by_parent[one] if each.child in group]):
                cycle = [below[name]]
                while cycle[0].parent != name:
                    cycle.insert(0, below[cycle[0].parent])
                yield cycle


def describe_loop(cycle: list[Spawning]) -> str:
    """The cause to give for a cycle."""
    steps = ", which ".join(f"{each.how} {quote(each.child)}" for each in cycle)
    return (
        f"spawns for ever: {quote(cycle[0].parent)} {steps}; "
        "end the chain with an archetype that spawns nothing, or make a trigger in it once = true"
    )


def _descendants(by_parent: Mapping[str, list[Spawning]], name: str) -> dict[str, Spawning]:
    """Everything that an archetype spawns, directly or not, each with the spawning that first reaches it."""
    found: dict[str, Spawning] = {}
    queue = [name]
    for parent in queue:
        for each in by_parent.get(parent, ()):
            if each.child not in found:
                found[each.child] = each
                queue.append(each.child)
    return found


def _is_endless(group: list[str], spawnings: list[Spawning]) -> bool:
    """Whether a group of archetypes that spawn each other never dies out.

    Put the expected offspring in a matrix, by parent and child. Each generation is the last one times that
    matrix, so the numbers shrink only if its largest eigenvalue is below 1.
    """
    expected = np.zeros((len(group), len(group)))
    for each in spawnings:
        expected[group.index(each.parent), group.index(each.child)] += min(each.expected, MANY)
    growth = float(np.abs(np.linalg.eigvals(expected)).max())
    return growth > 1 + TOLERANCE if all(each.replaces for each in spawnings) else growth > 1 - TOLERANCE


def _by_trigger(
    content: Content, thing: Thing, trigger: Trigger, means: Collection[HitKind]
) -> Iterator[Spawning]:
    spawns = [action for action in trigger.do if isinstance(action, actions.SpawnAction)]
    if trigger.once or not spawns or _can_be_avoided(thing, trigger, means):
        return
    odds = prod(each.odds for each in trigger.if_ if isinstance(each, conditions.ChanceCondition))
    times = _times(thing, trigger) * odds if odds else 0
    for spawn in spawns:
        replaces = trigger.when in ON_DEATH and not Thing.of(content, spawn.archetype).has(Brain)
        how = f"through a trigger on {trigger.when} spawns"
        yield Spawning(thing.name, spawn.archetype, times * spawn.count, how, replaces=replaces)


def _times(thing: Thing, trigger: Trigger) -> float:
    """How many times a trigger's event can happen to one entity."""
    health, pickup = thing.get(Health), thing.get(Pickup)
    if trigger.when in ON_DEATH + ON_A_HIT:
        if not (health and thing.is_target):
            return 0
        return 1 if trigger.when in ON_DEATH else ceil(health.points)
    if trigger.when == "collect":
        # A knight cannot take a shield or a buff that it already has, so such a pickup may safely respawn
        # itself.
        return int(pickup is not None and not (pickup.shield or pickup.duration))
    return inf if trigger.when in REPEATING else int(trigger.when == "arrive")


def _can_be_avoided(thing: Thing, trigger: Trigger, means: Collection[HitKind]) -> bool:
    """Whether a condition excludes this entity, or lets the players avoid setting the trigger off."""
    is_a_hit = trigger.when in ON_DEATH + ON_A_HIT
    for condition in trigger.if_:
        match condition:
            case conditions.Named() if trigger.when in PARTY_EVENTS and not condition.matches(thing.name):
                return True
            case conditions.Named() if trigger.when in ("die", "take_damage"):
                return True
            case conditions.By() if not set(means) <= set(condition.means):
                return True
            case conditions.EclipseCondition() | conditions.Unscathed() if is_a_hit:
                return True
    return False
